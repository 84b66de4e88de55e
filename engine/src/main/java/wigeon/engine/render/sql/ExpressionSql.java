package wigeon.engine.render.sql;

import java.util.EnumSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Cast;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Sql;

/**
 * Writes expressions over some rows. As a visitor it gives DuckDB's SQL, which other dialects may borrow.
 *
 * <p>To DuckDB, NaN is a number larger than all others. It is made missing where a value is used, and not where it is
 * read, so that a filter can still skip row groups. Arithmetic passes NaN on, so only its outcome is looked at.
 *
 * @param table what goes before the name of a column
 * @param suspects the names of the columns that may hold NaN or infinity
 * @param grouped whether its aggregates are worked out for each of what may be millions of groups
 * @param written what has been written so far, since an operation that asks twice for an argument would otherwise double
 *     the work at each level
 */
public record ExpressionSql(
        String table,
        Set<String> suspects,
        RowOrder order,
        SqlDialect dialect,
        boolean grouped,
        IdentityHashMap<Expression, Fragment> written)
        implements Expression.Visitor<Fragment> {
    private static final Set<Operation> ARITHMETIC = EnumSet.range(Operation.ADD, Operation.CEILING);

    public ExpressionSql(String table, Set<String> suspects, RowOrder order, SqlDialect dialect) {
        this(table, suspects, order, dialect, false, new IdentityHashMap<>());
    }

    ExpressionSql inGroups() {
        return new ExpressionSql(table, suspects, order, dialect, true, new IdentityHashMap<>());
    }

    /** The value, with NaN made missing. */
    public Fragment value(Expression expression) {
        return mayBeNaN(expression) ? dialect.withoutNaN(raw(expression)) : raw(expression);
    }

    public Fragment value(Column column) {
        return value(new Reference(column));
    }

    /** The value, which may be NaN. */
    public Fragment raw(Expression expression) {
        Fragment known = written.get(expression);
        if (known == null) {
            known = dialect.expression(expression, this);
            written.put(expression, known);
        }
        return known;
    }

    /** Like {@link #value}, for a place beside another value of the same type. */
    Fragment beside(Expression expression) {
        return expression instanceof Literal literal ? dialect.beside(literal) : value(expression);
    }

    /** Values of one type that stand together, of which at least one shows that type. */
    List<Fragment> together(List<Expression> values) {
        boolean shown = values.stream().anyMatch(value -> !(value instanceof Literal));
        Optional<Expression> showing = values.stream()
                .filter(value -> value instanceof Literal literal && literal.value() != null)
                .findFirst()
                .or(() -> values.stream().findFirst())
                .filter(value -> !shown);
        return values.stream()
                .map(value -> showing.filter(value::equals).isPresent() ? raw(value) : beside(value))
                .toList();
    }

    /** A yes/no value where it picks rows, so that no and missing come to the same. */
    public Fragment test(Expression test) {
        return test instanceof Call call ? dialect.test(call, this) : value(test);
    }

    public boolean isSuspect(Expression expression) {
        return expression.type().isFloating()
                && expression
                        .parts(Reference.class)
                        .anyMatch(part -> suspects.contains(part.column().name()));
    }

    public boolean mayBeNaN(Expression expression) {
        boolean fromCleanValues = expression instanceof Case
                || (expression instanceof Call call && !ARITHMETIC.contains(call.operation()));
        return !fromCleanValues && isSuspect(expression);
    }

    /** What a value is compared by, where that is not the value itself. */
    public Fragment sortKey(Expression value) {
        if (value.kind() != ColumnType.TEXT) {
            return beside(value);
        }
        return dialect.textKey(value(value.asText()), value.type().order());
    }

    /** "OVER (…)" for the rows of each group, in the given order. */
    public String over(List<Column> groups, RowOrder within, String frame) {
        String partition = groups.isEmpty()
                ? ""
                : "PARTITION BY "
                        + Fragment.list(groups.stream().map(this::value).toList());
        return Stream.of(partition, within.clause(this), frame)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" ", "OVER (", ")"));
    }

    @Override
    public Fragment reference(Reference reference) {
        return new Fragment(table + Sql.name(reference.column().name()), Fragment.Binding.NAME);
    }

    @Override
    public Fragment literal(Literal literal) {
        return LiteralSql.typed(literal);
    }

    @Override
    public Fragment call(Call call) {
        return OperationSql.of(call, this);
    }

    @Override
    public Fragment choice(Case choice) {
        List<Fragment> values = together(
                Stream.concat(choice.branches().stream().map(Case.Branch::value), Stream.of(choice.otherwise()))
                        .toList());
        int count = choice.branches().size();
        String gap = count > 1 ? "\n      " : " ";
        StringBuilder sql = new StringBuilder("CASE");
        for (int index = 0; index < count; index++) {
            Fragment test = test(choice.branches().get(index).test());
            sql.append(gap + "WHEN " + test.sql() + " THEN " + values.get(index).sql());
        }
        boolean otherwiseMissing = choice.otherwise().equals(Literal.missing(choice.type()));
        return Fragment.closed(
                sql + (otherwiseMissing ? "" : gap + "ELSE " + values.get(count).sql()) + " END");
    }

    @Override
    public Fragment cast(Cast cast) {
        Expression value = cast.value();
        return CastSql.of(cast.type().isFloating() ? raw(value) : value(value), value.type(), cast.type());
    }

    @Override
    public Fragment aggregate(Aggregate aggregate) {
        return AggregateSql.of(aggregate, "", this);
    }

    @Override
    public Fragment window(Window window) {
        String over = switch (window.frame()) {
            case GROUP -> over(window.groups(), RowOrder.unique(window.order()), "");
            // Without ROWS, tied rows would all get the same running total.
            case SO_FAR -> over(window.groups(), order.under(window.order()), "ROWS UNBOUNDED PRECEDING");
            case RANGE -> {
                Window.Range range = Objects.requireNonNull(window.range());
                yield over(
                        window.groups(),
                        RowOrder.IGNORED,
                        "ORDER BY " + value(range.position()).sql() + " RANGE BETWEEN " + range.farthest()
                                + " PRECEDING AND " + range.nearest() + " PRECEDING");
            }
        };
        return AggregateSql.of(window.figure(), " " + over, this);
    }
}
