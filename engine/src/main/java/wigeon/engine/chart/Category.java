package wigeon.engine.chart;

/** A named group of rows. */
public record Category(String label, Kind kind) {
    public static final Category MISSING = new Category("(missing)", Kind.MISSING);

    /** Whether it is one value, the surplus values folded together, or the missing ones. */
    public enum Kind {
        VALUE,
        OTHER,
        MISSING
    }

    public static Category of(String label) {
        return new Category(label, Kind.VALUE);
    }
}
