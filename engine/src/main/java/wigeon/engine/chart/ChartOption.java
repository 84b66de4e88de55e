package wigeon.engine.chart;

/** A way of drawing that is either on or off. */
public enum ChartOption {
    STACKED("Stacked"),
    HORIZONTAL("Horizontal"),
    POINTS("Points"),
    LOG_X("Log X"),
    LOG_Y("Log Y");

    private final String label;

    ChartOption(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
