package wigeon.engine.step.match;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.arrow.c.Data;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.input.Finding;
import wigeon.engine.step.input.Probe;
import wigeon.engine.words.Words;

/** Finds the keys that more than one row of a compared table has. */
record RepeatedKeys(String table, Relation rows, List<Column> keys) implements Probe {
    private static final int EXAMPLES = 3;

    @Override
    public List<Finding> run(Data data) {
        Output count = new Output(new Schema(keys).unusedName("rows"), AggregateFunction.ROWS.of());
        Relation repeated = new FilterNode(
                new AggregateNode(rows, Output.all(new Schema(keys)), List.of(count)),
                Operation.MORE.of(new Reference(count.column()), Literal.of(1)));
        long found = data.onlyRow(new AggregateNode(repeated, List.of(), List.of(count)))
                .whole(0);
        if (found == 0) {
            return List.of();
        }
        String examples = data.rows(new LimitNode(repeated, EXAMPLES, List.of())).stream()
                .map(row -> IntStream.range(0, keys.size())
                        .mapToObj(place -> Objects.requireNonNullElse(row.cell(place), "missing"))
                        .collect(Collectors.joining(" / ")))
                .map(Words::quoted)
                .collect(Collectors.joining(", "));
        return List.of(new Finding(
                Finding.Severity.DOUBT,
                "Repeated in " + table + ": " + Words.count(found, "key") + ", such as " + examples
                        + ". Their rows are paired in order, which may show false changes. Add a column to the key.",
                repeated));
    }

    @Override
    public String caution() {
        return "Repeated keys would show false changes.";
    }
}
