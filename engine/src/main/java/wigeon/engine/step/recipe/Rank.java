package wigeon.engine.step.recipe;

import java.util.List;
import java.util.Objects;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Term;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Order;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.SortKey;

/** Each value's place in its group, from 1. Ties share a place, as in 1, 2, 2, 4; a missing value has none. */
public record Rank(SortKey by, List<String> groups) implements Recipe {
    public Rank {
        Objects.requireNonNull(by, "by");
        groups = List.copyOf(groups);
    }

    @Override
    public Term term(Input input) {
        Order.Key key = by.in(input);
        String window = Input.window(input.columns(groups), new Order(List.of(key), Order.Ties.NONE), "");
        return new Term(
                "CASE WHEN " + Term.of(key.column()).sql() + " IS NOT NULL THEN rank() " + window + " END",
                ColumnType.WHOLE_NUMBER);
    }

    @Override
    public String sentence() {
        return "rank by " + by.sentence() + (groups.isEmpty() ? "" : "," + Phrases.forEach(groups));
    }

    @Override
    public String suggestedName() {
        return "rank";
    }

    @Override
    public Reach reach() {
        return Reach.ITS_GROUP;
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new Rank(by.renamed(rename), rename.apply(groups));
    }
}
