package wigeon.engine.render.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Window;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.GroupingSetsNode;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.RepeatNode;
import wigeon.engine.relation.SampleNode;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.relation.SortNode;
import wigeon.engine.relation.StepNode;
import wigeon.engine.relation.StoredNode;
import wigeon.engine.relation.TableNode;
import wigeon.engine.relation.TypedSqlNode;
import wigeon.engine.relation.UnionNode;
import wigeon.engine.relation.UnnestNode;
import wigeon.engine.relation.UnpivotNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Names;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Cte;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;

/**
 * Writes a relation as SQL, DuckDB's unless a {@link SqlDialect} is given: a commented CTE for each source and step. Each node asks its input for the order
 * of the rows only if it needs it, so what leads up to a summary never pays for numbering or sorting them.
 */
public final class SqlRenderer {
    private final List<Cte> ctes = new ArrayList<>();
    private final Names names = new Names(List.of());

    private final TextGrowth growth = new TextGrowth();
    private final InlinedColumns inlined = new InlinedColumns();
    private final SharedTables shared;
    private final SqlDialect dialect;
    /** The table whose steps are being written; empty for the one that was asked for. */
    private String table = "";

    private SqlRenderer(SharedTables shared, SqlDialect dialect) {
        this.shared = shared;
        this.dialect = dialect;
    }

    /** The rows in order. Data that no step has touched is given as it is, any NaN included. */
    public static Query render(Relation relation) {
        return relation instanceof ScanNode scan
                ? scan.dataset().query()
                : write(relation, true, DuckDbDialect.INSTANCE);
    }

    /** The same rows in any order, which can be much less work. */
    public static Query renderUnordered(Relation relation) {
        Query query = write(relation, false, DuckDbDialect.INSTANCE);
        return new Query(query.ctes(), query.schema(), List.of());
    }

    public static Query write(Relation relation, boolean ordered, SqlDialect dialect) {
        return SharedTables.settle(relation, shared -> new SqlRenderer(shared, dialect).query(relation, ordered));
    }

    private Query query(Relation relation, boolean ordered) {
        SqlRows rows = rows(relation, ordered);
        rows = rows.named() ? rows : named(rows, "result", "The result");
        boolean asItIs = ordered && relation.inputs().isEmpty();
        if (!asItIs && rows.schema().names().stream().anyMatch(rows.suspects()::contains)) {
            SqlRows clean = rows.select(withoutNaN(rows));
            rows = named(clean, "result", "Any NaN (“not a number”) is missing");
        }
        return new Query(ctes, rows.schema(), rows.order().terms(rows.sql()));
    }

    private SqlRows rows(Relation node, boolean ordered) {
        return dialect.node(node, ordered, this::rows)
                .map(own -> node.inputs().isEmpty() ? named(own, "source", "The table") : own)
                .orElseGet(() -> node.accept(new Writer(ordered)));
    }

    private static List<SelectItem> withoutNaN(SqlRows rows) {
        return Output.all(rows.schema()).stream()
                .map(output -> SelectItem.clean(output, rows.sql()))
                .toList();
    }

    private SqlRows named(SqlRows rows, String wanted, String comment) {
        return named(rows, wanted, comment, false);
    }

    private SqlRows named(SqlRows rows, String wanted, String comment, boolean materialised) {
        String name = names.claim(wanted);
        ctes.add(new Cte(name, comment, rows.text(), materialised && dialect.hasShorthands()));
        return rows.called(name);
    }

    private final class Writer implements Relation.Visitor<SqlRows> {
        private final boolean ordered;

        Writer(boolean ordered) {
            this.ordered = ordered;
        }

        /** Numbered, if a figure picks a first or last value. */
        private SqlRows rowsFor(List<Output> outputs, Relation input, boolean inOrder) {
            return outputs.stream().map(Output::value).anyMatch(Aggregate::picksByPlace)
                    ? rows(input, true).numbered()
                    : rows(input, inOrder);
        }

        private RowOrder asRead() {
            return ordered ? RowOrder.AS_READ : RowOrder.IGNORED;
        }

