package wigeon.engine.step;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import wigeon.engine.expression.Coercion;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.UnpivotNode;
import wigeon.engine.schema.Column;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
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
    public Relation apply(Input input) {
        Unfinished.unless(!columns.isEmpty(), "Tick the columns to turn into rows.");
        List<Column> stacked = input.columns(columns);
        List<Expression> values =
                Coercion.alikeOrText(stacked.stream().map(Reference::new).toList());
        if (stacked.stream()
                .anyMatch(column -> !column.type().goesWith(values.get(0).kind()))) {
            input.note("The values are text, because the columns have different types.");
        }
        List<Column> kept = new ArrayList<>(input.schema().columns());
        kept.removeAll(Set.copyOf(stacked));
        return new UnpivotNode(
                input.rows(),
                kept,
                IntStream.range(0, stacked.size())
                        .mapToObj(index -> new Output(stacked.get(index).name(), values.get(index)))
                        .toList(),
                namesTo,
                valuesTo);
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
