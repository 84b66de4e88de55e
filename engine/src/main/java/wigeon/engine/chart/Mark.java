package wigeon.engine.chart;

/** One thing to draw. MarkPlaces are positions on the chart's {@link Scale}s, and a missing number is NaN. */
public sealed interface Mark {
    int panel();

    int series();

    double x();

    /** A bar, or a point of a line or area. */
    record Amount(int panel, int series, double x, double value, long rows) implements Mark {}

    /** One row. {@code about} tells it from others, by lines such as "day: 8", and may be empty. */
    record Point(int panel, int series, double x, double y, String about) implements Mark {}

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
            implements Mark {}

    /** A tile of a heat map. */
    record Cell(int panel, int series, double x, double y, double value, long rows) implements Mark {}
}
