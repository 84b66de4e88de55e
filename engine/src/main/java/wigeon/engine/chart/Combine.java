package wigeon.engine.chart;

/** How the rows that share a place on a chart become one number. Missing values take no part. */
public enum Combine {
    SUM("Sum"),
    AVERAGE("Average"),
    MEDIAN("Median"),
    MINIMUM("Minimum"),
    MAXIMUM("Maximum"),
    COUNT("Count");

    private final String label;

    Combine(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
