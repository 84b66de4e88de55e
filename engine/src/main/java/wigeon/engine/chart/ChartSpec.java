package wigeon.engine.chart;

/** The chart that is saved in a project. */
public record ChartSpec(String x, String y) {

    /** The same chart after a column has been renamed. */
    public ChartSpec renamed(String from, String to) {
        return new ChartSpec(x.equals(from) ? to : x, y.equals(from) ? to : y);
    }
}
