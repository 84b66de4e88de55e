package wigeon.engine.render.sql.server;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Operation;
import wigeon.engine.remote.server.MetNaN;
import wigeon.engine.remote.server.ServerKind;
import wigeon.engine.render.sql.Fragment;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.sql.Sql;

/** Trino's SQL, where it differs from other servers'. */
final class TrinoDialect extends ServerDialect {
    private static final Map<String, String> TYPES = Map.ofEntries(
            Map.entry("BOOLEAN", "boolean"),
            Map.entry("TINYINT", "tinyint"),
            Map.entry("SMALLINT", "smallint"),
            Map.entry("INTEGER", "integer"),
            Map.entry("BIGINT", "bigint"),
            Map.entry("FLOAT", "real"),
            Map.entry("DOUBLE", "double"),
            Map.entry("VARCHAR", "varchar"),
            Map.entry("UUID", "varchar"),
            Map.entry("DATE", "date"),
            Map.entry("TIME", "time(6)"),
            Map.entry("TIMESTAMP", "timestamp(6)"),
            Map.entry(Column.INSTANT, "timestamp(6) with time zone"));
    private static final Map<String, String> TIME_CODES = Map.ofEntries(
            Map.entry("%Y", "%Y"),
            Map.entry("%y", "%y"),
            Map.entry("%m", "%m"),
            Map.entry("%-m", "%c"),
            Map.entry("%d", "%d"),
            Map.entry("%-d", "%e"),
            Map.entry("%H", "%H"),
            Map.entry("%M", "%i"),
            Map.entry("%S", "%s"),
            Map.entry("%B", "%M"),
            Map.entry("%b", "%b"),
            Map.entry("%A", "%W"),
            Map.entry("%a", "%a"));

    /** A product that would have over 38 digits may be cut to this many places. */
    private static final int SURE_PLACES = 6;

    private final boolean expectsNaN;

    TrinoDialect(boolean expectsNaN) {
        super(ServerKind.TRINO, TYPES);
        this.expectsNaN = expectsNaN;
    }

    @Override
    Optional<String> template(Operation operation) {
        return Optional.ofNullable(
                switch (operation) {
                    // Java's power of 1 has no answer for an infinite exponent.
                    case POWER -> "CASE WHEN abs($1) = 1 AND abs($2) = infinity() THEN 1 ELSE power($1, $2) END";
                    case EXP -> "exp($1)";
                    case LOWER -> "lower($1)";
                    case UPPER -> "upper(replace($1, 'ß', 'ẞ'))";
                    case LEFT -> "CASE WHEN $2 >= 0 THEN substr($1, 1, $2) END";
                    case RIGHT -> "CASE WHEN $2 >= 0 THEN substr($1, greatest(length($1) - $2, 0) + 1) END";
                    case MIDDLE -> "CASE WHEN $2 >= 1 AND $3 >= 0 THEN substr($1, $2, $3) END";
                    case REPLACE -> "CASE WHEN $2 = '' AND $3 IS NOT NULL THEN $1 ELSE replace($1, $2, $3) END";
                    case SPLIT_PART -> "element_at(split($1, $2), nullif($3, 0))";
                    case YEAR -> "year($1)";
                    case QUARTER -> "quarter($1)";
                    case MONTH -> "month($1)";
                    case ISO_WEEK -> "week($1)";
                    case DAY -> "day($1)";
                    case DAY_OF_YEAR -> "day_of_year($1)";
                    case ISO_WEEKDAY -> "day_of_week($1)";
                    case HOUR -> "hour($1)";
                    case MINUTE -> "minute($1)";
                    case SECOND -> "second($1)";
                    case MAKE_TIME -> "date_add('second', $1, TIME '00:00:00')";
                    case ADD_DAYS -> "date_add('day', $2, $1)";
                    case ADD_MONTHS -> "date_add('month', $2, $1)";
                    case DAYS_BETWEEN -> "date_diff('day', $2, $1)";
                    case ELAPSED -> elapsed("timestamp");
                    default -> null;
                });
    }

    /** From $2 to $1, in microseconds. Trino counts nothing shorter than a millisecond. */
    private static String elapsed(String type) {
        String microsecond = "CAST(substr(CAST(CAST(%s AS " + type + "(6)) AS varchar), -6) AS bigint)";
        return "(date_diff('second', date_trunc('second', $2), date_trunc('second', $1)) * 1000000 + "
                + microsecond.formatted("$1") + " - " + microsecond.formatted("$2") + ")";
    }

