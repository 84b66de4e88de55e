package wigeon.ui.report.export;

import de.rototor.pdfbox.graphics2d.IPdfBoxGraphics2DFontTextDrawer;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.font.TextAttribute;
import java.io.IOException;
import java.text.AttributedCharacterIterator;
import java.text.CharacterIterator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.util.Matrix;

/**
 * Writes what is drawn as text into a PDF as text, which can be searched and copied. PDFBox by itself cannot embed
 * Inter's kind of font, borrow letters from the system's fonts, or join Arabic. Java can, so the fonts are made from
 * the letters as it shapes them.
 */
final class PdfText implements IPdfBoxGraphics2DFontTextDrawer {
    private final PDDocument document;
    private final List<OutlineFont> fonts = new ArrayList<>();
    private final Map<Font, OutlineFont> filling = new HashMap<>();
    private final Map<Form, Code> codes = new HashMap<>();

    private record Form(Font face, String text, List<Integer> glyphs, int width) {}

    private record Code(OutlineFont font, int number) {}

    PdfText(PDDocument document) {
        this.document = document;
    }

    @Override
    public boolean canDrawText(AttributedCharacterIterator text, IFontTextDrawerEnv page) {
        return true;
    }

    @Override
    public FontMetrics getFontMetrics(Font font, IFontTextDrawerEnv page) {
        return page.getCalculationGraphics().getFontMetrics(font);
    }

    @Override
    public void drawText(AttributedCharacterIterator text, IFontTextDrawerEnv page) throws IOException {
        Font font = text.getAttribute(TextAttribute.FONT) instanceof Font own ? own : page.getFont();
        StringBuilder line = new StringBuilder();
        for (char letter = text.first(); letter != CharacterIterator.DONE; letter = text.next()) {
            line.append(letter);
        }
        List<Code> shown = new ArrayList<>();
        Font face = font.deriveFont(1f);
        for (Cluster cluster : Cluster.of(line.toString(), font)) {
            shown.add(code(face, cluster));
        }
        PDPageContentStream content = page.getContentStream();
        page.applyPaint(page.getPaint(), null);
        content.beginText();
        content.setTextMatrix(Matrix.getScaleInstance(1, -1));
        StringBuilder run = new StringBuilder();
        for (int index = 0; index < shown.size(); index++) {
            Code code = shown.get(index);
            run.append((char) code.number());
            if (index == shown.size() - 1 || !shown.get(index + 1).font().equals(code.font())) {
                content.setFont(code.font(), font.getSize2D());
                content.showText(run.toString());
                run.setLength(0);
            }
        }
        content.endText();
    }

    /** Completes the fonts, once all the text has been drawn. */
    void finish() throws IOException {
        for (OutlineFont font : fonts) {
            font.finish();
        }
    }

    private Code code(Font face, Cluster cluster) throws IOException {
        Form form = new Form(face, cluster.text(), cluster.glyphs(), cluster.width());
        Code code = codes.get(form);
        if (code == null) {
            OutlineFont font = filling.get(face);
            if (font == null || font.isFull()) {
                font = new OutlineFont(document);
                font.add(Cluster.of("m", face).get(0));
                fonts.add(font);
                filling.put(face, font);
            }
            code = new Code(font, font.add(cluster));
            codes.put(form, code);
        }
        return code;
    }
}