        private SqlRows read(Query query) {
            Cte first = query.ctes().get(0);
            boolean simple = query.ctes().size() == 1 && query.order().isEmpty();
            SqlRows rows =
                    SqlRows.outside(simple ? first.select() : query.sql(), false, query.schema(), asRead(), dialect);
            return named(rows, first.name(), first.comment());
        }

        @Override
        public SqlRows scan(ScanNode node) {
            return read(node.dataset().query());
        }

        @Override
        public SqlRows stored(StoredNode node) {
            return read(node.rows());
        }

        @Override
        public SqlRows step(StepNode node) {
            SqlRows rows = rows(node.input(), ordered);
            if (rows.named()) {
                rows = rows.all()
                        .then(
                                node.input() instanceof SortNode && ordered
                                        ? Sql.comment("The ORDER BY comes later, since SQL would forget it here.")
                                        : "");
            }
            String number = "step_" + node.number();
            String comment = node.number() + ". " + node.description();
            return table.isEmpty()
                    ? named(rows, number, comment)
                    : named(rows, SharedTables.word(table) + "_" + number, table + ", step " + comment);
        }

        @Override
        public SqlRows table(TableNode node) {
            return shared.rows(node, ordered, (inOrder, once) -> {
                String outer = table;
                table = node.name();
                SqlRows rows = rows(node.input(), inOrder);
                table = outer;
                rows = once ? rows.pinned() : rows;
                return named(
                        rows.named() ? rows.all() : rows,
                        SharedTables.word(node.name()) + "_table",
                        "The table " + node.name(),
                        once);
            });
        }

        @Override
        public SqlRows filter(FilterNode node) {
            SqlRows rows = rows(node.input(), ordered);
            Expression test = FolderHints.addedTo(node);
            Fragment where =
                    test instanceof Call call && (call.operation() == Operation.AND || call.operation() == Operation.OR)
                            ? ComparisonOperators.joined(call, rows.sql()::test, "\n    ")
                            : rows.sql().test(test);
            return rows.all().then("WHERE " + where.sql());
        }

        @Override
        public SqlRows project(ProjectNode node) {
            List<Window> windows = node.windows().toList();
            SqlRows input = rowsFor(
                    node.outputs(),
                    node.input(),
                    ordered || windows.stream().anyMatch(window -> window.frame() == Window.Frame.SO_FAR));
            SqlRows rows = windows.isEmpty() ? input : input.pinned();
            if (dialect != DuckDbDialect.INSTANCE) {
                return rows.select(SelectItem.all(node.outputs(), rows.sql()));
            }
            ExpressionSql sql = growth.mayRunAway(node.outputs())
                    ? new ExpressionSql("", rows.suspects(), rows.order(), DuckDbDialect.CHECKING_LENGTHS)
                    : rows.sql();
            return rows.select(inlined.fenced(node.outputs(), SelectItem.all(node.outputs(), sql)));
        }

        @Override
        public SqlRows aggregate(AggregateNode node) {
            SqlRows rows = rowsFor(node.figures(), node.input(), false);
            List<SelectItem> keys = node.keys().stream()
                    .map(key -> SelectItem.clean(key, rows.sql()))
                    .toList();
            List<SelectItem> items = Stream.concat(
                            keys.stream(),
                            SelectItem.all(
                                    node.figures(),
                                    keys.isEmpty() ? rows.sql() : rows.sql().inGroups())
                                    .stream())
                    .toList();
            String groups = IntStream.range(0, keys.size())
                    .mapToObj(index -> keys.get(index).copied() == null
                            ? String.valueOf(index + 1)
                            : keys.get(index).value())
                    .collect(Collectors.joining(", "));
            return rows.summary(node, items, ordered).then(keys.isEmpty() ? "" : "GROUP BY " + groups);
        }

        @Override
        public SqlRows groupingSets(GroupingSetsNode node) {
            return node.keys().isEmpty()
                    ? rows(node.asUnion(), ordered)
                    : GroupingSetsSql.of(node, rowsFor(node.figures(), node.input(), false), ordered);
        }

