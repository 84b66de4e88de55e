package wigeon.engine.render.sql.server;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Operation;
import wigeon.engine.remote.server.ServerKind;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.sql.Sql;

/** PostgreSQL's SQL, where it differs from other servers'. */
final class PostgresDialect extends ServerDialect {
    private static final Map<String, String> TYPES = Map.ofEntries(
            Map.entry("BOOLEAN", "boolean"),
            Map.entry("TINYINT", "smallint"),
            Map.entry("SMALLINT", "smallint"),
            Map.entry("INTEGER", "integer"),
            Map.entry("BIGINT", "bigint"),
            Map.entry("FLOAT", "real"),
            Map.entry("DOUBLE", "float8"),
            Map.entry("VARCHAR", "text"),
            Map.entry("UUID", "text"),
            Map.entry("DATE", "date"),
            Map.entry("TIME", "time"),
            Map.entry("TIMESTAMP", "timestamp"),
            Map.entry(Column.INSTANT, "timestamptz"));
    private static final Map<String, String> TIME_CODES = Map.ofEntries(
            Map.entry("%Y", "YYYY"),
            Map.entry("%y", "YY"),
            Map.entry("%m", "MM"),
            Map.entry("%-m", "FMMM"),
            Map.entry("%d", "DD"),
            Map.entry("%-d", "FMDD"),
            Map.entry("%H", "HH24"),
            Map.entry("%M", "MI"),
            Map.entry("%S", "SS"),
            Map.entry("%B", "FMMonth"),
            Map.entry("%b", "Mon"),
            Map.entry("%A", "FMDay"),
            Map.entry("%a", "Dy"));

    private static final String IF_ASCII = "CASE WHEN octet_length($1) = length($1) THEN ";
    /** ICU looks at a letter's neighbours for these two, and DuckDB never does. */
    private static final String LOWER = "lower(translate($1, 'Σİ', 'σi') COLLATE \"und-x-icu\")";
    /** ICU may give several capitals for one letter, and DuckDB always gives one. */
    private static final String UPPER = "(SELECT string_agg(CASE WHEN length(upper(letter COLLATE \"und-x-icu\")) = 1"
            + " THEN upper(letter COLLATE \"und-x-icu\") ELSE letter END, '' ORDER BY place)"
            + " FROM unnest(string_to_array(translate($1, %s, %s), NULL)) WITH ORDINALITY AS letters (letter, place))";

    private static final String PARTS = "string_to_array($2 || $1, $2)";
    private static final String COUNT = "CAST(least(%s, 1000000000) AS integer)";

    private final boolean knowsUnicode;

    PostgresDialect(boolean knowsUnicode) {
        super(ServerKind.POSTGRESQL, TYPES);
        this.knowsUnicode = knowsUnicode;
    }

    /** Worked out when first needed, from Java's tables of characters. */
    private static final class Unicode {
        /** PostgreSQL's regular expressions have no class for them. */
        static final String MARKS = marks();

        static final String UPPER_CASE = upper();

        private static String marks() {
            Set<Byte> kinds =
                    Set.of(Character.NON_SPACING_MARK, Character.COMBINING_SPACING_MARK, Character.ENCLOSING_MARK);
            IntPredicate isMark = code -> kinds.contains((byte) Character.getType(code));
            StringBuilder ranges = new StringBuilder("'[");
            IntStream.concat(IntStream.range(1, 0x20000), IntStream.range(0xE0100, 0xE0200))
                    .filter(isMark)
                    .forEach(code -> {
                        if (!isMark.test(code - 1)) {
                            ranges.appendCodePoint(code).append('-');
                        }
                        if (!isMark.test(code + 1)) {
                            ranges.appendCodePoint(code);
                        }
                    });
            return ranges + "]'";
        }

        private static String upper() {
            int[] letters = IntStream.range(0x1F80, 0x2000)
                    .filter(code -> Character.isTitleCase(Character.toUpperCase(code)) && Character.isLowerCase(code))
                    .toArray();
            int[] capitals = IntStream.of(letters).map(Character::toUpperCase).toArray();
            return UPPER.formatted(
                    Sql.text("ß" + new String(letters, 0, letters.length)),
                    Sql.text("ẞ" + new String(capitals, 0, capitals.length)));
        }
    }

