package wigeon.ui.report.export;

import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSInteger;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.common.PDStream;
import org.apache.pdfbox.pdmodel.font.PDType3Font;
import org.apache.pdfbox.util.Matrix;

/** A PDF font of Type 3, which is filled with clusters as they are used. It says which text each of them stands for. */
final class OutlineFont extends PDType3Font {
    private static final int MOST_CODES = 255;

    /** Some readers take code 32 for a space, whatever it is said to mean. */
    private static final int SPACE = 32;

    private final PDDocument document;
    private final SortedMap<Integer, Cluster> clusters = new TreeMap<>();
    private int next = 1;

    OutlineFont(PDDocument document) throws IOException {
        super(dictionary());
        this.document = document;
    }

    private static COSDictionary dictionary() {
        COSDictionary font = new COSDictionary();
        font.setItem(COSName.TYPE, COSName.FONT);
        font.setItem(COSName.SUBTYPE, COSName.TYPE3);
        font.setItem(
                COSName.FONT_MATRIX, Matrix.getScaleInstance(0.001f, 0.001f).toCOSArray());
        font.setItem(COSName.ENCODING, COSName.WIN_ANSI_ENCODING);
        return font;
    }

    boolean isFull() {
        return next > MOST_CODES;
    }

    /** Returns the cluster's code. */
    int add(Cluster cluster) {
        boolean space = cluster.text().equals(" ") && !clusters.containsKey(SPACE);
        next += next == SPACE ? 1 : 0;
        int code = space ? SPACE : next++;
        clusters.put(code, cluster);
        return code;
    }

    /** The text that is shown in this font is a string of codes. */
    @Override
    protected byte[] encode(int code) {
        return new byte[] {(byte) code};
    }

    void finish() throws IOException {
        COSDictionary drawings = new COSDictionary();
        COSArray names = new COSArray();
        COSArray widths = new COSArray();
        Rectangle bounds = new Rectangle();
        StringBuilder meanings = new StringBuilder();
        for (int code = clusters.firstKey(); code <= clusters.lastKey(); code++) {
            Cluster cluster = clusters.get(code);
            widths.add(COSInteger.get(cluster == null ? 0 : cluster.width()));
            if (cluster != null) {
                // Poppler works out the size of the text from the width of a glyph called m.
                String wanted = cluster.text().matches("[A-Za-z]") ? cluster.text() : "g" + code;
                COSName name = COSName.getPDFName(drawings.containsKey(wanted) ? "g" + code : wanted);
                Shape outline = cluster.outline().get();
                bounds.add(outline.getBounds());
                drawings.setItem(name, stream(drawing(outline, cluster.width())));
                names.add(COSInteger.get(code));
                names.add(name);
                meanings.append("1 beginbfchar <%02x> <%s> endbfchar\n"
                        .formatted(code, HexFormat.of().formatHex(cluster.text().getBytes(StandardCharsets.UTF_16BE))));
            }
        }
        COSDictionary encoding = new COSDictionary();
        encoding.setItem(COSName.DIFFERENCES, names);
        dict.setItem(COSName.ENCODING, encoding);
        dict.setItem(COSName.CHAR_PROCS, drawings);
        dict.setItem(COSName.WIDTHS, widths);
        dict.setInt(COSName.FIRST_CHAR, clusters.firstKey());
        dict.setInt(COSName.LAST_CHAR, clusters.lastKey());
        dict.setItem(COSName.FONT_BBOX, new PDRectangle(bounds.x, bounds.y, bounds.width, bounds.height));
        dict.setItem(COSName.TO_UNICODE, stream("""
                /CIDInit /ProcSet findresource begin 12 dict begin begincmap
                /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
                /CMapName /Adobe-Identity-UCS def /CMapType 2 def
                1 begincodespacerange <00> <ff> endcodespacerange
                %sendcmap CMapName currentdict /CMap defineresource pop end end
                """.formatted(meanings)));
    }

    private PDStream stream(String text) throws IOException {
        return new PDStream(
                document, new ByteArrayInputStream(text.getBytes(StandardCharsets.US_ASCII)), COSName.FLATE_DECODE);
    }

    private static String drawing(Shape outline, int width) {

        StringBuilder path = new StringBuilder();
        double[] at = new double[6];
        double x = 0;
        double y = 0;
        for (PathIterator parts = outline.getPathIterator(null); !parts.isDone(); parts.next()) {
            int kind = parts.currentSegment(at);
            double[] points = switch (kind) {
                case PathIterator.SEG_CLOSE -> new double[0];
                case PathIterator.SEG_CUBICTO -> at;
                // PDF has only cubic curves.
                case PathIterator.SEG_QUADTO ->
                    new double[] {
                        (x + 2 * at[0]) / 3,
                        (y + 2 * at[1]) / 3,
                        (at[2] + 2 * at[0]) / 3,
                        (at[3] + 2 * at[1]) / 3,
                        at[2],
                        at[3]
                    };
                default -> Arrays.copyOf(at, 2);
            };
            Arrays.stream(points)
                    .forEach(point -> path.append(Math.round(point)).append(' '));
            path.append("mlcch".charAt(kind)).append('\n');
            x = points.length == 0 ? x : points[points.length - 2];
            y = points.length == 0 ? y : points[points.length - 1];
        }
        // Under d1, viewers keep each glyph as a bitmap and snap it to whole pixels, which spaces letters unevenly.
        return width + " 0 d0\n" + (path.isEmpty() ? "" : path + "f\n");
    }
}
