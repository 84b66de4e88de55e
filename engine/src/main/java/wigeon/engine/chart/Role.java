package wigeon.engine.chart;

/** The part that a column plays in a chart. */
public enum Role {
    X("X"),
    Y("Y"),
    COLOUR("Colour"),
    PANELS("Panels");

    private final String label;

    Role(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
