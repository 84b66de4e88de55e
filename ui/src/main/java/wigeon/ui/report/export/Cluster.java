package wigeon.ui.report.export;

import java.awt.Font;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.text.Bidi;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A letter with its marks, or a ligature, as Java has shaped it: the least piece of a line that has both a look and a
 * meaning of its own. Sizes are thousandths of the font's.
 *
 * @param glyphs the font's own numbers, which tell one form of a letter from another
 */
record Cluster(String text, List<Integer> glyphs, int width, Supplier<Shape> outline) {
    private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);

    /** A line's clusters from left to right, in whichever direction its parts are read. */
    static List<Cluster> of(String line, Font font) {
        Font large = font.deriveFont(1000f);
        Bidi bidi = new Bidi(line, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        Integer[] runs = new Integer[bidi.getRunCount()];
        byte[] levels = new byte[runs.length];
        for (int run = 0; run < runs.length; run++) {
            runs[run] = run;
            levels[run] = (byte) bidi.getRunLevel(run);
        }
        Bidi.reorderVisually(levels, 0, runs, 0, runs.length);
        return Stream.of(runs)
                .flatMap(run -> ofRun(
                        line.substring(bidi.getRunStart(run), bidi.getRunLimit(run)),
                        large,
                        bidi.getRunLevel(run) % 2 == 1))
                .toList();
    }

    private static Stream<Cluster> ofRun(String run, Font font, boolean rightToLeft) {
        char[] letters = run.toCharArray();
        // Java draws and measures simple scripts letter by letter, without the font's ligatures.
        GlyphVector shaped = Font.textRequiresLayout(letters, 0, letters.length)
                ? font.layoutGlyphVector(
                        UNHINTED,
                        letters,
                        0,
                        letters.length,
                        rightToLeft ? Font.LAYOUT_RIGHT_TO_LEFT : Font.LAYOUT_LEFT_TO_RIGHT)
                : font.createGlyphVector(UNHINTED, letters);
        BreakIterator breaks = BreakIterator.getCharacterInstance(Locale.ROOT);
        breaks.setText(run);
        Map<Integer, List<Integer>> byStart = new LinkedHashMap<>();
        for (int glyph = 0; glyph < shaped.getNumGlyphs(); glyph++) {
            int index = shaped.getGlyphCharIndex(glyph);
            byStart.computeIfAbsent(
                            breaks.isBoundary(index) ? index : breaks.preceding(index), start -> new ArrayList<>())
                    .add(glyph);
        }
        NavigableSet<Integer> starts = new TreeSet<>(byStart.keySet());
        starts.add(run.length());
        List<Cluster> clusters = new ArrayList<>();
        double left = 0;
        for (Map.Entry<Integer, List<Integer>> entry : byStart.entrySet()) {
            List<Integer> glyphs = entry.getValue();
            double origin = left;
            left = nextPen(shaped, glyphs.get(glyphs.size() - 1) + 1);
            clusters.add(new Cluster(
                    run.substring(entry.getKey(), starts.higher(entry.getKey())),
                    glyphs.stream().map(shaped::getGlyphCode).toList(),
                    (int) Math.round(left - origin),
                    () -> outline(shaped, glyphs, origin)));
        }
        return clusters.stream();
    }

    /** A mark lies wherever its letter needs it, so only a glyph with a width says where the pen is. */
    private static double nextPen(GlyphVector shaped, int from) {
        int glyph = IntStream.range(from, shaped.getNumGlyphs())
                .filter(next -> shaped.getGlyphMetrics(next).getAdvance() > 0)
                .findFirst()
                .orElse(shaped.getNumGlyphs());
        return shaped.getGlyphPosition(glyph).getX();
    }

    private static Shape outline(GlyphVector shaped, List<Integer> glyphs, double origin) {
        Path2D outline = new Path2D.Double();
        glyphs.forEach(glyph -> outline.append(shaped.getGlyphOutline(glyph), false));
        outline.transform(new AffineTransform(1, 0, 0, -1, -origin, 0));
        return outline;
    }
}
