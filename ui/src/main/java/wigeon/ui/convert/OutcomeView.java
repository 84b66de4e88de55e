package wigeon.ui.convert;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import wigeon.engine.convert.Outcome;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;

/** What a finished conversion wrote. */
final class OutcomeView extends VBox {
    private static final double LONGEST_BAR_EM = 9;

    OutcomeView(Outcome outcome, ConvertModel model) {
        getStyleClass().add("forecast");
        String files = Words.count(outcome.files(), model.place.append.get() ? "new file" : "file");
        getChildren()
                .addAll(
                        headline(
                                files + ", " + Words.size(outcome.bytes()),
                                model.aboutSize(outcome.bytes(), outcome.rows())),
                        verified(outcome));
        if (model.likeOriginal()) {
            double largest = (double) Math.max(1, Math.max(outcome.bytes(), outcome.sourceBytes()));
            getChildren()
                    .addAll(
                            bar("Before", (double) outcome.sourceBytes() / largest, Words.size(outcome.sourceBytes())),
                            bar("After", (double) outcome.bytes() / largest, Words.size(outcome.bytes())));
        }
        getChildren()
                .add(Controls.paragraph(
                        "Saved in " + Words.time(outcome.time()) + " to " + outcome.destination(), Styles.TEXT_MUTED));
        getChildren().add(new OpeningLinks(outcome));
    }

    static Node verified(Outcome outcome) {
        VBox banners = Controls.column(new Banner(
                Banner.Tone.GOOD,
                "Checked: " + Words.count(outcome.rows(), "row") + " went in, and " + Words.number(outcome.rows())
                        + (outcome.rows() == 1 ? " is" : " are") + " in the saved "
                        + (outcome.files() == 1 ? "file." : "files.")));
        outcome.doubts().forEach(doubt -> banners.getChildren().add(new Banner(Banner.Tone.WARNING, doubt)));
        return banners;
    }

    static Node headline(String figures, String aside) {
        return Controls.styled(
                new FlowPane(Controls.label(figures, "figures"), Controls.label(aside, Styles.TEXT_MUTED)), "headline");
    }

    /** A name, a bar that is {@code share} of the longest, and a size. */
    static Node bar(String name, double share, String size) {
        Region bar = Controls.styled(new Region(), "size-bar");
        bar.setStyle(String.format(Locale.ROOT, "-fx-pref-width: %.2fem;", Math.max(0.15, LONGEST_BAR_EM * share)));
        bar.setVisible(share > 0);
        Label amount = Controls.label(size, Styles.TEXT_MUTED);
        amount.setMinWidth(USE_PREF_SIZE);
        return Controls.row(Controls.label(name, "bar-name"), bar, amount);
    }
}
