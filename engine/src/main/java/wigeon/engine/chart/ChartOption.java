package wigeon.engine.chart;

/** A way of drawing that is either on or off. */
public enum ChartOption {
    STACKED("Stacked"),
    HORIZONTAL("Horizontal"),
    POINTS("Show points"),
    LOG_X("Log scale for X"),
    LOG_Y("Log scale for Y");

    private final String label;

    ChartOption(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
