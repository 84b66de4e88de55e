package wigeon.engine.render.sql;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.UnionNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Names;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Sql;

/** Writes the relations that have several inputs. */
public final class CombiningSql {
    private CombiningSql() {}

    static SqlRows join(JoinNode node, SqlRows left, SqlRows right) {
        boolean full = node.kind() == JoinNode.Kind.FULL;
        // Numbers put the rows that only the right has after the left's, even where the left's sort key is missing.
        SqlRows mine = full ? left.numbered() : left.pinned();
        SqlRows other = right.numbered();
        ExpressionSql mySql = mine.sql("mine.");
        ExpressionSql otherSql = other.sql("other.");
        Function<JoinNode.Key, List<Fragment>> sides = key -> List.of(
                mySql.value(key.sides().get(0)), otherSql.value(key.sides().get(1)));

        List<SelectItem> items = new ArrayList<>();
        for (Column column : mine.schema().columns()) {
            items.add(node.merged(column)
                    .map(key -> new SelectItem(
                            new Column(column.name(), key.sides().get(0).type()),
                            Fragment.call("coalesce", sides.apply(key)).sql(),
                            null,
                            key.sides().get(0).type().isFloating()))
                    .orElseGet(() -> SelectItem.of(Output.of(column), mySql)));
        }
        for (SelectItem item : SelectItem.all(node.brought(), otherSql)) {
            items.add(new SelectItem(item.column(), item.value(), null, item.suspect()));
        }
        boolean placed = node.kind().multiplies()
                && !mine.order().ignored()
                && !other.order().ignored();
        boolean nearest = node.keys().stream().anyMatch(key -> key.test() == JoinNode.Test.NEAREST);
        return mine.select(
                        items, "mine", placed ? otherSql.value(other.number()).sql() : null)
                .then((nearest ? "ASOF " : "") + node.kind() + " JOIN " + other.from("other"))
                .then("ON " + condition(node, mySql, otherSql));
    }

    /** What a row of the left and one of the right must pass to match. */
    public static String condition(JoinNode node, ExpressionSql left, ExpressionSql right) {
        String tests = node.keys().stream()
                .map(key -> left.value(key.sides().get(0))
                        .infix(
                                sign(key.test()),
                                Fragment.Binding.COMPARISON,
                                right.value(key.sides().get(1)))
                        .sql())
                .collect(Collectors.joining(" AND "));
        return tests.isEmpty() ? "true" : tests;
    }

    private static String sign(JoinNode.Test test) {
        return switch (test) {
            case EQUAL -> "=";
            case AT_LEAST, NEAREST -> ">=";
            case AT_MOST -> "<=";
            case LESS -> "<";
        };
    }

    /** Parts that arrive in order stay so. If any is sorted, each row gets the number of its part and its own. */
    static SqlRows union(UnionNode node, List<SqlRows> parts, boolean ordered) {
        Schema schema = node.schema();
        boolean numbered =
                ordered && !parts.stream().allMatch(part -> part.order().equals(RowOrder.AS_READ));
        Names names = new Names(schema.names());
        Column which = new Column(names.claim("_part"), DataType.WHOLE);
        Column row = new Column(names.claim("_row"), DataType.WHOLE);
        List<String> selects = new ArrayList<>();
        Set<String> suspects = new HashSet<>();
        for (SqlRows part : parts) {
            SqlRows rows = numbered ? part.numbered() : part;
            List<SelectItem> items = new ArrayList<>(SelectItem.all(Output.all(schema), rows.sql()));
            suspects.addAll(SelectItem.suspects(items));
            if (numbered) {
                items.add(SelectItem.computed(which, String.valueOf(selects.size())));
                items.add(SelectItem.computed(row, Sql.name(rows.number().name())));
            }
            boolean ready = node.inputs().get(selects.size()) instanceof ProjectNode
                    && rows.order().keys().isEmpty();
            selects.add(ready ? rows.text() : "SELECT " + SelectItem.list(items) + "\n  FROM " + rows.from());
        }
        RowOrder order = numbered
                ? RowOrder.unique(OrderKey.ascending(List.of(which, row)))
                : ordered ? RowOrder.AS_READ : RowOrder.IGNORED;
        return new SqlRows(
                String.join("\n  UNION ALL\n  ", selects),
                false,
                schema,
                order,
                suspects,
                parts.get(0).dialect());
    }
}
