package wigeon.ui.chart.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jfree.data.Range;
import wigeon.engine.chart.Mark;
import wigeon.engine.chart.RoundNumbers;
import wigeon.engine.chart.Scale;

/** Points, shapes or squares over the countries, in an equirectangular projection that is true at the middle of the view. */
final class MapPlot implements PlotArea {
    /** A wider stretch of longitudes without a mark is left out of the view, even if that takes it across 180°. */
    private static final double WIDE_GAP = 90;

    /** In degrees of latitude. */
    private static final double CLOSE_VIEW = 15;

    private static final double HIGHEST_TRUE_LATITUDE = 70;

    private final Wording wording;
    private final Look look;
    private final Palette palette;
    private final boolean degrees;
    private final List<Part> parts;
    private final double west;
    private final Rectangle2D wanted;
    private Rectangle2D view;
    private List<Rectangle2D> frames = List.of();
    private final List<Drawn> drawn = new ArrayList<>();

    private record Part(Mark mark, MapShape outline) {}

    private record Drawn(Part part, Shape shape) {}

    MapPlot(Wording wording, Look look, Palette palette, Optional<Zoom> zoom) {
        this.wording = wording;
        this.look = look;
        this.palette = palette;
        Scale.Coordinates scale = (Scale.Coordinates) wording.data().x();
        degrees = scale.degrees();
        parts = wording.data().marks().stream()
                .flatMap(mark -> outlines(mark, scale).map(outline -> new Part(mark, outline)))
                .sorted(Comparator.comparing(part -> part.outline().kind()))
                .toList();
        west = west();
        wanted = zoom.<Rectangle2D>map(to -> new Rectangle2D.Double(
                        to.x().getLowerBound(),
                        to.y().getLowerBound(),
                        to.x().getLength(),
                        to.y().getLength()))
                .orElseGet(this::everything);
        view = wanted;
    }

    private static Stream<MapShape> outlines(Mark mark, Scale.Coordinates scale) {
        return mark instanceof Mark.Cell cell
                ? Stream.of(MapShape.ofSquare(new Rectangle2D.Double(cell.x(), cell.y(), scale.side(), scale.side())))
                : MapShape.partsOf(((Mark.Feature) mark).geometry(), scale.degrees());
    }

    /** The longitude at which the world is cut open: the end of the widest gap between marks, or else 180° west. */
    private double west() {
        List<Range> spans = parts.stream()
                .map(part -> part.outline().bounds())
                .map(box -> Range.shift(new Range(box.getX(), box.getMaxX()), turn(box.getX(), -180), true))
                .sorted(Comparator.comparingDouble(Range::getLowerBound))
                .toList();
        double reached = spans.stream().mapToDouble(Range::getUpperBound).max().orElse(0) - 360;
        double widest = WIDE_GAP;
        double cut = -180;
        for (Range span : spans) {
            if (span.getLowerBound() - reached > widest) {
                widest = span.getLowerBound() - reached;
                cut = span.getLowerBound() - 1;
            }
            reached = Math.max(reached, span.getUpperBound());
        }
        return cut;
    }

    /** The whole turns that bring a longitude to the east of another, and less than a turn from it. */
    private double turn(double longitude, double from) {
        return degrees ? 360 * Math.ceil((from - longitude) / 360) : 0;
    }

    private Rectangle2D everything() {
        Rectangle2D all = parts.stream()
                .map(part -> part.outline().bounds())
                .<Rectangle2D>map(box -> new Rectangle2D.Double(
                        box.getX() + turn(box.getX(), west), box.getY(), box.getWidth(), box.getHeight()))
                .reduce(Rectangle2D::createUnion)
                .orElse(new Rectangle2D.Double());
        double size = Math.max(all.getWidth(), all.getHeight());
        double margin = size > 0 ? size * 0.03 : 5;
        return new Rectangle2D.Double(
                all.getX() - margin, all.getY() - margin, all.getWidth() + 2 * margin, all.getHeight() + 2 * margin);
    }

    @Override
    public Optional<String> excuse() {
        return parts.isEmpty() ? Optional.of(Wording.NOTHING) : Optional.empty();
    }

