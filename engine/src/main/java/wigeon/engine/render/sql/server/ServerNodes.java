package wigeon.engine.render.sql.server;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Window;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.GroupingSetsNode;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.SampleNode;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.relation.SortNode;
import wigeon.engine.relation.StepNode;
import wigeon.engine.relation.TableNode;
import wigeon.engine.relation.UnionNode;
import wigeon.engine.relation.UnpivotNode;
import wigeon.engine.remote.server.ServerColumn;
import wigeon.engine.remote.server.TableDescription;
import wigeon.engine.render.sql.CombiningSql;
import wigeon.engine.render.sql.ExpressionSql;
import wigeon.engine.render.sql.Fragment;
import wigeon.engine.render.sql.RowOrder;
import wigeon.engine.render.sql.SelectItem;
import wigeon.engine.render.sql.SqlDialect;
import wigeon.engine.render.sql.SqlRows;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Names;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.column.SourceColumn;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.sql.Sql;

/** Which nodes a server can run, and the standard SQL for those that DuckDB has a shorthand for. */
record ServerNodes(ServerDialect dialect, boolean ordered, SqlDialect.Inputs inputs) {
    /** PostgreSQL cuts names to 63 bytes, and a hidden column's has a few more than its original. */
    private static final int NAME_BYTES = 56;

    private static final int MOST_COLUMNS = 1500;
    private static final Set<Class<?>> SHARED =
            Set.of(StepNode.class, TableNode.class, FilterNode.class, UnionNode.class);

    /** See {@link SqlDialect#node}. */
    Optional<SqlRows> write(Relation node) {
        requireUsable(node.schema().names());
        if (node instanceof ScanNode scan && scan.dataset().remote().isPresent()) {
            return Optional.of(
                    scan(scan.dataset(), scan.dataset().remote().get().description()));
        }
        if (node.inputs().isEmpty()) {
            throw new Unsupported("it brings in local data");
        }
        if (node instanceof ProjectNode project) {
            return project(project);
        }
        if (node instanceof LimitNode limit) {
            return limit(limit);
        }
        if (node instanceof JoinNode join) {
            return join(join);
        }
        if (node instanceof UnpivotNode unpivot) {
            return Optional.of(unpivot(unpivot));
        }
        if (node instanceof SortNode sort) {
            sort.keys().forEach(key -> dialect.type(key.column().dataType()));
        } else if (node instanceof AggregateNode summary) {
            summary.keys().forEach(key -> dialect.type(key.value().type()));
        } else if (node instanceof GroupingSetsNode summaries) {
            summaries.keys().forEach(key -> dialect.type(key.dataType()));
        } else if (node instanceof SampleNode) {
            throw needsOrder();
        } else if (!SHARED.contains(node.getClass())) {
            throw dialect.lacks("this kind of step");
        }
        return Optional.empty();
    }

    private void requireUsable(List<String> names) {
        long distinct = names.stream()
                .map(name -> name.getBytes(StandardCharsets.UTF_8))
                .map(name -> ByteBuffer.wrap(name, 0, Math.min(name.length, NAME_BYTES)))
                .distinct()
                .count();
        if (distinct < names.size() || names.size() > MOST_COLUMNS) {
            throw new Unsupported("it has more columns, or longer names, than " + dialect.name() + " takes");
        }
    }

    private static Unsupported needsOrder() {
        return new Unsupported("it depends on the order of the rows, and a server's have none until they are sorted");
    }

    private static boolean hasOrder(Relation rows) {
        return rows.ordering().sorted() || rows.bounds().most() <= 1;
    }

    /** Hidden columns settle ties between rows, so that every query picks the same ones. */
    private SqlRows scan(Dataset dataset, TableDescription table) {
        List<SelectItem> items = new ArrayList<>();
        for (int index = 0; index < table.columns().size(); index++) {
            SourceColumn column = dataset.columns().get(index);
            if (!column.hidden()) {
                items.add(SelectItem.computed(
                        column.column(), stored(column, table.columns().get(index))));
            }
        }
        List<String> position = table.position().isEmpty()
                ? table.columns().stream().map(ServerColumn::value).toList()
                : table.position();
        Names names = new Names(dataset.schema().names());
        List<Column> ties = new ArrayList<>();
        for (String value : ordered ? position : List.<String>of()) {
            ties.add(new Column(names.claim("_row"), DataType.of(ColumnType.OTHER)));
            items.add(SelectItem.computed(ties.get(ties.size() - 1), value));
        }
        return SqlRows.outside(
                "SELECT " + SelectItem.list(items) + "\n  FROM " + table.from(),
                false,
                dataset.schema(),
                ordered ? RowOrder.unique(OrderKey.ascending(ties)) : RowOrder.IGNORED,
                dialect);
    }