    @Override
    Optional<String> template(AggregateFunction function, DataType value, boolean inWindow) {
        return Optional.ofNullable(
                switch (function) {
                    case SUM -> value.equals(DataType.WHOLE) ? "sum(CAST($1 AS decimal(19, 0)))$3" : "sum($1)$3";
                    case MINIMUM -> "min($1)$3";
                    case MAXIMUM -> "max($1)$3";
                    case LAST_FILLED -> "last_value($1) IGNORE NULLS$3";
                    case DISTINCT_COUNT -> inWindow ? null : "count(DISTINCT $1)";
                    case ESTIMATED_DISTINCT_COUNT -> inWindow ? null : "approx_distinct($1)";
                    case MEDIAN, PERCENTILE ->
                        inWindow
                                ? null
                                : counted(
                                        value,
                                        "(count($1) - 1) * $2",
                                        "if(s.low = s.high, s.low, s.low * (1 - s.part) + s.high * s.part)");
                    case DISCRETE_PERCENTILE ->
                        inWindow ? null : counted(value, "greatest(ceil(count($1) * $2), 1) - 1", "s.low");
                    case ESTIMATED_PERCENTILE -> inWindow ? null : estimated(value);
                    default -> null;
                });
    }

    /** Trino has no exact percentile. This walks each value's count to the two values around a place, counted from 0. */
    private String counted(DataType value, String place, String outcome) {
        String state = " AS ROW(place double, part double, low " + type(value) + ", high " + type(value) + "))";
        return "reduce(array_sort(map_entries(histogram($1))), CAST(ROW(" + place + ", mod(" + place
                + ", 1), NULL, NULL)" + state
                + ", (s, e) -> CAST(ROW(s.place - e[2], s.part, if(s.place >= 0, e[1], s.low), if(s.place > -1, e[1], s.high))"
                + state + ", s -> " + outcome + ")";
    }

    private @Nullable String estimated(DataType value) {
        if (value.kind().hasDate()) {
            return "CAST(from_unixtime(approx_percentile(to_unixtime(CAST($1 AS timestamp(6) with time zone)), CAST($2 AS double)), 'UTC') AS "
                    + type(value) + ")";
        }
        return value.kind().isNumber()
                ? "CAST(approx_percentile(CAST($1 AS double), CAST($2 AS double)) AS " + type(value) + ")"
                : template(AggregateFunction.DISCRETE_PERCENTILE, value, false).orElse(null);
    }

    @Override
    Optional<String> template(Piece piece) {
        return Optional.ofNullable(
                switch (piece) {
                    case WITHOUT_NAN -> "CASE WHEN NOT is_nan($1) THEN $1 END";
                    case STOP_AT_NAN -> expectsNaN ? null : "IF(is_nan($1), fail(" + Sql.text(MetNaN.SIGN) + "), $1)";
                    case NOT_NAN -> "NOT is_nan($1)";
                    case IS_FINITE_DATE -> "true";
                    case TRUNCATE -> "truncate";
                    case FLOATING_REMAINDER ->
                        "IF($2 <> 0 AND is_finite($2), mod($1, $2) + IF(mod($1, $2) * sign($2) < 0, $2, 0))";
                    case LEAST_FILLED -> "array_min(filter(ARRAY[$1], v -> v IS NOT NULL))";
                    case GREATEST_FILLED -> "array_max(filter(ARRAY[$1], v -> v IS NOT NULL))";
                    case DICTIONARY_KEY ->
                        "CASE WHEN $1 IS NOT NULL THEN ARRAY[CASE WHEN length(to_utf8($1)) = length($1) THEN lower($1)"
                                + " ELSE normalize(regexp_replace(normalize(lower($1), NFD), '\\p{M}'), NFC) END, $1] END";
                    case DECIMAL_AS_TEXT, CLOCK_AS_TEXT -> "rtrim(rtrim(CAST($1 AS varchar), '0'), '.')";
                    case ON_CLOCKS -> "CAST(at_timezone($1, $2) AS timestamp(6))";
                    // Of an hour that the clocks show twice, it takes the first and DuckDB the second.
                    case OFF_CLOCKS -> null;
                    case TIME_OF_DAY_ELAPSED -> elapsed("time");
                    case UTC_MOMENT -> "with_timezone($1, 'UTC')";
                });
    }

    @Override
    Optional<String> timeCode(String code) {
        return Optional.ofNullable(TIME_CODES.get(code))
                .map(pattern -> "date_format(date_trunc('second', $1), '" + pattern + "')");
    }

    @Override
    boolean multipliesExactly(int digits, int places) {
        return digits < DataType.MOST_DIGITS || places <= SURE_PLACES;
    }

    @Override
    String sent(Column column) {
        Fragment name = Fragment.closed(Sql.name(column.name()));
        return (column.isInstant() ? fill(Piece.ON_CLOCKS, name, Fragment.closed("'UTC'")) : name).sql();
    }
}
