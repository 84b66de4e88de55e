package wigeon.engine.chart;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Cast;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;

/**
 * How the steps came by a column.
 *
 * @param age how many nodes lie above the one that made it; the most for a column of the data itself
 * @param figure what it summarises rows by, if it does
 * @param key whether a summary's rows are grouped by it
 */
record ColumnOrigin(int age, Optional<Expression> figure, boolean key) {
    private static final ColumnOrigin READ = new ColumnOrigin(Integer.MAX_VALUE, Optional.empty(), false);
    private static final Set<Operation> TIDYING = EnumSet.of(
            Operation.ROUND, Operation.ROUND_UP, Operation.ROUND_DOWN, Operation.FIRST_FILLED, Operation.FINITE);

    static ColumnOrigin of(Relation rows, Column column) {
        return of(rows, column.name(), 0);
    }

    boolean made() {
        return age < READ.age;
    }

    boolean countsRows() {
        return figure.orElse(null) instanceof Aggregate count && count.function() == AggregateFunction.ROWS;
    }

    private static ColumnOrigin of(Relation rows, String name, int age) {
        if (rows instanceof AggregateNode summary) {
            return named(summary.figures(), name)
                    .map(value -> new ColumnOrigin(age, figure(value, summary.input()), false))
                    .orElse(new ColumnOrigin(READ.age, Optional.empty(), true));
        }
        Optional<Expression> brought = rows instanceof JoinNode join ? named(join.brought(), name) : Optional.empty();
        if (brought.isPresent()) {
            return new ColumnOrigin(
                    READ.age, figure(brought.get(), rows.inputs().get(1)), false);
        }
        if (rows.inputs().isEmpty()) {
            return READ;
        }
        Relation input = rows.inputs().get(0);
        String before = rows.copies().getOrDefault(name, name);
        if (input.schema().find(before).isPresent()) {
            return of(input, before, age + 1);
        }
        Optional<Expression> value =
                rows instanceof ProjectNode project ? named(project.outputs(), name) : Optional.empty();
        return new ColumnOrigin(age, value.flatMap(made -> figure(made, input)), false);
    }

    private static Optional<Expression> named(List<Output> outputs, String name) {
        return outputs.stream()
                .filter(output -> output.name().equalsIgnoreCase(name))
                .findFirst()
                .map(Output::value);
    }

    /** A rounded average is still an average, and so is one that stands only where there are enough rows. */
    private static Optional<Expression> figure(Expression value, Relation input) {
        if (value instanceof Reference reference) {
            return of(input, reference.column()).figure;
        }
        if (value instanceof Case choice) {
            return figure(choice.branches().get(0).value(), input);
        }
        if (value instanceof Cast || (value instanceof Call call && TIDYING.contains(call.operation()))) {
            return figure(value.children().get(0), input);
        }
        return Optional.of(value).filter(made -> made instanceof Aggregate || made instanceof Window);
    }
}
