package wigeon.engine.chart;

/** A way of drawing that is either on or off. */
public enum ChartOption {
    STACKED("Stacked"),
    /** Stacked, with each part as a share of its stack. */
    SHARES("100%"),
    HORIZONTAL("Horizontal"),
    POINTS("Points"),
    LOG_X("Log X"),
    LOG_Y("Log Y"),
    /** For when the folded categories together would dwarf the rest. */
    HIDE_OTHER("Hide “Other”"),
    /** For when a few wild values would squeeze the rest into one bar, or one corner of a map. */
    TRIMMED("Trim extremes"),
    TREND("Trend line"),
    /** For further measures that are drawn as lines, and are of another size than the first. */
    SECOND_AXIS("Second axis"),
    /** Whatever the order of the rows, and in place of the user's own. */
    LARGEST_FIRST("Largest first");

    private final String label;

    ChartOption(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
