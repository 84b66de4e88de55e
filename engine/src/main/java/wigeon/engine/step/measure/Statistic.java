package wigeon.engine.step.measure;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;

/** A way to sum up many rows in one value. Missing values are left out of each. */
public enum Statistic {
    ROWS("Number of rows", "rows", AggregateFunction.ROWS),
    SUM("Sum", "total", AggregateFunction.SUM),
    AVERAGE("Average", "mean", AggregateFunction.AVERAGE),
    MEDIAN("Median", "median", AggregateFunction.MEDIAN),
    MINIMUM("Minimum", "min", AggregateFunction.MINIMUM),
    MAXIMUM("Maximum", "max", AggregateFunction.MAXIMUM),
    FIRST("First value", "first", AggregateFunction.FIRST),
    LAST("Last value", "last", AggregateFunction.LAST),
    FILLED("Filled values", "filled", AggregateFunction.COUNT),
    DISTINCT("Distinct values", "distinct", AggregateFunction.DISTINCT_COUNT),
    PERCENTILE("Percentile", "percentile", AggregateFunction.PERCENTILE),
    STANDARD_DEVIATION("Standard deviation", "sd", AggregateFunction.STANDARD_DEVIATION),
    CORRELATION("Correlation", "correlation", AggregateFunction.CORRELATION),
    PERCENT_OF_ROWS("Percent of all rows", "percent", AggregateFunction.ROWS),
    PERCENT_OF_GROUP("Percent of the group", "percent_of_group", AggregateFunction.ROWS);

    private final String label;
    private final String prefix;
    private final AggregateFunction function;

    Statistic(String label, String prefix, AggregateFunction function) {
        this.function = function;
        this.label = label;
        this.prefix = prefix;
    }

    /** Those that need nothing but a column. */
    public static List<Statistic> simple() {
        return Stream.of(values())
                .filter(each -> each == ROWS || (each.needsColumn() && each != PERCENTILE && each != CORRELATION))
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
            case ROWS, FILLED, DISTINCT, MINIMUM, MAXIMUM, FIRST, LAST, PERCENT_OF_ROWS, PERCENT_OF_GROUP -> true;
            case SUM, AVERAGE -> type.isNumber() || type == ColumnType.YES_NO;
            case MEDIAN, PERCENTILE, STANDARD_DEVIATION, CORRELATION -> type.isNumber();
        };
    }

    /** The figure for a column of the input. A percentage starts from the number of rows; only a {@link Measure} makes a percentile or a correlation. */
    public Aggregate aggregate(Input input, String column) {
        return needsColumn() ? function.of(input.value(column, this::fits, "numbers")) : function.of();
    }
}
