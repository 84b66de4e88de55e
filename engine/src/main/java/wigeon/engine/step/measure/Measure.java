package wigeon.engine.step.measure;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Output;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;

/**
 * One figure for each group.
 *
 * @param column empty where the statistic needs none
 * @param percentile from 0 to 100, as typed; only for {@link Statistic#PERCENTILE}
 * @param where if set, only the rows that pass count
 * @param other the second column; only for {@link Statistic#CORRELATION}
 */
public record Measure(
        String name,
        Statistic statistic,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        String column,

        @Nullable String percentile,
        @Nullable Conditions where,
        @Nullable String other) {
    public Measure {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(statistic, "statistic");
    }

    public Measure(
            String name, Statistic statistic, String column, @Nullable String percentile, @Nullable Conditions where) {
        this(name, statistic, column, percentile, where, null);
    }

    public static Measure of(String name, Statistic statistic, String column) {
        return new Measure(name, statistic, column, null, null);
    }

    public static Measure rows(String name) {
        return of(name, Statistic.ROWS, "");
    }

    public Measure named(String newName) {
        return new Measure(newName, statistic, column, percentile, where, other);
    }

    public Measure ofColumn(String changed) {
        return new Measure(name, statistic, changed, percentile, where, other);
    }

    public Measure against(String changed) {
        return new Measure(name, statistic, column, percentile, where, changed);
    }

    public Measure onlyWhere(@Nullable Conditions conditions) {
        return new Measure(name, statistic, column, percentile, conditions, other);
    }

    public Output output(Input input) {
        Unfinished.unless(
                where != null || statistic != Statistic.PERCENT_OF_GROUP,
                "Add the condition that the percentage counts.");
        Expression test = where == null ? null : where.test(input);
        Aggregate figure = aggregate(input).where(test);
        Aggregate rows = AggregateFunction.ROWS.of();
        if (statistic == Statistic.PERCENT_OF_ROWS || statistic == Statistic.PERCENT_OF_GROUP) {
            Expression whole = statistic == Statistic.PERCENT_OF_GROUP
                    ? rows
                    : AggregateFunction.SUM.of(rows).over(List.of());
            return new Output(
                    name,
                    Operation.DIVIDE.of(Operation.MULTIPLY.of(Literal.of(100), figure), whole),
                    ColumnFormat.PERCENT_SIGN);
        }
        return new Output(name, figure);
    }

    private Aggregate aggregate(Input input) {
        Function<String, Expression> numbers = name -> input.value(name, statistic::fits, "numbers");
        if (statistic == Statistic.CORRELATION) {
            return AggregateFunction.CORRELATION.of(
                    numbers.apply(column), numbers.apply(Objects.requireNonNullElse(other, "")));
        }
        return statistic == Statistic.PERCENTILE
                ? AggregateFunction.PERCENTILE.of(numbers.apply(column), fraction())
                : statistic.aggregate(input, column);
    }

    private Literal fraction() {
        if (percentile == null || percentile.isBlank()) {
            throw new Unfinished("Enter a percentile from 0 to 100.");
        }
        BigDecimal fraction = Literals.decimal(percentile).movePointLeft(2);
        if (fraction.signum() < 0 || fraction.compareTo(BigDecimal.ONE) > 0) {
            throw new Problem("A percentile is from 0 to 100.");
        }
        return Literals.number(fraction.toString());
    }

    public String sentence() {
        String figure = statistic == Statistic.PERCENTILE && percentile != null
                ? "Percentile " + percentile + " of " + column
                : statistic.of(column) + (other == null ? "" : " with " + Phrases.column(other));
        return where == null ? figure : figure + " where " + where.sentence();
    }

    public Measure renamed(Rename rename) {
        return new Measure(
                rename.apply(name),
                statistic,
                rename.apply(column),
                percentile,
                where == null ? null : where.renamed(rename),
                other == null ? null : rename.apply(other));
    }
}
