package wigeon.engine.step.recipe;

import java.util.List;
import java.util.Objects;
import org.apache.arrow.c.Data;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.input.Finding;
import wigeon.engine.step.input.Probe;
import wigeon.engine.step.measure.GroupKey;
import wigeon.engine.words.Words;

/**
 * Finds the periods that a moving average leaves out because they have no row, or no value.
 *
 * @param index numbers each row's period
 */
record MissingPeriods(Relation rows, List<Column> groups, Expression index, Expression value, GroupKey.Unit unit)
        implements Probe {
    @Override
    public List<Finding> run(Data data) {
        Expression span =
                Operation.SUBTRACT.of(AggregateFunction.MAXIMUM.of(index), AggregateFunction.MINIMUM.of(index));
        Output missing = new Output(
                new Schema(groups).unusedName("missing"),
                Operation.SUBTRACT.of(
                        Operation.ADD.of(span, Literal.of(1)),
                        AggregateFunction.DISTINCT_COUNT
                                .of(index)
                                .where(Operation.NOT.of(Operation.IS_MISSING.of(value)))));
        Relation byGroup = new AggregateNode(rows, Output.all(new Schema(groups)), List.of(missing));
        Output total = new Output("total", AggregateFunction.SUM.of(new Reference(missing.column())));
        long count = Long.parseLong(Objects.requireNonNullElse(
                data.onlyRow(new AggregateNode(byGroup, List.of(), List.of(total)))
                        .cell(0),
                "0"));
        return count == 0
                ? List.of()
                : List.of(new Finding(
                        Finding.Severity.DOUBT,
                        "The average leaves out " + Words.count(count, unit.label())
                                + " without a value. If that means 0, first fill in missing periods, with 0."));
    }

    @Override
    public String caution() {
        return "The average leaves out any " + unit.label() + " without a value.";
    }
}
