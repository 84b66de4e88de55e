package wigeon.ui.chart.draw;

import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.Area;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGraphics2D;

/** A piece of text that a figure drew, and the box round its ink. */
record Writing(String text, Shape ink) {
    static List<Writing> on(Figure figure, int width, int height) {
        List<Writing> written = new ArrayList<>();
        try {
            SVGGraphics2D surface =
                    new SVGGraphics2D(DocumentBuilderFactory.newDefaultInstance()
                            .newDocumentBuilder()
                            .newDocument()) {
                        @Override
                        public void drawString(String text, float x, float y) {
                            Rectangle2D box = getFont()
                                    .createGlyphVector(new FontRenderContext(null, true, true), text)
                                    .getOutline(x, y)
                                    .getBounds2D();
                            if (!text.isBlank()) {
                                written.add(new Writing(text, getTransform().createTransformedShape(box)));
                            }
                        }

                        @Override
                        public void fill(Shape mark) {}

                        @Override
                        public void draw(Shape mark) {}
                    };
            figure.chart().draw(surface, new Rectangle2D.Double(0, 0, width, height));
        } catch (ParserConfigurationException failure) {
            throw new AssertionError(failure);
        }
        return written;
    }

    boolean touches(Writing other) {
        if (!ink.intersects(other.ink.getBounds2D())) {
            return false;
        }
        Area both = new Area(ink);
        both.intersect(new Area(other.ink));
        return !both.isEmpty();
    }
}
