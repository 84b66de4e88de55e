package wigeon.engine.formula;

import wigeon.engine.problem.Problem;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Term;

/** Turns values into another type. DuckDB's own casts would round 1.5 to 2 and read 0x1F as 31; here they do not fit. */
public final class TypeChange {
    private static final String WHOLE = "'\\s*[+-]?\\d+(\\.0*)?\\s*'";
    private static final String DECIMAL = "'\\s*[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,2})?\\s*'";
    private static final String CLOCK = "\\d{1,2}:\\d{2}(:\\d{2}(\\.\\d+)?)?";
    private static final String DATE = "'\\s*\\d{4}[-/]\\d{1,2}[-/]\\d{1,2}([ T]" + CLOCK + ")?\\s*'";

    private TypeChange() {}

    /** The value in that type, or missing where it does not fit. */
    public static Term to(ColumnType type, Term value) {
        if (value.isUntyped()) {
            return value.cast(type.usualSqlType());
        }
        if (value.type() == type) {
            return value;
        }
        String text = value.asText().sql();
        return switch (type) {
            case TEXT -> value.asText();
            case WHOLE_NUMBER -> {
                if (value.type() == ColumnType.DECIMAL_NUMBER) {
                    yield where(value.sql() + " = trunc(" + value.sql() + ")", value.sql(), type);
                }
                yield value.type() == ColumnType.YES_NO ? value.cast("BIGINT") : spelled(text, WHOLE, type);
            }
            case DECIMAL_NUMBER ->
                value.type().isNumber() || value.type() == ColumnType.YES_NO
                        ? value.cast("DOUBLE")
                        : spelled(text, DECIMAL, type);
            case YES_NO ->
                new Term(
                        "CASE WHEN lower(trim(" + text
                                + ")) IN ('yes', 'y', 'true', 't', '1', '1.0') THEN true WHEN lower(trim(" + text
                                + ")) IN ('no', 'n', 'false', 'f', '0', '0.0') THEN false END",
                        type);
            case DATE, DATE_AND_TIME -> {
                if (value.type().hasDate()) {
                    yield value.local().cast(type.usualSqlType());
                }
                yield spelled(text, DATE, type);
            }
            case TIME ->
                value.type() == ColumnType.DATE_AND_TIME
                        ? value.local().cast("TIME")
                        : spelled(text, "'\\s*" + CLOCK + "\\s*'", type);
            case OTHER -> throw new Problem("Choose the type to change to.");
        };
    }

    private static Term spelled(String text, String pattern, ColumnType type) {
        return where("regexp_full_match(" + text + ", " + pattern + ")", text, type);
    }

    private static Term where(String test, String value, ColumnType type) {
        return new Term("CASE WHEN " + test + " THEN TRY_CAST(" + value + " AS " + type.usualSqlType() + ") END", type);
    }
}