        @Override
        public SqlRows sort(SortNode node) {
            SqlRows rows = rows(node.input(), ordered);
            return rows.ordered(rows.order().under(node.keys()));
        }

        @Override
        public SqlRows limit(LimitNode node) {
            if (node.groups().isEmpty()) {
                SqlRows rows = rows(node.input(), true);
                return (rows.order().keys().isEmpty() ? rows : rows.pinned())
                        .sorted()
                        .then("LIMIT " + node.count());
            }
            // Of rows that are the same in every column, it is all one which are kept.
            boolean anyWillDo = node.groups().size() == node.schema().size();
            SqlRows rows = rows(node.input(), ordered || !anyWillDo).pinned();
            return rows.all()
                    .then("QUALIFY row_number() " + rows.sql().over(node.groups(), rows.order(), "") + " <= "
                            + node.count());
        }

        @Override
        public SqlRows sample(SampleNode node) {
            SqlRows rows = rows(node.input(), true).numbered();
            // USING SAMPLE repeats itself only on one thread.
            return rows.all()
                    .then("ORDER BY hash(xor(hash(" + Sql.name(rows.number().name()) + "), hash(CAST(" + node.seed()
                            + " AS BIGINT))))")
                    .then("LIMIT " + node.count());
        }

        @Override
        public SqlRows join(JoinNode node) {
            SqlRows left = rows(node.left(), ordered);
            return CombiningSql.join(
                    node, left, rows(node.right(), ordered && node.kind().multiplies()));
        }

        @Override
        public SqlRows union(UnionNode node) {
            return CombiningSql.union(
                    node,
                    node.inputs().stream().map(input -> rows(input, ordered)).toList(),
                    ordered);
        }

        /** UNPIVOT would drop the missing values. */
        @Override
        public SqlRows unpivot(UnpivotNode node) {
            SqlRows rows = rows(node.input(), ordered);
            List<Column> made = node.schema()
                    .columns()
                    .subList(node.kept().size(), node.schema().size());
            List<Expression> values = node.stacked().stream().map(Output::value).toList();
            List<SelectItem> items = new ArrayList<>(SelectItem.all(Output.all(new Schema(node.kept())), rows.sql()));
            items.add(SelectItem.computed(
                    made.get(0),
                    "unnest("
                            + Sql.texts(
                                    node.stacked().stream().map(Output::name).toList()) + ")"));
            items.add(new SelectItem(
                    made.get(1),
                    "unnest(["
                            + Fragment.list(values.stream().map(rows.sql()::raw).toList()) + "])",
                    null,
                    values.stream().anyMatch(rows.sql()::isSuspect)));
            boolean placed = rows.order().ties() == RowOrder.Ties.NONE;
            return rows.select(items, "", placed ? "unnest(range(" + values.size() + "))" : null);
        }

        @Override
        public SqlRows unnest(UnnestNode node) {
            return UnnestSql.of(node, rows(node.input(), ordered));
        }

        @Override
        public SqlRows repeat(RepeatNode node) {
            SqlRows rows = rows(node.input(), ordered);
            String counter = "unnest(range(" + rows.sql().value(node.times()).sql() + "))";
            List<SelectItem> items = new ArrayList<>(SelectItem.all(Output.all(rows.schema()), rows.sql()));
            items.add(SelectItem.computed(node.counterColumn(), counter));
            return rows.select(items, "", rows.order().ties() == RowOrder.Ties.NONE ? counter : null);
        }

        @Override
        public SqlRows typedSql(TypedSqlNode node) {
            SqlRows input = rows(node.input(), true);
            growth.assumeLong();
            // Sorting inside a subquery keeps ORDER BY from taking a column's new value for its old one.
            SqlRows rows = input.order().keys().isEmpty() ? input : input.sorted();
            String select = "WITH previous AS (SELECT " + SelectItem.list(withoutNaN(rows)) + " FROM " + rows.from()
                    + ")\n  SELECT * FROM (\n" + node.select() + "\n  )";
            return SqlRows.outside(select, false, node.schema(), asRead(), dialect);
        }
    }
}
