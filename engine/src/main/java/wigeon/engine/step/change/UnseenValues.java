package wigeon.engine.step.change;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.arrow.c.Data;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Comparisons;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.SortNode;
import wigeon.engine.schema.Column;
import wigeon.engine.spelling.Fingerprints;
import wigeon.engine.step.input.Finding;
import wigeon.engine.step.input.Probe;
import wigeon.engine.words.Words;

/**
 * Finds the values that a list of replacements has not seen. Where it has no record of those it saw, they are the
 * other spellings of the values in its pairs.
 */
record UnseenValues(Relation rows, Column column, ReplaceValues list) implements Probe {
    private static final int EXAMPLES = 3;

    @Override
    public List<Finding> run(Data data) {
        Set<@Nullable String> known = new LinkedHashSet<>(list.seen());
        list.pairs().forEach(pair -> known.addAll(Arrays.asList(pair.from(), pair.to())));
        known.add(null);
        Output value = new Output("value", new Reference(column).asText());
        Output count = new Output("rows", AggregateFunction.ROWS.of());
        // Tied to the count, the tests are made once for each value, and cannot be moved before the grouping.
        Expression each = Case.when(
                Operation.MORE.of(new Reference(count.column()), Literal.of(0)), new Reference(value.column()));
        Relation unseen = new FilterNode(
                new AggregateNode(rows, List.of(value), List.of(count)),
                Operation.NOT.of(Comparisons.oneOf(each, new ArrayList<>(known))));
        if (list.seen().isEmpty()) {
            List<@Nullable String> letters = known.stream()
                    .filter(Objects::nonNull)
                    .map(Fingerprints::letters)
                    .filter(text -> !text.isEmpty())
                    .distinct()
                    .collect(Collectors.toList());
            if (letters.isEmpty()) {
                return List.of();
            }
            unseen = new FilterNode(unseen, Comparisons.oneOf(Fingerprints.letters(each), letters));
        }
        Relation commonest = new SortNode(unseen, List.of(new OrderKey(count.column(), true)));
        Relation totalled = new ProjectNode(
                commonest,
                List.of(
                        Output.of(value.column()),
                        new Output("all", AggregateFunction.ROWS.of().over(List.of()))));
        List<Row> found = data.rows(new LimitNode(totalled, EXAMPLES, List.of()));
        if (found.isEmpty()) {
            return List.of();
        }
        long all = found.get(0).whole(1);
        String examples =
                Words.list(found.stream().map(row -> Words.quoted(row.text(0))).toList());
        return List.of(new Finding(
                Finding.Severity.DOUBT,
                column.name() + " has " + Words.count(all, list.seen().isEmpty() ? "other spelling" : "value")
                        + " that this list has not seen" + (all > EXAMPLES ? ", such as " : ": ") + examples + ".",
                commonest));
    }

    @Override
    public String caution() {
        return "There may be values that this list has not seen.";
    }
}