    private String stored(SourceColumn column, ServerColumn stored) {
        List<String> markers =
                column.column().type() == ColumnType.TEXT ? column.typing().markers() : List.of();
        Fragment listed = Fragment.closed(Fragment.list(
                markers.stream().map(Literal::of).map(dialect::beside).toList()));
        return markers.isEmpty()
                ? stored.value()
                : dialect.fill("CASE WHEN ($1) NOT IN ($2) THEN $1 END", Fragment.closed(stored.value()), listed)
                        .sql();
    }

    private Optional<SqlRows> project(ProjectNode node) {
        List<Window> running = node.windows()
                .filter(window -> window.frame() == Window.Frame.SO_FAR)
                .toList();
        if (running.isEmpty()) {
            return Optional.empty();
        }
        if (!hasOrder(node.input())
                && running.stream().anyMatch(window -> window.order().isEmpty())) {
            throw needsOrder();
        }
        // Rows that were the same in every column are about to differ.
        SqlRows rows = inputs.rows(node.input(), true).numbered();
        return Optional.of(rows.select(SelectItem.all(node.outputs(), rows.sql())));
    }

    private Optional<SqlRows> limit(LimitNode node) {
        boolean anyWillDo = node.groups().size() == node.schema().size();
        if (!anyWillDo && !hasOrder(node.input())) {
            throw needsOrder();
        }
        if (node.groups().isEmpty()) {
            return Optional.empty();
        }
        node.groups().forEach(column -> dialect.type(column.dataType()));
        SqlRows rows = inputs.rows(node.input(), ordered || !anyWillDo);
        String rank = Sql.name(new Names(rows.columnNames()).claim("_rank"));
        return Optional.of(rows.as("SELECT " + Sql.names(rows.columnNames()) + "\n  FROM (SELECT *, row_number() "
                + rows.sql().over(node.groups(), rows.order(), "") + " AS " + rank + " FROM " + rows.from()
                + ") AS ranked\n  WHERE " + rank + " <= " + node.count()));
    }

    private Optional<SqlRows> join(JoinNode node) {
        Set<JoinNode.Test> plain = node.kind() == JoinNode.Kind.FULL
                ? EnumSet.of(JoinNode.Test.EQUAL)
                : EnumSet.of(JoinNode.Test.EQUAL, JoinNode.Test.AT_LEAST, JoinNode.Test.AT_MOST, JoinNode.Test.LESS);
        if (!node.keys().stream().allMatch(key -> plain.contains(key.test()))) {
            throw dialect.lacks("this kind of match");
        }
        node.keys().forEach(key -> dialect.type(key.sides().get(0).type()));
        if (node.kind().multiplies()) {
            return Optional.empty();
        }
        SqlRows mine = inputs.rows(node.left(), ordered);
        SqlRows other = inputs.rows(node.right(), false);
        // In a subquery, Trino takes a name for one of the inner columns before it looks for an outer table.
        String outer = new Names(other.columnNames()).claim("mine");
        return Optional.of(mine.as("SELECT *\n  FROM " + mine.from(outer) + "\n  WHERE "
                + (node.kind() == JoinNode.Kind.ANTI ? "NOT " : "") + "EXISTS (SELECT 1 FROM " + other.from("other")
                + " WHERE " + CombiningSql.condition(node, mine.sql(outer + "."), other.sql("other.")) + ")"));
    }

    private SqlRows unpivot(UnpivotNode node) {
        SqlRows rows = inputs.rows(node.input(), ordered);
        ExpressionSql sql = rows.sql("mine.");
        List<Output> stacked = node.stacked();
        Function<Function<Output, Expression>, String> picked = part -> IntStream.range(0, stacked.size())
                .mapToObj(place -> " WHEN " + place + " THEN "
                        + sql.raw(part.apply(stacked.get(place))).sql())
                .collect(Collectors.joining("", "CASE stacked.place", " END"));
        List<Column> columns = node.schema().columns();
        List<SelectItem> items = new ArrayList<>(SelectItem.all(Output.all(new Schema(node.kept())), sql));
        items.add(SelectItem.computed(columns.get(items.size()), picked.apply(output -> Literal.of(output.name()))));
        items.add(new SelectItem(
                columns.get(items.size()),
                picked.apply(Output::value),
                null,
                stacked.stream().map(Output::value).anyMatch(sql::isSuspect)));
        return rows.select(items, "mine", rows.order().ignored() ? null : "stacked.place")
                .then(IntStream.range(0, stacked.size())
                        .mapToObj(place -> "(" + place + ")")
                        .collect(Collectors.joining(", ", "CROSS JOIN (VALUES ", ") AS stacked (place)")));
    }
}
