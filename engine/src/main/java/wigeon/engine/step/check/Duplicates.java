package wigeon.engine.step.check;

import java.util.List;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.SortNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Probe;

/** Finds the rows that agree with another in some columns. Missing agrees with missing. */
public final class Duplicates {
    private Duplicates() {}

    /** The columns with these names, or all if there are none. */
    public static List<Column> keys(List<String> names, Input input) {
        return names.isEmpty() ? input.schema().columns() : input.columns(names);
    }

    /** Those rows, sorted by the columns, each with the number of rows that agree with it, itself included. */
    public static Relation rows(Relation rows, List<Column> columns, String countName) {
        Output copies = new Output(countName, AggregateFunction.ROWS.of().over(columns));
        List<Output> outputs = Output.all(rows.schema());
        outputs.add(0, copies);
        return new SortNode(
                new FilterNode(new ProjectNode(rows, outputs), several(copies)), OrderKey.ascending(columns));
    }

    /** How many such rows there are. */
    public static long count(Relation rows, List<Column> columns, Probe.Data data) {
        Schema keys = new Schema(columns);
        Output copies = new Output(keys.unusedName("copies"), AggregateFunction.ROWS.of());
        Expression total =
                AggregateFunction.SUM.of(new Reference(copies.column())).where(several(copies));
        return data.onlyRow(new AggregateNode(
                        new AggregateNode(rows, Output.all(keys), List.of(copies)),
                        List.of(),
                        List.of(new Output("rows", Operation.FIRST_FILLED.of(total, Literal.of(0))))))
                .whole(0);
    }

    private static Expression several(Output copies) {
        return Operation.MORE.of(new Reference(copies.column()), Literal.of(1));
    }
}
