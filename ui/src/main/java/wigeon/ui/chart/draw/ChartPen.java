package wigeon.ui.chart.draw;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import wigeon.ui.kit.Theme;

/** Measures, fits and writes text. It measures alike for every surface, so that a file is laid out as the screen is. */
public record ChartPen(Font font, Color colour) {
    private static final List<Font> FACES = loadFaces();
    private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);
    private static final int LONGEST = 400;

    /** JFreeChart-FX draws whole font sizes only. */
    public static ChartPen of(boolean bold, double size, Color colour) {
        return new ChartPen(
                FACES.get(bold ? 1 : 0).deriveFont(bold ? Font.BOLD : Font.PLAIN, (float) Math.rint(size)), colour);
    }

    private static List<Font> loadFaces() {
        List<Font> faces = new ArrayList<>();
        for (URL file : Theme.fontFiles().subList(0, 2)) {
            try (InputStream bytes = file.openStream()) {
                faces.add(Font.createFont(Font.TRUETYPE_FONT, bytes));
            } catch (IOException | FontFormatException failure) {
                throw new IllegalStateException("Cannot load " + file, failure);
            }
        }
        return faces;
    }

    /** One line that any surface can hold: SVG has no way to write a control character, so it becomes its symbol. */
    static String printable(String text) {
        StringBuilder line = new StringBuilder();
        text.codePoints().limit(LONGEST).forEach(character -> {
            if (character == '\t' || character == '\n' || character == '\r') {
                line.append(' ');
            } else if (character < ' ') {
                line.appendCodePoint(0x2400 + character);
            } else {
                boolean unwritable = Character.isISOControl(character)
                        || Character.getType(character) == Character.SURROGATE
                        || character == 0xFFFE
                        || character == 0xFFFF;
                line.appendCodePoint(unwritable ? 0xFFFD : character);
            }
        });
        return text.codePointCount(0, text.length()) > LONGEST ? line + "…" : line.toString();
    }

    ChartPen sized(double size) {
        return new ChartPen(font.deriveFont((float) Math.floor(size)), colour);
    }

    public double size() {
        return font.getSize2D();
    }

    double lineHeight() {
        return size() * 1.25;
    }

    public double width(String text) {
        String line = printable(text);
        return fontFor(line).getStringBounds(line, UNHINTED).getWidth();
    }

    double width(List<String> lines) {
        return lines.stream().mapToDouble(this::width).max().orElse(0);
    }

    /** The text, cut short with an ellipsis if it is wider than the room. */
    public String fit(String text, double room) {
        String line = printable(text);
        if (width(line) <= room) {
            return line;
        }
        int fits = 0;
        int tooMany = line.codePointCount(0, line.length());
        while (tooMany - fits > 1) {
            int middle = (fits + tooMany) >>> 1;
            if (width(cut(line, middle)) <= room) {
                fits = middle;
            } else {
                tooMany = middle;
            }
        }
        return cut(line, fits);
    }

    /** Breaks the text between words; whatever still does not fit is cut short. */
    List<String> wrap(String text, double room, int mostLines) {
        List<String> lines = new ArrayList<>();
        for (String word : printable(text).split(" ")) {
            int last = lines.size() - 1;
            if (last >= 0 && (lines.size() == mostLines || width(lines.get(last) + " " + word) <= room)) {
                lines.set(last, lines.get(last) + " " + word);
            } else if (!word.isEmpty()) {
                lines.add(word);
            }
        }
        return lines.stream().map(line -> fit(line, room)).toList();
    }

    /** Writes a line centred on {@code y}; {@code align} is 0 to start at {@code x}, 0.5 to centre and 1 to end there. */
    public void write(Graphics2D surface, String text, double x, double y, double align) {
        String line = printable(text);
        surface.setFont(fontFor(line));
        surface.setPaint(colour);
        surface.drawString(line, (float) (x - align * width(line)), (float) (y + size() * 0.36));
    }

    /** Like {@link #write}, rising to the right by an angle in degrees. */
    void writeTurned(Graphics2D surface, String text, double x, double y, double align, double degrees) {
        AffineTransform upright = surface.getTransform();
        surface.rotate(-Math.toRadians(degrees), x, y);
        write(surface, text, x, y, align);
        surface.setTransform(upright);
    }

    /** Writes lines downwards from {@code top}. */
    void writeLines(Graphics2D surface, List<String> lines, double x, double top, double align) {
        for (int index = 0; index < lines.size(); index++) {
            write(surface, lines.get(index), x, top + (index + 0.5) * lineHeight(), align);
        }
    }

    /** A font loaded from a file borrows no letters from others, where the system's own does. */
    private Font fontFor(String line) {
        return font.canDisplayUpTo(line) < 0 ? font : new Font(Font.SANS_SERIF, font.getStyle(), font.getSize());
    }

    private static String cut(String line, int characters) {
        return line.substring(0, line.offsetByCodePoints(0, characters)).stripTrailing() + "…";
    }
}
