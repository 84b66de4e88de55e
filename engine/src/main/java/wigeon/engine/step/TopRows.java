package wigeon.engine.step;

import java.util.List;
import java.util.Objects;
import wigeon.engine.schema.Column;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Order;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Select;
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
    public Select compile(Input input) {
        Input rows = input.pinned();
        Order within = rows.order().under(List.of(by.in(rows)));
        List<Column> keys = rows.columns(groups);
        long kept = FirstRows.required(count);
        Select top = keys.isEmpty()
                ? rows.all().then(within.clause()).then("LIMIT " + kept)
                : rows.firstOfEach(keys, within, kept);
        return top.ordered(within.under(Order.byUnique(keys).keys()));
    }

    @Override
    public Step renamed(Rename rename) {
        return new TopRows(count, by.renamed(rename), rename.apply(groups));
    }

    @Override
    public OrderUse orderUse() {
        return OrderUse.DEPENDS_ON;
    }
}
