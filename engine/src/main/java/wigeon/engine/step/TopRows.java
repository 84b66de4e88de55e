package wigeon.engine.step;

import java.util.List;
import java.util.Objects;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.SortNode;
import wigeon.engine.schema.Column;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.SortKey;
import wigeon.engine.words.Words;

/** Keeps the rows with the largest or smallest values in each group. Of tied rows, the earlier ones are kept. */
public record TopRows(long count, SortKey by, List<String> groups) implements Step {
    public TopRows {
        Objects.requireNonNull(by, "by");
        groups = List.copyOf(groups);
    }

    @Override
    public String title() {
        return "Top rows";
    }

    @Override
    public String sentence() {
        return "The " + Words.count(count, "row") + " with the " + (by.descending() ? "largest " : "smallest ")
                + Phrases.column(by.column()) + Phrases.forEach(groups);
    }

    @Override
    public Relation apply(Input input) {
        Relation sorted = new SortNode(input.rows(), List.of(by.in(input)));
        List<Column> keys = input.columns(groups);
        Relation top = new LimitNode(sorted, FirstRows.required(count), keys);
        return keys.isEmpty() ? top : new SortNode(top, OrderKey.ascending(keys));
    }

    @Override
    public Step renamed(Rename rename) {
        return new TopRows(count, by.renamed(rename), rename.apply(groups));
    }
}
