package wigeon.engine.step;

import java.util.List;
import java.util.stream.Collectors;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.SortNode;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.SortKey;
import wigeon.engine.step.input.Unfinished;

/** Sorts the rows. Ties stay in the order they had, and missing values come last. */
public record Sort(List<SortKey> by) implements Step {
    public Sort {
        by = List.copyOf(by);
    }

    public static Sort by(String column, boolean descending) {
        return new Sort(List.of(new SortKey(column, descending)));
    }

    @Override
    public String title() {
        return "Sort";
    }

    @Override
    public String sentence() {
        return sentence(Schema.of());
    }

    @Override
    public String sentence(Schema input) {
        return by.stream().map(key -> key.sentence(input)).collect(Collectors.joining("; then "));
    }

    @Override
    public Relation apply(Input input) {
        Unfinished.unless(!by.isEmpty(), "Choose a column.");
        return new SortNode(input.rows(), by.stream().map(key -> key.in(input)).toList());
    }

    @Override
    public Step renamed(Rename rename) {
        return new Sort(by.stream().map(key -> key.renamed(rename)).toList());
    }
}
