package wigeon.engine.render.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.relation.GroupingSetsNode;
import wigeon.engine.relation.Output;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Sql;

/** Writes a {@link GroupingSetsNode} that has keys. */
final class GroupingSetsSql {
    private GroupingSetsSql() {}

    static SqlRows of(GroupingSetsNode node, SqlRows input, boolean ordered) {
        // GROUPING takes only what is grouped by, word for word, so NaN is made missing beforehand.
        SqlRows rows = input.select(node.input().schema().columns().stream()
                .map(column -> node.keys().contains(column)
                        ? SelectItem.clean(Output.of(column), input.sql())
                        : SelectItem.of(Output.of(column), input.sql()))
                .toList());
        String numbers = IntStream.range(0, node.sets().size())
                .mapToObj(set -> " WHEN " + leftOut(node.keys(), node.sets().get(set)) + " THEN " + set)
                .collect(Collectors.joining());
        List<SelectItem> items = new ArrayList<>();
        items.add(SelectItem.computed(
                GroupingSetsNode.SET, "CASE GROUPING(" + names(node.keys()) + ")" + numbers + " END"));
        items.addAll(SelectItem.all(Output.all(new Schema(node.keys())), rows.sql()));
        items.addAll(SelectItem.all(node.figures(), rows.sql()));
        String sets = node.sets().stream().map(set -> "(" + names(set) + ")").collect(Collectors.joining(", "));
        return rows.summary(node, items, ordered).then("GROUP BY GROUPING SETS (" + sets + ")");
    }

    /** What GROUPING gives: a bit for each key that is not in the set, the last key's being the lowest. */
    private static int leftOut(List<Column> keys, List<Column> set) {
        return keys.stream().mapToInt(key -> set.contains(key) ? 0 : 1).reduce(0, (bits, bit) -> 2 * bits + bit);
    }

    private static String names(List<Column> columns) {
        return Sql.names(new Schema(columns).names());
    }
}
