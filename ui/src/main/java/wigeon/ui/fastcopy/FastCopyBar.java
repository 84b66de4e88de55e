package wigeon.ui.fastcopy;

import java.time.Duration;
import java.util.stream.Stream;
import javafx.beans.value.ObservableLongValue;
import javafx.scene.layout.VBox;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;

/** The line above the table that offers a fast copy, and then says that it is in use. */
public final class FastCopyBar extends VBox {
    private static final Duration SLOW = Duration.ofMillis(1500);

    private final FastCopyModel model;
    private final Runnable showSettings;

    public FastCopyBar(Document document, ObservableLongValue cap, Runnable showSettings) {
        this.showSettings = showSettings;
        model = new FastCopyModel(document, cap, SLOW);
        Stream.of(
                        model.offer,
                        model.problem,
                        model.making.busy(),
                        document.source().dataset())
                .forEach(input -> input.addListener((property, before, after) -> show()));
        show();
    }

    private void show() {
        getChildren().clear();
        if (model.inUse()) {
            getChildren()
                    .add(new Banner(
                            Banner.Tone.GOOD,
                            "Using a fast copy of this data. It is dropped as soon as the original or its settings change.",
                            Controls.link("Manage copies", showSettings)));
        } else if (model.making.busy().get()) {
            getChildren().add(new Banner(Banner.Tone.INFO, "Making a fast copy. You can keep working."));
        } else if (model.offer.get().isPresent()) {
            getChildren()
                    .add(new Banner(
                            Banner.Tone.INFO,
                            "Questions on this data take seconds. A private Parquet copy, about "
                                    + Words.size(model.offer.get().getAsLong()) + " on disk, makes them much faster.",
                            Controls.button("Speed up this file", model::accept),
                            Controls.link("No thanks", model::decline)));
        }
        model.problem
                .get()
                .ifPresent(problem -> getChildren().add(Banner.of(problem, Controls.link("Settings", showSettings))));
    }
}
