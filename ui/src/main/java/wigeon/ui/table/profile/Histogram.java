package wigeon.ui.table.profile;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import wigeon.engine.profile.Bar;
import wigeon.engine.profile.Profile;
import wigeon.ui.kit.Controls;

/** The bars of an opened profile. A click, a drag, or the arrow keys and Enter choose a range. */
final class Histogram extends VBox {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");
    private static final String HINT = "Click a bar, or drag across several, to keep those rows.";

    private final Profile profile;
    private final List<Region> bars = new ArrayList<>();
    private final Label readout = Controls.label(HINT, Styles.TEXT_MUTED, "histogram-readout");
    private final Pane plot = new Pane() {
        @Override
        protected void layoutChildren() {
            placeBars();
        }
    };
    private int from = -1;
    private int to = -1;

    Histogram(Profile profile, Consumer<Bar> keep) {
        this.profile = profile;
        IntStream.range(0, profile.bars().size())
                .forEach(bar -> bars.add(
                        Controls.styled(new Region(), profile.isTail(bar) ? "histogram-tail" : "histogram-bar")));
        plot.getChildren().addAll(bars);
        plot.getStyleClass().add("histogram");
        plot.setFocusTraversable(true);
        plot.setAccessibleRole(AccessibleRole.BUTTON);
        plot.setAccessibleHelp("Arrow keys choose a range, with Shift a wider one. Enter keeps its rows.");
        plot.setOnMouseMoved(mouse -> light(barAt(mouse), barAt(mouse)));
        plot.setOnMousePressed(plot.getOnMouseMoved());
        plot.setOnMouseDragged(mouse -> light(from, barAt(mouse)));
        plot.setOnMouseExited(mouse -> {
            if (!mouse.isPrimaryButtonDown()) {
                light(-1, -1);
            }
        });
        plot.setOnMouseReleased(mouse -> chosen().filter(range -> mouse.getButton() == MouseButton.PRIMARY)
                .ifPresent(keep));
        plot.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.LEFT || key.getCode() == KeyCode.RIGHT) {
                int next = within(to + (key.getCode() == KeyCode.LEFT ? -1 : 1));
                light(key.isShiftDown() && from >= 0 ? from : next, next);
                key.consume();
            } else if (key.getCode() == KeyCode.ENTER) {
                chosen().ifPresent(keep);
                key.consume();
            }
        });
        readout.setWrapText(true);
        getStyleClass().add("stack");
        getChildren().addAll(plot, readout);
        light(-1, -1);
    }

    private Optional<Bar.Range> chosen() {
        return from < 0 ? Optional.empty() : Optional.of(profile.range(Math.min(from, to), Math.max(from, to)));
    }

    private int barAt(MouseEvent mouse) {
        return within((int) (mouse.getX() / plot.getWidth() * bars.size()));
    }

    private int within(int bar) {
        return Math.max(0, Math.min(bars.size() - 1, bar));
    }

    private void light(int newFrom, int newTo) {
        from = newFrom;
        to = newTo;
        for (int bar = 0; bar < bars.size(); bar++) {
            bars.get(bar).pseudoClassStateChanged(LIT, bar >= Math.min(from, to) && bar <= Math.max(from, to));
        }
        readout.setText(chosen().map(range ->
                        ProfileWords.values(profile.column(), range) + ": " + ProfileWords.rows(range.rows(), profile))
                .orElse(HINT));
        plot.setAccessibleText("Histogram. " + readout.getText());
    }

    private void placeBars() {
        double tallest =
                (double) profile.bars().stream().mapToLong(Bar::rows).max().orElse(1);
        double pitch = plot.getWidth() / bars.size();
        double full = plot.getHeight() - 1;
        for (int bar = 0; bar < bars.size(); bar++) {
            long rows = profile.bars().get(bar).rows();
            double height = rows == 0 ? 0 : Math.max(1, Math.rint(full * (double) rows / tallest));
            double x = Math.rint(bar * pitch);
            bars.get(bar).resizeRelocate(x, full - height, Math.rint((bar + 1) * pitch) - x - 1, height);
        }
    }
}
