package wigeon.ui.table.grid;

import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.shape.Rectangle;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Theme;

/** Draws and measures on a canvas, in the colours and text size that style sheets give to its invisible children. */
final class GridPen extends Group {
    private final GraphicsContext graphics;
    private final Map<Ink, Rectangle> swatches = new EnumMap<>(Ink.class);
    private final Label sample = new Label();
    private Map<Face.Kind, Face> faces = Face.all(Theme.USUAL_TEXT_SIZE);

    GridPen(Canvas canvas, Runnable restyled) {
        graphics = canvas.getGraphicsContext2D();
        graphics.setTextBaseline(VPos.BASELINE);
        for (Ink ink : Ink.values()) {
            Rectangle swatch =
                    Controls.styled(new Rectangle(), "ink-" + ink.name().toLowerCase(Locale.ROOT));
            swatch.fillProperty().subscribe((before, after) -> restyled.run());
            swatches.put(ink, swatch);
        }
        sample.fontProperty().subscribe((before, font) -> {
            faces = Face.all(font.getSize());
            restyled.run();
        });
        getChildren().addAll(swatches.values());
        getChildren().add(sample);
        setManaged(false);
        setVisible(false);
    }

    double em() {
        return face(Face.Kind.PLAIN).font().getSize();
    }

    Face face(Face.Kind kind) {
        return Objects.requireNonNull(faces.get(kind));
    }

    void fill(Ink ink, double x, double y, double width, double height) {
        use(ink);
        graphics.fillRect(x, y, width, height);
    }

    void pill(Ink ink, double x, double y, double width, double height) {
        use(ink);
        graphics.fillRoundRect(x, y, width, height, height, height);
    }

    /** A small triangle that points down. */
    void arrow(Ink ink, double x, double middle, double size) {
        use(ink);
        double half = size * 0.35;
        graphics.fillPolygon(
                new double[] {x, x + size, x + size / 2},
                new double[] {middle - half, middle - half, middle + half},
                3);
    }

    /** Writes from {@code x}, cut short to fit {@code room}, and returns the width taken. */
    double write(Ink ink, Face.Kind kind, String text, double x, double middle, double room) {
        Face face = face(kind);
        String shown = face.fit(text, room);
        use(ink);
        face.draw(graphics, shown, x, Math.rint(middle + face.font().getSize() * 0.36));
        return face.width(shown);
    }

    /** Like {@link #write}, ending at {@code right}. */
    void writeRight(Ink ink, Face.Kind kind, String text, double right, double middle, double room) {
        String shown = face(kind).fit(text, room);
        write(ink, kind, shown, right - face(kind).width(shown), middle, Double.MAX_VALUE);
    }

    /** Draws at some strength from 0 to 1. */
    void faded(double strength, Runnable drawing) {
        graphics.setGlobalAlpha(strength);
        drawing.run();
        graphics.setGlobalAlpha(1);
    }

    /** Clearing all of a canvas also frees the commands that it has buffered. */
    void clear() {
        Canvas canvas = graphics.getCanvas();
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        fill(Ink.PAPER, 0, 0, canvas.getWidth(), canvas.getHeight());
    }

    private void use(Ink ink) {
        graphics.setFill(Objects.requireNonNull(swatches.get(ink)).getFill());
    }
}
