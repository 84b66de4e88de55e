package wigeon.engine.chart;

import org.locationtech.jts.geom.Geometry;

/** One thing to draw. Places are positions on the chart's {@link Scale}s, and a missing number is NaN. */
public sealed interface Mark {
    int panel();

    int series();

    double x();

    /** The same mark in another series and at another x. */
    Mark moved(int newSeries, double newX);

    /** A bar, a part of a donut, or a point of a line or area. It is partial if the data covers only some of its period. */
    record Amount(int panel, int series, double x, double value, long rows, boolean partial) implements Mark {
        @Override
        public Mark moved(int newSeries, double newX) {
            return new Amount(panel, newSeries, newX, value, rows, partial);
        }
    }

    /** One row. {@code about} tells it from others, by lines such as "day: 8", and may be empty. */
    record Point(int panel, int series, double x, double y, String about) implements Mark {
        @Override
        public Mark moved(int newSeries, double newX) {
            return new Point(panel, newSeries, newX, y, about);
        }
    }

    /** The whiskers end at the furthest values within one and a half box lengths of the box. */
    record Box(
            int panel,
            int series,
            double x,
            double lowWhisker,
            double lowQuartile,
            double median,
            double highQuartile,
            double highWhisker,
            long rows)
            implements Mark {
        @Override
        public Mark moved(int newSeries, double newX) {
            return new Box(panel, newSeries, newX, lowWhisker, lowQuartile, median, highQuartile, highWhisker, rows);
        }
    }

    /** A tile of a heat map, or a square of a map. */
    record Cell(int panel, int series, double x, double y, double value, long rows) implements Mark {
        @Override
        public Mark moved(int newSeries, double newX) {
            return new Cell(panel, newSeries, newX, y, value, rows);
        }
    }

    /** The straight line of least squares through a series. {@code fit} is R², from 0 to 1. */
    record Trend(int panel, int series, double x, double y, double endX, double endY, double fit) implements Mark {
        @Override
        public Mark moved(int newSeries, double newX) {
            return new Trend(panel, newSeries, newX, y, endX, endY, fit);
        }
    }

    /** One row on a map: a point or a shape, which begins at {@code x}, and the number that shades it. */
    record Feature(int panel, int series, double x, Geometry geometry, double value, String about) implements Mark {
        @Override
        public Mark moved(int newSeries, double newX) {
            return new Feature(panel, newSeries, newX, geometry, value, about);
        }
    }
}
