package wigeon.engine.step.recipe;

import java.util.List;
import java.util.Objects;
import wigeon.engine.formula.Operations;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Literals;
import wigeon.engine.sql.Term;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.measure.Statistic;

/** Each value as a percentage of its group's total; missing where that total is 0. */
public record ShareOfTotal(String column, List<String> groups) implements Recipe {
    public ShareOfTotal {
        Objects.requireNonNull(column, "column");
        groups = List.copyOf(groups);
    }

    @Override
    public Term term(Input input) {
        Term value = input.term(column, ColumnType::isNumber, "numbers");
        Term total = new GroupFigure(Statistic.SUM, column, groups).term(input);
        return Operations.apply("/", Operations.apply("*", Literals.number("100"), value.cast("DOUBLE")), total);
    }

    @Override
    public String sentence() {
        return Phrases.column(column) + " as a percentage of the total" + Phrases.forEach(groups);
    }

    @Override
    public String suggestedName() {
        return column.isEmpty() ? "percent" : "percent_of_" + column;
    }

    @Override
    public Reach reach() {
        return Reach.ITS_GROUP;
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new ShareOfTotal(rename.apply(column), rename.apply(groups));
    }
}
