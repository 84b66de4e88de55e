package wigeon.engine.source.values;

/** What separates a number's whole part from its fraction. The other mark may then group thousands. */
public enum DecimalMark {
    POINT('.', ',', "1,234.5"),
    COMMA(',', '.', "1.234,5");

    private final char mark;
    private final char thousands;
    private final String example;

    DecimalMark(char mark, char thousands, String example) {
        this.mark = mark;
        this.thousands = thousands;
        this.example = example;
    }

    char mark() {
        return mark;
    }

    char thousands() {
        return thousands;
    }

    public String example() {
        return example;
    }
}
