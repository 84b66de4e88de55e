package wigeon.engine.step.measure;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Term;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;

/** A way to sum up many rows in one value. Missing values are left out of each. */
public enum Statistic {
    ROWS("Number of rows", "rows"),
    SUM("Sum", "total"),
    AVERAGE("Average", "mean"),
    MEDIAN("Median", "median"),
    MINIMUM("Minimum", "min"),
    MAXIMUM("Maximum", "max"),
    FILLED("Filled values", "filled"),
    DISTINCT("Distinct values", "distinct"),
    PERCENTILE("Percentile", "percentile"),
    STANDARD_DEVIATION("Standard deviation", "sd"),
    PERCENT_OF_ROWS("Percent of all rows", "percent"),
    PERCENT_OF_GROUP("Percent of the group", "percent_of_group");

    private final String label;
    private final String prefix;

    Statistic(String label, String prefix) {
        this.label = label;
        this.prefix = prefix;
    }

    /** Those that need nothing but a column. */
    public static List<Statistic> simple() {
        return Stream.of(values())
                .filter(each -> each == ROWS || (each.needsColumn() && each != PERCENTILE))
                .toList();
    }

    public String label() {
        return label;
    }

    /** A name for the figure, such as "mean_delay". */
    public String nameFor(String column) {
        if (this == SUM && column.toLowerCase(Locale.ROOT).startsWith(prefix)) {
            return "sum_" + column;
        }
        return needsColumn() && !column.isEmpty() ? prefix + "_" + column : prefix;
    }

    public String of(String column) {
        return needsColumn() ? label + " of " + Phrases.column(column) : label;
    }

    public boolean needsColumn() {
        return this != ROWS && this != PERCENT_OF_ROWS && this != PERCENT_OF_GROUP;
    }

    public boolean fits(ColumnType type) {
        return switch (this) {
            case ROWS, FILLED, DISTINCT, MINIMUM, MAXIMUM, PERCENT_OF_ROWS, PERCENT_OF_GROUP -> true;
            case SUM, AVERAGE -> type.isNumber() || type == ColumnType.YES_NO;
            case MEDIAN, PERCENTILE, STANDARD_DEVIATION -> type.isNumber();
        };
    }

    /**
     * The figure for a column of the input.
     *
     * @param fraction for a percentile, from 0 to 1
     * @param scope what follows the function in SQL: a FILTER, a window or nothing
     */
    public Term sql(Input input, String column, String fraction, String scope) {
        Term value = needsColumn() ? input.term(column, this::fits, "numbers") : Term.MISSING;
        Term number = value.type() == ColumnType.YES_NO ? value.cast("INTEGER") : value;
        // DuckDB would cut the median of exact decimals to their own number of digits.
        Term spread = value.sqlType().startsWith("DECIMAL") ? value.cast("DOUBLE") : value;
        String call = switch (this) {
            case ROWS -> "count(*)" + scope;
            case SUM -> "sum(" + number.sql() + ")" + scope;
            case AVERAGE -> "avg(" + number.sql() + ")" + scope;
            case MEDIAN -> "median(" + spread.sql() + ")" + scope;
            case MINIMUM -> "min(" + value.sql() + ")" + scope;
            case MAXIMUM -> "max(" + value.sql() + ")" + scope;
            case FILLED -> "count(" + value.sql() + ")" + scope;
            case DISTINCT -> "count(DISTINCT " + value.sql() + ")" + scope;
            case PERCENTILE -> "quantile_cont(" + spread.sql() + ", " + fraction + ")" + scope;
            case STANDARD_DEVIATION -> "stddev_samp(" + value.sql() + ")" + scope;
            case PERCENT_OF_ROWS -> "(100 * count(*)" + scope + " / nullif(sum(count(*)) OVER (), 0))";
            case PERCENT_OF_GROUP -> "(100 * count(*)" + scope + " / nullif(count(*), 0))";
        };
        return this == MINIMUM || this == MAXIMUM ? value.withSql(call) : new Term(call, ColumnType.DECIMAL_NUMBER);
    }
}
