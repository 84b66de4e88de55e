package wigeon.engine.step;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Sql;
import wigeon.engine.sql.Term;
import wigeon.engine.sql.Terms;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Order;
import wigeon.engine.step.input.Output;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Select;
import wigeon.engine.step.input.Unfinished;

/** Turns several columns into two, one of their names and one of their values, with a row for each, even if missing. */
public record PivotLonger(List<String> columns, String namesTo, String valuesTo) implements Step {
    public PivotLonger {
        columns = List.copyOf(columns);
        Objects.requireNonNull(namesTo, "namesTo");
        Objects.requireNonNull(valuesTo, "valuesTo");
    }

    @Override
    public String title() {
        return "Pivot longer";
    }

    @Override
    public String sentence() {
        return "A row for each of " + Phrases.few(columns) + ", in the columns " + namesTo + " and " + valuesTo;
    }

    @Override
    public Select compile(Input input) {
        Unfinished.unless(!columns.isEmpty(), "Tick the columns to turn into rows.");
        List<Column> stacked = input.columns(columns);
        List<Term> values = Terms.alikeOrText(stacked.stream().map(Term::of).toList());
        List<Output> outputs = input.outputs();
        outputs.removeAll(stacked.stream().map(Output::of).collect(Collectors.toSet()));
        // UNPIVOT would drop the missing values.
        outputs.add(Output.computed(
                namesTo, new Term("unnest(" + Sql.texts(new Schema(stacked).names()) + ")", ColumnType.TEXT)));
        outputs.add(Output.computed(valuesTo, values.get(0).withSql("unnest([" + Terms.list(values) + "])")));
        Term place = input.order().ties() == Order.Ties.NONE
                ? new Term("unnest(range(" + stacked.size() + "))", "BIGINT")
                : null;
        boolean mixed = stacked.stream()
                .anyMatch(
                        column -> !Terms.compatible(column.type(), values.get(0).type()));
        return input.selectMany(outputs, place)
                .noting(mixed ? List.of("The values are text, because the columns have different types.") : List.of());
    }

    @Override
    public Step renamed(Rename rename) {
        return new PivotLonger(rename.apply(columns), rename.apply(namesTo), rename.apply(valuesTo));
    }

    @Override
    public List<String> newNames() {
        return List.of(namesTo, valuesTo);
    }
}
