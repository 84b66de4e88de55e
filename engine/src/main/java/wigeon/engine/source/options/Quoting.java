package wigeon.engine.source.options;

/** How a text file protects values that hold its separator. */
public enum Quoting {
    DOUBLE("Double quotes", '"'),
    BACKSLASH("Double quotes, with \\\" inside", '"'),
    SINGLE("Single quotes", '\''),
    NONE("None", -1);

    private final String label;
    private final int quote;

    Quoting(String label, int quote) {
        this.label = label;
        this.quote = quote;
    }

    public String label() {
        return label;
    }

    /** The character, or -1. */
    public int quote() {
        return quote;
    }
}
