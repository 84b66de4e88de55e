package wigeon.engine.step.recipe;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;

/** Each value as a percentage of its group's total; missing where that total is 0. */
public record ShareOfTotal(String column, List<String> groups) implements Recipe {
    public ShareOfTotal {
        Objects.requireNonNull(column, "column");
        groups = List.copyOf(groups);
    }

    @Override
    public String title() {
        return "Share of total";
    }

    @Override
    public Expression value(Input input) {
        Expression value = input.value(column, ColumnType::isNumber, "numbers");
        return Operation.DIVIDE.of(
                Operation.MULTIPLY.of(Literal.of(100), value),
                AggregateFunction.SUM.of(value).over(input.columns(groups)));
    }

    @Override
    public Optional<ColumnFormat> format(Input input) {
        return Optional.of(ColumnFormat.PERCENT_SIGN);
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
    public Recipe renamed(Rename rename) {
        return new ShareOfTotal(rename.apply(column), rename.apply(groups));
    }
}