    @Override
    public void draw(Graphics2D surface, Rectangle2D room) {
        double squeeze =
                degrees ? Math.cos(Math.toRadians(Math.min(HIGHEST_TRUE_LATITUDE, Math.abs(wanted.getCenterY())))) : 1;
        List<Rectangle2D> panels = PanelGrid.withoutAxes(
                surface,
                wording,
                look,
                room,
                Math.max(0.5, Math.min(2, wanted.getWidth() * squeeze / wanted.getHeight())));
        Rectangle2D first = panels.get(0);
        double pixels =
                Math.min(first.getWidth() / (wanted.getWidth() * squeeze), first.getHeight() / wanted.getHeight());
        view = centred(wanted, first.getWidth() / pixels / squeeze, first.getHeight() / pixels);
        if (degrees) {
            view = view.createIntersection(new Rectangle2D.Double(wanted.getCenterX() - 180, -90, 360, 180));
        }
        frames = panels.stream()
                .map(panel -> centred(panel, view.getWidth() * squeeze * pixels, view.getHeight() * pixels))
                .toList();
        drawn.clear();
        for (int panel = 0; panel < frames.size() && !view.isEmpty(); panel++) {
            Shape clip = surface.getClip();
            surface.clip(frames.get(panel));
            look.refresh(surface);
            drawCountries(surface, frames.get(panel));
            if (degrees && frames.size() == 1) {
                drawGraticule(surface, frames.get(0));
            }
            drawMarks(surface, panel);
            surface.setClip(clip);
            look.refresh(surface);
            surface.setPaint(look.grid());
            surface.setStroke(new BasicStroke(1));
            surface.draw(frames.get(panel));
        }
    }

