package wigeon.engine.step;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Objects;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.SortNode;
import wigeon.engine.schema.Column;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.SortKey;
import wigeon.engine.words.Words;

/**
 * Keeps the rows with the largest or smallest values in each group.
 *
 * @param ties whether all rows that tie with the last one are kept, and not only the earlier ones
 */
public record TopRows(
        long count,
        SortKey by,
        List<String> groups,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean ties) implements Step {
    public TopRows {
        Objects.requireNonNull(by, "by");
        groups = List.copyOf(groups);
    }

    public TopRows(long count, SortKey by, List<String> groups) {
        this(count, by, groups, false);
    }

    @Override
    public String title() {
        return "Top rows";
    }

    @Override
    public String sentence() {
        return "The " + Words.count(count, "row") + " with the " + (by.descending() ? "largest " : "smallest ")
                + Phrases.column(by.column()) + Phrases.forEach(groups) + (ties ? ", and any that tie" : "");
    }

    @Override
    public Relation apply(Input input) {
        OrderKey order = by.in(input);
        List<Column> keys = input.columns(groups);
        Relation top = ties
                ? new SortNode(withTies(input, order, keys), List.of(order))
                : new LimitNode(new SortNode(input.rows(), List.of(order)), FirstRows.required(count), keys);
        return keys.isEmpty() ? top : new SortNode(top, OrderKey.ascending(keys));
    }

    /** Missing values are not known to be equal, so they do not tie: they only make up the number. */
    private Relation withTies(Input input, OrderKey order, List<Column> keys) {
        Output place = new Output(
                input.schema().unusedName("place"),
                Case.when(
                        Operation.IS_MISSING.of(new Reference(order.column())),
                        new Window(AggregateFunction.ROW_NUMBER.of(), keys, List.of(order), Window.Frame.SO_FAR),
                        new Window(AggregateFunction.RANK.of(), keys, List.of(order), Window.Frame.GROUP)));
        List<Output> outputs = Output.all(input.schema());
        outputs.add(place);
        Expression kept = Operation.AT_MOST.of(new Reference(place.column()), Literal.of(FirstRows.required(count)));
        return new ProjectNode(new FilterNode(input.select(outputs), kept), Output.all(input.schema()));
    }

    @Override
    public Step renamed(Rename rename) {
        return new TopRows(count, by.renamed(rename), rename.apply(groups), ties);
    }
}
