package wigeon.engine.render.sql;

import java.util.List;
import java.util.function.UnaryOperator;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** DuckDB's SQL for each {@link AggregateFunction}. */
final class AggregateSql {
    private final Aggregate figure;
    private final ExpressionSql sql;
    private final String scope;
    private final boolean gathers;

    private AggregateSql(Aggregate figure, String over, ExpressionSql sql) {
        this.figure = figure;
        this.sql = sql;
        gathers = over.isEmpty() && sql.grouped();
        Expression filter = figure.filter();
        scope = (filter == null ? "" : " FILTER (WHERE " + sql.value(filter).sql() + ")") + over;
    }

    /** {@code over} is the window, or nothing. */
    static Fragment of(Aggregate figure, String over, ExpressionSql sql) {
        return new AggregateSql(figure, over, sql).sql();
    }

    private Fragment sql() {
        return switch (figure.function()) {
            case ROWS -> call("count(*)");
            case COUNT -> call("count($1)");
            case DISTINCT_COUNT -> call("count(DISTINCT $1)");
            case ESTIMATED_DISTINCT_COUNT -> call("approx_count_distinct($1)");
            case SUM -> call("sum($1)", signed());
            case AVERAGE -> call("avg($1)", signed());
            case MEDIAN -> interpolated(value -> holistic("median", value, ""), 1);
            case PERCENTILE ->
                interpolated(
                        value -> percentile("quantile_cont", value),
                        figure.arguments().get(1).type().places());
            case DISCRETE_PERCENTILE -> percentile("quantile_disc", sql.value(value()));
            case ESTIMATED_PERCENTILE -> percentile("approx_quantile", sql.value(value()));
            case MINIMUM -> extreme("min");
            case MAXIMUM -> extreme("max");
            case STANDARD_DEVIATION -> call("stddev_samp($1)");
            case CORRELATION -> Fragment.template("CASE WHEN isfinite($1) THEN $1 END", call("corr($1, $2)"));
            case FIRST -> byPlace("arg_min");
            case LAST -> byPlace("arg_max");
            case ROW_NUMBER -> call("row_number()");
            case RANK -> call("rank()");
            case PREVIOUS -> call("lag($1)");
            case LAST_FILLED -> call("last_value($1 IGNORE NULLS)");
        };
    }

    private Expression value() {
        return figure.arguments().get(0);
    }

    /** DuckDB would add up the widest unsigned numbers as doubles. */
    private Fragment signed() {
        return sql.value(value().type().sqlName().equals("UHUGEINT") ? value().as(DataType.HUGE_WHOLE) : value());
    }

    /** DuckDB would cut the median of exact decimals to their own places. As doubles, they need the crumbs swept off. */
    private Fragment interpolated(UnaryOperator<Fragment> figureOf, int placesOfFraction) {
        if (!value().type().isDecimal()) {
            return figureOf.apply(sql.value(value()));
        }
        Fragment quantile = figureOf.apply(sql.value(value().as(DataType.FLOATING)));
        return Fragment.closed(
                "round(" + quantile.sql() + ", " + (value().type().places() + placesOfFraction) + ")");
    }

    /** DuckDB works out an aggregate once however often it is written, so a list of fractions is sorted for once. */
    private Fragment percentile(String function, Fragment value) {
        Expression own = figure.arguments().get(1);
        List<Expression> all = figure.arguments().subList(2, figure.arguments().size());
        if (all.size() < 2) {
            return holistic(function, value, ", " + sql.beside(own).sql());
        }
        Fragment list = holistic(
                function,
                value,
                ", [" + Fragment.list(all.stream().map(sql::beside).toList()) + "]");
        return Fragment.closed("(" + list.sql() + ")[" + (all.indexOf(own) + 1) + "]");
    }

    /** With many groups, DuckDB's median runs out of memory where a list of each group's values spills to disk. */
    private Fragment holistic(String function, Fragment value, String moreArguments) {
        return gathers && !function.equals("approx_quantile")
                ? Fragment.closed("list_aggregate(" + call("list($1)", value).sql() + ", '" + function + "'"
                        + moreArguments + ")")
                : call(function + "($1" + moreArguments + ")", value);
    }

    private Fragment extreme(String function) {
        return value().kind() == ColumnType.TEXT
                ? call("arg_" + function + "($1, $2)", sql.value(value()), sql.sortKey(value()))
                : call(function + "($1)");
    }

    /** The rows have been numbered for this. DuckDB would give some types back as wider ones. */
    private Fragment byPlace(String function) {
        Fragment picked = call(
                function + "($1, $2)",
                sql.value(value()),
                sql.value(sql.order().keys().get(0).column()));
        return value().kind().isNumber() ? picked.cast(figure.type()) : picked;
    }

    private Fragment call(String template) {
        return call(template, figure.arguments().stream().map(sql::value).toArray(Fragment[]::new));
    }

    private Fragment call(String template, Fragment... arguments) {
        return Fragment.closed(Fragment.template(template, arguments).sql() + scope);
    }
}