    @Override
    Optional<String> template(Operation operation) {
        return Optional.ofNullable(
                switch (operation) {
                    // PostgreSQL stops at what is too large, too small or no number.
                    case POWER -> """
                    CASE WHEN $1 + $2 IS NULL THEN NULL WHEN $2 = 0 OR $1 = 1 THEN 1 WHEN $1 = 0 THEN CASE WHEN $2 > 0 THEN 0 END \
                    WHEN $1 < 0 AND $1 > '-Infinity' AND $2 <> floor($2) THEN NULL WHEN $1 = -1 THEN power($1, $2) \
                    WHEN $2 * ln(abs($1)) > 709.782712893384 THEN NULL WHEN $2 * ln(abs($1)) < -745 THEN 0 ELSE power($1, $2) END""";
                    case EXP -> "CASE WHEN $1 < -745 THEN 0 WHEN $1 <= 709.782712893384 THEN exp($1) END";
                    case LOWER -> knowsUnicode ? byAlphabet("lower", LOWER) : null;
                    case UPPER -> knowsUnicode ? byAlphabet("upper", Unicode.UPPER_CASE) : null;
                    case LEFT -> "CASE WHEN $2 >= 0 THEN left($1, " + COUNT.formatted("$2") + ") END";
                    case RIGHT -> "CASE WHEN $2 >= 0 THEN right($1, " + COUNT.formatted("$2") + ") END";
                    case MIDDLE ->
                        "CASE WHEN $2 >= 1 AND $3 >= 0 THEN substr($1, " + COUNT.formatted("$2") + ", "
                                + COUNT.formatted("$3") + ") END";
                    case REPLACE -> "replace($1, $2, $3)";
                    case SPLIT_PART ->
                        "(" + PARTS + ")[CASE WHEN $3 > 0 THEN least($3, 1000000000) + 1 WHEN $3 < 0 AND cardinality("
                                + PARTS + ") + $3 > 0 THEN cardinality(" + PARTS + ") + $3 + 1 END]";
                    // It has no year 0.
                    case YEAR ->
                        "CASE WHEN isfinite($1) THEN " + part("year")
                                + " + CAST($1 < DATE '0001-01-01' AS integer) END";
                    case QUARTER -> part("quarter");
                    case MONTH -> part("month");
                    case ISO_WEEK -> part("week");
                    case DAY -> part("day");
                    case DAY_OF_YEAR -> part("doy");
                    case ISO_WEEKDAY -> part("isodow");
                    case HOUR -> part("hour");
                    case MINUTE -> part("minute");
                    case SECOND -> "CAST(floor(date_part('second', $1)) AS bigint)";
                    case MAKE_TIME -> "(TIME '00:00' + $1 * INTERVAL '1 second')";
                    case ADD_DAYS -> "($1 + $2 * INTERVAL '1 day')";
                    case ADD_MONTHS -> "($1 + $2 * INTERVAL '1 month')";
                    case DAYS_BETWEEN -> "CAST($1 - $2 AS bigint)";
                    case ELAPSED -> template(Piece.TIME_OF_DAY_ELAPSED).orElseThrow();
                    default -> null;
                });
    }

    private static String part(String name) {
        return "CAST(date_part('" + name + "', $1) AS bigint)";
    }

    private static String byAlphabet(String function, String beyondAscii) {
        return "(" + IF_ASCII + function + "($1 COLLATE \"C\") ELSE " + beyondAscii
                + " COLLATE \"C\" END COLLATE \"C\")";
    }

    @Override
    Optional<String> template(AggregateFunction function, DataType value, boolean inWindow) {
        boolean yesNo = value.kind() == ColumnType.YES_NO;
        return Optional.ofNullable(
                switch (function) {
                    case SUM -> "sum($1)$3";
                    case MINIMUM -> yesNo ? "bool_and($1)$3" : "min($1)$3";
                    case MAXIMUM -> yesNo ? "bool_or($1)$3" : "max($1)$3";
                    case DISTINCT_COUNT, ESTIMATED_DISTINCT_COUNT -> inWindow ? null : "count(DISTINCT $1)";
                    case MEDIAN, PERCENTILE -> inWindow ? null : "percentile_cont($2) WITHIN GROUP (ORDER BY $1)";
                    case DISCRETE_PERCENTILE, ESTIMATED_PERCENTILE ->
                        inWindow ? null : "percentile_disc($2) WITHIN GROUP (ORDER BY $1)";
                    default -> null;
                });
    }

    @Override
    Optional<String> template(Piece piece) {
        return Optional.ofNullable(
                switch (piece) {
                    case WITHOUT_NAN -> "nullif($1, 'NaN')";
                    case STOP_AT_NAN -> null;
                    case NOT_NAN -> "$1 <> 'NaN'";
                    case IS_FINITE_DATE -> "isfinite($1)";
                    case TRUNCATE -> "trunc";
                    case FLOATING_REMAINDER -> null;
                    case LEAST_FILLED -> "least($1)";
                    case GREATEST_FILLED -> "greatest($1)";
                    case DICTIONARY_KEY -> knowsUnicode ? dictionaryKey() : null;
                    case DECIMAL_AS_TEXT -> "rtrim(rtrim(CAST($1 AS text), '0'), '.')";
                    case CLOCK_AS_TEXT -> "CAST($1 AS text)";
                    case ON_CLOCKS, OFF_CLOCKS -> "timezone($2, $1)";
                    case UTC_MOMENT -> "timezone('UTC', $1)";
                    case TIME_OF_DAY_ELAPSED -> "CAST(extract(epoch FROM $1 - $2) * 1000000 AS bigint)";
                });
    }

    private static String dictionaryKey() {
        String bare = "normalize(regexp_replace(normalize(" + LOWER + ", NFD) COLLATE \"C\", " + Unicode.MARKS
                + ", '', 'g'), NFC)";
        return "CASE WHEN $1 IS NOT NULL THEN ARRAY[" + byAlphabet("lower", bare) + ", $1 COLLATE \"C\"] END";
    }

    @Override
    Optional<String> timeCode(String code) {
        return Optional.ofNullable(TIME_CODES.get(code)).map(pattern -> "to_char($1, '" + pattern + "')");
    }

    @Override
    boolean multipliesExactly(int digits, int places) {
        return true;
    }

    @Override
    String sent(Column column) {
        return Sql.name(column.name());
    }
}
