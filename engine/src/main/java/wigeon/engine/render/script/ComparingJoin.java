package wigeon.engine.render.script;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.SortNode;
import wigeon.engine.relation.UnionNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Names;

/**
 * A join whose keys are not all equal ones, made of plain joins, which is all that dplyr 1.0 has. Rows are paired by the
 * equal keys, and the pairs that pass the other tests are joined back by the rows' numbers.
 */
final class ComparingJoin {
    private final JoinNode node;
    private final Names names;
    private final Column row;
    private final Column otherRow;

    ComparingJoin(JoinNode node) {
        this.node = node;
        names = new Names(Stream.concat(node.schema().names().stream(), node.right().schema().names().stream())
                .toList());
        row = new Column(names.claim("row"), DataType.WHOLE);
        otherRow = new Column(names.claim("other_row"), DataType.WHOLE);
    }

    static boolean isNeeded(JoinNode node) {
        return node.keys().isEmpty() || node.keys().stream().anyMatch(key -> key.test() != JoinNode.Test.EQUAL);
    }

    Relation plain() {
        Relation left = numbered(node.left(), row);
        Relation right = numbered(node.right(), otherRow);
        Relation pairs = pairs(left, right);
        List<Output> brought = node.brought().stream()
                .map(output -> Output.of(output.column()))
                .toList();
        List<JoinNode.Key> byRow = List.of(new JoinNode.Key(row, row));
        boolean full = node.kind() == JoinNode.Kind.FULL;
        Relation joined = new JoinNode(left, pairs, full ? JoinNode.Kind.LEFT : node.kind(), byRow, brought);
        Relation matched = inFinalTypes(Output.all(joined.schema()), joined);
        if (!full) {
            return matched;
        }
        List<Output> values = new ArrayList<>(node.brought());
        for (Column column : node.left().schema().columns()) {
            values.add(new Output(
                    column.name(),
                    node.merged(column).map(key -> key.sides().get(1)).orElse(Literal.missing(column.dataType()))));
        }
        Relation unmatched = new JoinNode(
                right, pairs, JoinNode.Kind.ANTI, List.of(new JoinNode.Key(otherRow, otherRow)), List.of());
        return new UnionNode(List.of(matched, inFinalTypes(values, unmatched)));
    }

    private Relation inFinalTypes(List<Output> values, Relation rows) {
        return new ProjectNode(
                rows,
                node.schema().columns().stream()
                        .flatMap(column -> values.stream()
                                .filter(value -> value.name().equals(column.name()))
                                .map(value ->
                                        new Output(column.name(), value.value().as(column.dataType()))))
                        .toList());
    }

    private Relation pairs(Relation left, Relation right) {
        Output all = new Output(names.claim("all"), Literal.YES);
        List<JoinNode.Key> equal = new ArrayList<>(node.keys().stream()
                .filter(key -> key.test() == JoinNode.Test.EQUAL)
                .toList());
        boolean crossed = equal.isEmpty();
        if (crossed) {
            equal.add(new JoinNode.Key(all.column(), all.column()));
        }
        List<Output> brought = new ArrayList<>(node.brought());
        brought.add(Output.of(otherRow));
        List<Expression> tests = new ArrayList<>();
        List<OrderKey> nearestFirst = new ArrayList<>();
        for (JoinNode.Key key : node.keys()) {
            if (key.test() != JoinNode.Test.EQUAL) {
                Output limit = Output.copy(
                        key.right(), names.claim("other_" + key.right().name()));
                brought.add(limit);
                Operation sign = key.test() == JoinNode.Test.NEAREST
                        ? Operation.AT_LEAST
                        : Operation.valueOf(key.test().name());
                tests.add(sign.of(new Reference(key.left()), new Reference(limit.column())));
                if (key.test() == JoinNode.Test.NEAREST) {
                    nearestFirst.add(new OrderKey(limit.column(), true));
                }
            }
        }
        Relation pairs = new JoinNode(
                crossed ? with(left, all) : left,
                crossed ? with(right, all) : right,
                JoinNode.Kind.INNER,
                equal,
                brought);
        pairs = tests.isEmpty()
                ? pairs
                : new FilterNode(pairs, tests.size() == 1 ? tests.get(0) : Operation.AND.of(tests));
        return nearestFirst.isEmpty() ? pairs : new LimitNode(new SortNode(pairs, nearestFirst), 1, List.of(row));
    }

    private static Relation numbered(Relation rows, Column number) {
        return with(
                rows,
                new Output(
                        number.name(),
                        new Window(AggregateFunction.ROW_NUMBER.of(), List.of(), List.of(), Window.Frame.SO_FAR)));
    }

    private static Relation with(Relation rows, Output added) {
        List<Output> outputs = Output.all(rows.schema());
        outputs.add(added);
        return new ProjectNode(rows, outputs);
    }
}
