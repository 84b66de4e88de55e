package wigeon.engine.step;

import java.util.Objects;
import wigeon.engine.relation.Relation;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.nested.Nesting;

/** Gives a row for each item of a list, and then a column for each field of a record, in the column's place. */
public record Expand(String column) implements Step {

    public Expand {
        Objects.requireNonNull(column, "column");
    }

    @Override
    public String title() {
        return "Expand";
    }

    @Override
    public String sentence() {
        return Phrases.column(column) + ": lists into rows, records into columns";
    }

    @Override
    public Relation apply(Input input) {
        return Nesting.expanded(input.column(column), input);
    }

    @Override
    public Step renamed(Rename rename) {
        return new Expand(rename.apply(column));
    }
}
