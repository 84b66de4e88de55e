package wigeon.engine.render.script;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.Output;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Names;

/**
 * A summary whose figures are one figure for each of a column's values, and are named after them.
 *
 * @param tall the summary with a row for each of those values
 * @param counts whether a value with no rows has 0
 */
public record WideTable(
        AggregateNode tall, List<Column> keys, Column heading, Column cell, List<Literal> values, boolean counts) {
    /** R would name a column 1e+05. */
    private static final int MOST_DIGITS = 5;

    static Optional<WideTable> of(AggregateNode node) {
        List<Literal> values = new ArrayList<>();
        Set<Expression> headings = new HashSet<>();
        Set<Aggregate> cells = new HashSet<>();
        for (Output output : node.figures()) {
            if (!(output.value() instanceof Aggregate figure
                    && figure.filter() instanceof Call test
                    && test.operation() == Operation.EQUAL
                    && test.argument(1) instanceof Literal value
                    && output.name().equals(value.value())
                    && (value.type().isPlainText()
                            || (value.type().fitsWhole() && output.name().length() <= MOST_DIGITS)))) {
                return Optional.empty();
            }
            values.add(value);
            headings.add(test.argument(0));
            cells.add(figure.where(null));
        }
        if (values.size() < 2
                || headings.size() > 1
                || cells.size() > 1
                || node.keys().isEmpty()
                || !node.keys().stream().allMatch(Output::isUntouched)
                || !(headings.iterator().next() instanceof Reference heading)
                || node.schema().find(heading.column().name()).isPresent()) {
            return Optional.empty();
        }
        Aggregate figure = cells.iterator().next();
        Names names = new Names(node.schema().names());
        names.claim(heading.column().name());
        Output cell = new Output(names.claim("value"), figure);
        List<Output> groups = Stream.concat(node.keys().stream(), Stream.of(Output.of(heading.column())))
                .toList();
        return Optional.of(new WideTable(
                new AggregateNode(node.input(), groups, List.of(cell)),
                node.keys().stream().map(Output::column).toList(),
                heading.column(),
                cell.column(),
                values,
                EnumSet.of(AggregateFunction.ROWS, AggregateFunction.COUNT, AggregateFunction.DISTINCT_COUNT)
                        .contains(figure.function())));
    }

    public List<String> names() {
        return values.stream().map(value -> String.valueOf(value.value())).toList();
    }
}
