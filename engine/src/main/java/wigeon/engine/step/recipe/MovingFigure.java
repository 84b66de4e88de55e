package wigeon.engine.step.recipe;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Window;
import wigeon.engine.schema.Column;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.measure.Periods;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.words.Words;

/**
 * A figure from the rows of a row's period and of those before it, {@code count} periods in all, by the calendar. It is
 * missing until the group has gone on for that long.
 */
public record MovingFigure(Statistic statistic, String column, Periods periods, long count, List<String> groups)
        implements Recipe {
    public static final List<Statistic> STATISTICS =
            List.of(Statistic.AVERAGE, Statistic.SUM, Statistic.MINIMUM, Statistic.MAXIMUM);

    public MovingFigure {
        Objects.requireNonNull(column, "column");
        Objects.requireNonNull(periods, "periods");
        groups = List.copyOf(groups);
        if (!STATISTICS.contains(statistic)) {
            throw new IllegalArgumentException(statistic + " has no moving form");
        }
    }

    @Override
    public String title() {
        return "Moving " + statistic.label().toLowerCase(Locale.ROOT);
    }

    @Override
    public Expression value(Input input) {
        Aggregate figure = statistic.aggregate(input, column);
        Window.Range range = periods.latest(count, input);
        List<Column> keys = input.columns(groups);
        if (statistic == Statistic.AVERAGE) {
            input.probe(new MissingPeriods(input.rows(), keys, range.position(), input.value(column), periods.unit()));
        }
        Expression sinceFirst = Operation.SUBTRACT.of(
                range.position(), AggregateFunction.MINIMUM.of(range.position()).over(keys));
        return Case.when(Operation.AT_LEAST.of(sinceFirst, Literal.of(range.farthest())), figure.over(keys, range));
    }

    @Override
    public String sentence() {
        return statistic.label().toLowerCase(Locale.ROOT) + " of " + Phrases.column(column) + " over the last "
                + Words.count(count, periods.unit().label()) + (groups.isEmpty() ? "" : "," + Phrases.forEach(groups));
    }

    @Override
    public String suggestedName() {
        return "moving_" + statistic.label().toLowerCase(Locale.ROOT) + (column.isEmpty() ? "" : "_" + column);
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new MovingFigure(statistic, rename.apply(column), periods.renamed(rename), count, rename.apply(groups));
    }
}
