package wigeon.engine.pipeline.recipe;

import java.util.List;
import java.util.Objects;
import wigeon.engine.pipeline.flow.Input;
import wigeon.engine.pipeline.flow.Order;
import wigeon.engine.pipeline.flow.Phrases;
import wigeon.engine.pipeline.flow.Rename;
import wigeon.engine.pipeline.measure.Statistic;
import wigeon.engine.sql.Term;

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
    public Term term(Input input) {
        return statistic.sql(input, column, "", " " + Input.window(input.columns(groups), Order.IGNORED, ""));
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
    public Reach reach() {
        return Reach.ITS_GROUP;
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new GroupFigure(statistic, rename.apply(column), rename.apply(groups));
    }
}
