package wigeon.engine.render.sql;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Names;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Sql;

/**
 * A relation as far as it has been written, and the ways to select from it that keep its order.
 *
 * @param text a SELECT, or the name of the CTE that it has become
 * @param schema the visible columns; the order's keys may be hidden beside them
 * @param suspects the names of the columns that may hold NaN or infinity
 */
public record SqlRows(
        String text, boolean named, Schema schema, RowOrder order, Set<String> suspects, SqlDialect dialect) {
    /** Rows from outside the renderer, in any of whose floating-point columns there may be NaN. */
    public static SqlRows outside(String text, boolean named, Schema schema, RowOrder order, SqlDialect dialect) {
        Set<String> floating = schema.columns().stream()
                .filter(column -> column.dataType().isFloating())
                .map(Column::name)
                .collect(Collectors.toSet());
        return new SqlRows(text, named, schema, order, floating, dialect);
    }

    /** What follows FROM to read these rows. */
    public String from() {
        return named ? text : dialect.hasShorthands() ? "(" + text + ")" : from("given");
    }

    /** Likewise, under a name. */
    public String from(String alias) {
        return (named ? text : "(" + text + ")") + " AS " + alias;
    }

    /** Another SELECT of the same columns, hidden ones included. */
    public SqlRows as(String select) {
        return new SqlRows(select, false, schema, order, suspects, dialect);
    }

    public ExpressionSql sql() {
        return sql("");
    }

    public ExpressionSql sql(String table) {
        return new ExpressionSql(table, suspects, order, dialect);
    }

    SqlRows called(String name) {
        return new SqlRows(name, true, schema, order, suspects, dialect);
    }

    SqlRows ordered(RowOrder other) {
        return new SqlRows(text, named, schema, other, suspects, dialect);
    }

    /** A SELECT with one more clause, such as "WHERE …", on a line of its own. */
    public SqlRows then(String clause) {
        return clause.isEmpty() ? this : as(text + "\n  " + clause);
    }

    SqlRows all() {
        return as("SELECT *\n  FROM " + from());
    }

    /** A summary's SELECT, as yet without its groups. If it is {@code ordered}, that is by its keys. */
    SqlRows summary(Relation node, List<SelectItem> items, boolean ordered) {
        return new SqlRows(
                "SELECT " + SelectItem.list(items) + "\n  FROM " + from(),
                false,
                node.schema(),
                ordered ? RowOrder.unique(node.ordering().keys()) : RowOrder.IGNORED,
                SelectItem.suspects(items),
                dialect);
    }

    /** A SELECT of all the rows, sorted there and then. */
    SqlRows sorted() {
        return all().then(order.clause(sql()));
    }

    /** The same rows with their order held wholly in columns, for what would otherwise lose it. */
    SqlRows pinned() {
        if (order.ties() != RowOrder.Ties.BY_ARRIVAL) {
            return this;
        }
        Column number = hiddenNumber("_row");
        String select = "SELECT *, " + RowOrder.ARRIVAL + " AS " + Sql.name(number.name()) + " FROM " + from();
        return new SqlRows(select, false, schema, order.settledBy(number), suspects, dialect);
    }

    /** The same rows ordered by one hidden column, which counts them in their present order. */
    public SqlRows numbered() {
        if (order.ignored()) {
            return this;
        }
        SqlRows rows = order.keys().isEmpty() ? this : pinned();
        Column number = rows.hiddenNumber("_row");
        String select = "SELECT " + Sql.names(schema.names()) + ", row_number() "
                + rows.sql().over(List.of(), rows.order, "") + " AS " + Sql.name(number.name()) + " FROM "
                + rows.from();
        return new SqlRows(
                select, false, schema, RowOrder.unique(OrderKey.ascending(List.of(number))), suspects, dialect);
    }

    /** The column that counts rows that are {@link #numbered}. */
    Column number() {
        return order.keys().get(0).column();
    }

    /** Gives these columns for each row, and carries along, hidden, any others that the order needs. */
    public SqlRows select(List<SelectItem> visible) {
        return select(visible, "", null);
    }

    /**
     * @param alias if not empty, the name of these rows beside others that the caller goes on to join
     * @param place if not null, the SQL for a last key that tells apart the rows made from one row
     */
    public SqlRows select(List<SelectItem> visible, String alias, @Nullable String place) {
        Names names = new Names(visible.stream().map(SelectItem::name).toList());
        List<SelectItem> items = new ArrayList<>(visible);
        List<OrderKey> keys = new ArrayList<>();
        for (OrderKey key : order.keys()) {
            Column column = key.column();
            SelectItem item = visible.stream()
                    .filter(each -> column.equals(each.copied()))
                    .findFirst()
                    .orElse(null);
            if (item == null) {
                String name = names.claim(column.name().startsWith("_") ? column.name() : "_" + column.name());
                item = SelectItem.of(Output.copy(column, name), sql(alias.isEmpty() ? "" : alias + "."));
                items.add(item);
            }
            keys.add(new OrderKey(item.column(), key.descending()));
        }
        RowOrder carried = new RowOrder(keys, order.ties());
        if (place != null) {
            Column number = new Column(names.claim("_place"), DataType.WHOLE);
            items.add(SelectItem.computed(number, place));
            carried = carried.settledBy(number);
        }
        String select = alias.isEmpty()
                ? "SELECT " + starred(items) + "\n  FROM " + from()
                : "SELECT " + beside(items, alias) + "\n  FROM " + from(alias);
        Schema columns = new Schema(visible.stream().map(SelectItem::column).toList());
        return new SqlRows(select, false, columns, carried, SelectItem.suspects(items), dialect);
    }

    private Column hiddenNumber(String wanted) {
        return new Column(new Names(columnNames()).claim(wanted), DataType.WHOLE);
    }

    /** The visible columns, then the hidden ones. */
    public List<String> columnNames() {
        return Stream.concat(
                        schema.names().stream(),
                        order.keys().stream().map(key -> key.column().name()))
                .distinct()
                .toList();
    }

    /** Says "mine.*" where the items are everything that came in, unchanged, and some more. */
    private String beside(List<SelectItem> items, String alias) {
        Map<Boolean, List<SelectItem>> own = items.stream()
                .collect(Collectors.partitioningBy(
                        item -> item.isUntouched() && item.value().equals(alias + "." + Sql.name(item.name()))));
        List<SelectItem> added = own.getOrDefault(false, List.of());
        boolean whole = own.getOrDefault(true, List.of()).stream()
                        .map(SelectItem::name)
                        .toList()
                        .equals(columnNames())
                && items.stream()
                        .limit(schema.size())
                        .map(SelectItem::name)
                        .toList()
                        .equals(schema.names());
        return whole && dialect.hasShorthands()
                ? alias + ".*" + (added.isEmpty() ? "" : ", " + SelectItem.list(added))
                : SelectItem.list(items);
    }

    /** Says "*" where the items are everything that came in, with a few changed or added. */
    private String starred(List<SelectItem> items) {
        Set<String> incoming = new HashSet<>(columnNames());
        Map<Boolean, List<SelectItem>> staying =
                items.stream().collect(Collectors.partitioningBy(item -> incoming.contains(item.name())));
        List<SelectItem> kept = staying.getOrDefault(true, List.of());
        boolean inPlace = items.stream()
                .limit(schema.size())
                .map(SelectItem::name)
                .toList()
                .equals(schema.names());
        if (kept.size() < incoming.size() || !inPlace || !dialect.hasShorthands()) {
            return SelectItem.list(items);
        }
        List<SelectItem> changed =
                kept.stream().filter(item -> !item.isUntouched()).toList();
        List<SelectItem> added = staying.getOrDefault(false, List.of());
        return "*" + (changed.isEmpty() ? "" : " REPLACE (" + SelectItem.list(changed) + ")")
                + (added.isEmpty() ? "" : ", " + SelectItem.list(added));
    }
}
