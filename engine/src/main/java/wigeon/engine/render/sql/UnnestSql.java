package wigeon.engine.render.sql;

import java.util.List;
import wigeon.engine.expression.Literal;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.UnnestNode;
import wigeon.engine.schema.NestedTypes;

/** DuckDB's SQL for an {@link UnnestNode}. */
final class UnnestSql {
    private UnnestSql() {}

    static SqlRows of(UnnestNode node, SqlRows rows) {
        // A list without items gets one that is missing, so that its row stays.
        String list = Fragment.template("CASE WHEN len($1) > 0 THEN $1 ELSE [NULL] END", items(node, rows.sql()))
                .sql();
        List<SelectItem> items = node.input().schema().columns().stream()
                .map(column -> column.equals(node.column())
                        ? new SelectItem(
                                node.item(),
                                "unnest(" + list + ")",
                                null,
                                node.item().dataType().isFloating())
                        : SelectItem.of(Output.of(column), rows.sql()))
                .toList();
        boolean placed = rows.order().ties() == RowOrder.Ties.NONE;
        return rows.select(items, "", placed ? "unnest(range(len(" + list + ")))" : null);
    }

    private static Fragment items(UnnestNode node, ExpressionSql sql) {
        String template = switch (node.items()) {
            case LIST -> NestedTypes.isMap(node.column().dataType()) ? "map_entries($1)" : "$1";
            case PARTS -> """
                    list_filter(list_transform(string_split($1, $2), \
                    lambda part: regexp_replace(part, '^[\\s\\p{Z}]+|[\\s\\p{Z}]+\\z', '', 'g')), lambda part: part <> '')""";
            case JSON_LIST ->
                "CASE WHEN starts_with(ltrim($1), '[') AND json_valid($1) THEN json_extract_string($1, '$[*]') ELSE [$1] END";
            case JSON_NAMES -> "CASE WHEN json_valid($1) THEN json_keys($1) END";
        };
        return Fragment.template(template, sql.value(node.column()), sql.value(Literal.of(node.separator())));
    }
}