    private void drawCountries(Graphics2D surface, Rectangle2D frame) {
        if (!degrees) {
            return;
        }
        surface.setPaint(look.sea());
        surface.fill(frame);
        surface.setStroke(new BasicStroke(0.6f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
        for (MapShape country : Countries.ALL) {
            for (AffineTransform place : places(country, frame)) {
                if (country.bounds().getHeight() * -place.getScaleY() > 1) {
                    Shape shape = country.onScreen(place);
                    surface.setPaint(look.land());
                    surface.fill(shape);
                    surface.setPaint(look.border());
                    surface.draw(shape);
                }
            }
        }
    }

    /** Lines of latitude and longitude, which tell the place and the scale where no coast or border is in view. */
    private void drawGraticule(Graphics2D surface, Rectangle2D frame) {
        if (view.getHeight() > CLOSE_VIEW) {
            return;
        }
        ChartPen pen = look.small().sized(look.em() * 0.75);
        BigDecimal step =
                BigDecimal.valueOf(RoundNumbers.atLeast(view.getHeight() * pen.size() * 9 / frame.getHeight()));
        surface.setStroke(new BasicStroke(0.6f));
        for (BigDecimal latitude : multiples(step, view.getY(), view.getMaxY())) {
            double y = frame.getMaxY() - (latitude.doubleValue() - view.getY()) / view.getHeight() * frame.getHeight();
            surface.setPaint(look.grid());
            surface.draw(new Line2D.Double(frame.getX(), y, frame.getMaxX(), y));
            if (y > frame.getY() + pen.lineHeight() && y < frame.getMaxY() - pen.lineHeight() * 1.5) {
                pen.write(surface, angle(latitude, "N", "S"), frame.getX() + 3, y - pen.size() * 0.6, 0);
            }
        }
        double named = frame.getX();
        for (BigDecimal longitude : multiples(step, view.getX(), view.getMaxX())) {
            double x = frame.getX() + (longitude.doubleValue() - view.getX()) / view.getWidth() * frame.getWidth();
            surface.setPaint(look.grid());
            surface.draw(new Line2D.Double(x, frame.getY(), x, frame.getMaxY()));
            String label = angle(longitude.add(BigDecimal.valueOf(turn(longitude.doubleValue(), -180))), "E", "W");
            if (x > named && x + pen.width(label) + 3 < frame.getMaxX()) {
                pen.write(surface, label, x + 3, frame.getMaxY() - pen.size() * 0.7, 0);
                named = x + pen.width(label) + pen.size();
            }
        }
    }

    private static List<BigDecimal> multiples(BigDecimal step, double least, double most) {
        return LongStream.rangeClosed(
                        (long) Math.ceil(least / step.doubleValue()), (long) Math.floor(most / step.doubleValue()))
                .mapToObj(count -> step.multiply(BigDecimal.valueOf(count)))
                .toList();
    }

    private static String angle(BigDecimal angle, String above, String below) {
        return angle.abs().stripTrailingZeros().toPlainString() + "°"
                + (angle.signum() > 0 ? above : angle.signum() < 0 ? below : "");
    }

    private void drawMarks(Graphics2D surface, int panel) {
        double radius = look.em()
                * (parts.size() > 1000 ? 0.19 : parts.size() > 200 ? 0.24 : 0.33)
                * (frames.size() > 1 ? 0.7 : 1);
        for (Part part : parts) {
            for (AffineTransform place : part.mark().panel() == panel
                    ? places(part.outline(), frames.get(panel))
                    : List.<AffineTransform>of()) {
                drawn.add(new Drawn(part, drawMark(surface, part, place, radius)));
            }
        }
    }

    /** What is too small to be seen as it is becomes a dot. */
    private Shape drawMark(Graphics2D surface, Part part, AffineTransform place, double radius) {
        Color colour = palette.of(part.mark());
        MapShape outline = part.outline();
        Rectangle2D box = place.createTransformedShape(outline.bounds()).getBounds2D();
        boolean square = part.mark() instanceof Mark.Cell;
        if (square) {
            Rectangle2D seamless = centred(box, Math.max(2, box.getWidth() + 0.5), Math.max(2, box.getHeight() + 0.5));
            surface.setPaint(colour);
            surface.fill(seamless);
            return seamless;
        }
        if (outline.kind() == MapShape.Kind.POINT || box.getWidth() + box.getHeight() < 2) {
            double reach = outline.kind() == MapShape.Kind.POINT ? radius : 1;
            surface.setPaint(Look.faded(colour, 0.85));
            surface.fill(new Ellipse2D.Double(box.getX() - reach, box.getY() - reach, 2 * reach, 2 * reach));
            return centred(box, 0, 0);
        }
        Shape shape = outline.onScreen(place);
        boolean filled = outline.kind() == MapShape.Kind.POLYGON;
        surface.setPaint(filled && !palette.isShaded() ? Look.faded(colour, 0.75) : colour);
        if (filled) {
            surface.fill(shape);
            surface.setPaint(Look.faded(look.background(), parts.size() > 2000 ? 0.3 : 0.9));
        }
        surface.setStroke(new BasicStroke(filled ? 0.6f : 1.5f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
        surface.draw(shape);
        return shape;
    }

    /** The ways from an outline's coordinates to a frame: none if it is out of view, and two if the world's cut runs through it. */
    private List<AffineTransform> places(MapShape outline, Rectangle2D frame) {
        Rectangle2D box = outline.bounds();
        List<AffineTransform> places = new ArrayList<>();
        double across = frame.getWidth() / view.getWidth();
        double up = frame.getHeight() / view.getHeight();
        double first = turn(box.getMaxX(), view.getX());
        for (double turn : degrees ? List.of(first, first + 360) : List.of(first)) {
            if (box.getX() + turn <= view.getMaxX()
                    && box.getMaxX() + turn >= view.getX()
                    && box.getY() <= view.getMaxY()
                    && box.getMaxY() >= view.getY()) {
                places.add(new AffineTransform(
                        across,
                        0,
                        0,
                        -up,
                        frame.getX() + (turn - view.getX()) * across,
                        frame.getMaxY() + view.getY() * up));
            }
        }
        return places;
    }

    private static Rectangle2D centred(Rectangle2D on, double width, double height) {
        return new Rectangle2D.Double(on.getCenterX() - width / 2, on.getCenterY() - height / 2, width, height);
    }

    @Override
    public Optional<Figure.Hit> markAt(double x, double y) {
        double reach = look.em();
        Drawn nearest = null;
        for (Drawn each : drawn) {
            double distance = Figure.distance(each.shape().getBounds2D(), x, y);
            if (distance <= reach && !(each.shape() instanceof Rectangle2D)) {
                boolean touched = each.part().outline().kind() == MapShape.Kind.LINE
                        ? new BasicStroke(8).createStrokedShape(each.shape()).contains(x, y)
                        : each.shape().contains(x, y);
                distance = touched ? look.em() / 3 : Double.POSITIVE_INFINITY;
            }
            if (distance <= reach && frames.get(each.part().mark().panel()).contains(x, y)) {
                reach = distance;
                nearest = each;
            }
        }
        return Optional.ofNullable(nearest)
                .map(hit ->
                        new Figure.Hit(hit.shape(), wording.describe(hit.part().mark())));
    }

    @Override
    public List<Rectangle2D> panels() {
        return frames;
    }

    @Override
    public Optional<Zoom> zoom(double left, double right, double bottom, double top) {
        Zoom zoom = new Zoom(
                new Range(view.getX() + left * view.getWidth(), view.getX() + right * view.getWidth()),
                new Range(view.getY() + bottom * view.getHeight(), view.getY() + top * view.getHeight()));
        return Optional.of(zoom)
                .filter(to -> to.y().getLength() > 1e-5
                        && (!degrees || Math.abs(to.y().getCentralValue()) < 90));
    }

    @Override
    public double rowHeight() {
        return 220;
    }
}
