package wigeon.engine.source.values;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/**
 * How one column's values get their type.
 *
 * @param markers the values that mean missing
 * @param trims whether spaces around a value are dropped
 * @param emptyIsMissing whether empty text can occur and means missing
 */
public record Typing(Spelling spelling, List<String> markers, boolean trims, boolean emptyIsMissing, Misfits misfits) {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,15}(\\.\\d{1,15})?");

    /** What becomes of a value that does not fit the type. */
    public enum Misfits {
        /** Every value has been seen, and there is none. */
        NONE,
        STOP_THE_QUERY,
        BECOME_MISSING
    }

    public static Typing none(String sqlType, List<String> markers) {
        return new Typing(new Spelling.Stored(sqlType), markers, false, false, Misfits.NONE);
    }

    /** For values of which only the first have been seen. A later one with more places is no misfit, so it must not go missing. */
    public Typing guarded() {
        boolean needed = misfits == Misfits.NONE
                ? !(spelling instanceof Spelling.Stored)
                : spelling instanceof NumberSpelling numbers && numbers.hasFixedPlaces();
        return needed ? new Typing(spelling, markers, trims, true, Misfits.STOP_THE_QUERY) : this;
    }

    /** As it is for a file with these conventions. */
    public Typing in(FileConventions file) {
        return spelling instanceof Spelling.ByFile each
                ? new Typing(each.spellings().getOrDefault(file, each.usual()), markers, trims, emptyIsMissing, misfits)
                : this;
    }

    public ColumnType type() {
        return ColumnType.ofSql(spelling.sqlType());
    }

    /** Whether a reader that parses text can be asked for the type directly, if it reads those markers as missing. */
    public boolean isPlainCast(List<String> readAsMissing) {
        return spelling.isPlain()
                && readAsMissing.containsAll(markers)
                && !trims
                && !emptyIsMissing
                && misfits == Misfits.NONE;
    }

    /** The SQL for the value of {@code raw}, which is text unless the spelling is {@link Spelling.Stored}. */
    public String sql(String raw, String columnName) {
        String text = present(raw);
        String value = switch (misfits) {
            case NONE -> spelling.convert(text);
            case BECOME_MISSING ->
                "CASE WHEN " + spelling.fits(text) + "\n      THEN " + spelling.convert(text) + " END";
            case STOP_THE_QUERY ->
                "CASE WHEN " + text + " IS NULL THEN NULL\n      WHEN " + spelling.fits(text) + "\n      THEN "
                        + spelling.convert(text) + "\n      ELSE " + refusal(raw, columnName) + " END";
        };
        // As a number, the marker -999 also matches -999.0.
        for (String marker : markers) {
            value = isNumeric(marker) ? "nullif(" + value + ", " + marker + ")" : value;
        }
        return value;
    }

    /** The SQL for whether {@code raw} is neither missing nor of the type. */
    public String isMisfit(String raw) {
        String text = present(raw);
        return text + " IS NOT NULL AND NOT coalesce(" + spelling.fits(text) + ", false)";
    }

    private String present(String raw) {
        String text = trims ? "trim(" + raw + ", ' ')" : raw;
        List<String> missing = Stream.concat(emptyIsMissing ? Stream.of("") : Stream.empty(), markers.stream())
                .filter(marker -> !isNumeric(marker) || misfits != Misfits.NONE)
                .map(Sql::text)
                .toList();
        if (missing.isEmpty()) {
            return text;
        }
        boolean isText = !(spelling instanceof Spelling.Stored) || spelling.equals(Spelling.Stored.TEXT);
        if (isText && missing.size() <= 2) {
            return missing.stream().reduce(text, (value, marker) -> "nullif(" + value + ", " + marker + ")");
        }
        return "CASE WHEN " + (isText ? text : Spelling.cast(text, "VARCHAR")) + " NOT IN ("
                + String.join(", ", missing) + ") THEN " + text + " END";
    }

    private boolean isNumeric(String marker) {
        return type().isNumber() && NUMBER.matcher(marker).matches();
    }

    private String refusal(String raw, String columnName) {
        return "error('“' || left(" + raw + ", 80) || "
                + Sql.text("” in the column " + Words.quoted(columnName) + " does not fit the type " + type().label()
                        + ". Change the type in the Columns tab, or make such values missing there.")
                + ")";
    }
}
