package wigeon.engine.expression;

/** The ways to tidy text that cards and formulas share. */
public final class Cleanups {
    private Cleanups() {}

    /** Without white space of any kind at the ends, and with single spaces between words. */
    public static Expression tidySpaces(Expression text) {
        return Operation.TRIM.of(replaceMatches(text, "[\\s\\p{Z}]+", " "));
    }

    /** With a capital at the start of each word, where "it's" and "2nd" are one word. */
    public static Expression titleCase(Expression text) {
        return Operation.CAPITALISE.of(text, Literal.of("[\\p{L}\\p{M}\\p{N}'’]+"));
    }

    public static Expression digits(Expression text) {
        return replaceMatches(text, "[^0-9]", "");
    }

    public static Expression replaceMatches(Expression text, String pattern, String replacement) {
        return Operation.REPLACE_MATCHES.of(text, Literal.of(pattern), Literal.of(replacement));
    }
}
