package wigeon.ui.table.grid;

import java.util.HashMap;
import java.util.Map;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import javafx.scene.text.FontPosture;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import wigeon.ui.kit.Theme;

/** A font with the widths of its characters remembered, since laying out each cell's text would be too slow. */
final class Face {
    private static final String ELLIPSIS = "…";

    /** The fonts of the grid. */
    enum Kind {
        PLAIN,
        /** Every digit has one width, so that numbers line up. JavaFX cannot ask a font for that. */
        DIGITS,
        BOLD,
        ITALIC,
        SMALL,
        BADGE
    }

    private final Text ruler = new Text();
    private final Map<Integer, Double> widths = new HashMap<>();
    private final boolean evenDigits;

    private Face(Font font, boolean evenDigits) {
        ruler.setFont(font);
        this.evenDigits = evenDigits;
    }

    static Map<Kind, Face> all(double size) {
        return Map.of(
                Kind.PLAIN, new Face(Font.font(Theme.FONT, size), false),
                Kind.DIGITS, new Face(Font.font(Theme.FONT, size), true),
                Kind.BOLD, new Face(Font.font(Theme.FONT, FontWeight.BOLD, size), false),
                Kind.ITALIC, new Face(Font.font(Theme.FONT, FontPosture.ITALIC, size * 0.92), false),
                Kind.SMALL, new Face(Font.font(Theme.FONT, size * 0.83), false),
                Kind.BADGE, new Face(Font.font(Theme.FONT, FontWeight.BOLD, size * 0.78), false));
    }

    Font font() {
        return ruler.getFont();
    }

    double width(String text) {
        return text.codePoints().mapToDouble(this::advance).sum();
    }

    /** The text, or as much of it as fits with an ellipsis. */
    String fit(String text, double room) {
        double used = 0;
        int cut = 0;
        double beforeEllipsis = room - width(ELLIPSIS);
        for (int index = 0; index < text.length(); ) {
            int character = text.codePointAt(index);
            used += advance(character);
            index += Character.charCount(character);
            if (used > room + 0.01) {
                return text.substring(0, cut).stripTrailing() + ELLIPSIS;
            }
            if (used <= beforeEllipsis) {
                cut = index;
            }
        }
        return text;
    }

    void draw(GraphicsContext graphics, String text, double x, double baseline) {
        graphics.setFont(font());
        if (!evenDigits) {
            graphics.fillText(text, Math.rint(x), baseline);
            return;
        }
        double pen = x;
        for (int index = 0; index < text.length(); index++) {
            char character = text.charAt(index);
            graphics.fillText(String.valueOf(character), pen + (advance(character) - own(character)) / 2, baseline);
            pen += advance(character);
        }
    }

    private double advance(int character) {
        return evenDigits && character >= '0' && character <= '9' ? own('0') : own(character);
    }

    private double own(int character) {
        return widths.computeIfAbsent(character, unknown -> {
            ruler.setText(Character.toString(unknown));
            return ruler.getLayoutBounds().getWidth();
        });
    }
}
