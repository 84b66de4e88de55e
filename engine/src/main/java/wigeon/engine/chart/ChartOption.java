package wigeon.engine.chart;

/** A way of drawing that is either on or off. */
public enum ChartOption {
    STACKED("Stacked"),
    HORIZONTAL("Horizontal"),
    POINTS("Points"),
    LOG_X("Log X"),
    LOG_Y("Log Y"),
    /** For when the folded categories together would dwarf the rest. */
    HIDE_OTHER("Hide “Other”"),
    /** For when a few wild values would squeeze the rest into one bar. */
    TRIMMED("Trim extremes");

    private final String label;

    ChartOption(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
