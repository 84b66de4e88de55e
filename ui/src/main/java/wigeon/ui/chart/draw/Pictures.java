package wigeon.ui.chart.draw;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.jfree.chart.ChartUtils;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import wigeon.ui.kit.Theme;

/** Turns a figure into the bytes of a picture. */
public final class Pictures {
    private static final int WIDTH = 1000;
    private static final int SHARPNESS = 2;

    private Pictures() {}

    public static BufferedImage image(Figure figure) {
        return image(figure, WIDTH, figure.comfortableHeight(), SHARPNESS);
    }

    public static BufferedImage image(Figure figure, int width, int height, int sharpness) {
        BufferedImage image = new BufferedImage(width * sharpness, height * sharpness, BufferedImage.TYPE_INT_RGB);
        Graphics2D surface = image.createGraphics();
        surface.scale(sharpness, sharpness);
        figure.chart().draw(surface, new Rectangle2D.Double(0, 0, width, height));
        surface.dispose();
        return image;
    }

    public static byte[] png(Figure figure) {
        return png(figure, WIDTH, figure.comfortableHeight());
    }

    public static byte[] png(Figure figure, int width, int height) {
        try {
            return ChartUtils.encodeAsPNG(image(figure, width, height, SHARPNESS));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static byte[] svg(Figure figure) {
        return svg(figure, WIDTH, figure.comfortableHeight());
    }

    public static byte[] svg(Figure figure, int width, int height) {
        try {
            Document document = DocumentBuilderFactory.newDefaultInstance()
                    .newDocumentBuilder()
                    .newDocument();
            SVGGeneratorContext context = SVGGeneratorContext.createDefault(document);
            context.setComment(null);
            context.setPrecision(3);
            SVGGraphics2D surface = new SVGGraphics2D(context, false);
            surface.setSVGCanvasSize(new Dimension(width, height));
            figure.chart().draw(surface, new Rectangle2D.Double(0, 0, width, height));
            Element root = surface.getRoot();
            root.setAttribute("viewBox", "0 0 " + width + " " + height);
            Element title = document.createElementNS(root.getNamespaceURI(), "title");
            title.setTextContent(ChartPen.printable(figure.wording().title()));
            root.insertBefore(title, root.getFirstChild());
            // Where Inter is not installed, these are no wider, so labels still keep apart.
            NodeList texts = root.getElementsByTagName("text");
            for (int index = 0; index < texts.getLength(); index++) {
                ((Element) texts.item(index))
                        .setAttribute("font-family", Theme.FONT + ", Helvetica, Arial, sans-serif");
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            TransformerFactory.newDefaultInstance()
                    .newTransformer()
                    .transform(new DOMSource(root), new StreamResult(bytes));
            return bytes.toByteArray();
        } catch (ParserConfigurationException | TransformerException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
