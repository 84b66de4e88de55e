package wigeon.engine.step.recipe;

import java.util.List;
import java.util.Objects;
import wigeon.engine.expression.Expression;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.measure.Statistic;

/** A figure for the row's whole group, such as its average, beside each row. With no groups, all rows are one. */
public record GroupFigure(Statistic statistic, String column, List<String> groups) implements Recipe {
    public GroupFigure {
        Objects.requireNonNull(column, "column");
        groups = List.copyOf(groups);
        if (!Statistic.simple().contains(statistic)) {
            throw new IllegalArgumentException(statistic + " is only for summaries");
        }
    }

    @Override
    public String title() {
        return "Group average or total";
    }

    @Override
    public Expression value(Input input) {
        return statistic.aggregate(input, column).over(input.columns(groups));
    }

    @Override
    public String sentence() {
        return statistic.of(column) + Phrases.forEach(groups);
    }

    @Override
    public String suggestedName() {
        return statistic.nameFor(column);
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new GroupFigure(statistic, rename.apply(column), rename.apply(groups));
    }
}
