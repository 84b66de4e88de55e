package wigeon.ui.chart.draw;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryCollection;
import org.locationtech.jts.geom.Polygon;

/** One point, line or polygon in a map's coordinates. Its longitudes run on past 180°, where it crosses that line. */
record MapShape(Path2D path, Rectangle2D bounds, Kind kind) {
    /** A longer step eastwards is taken for a short one westwards. */
    private static final double LONGEST_STEP = 270;
    /** In pixels. */
    private static final double FINEST = 0.7;

    enum Kind {
        POLYGON,
        LINE,
        POINT
    }

    static Stream<MapShape> partsOf(Geometry geometry, boolean degrees) {
        if (geometry instanceof GeometryCollection || geometry.isEmpty()) {
            return IntStream.range(0, geometry.isEmpty() ? 0 : geometry.getNumGeometries())
                    .mapToObj(geometry::getGeometryN)
                    .flatMap(part -> partsOf(part, degrees));
        }
        // An edge from one side of the world to the other is meant as it stands.
        DoublePredicate crosses = step -> degrees && step > LONGEST_STEP && step < 360;
        // In normal form holes run the other way round, and so stay empty under any rule of filling.
        if (geometry.norm() instanceof Polygon polygon) {
            Stream<Geometry> holes =
                    IntStream.range(0, polygon.getNumInteriorRing()).mapToObj(polygon::getInteriorRingN);
            return Stream.of(of(
                    Stream.concat(Stream.of(polygon.getExteriorRing()), holes)
                            .filter(ring -> !ring.isEmpty())
                            .map(ring -> List.of(ring.getCoordinates()))
                            .toList(),
                    Kind.POLYGON,
                    crosses));
        }
        return Stream.of(of(
                List.of(List.of(geometry.getCoordinates())),
                geometry.getDimension() == 0 ? Kind.POINT : Kind.LINE,
                crosses));
    }

    /** A polygon whose edges take the short way round the globe. */
    static MapShape onSphere(List<List<Coordinate>> rings) {
        return of(rings, Kind.POLYGON, step -> step > LONGEST_STEP);
    }

    static MapShape ofSquare(Rectangle2D square) {
        return new MapShape(new Path2D.Double(square), square, Kind.POLYGON);
    }

    private static MapShape of(List<List<Coordinate>> rings, Kind kind, DoublePredicate crosses) {
        Path2D path = new Path2D.Double();
        for (List<Coordinate> ring : rings) {
            Coordinate first = ring.get(0);
            double turn = 0;
            double previous = first.x;
            path.moveTo(first.x, first.y);
            for (Coordinate corner : ring.subList(1, ring.size())) {
                turn -= crosses.test(Math.abs(corner.x - previous)) ? Math.copySign(360, corner.x - previous) : 0;
                path.lineTo(corner.x + turn, corner.y);
                previous = corner.x;
            }
            if (kind == Kind.POLYGON && turn != 0) {
                // It went round a pole.
                path.lineTo(first.x + turn, Math.copySign(90, first.y));
                path.lineTo(first.x, Math.copySign(90, first.y));
            }
            if (kind == Kind.POLYGON) {
                path.closePath();
            }
        }
        return new MapShape(path, path.getBounds2D(), kind);
    }

    /** As it is drawn, without the corners that are too close to tell apart. */
    Path2D onScreen(AffineTransform view) {
        Path2D drawn = new Path2D.Double();
        double[] point = new double[6];
        double x = 0;
        double y = 0;
        double finest = Math.min(
                FINEST, Math.min(bounds.getWidth() * view.getScaleX(), -bounds.getHeight() * view.getScaleY()) / 4);
        for (PathIterator corners = path.getPathIterator(view); !corners.isDone(); corners.next()) {
            int step = corners.currentSegment(point);
            if (step == PathIterator.SEG_CLOSE) {
                drawn.closePath();
            } else if (step == PathIterator.SEG_MOVETO || Math.abs(point[0] - x) + Math.abs(point[1] - y) > finest) {
                x = point[0];
                y = point[1];
                if (step == PathIterator.SEG_MOVETO) {
                    drawn.moveTo(x, y);
                } else {
                    drawn.lineTo(x, y);
                }
            }
        }
        return drawn;
    }
}
