package wigeon.engine.step;

import java.util.List;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.step.check.Duplicates;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;

/** Keeps the first of the rows that agree in these columns, or in all columns if none is listed. */
public record RemoveDuplicates(List<String> columns) implements Step {
    public RemoveDuplicates {
        columns = List.copyOf(columns);
    }

    @Override
    public String title() {
        return "Remove duplicates";
    }

    @Override
    public String sentence() {
        return columns.isEmpty()
                ? "Keep one of the rows that are the same in every column"
                : "Keep the first row" + Phrases.forEach(columns);
    }

    @Override
    public Relation apply(Input input) {
        return new LimitNode(input.rows(), 1, Duplicates.keys(columns, input));
    }

    @Override
    public Step renamed(Rename rename) {
        return new RemoveDuplicates(rename.apply(columns));
    }
}
