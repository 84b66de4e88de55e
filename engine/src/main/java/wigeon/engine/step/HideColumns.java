package wigeon.engine.step;

import java.util.List;
import java.util.Set;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;

/** Drops the listed columns and keeps whatever others there are. */
public record HideColumns(List<String> columns) implements Step {
    public HideColumns {
        columns = List.copyOf(columns);
    }

    @Override
    public String title() {
        return "Hide columns";
    }

    @Override
    public String sentence() {
        return Phrases.few(columns);
    }

    @Override
    public Relation apply(Input input) {
        Unfinished.unless(!columns.isEmpty(), "Choose a column.");
        Set<Column> hidden = Set.copyOf(input.columns(columns));
        List<Output> outputs = input.schema().columns().stream()
                .filter(column -> !hidden.contains(column))
                .map(Output::of)
                .toList();
        if (outputs.isEmpty()) {
            throw new Problem("This would hide every column. Keep at least one.");
        }
        return input.select(outputs);
    }

    @Override
    public Step renamed(Rename rename) {
        return new HideColumns(rename.apply(columns));
    }
}
