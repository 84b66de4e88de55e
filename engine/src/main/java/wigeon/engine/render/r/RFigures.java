package wigeon.engine.render.r;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.render.script.Code;
import wigeon.engine.render.script.Expressions;
import wigeon.engine.render.script.Inexpressible;
import wigeon.engine.render.script.ScriptFigures;
import wigeon.engine.schema.ColumnType;

/** R for each {@link AggregateFunction}. The verb around a window does its grouping. */
final class RFigures extends ScriptFigures {
    private final RExpressions r;

    RFigures(Aggregate figure, RExpressions r) {
        super(figure, r);
        this.r = r;
    }

    @Override
    protected Code ofGroup() {
        List<Code> values = figure.arguments().stream().map(this::counted).toList();
        Expression filter = figure.filter();
        if (figure.function() == AggregateFunction.ROWS) {
            return filter == null ? Code.closed("n()") : r.fill("sum($1, na.rm = TRUE)", r.test(filter));
        }
        return of(values);
    }

    private Code of(List<Code> values) {
        Code[] arguments = values.toArray(Code[]::new);
        return switch (figure.function()) {
            case ROWS -> r.fill("length($1)", arguments);
            case COUNT -> r.fill("sum(!is.na($1))", arguments);
            case DISTINCT_COUNT -> r.fill("n_distinct($1, na.rm = TRUE)", arguments);
            case SUM -> summed(r.fill("total($1)", arguments));
            case AVERAGE -> r.fill("nan_as_na(mean($1, na.rm = TRUE))", arguments);
            case MEDIAN -> quantile(r.fill("median($1, na.rm = TRUE)", arguments));
            case PERCENTILE -> quantile(r.fill("quantile($1, $2, na.rm = TRUE, names = FALSE)", arguments));
            case MINIMUM -> extreme("smallest", arguments[0]);
            case MAXIMUM -> extreme("largest", arguments[0]);
            case STANDARD_DEVIATION -> r.fill("sd($1, na.rm = TRUE)", arguments);
            case CORRELATION -> r.fill("correlation($1, $2)", arguments);
            case FIRST -> r.fill("first_filled($1)", arguments);
            case LAST -> r.fill("last_filled($1)", arguments);
            case ESTIMATED_DISTINCT_COUNT,
                    DISCRETE_PERCENTILE,
                    ESTIMATED_PERCENTILE,
                    ROW_NUMBER,
                    RANK,
                    PREVIOUS,
                    LAST_FILLED -> throw Inexpressible.of(figure.function());
        };
    }

    @Override
    protected Code over(Window window) {
        List<String> keys = window.order().stream().map(r::sortKey).toList();
        Code place = Code.closed(keys.size() == 1 ? keys.get(0) : RSyntax.call("place", keys));
        if (figure.function() == AggregateFunction.RANK && keys.size() == 1) {
            return r.fill("coalesce(min_rank($1), sum(!is.na($1)) + 1L)", place);
        }
        return switch (window.frame()) {
            case GROUP -> ofGroup();
            case SO_FAR -> keys.isEmpty() ? soFar() : inOrder(place);
            case RANGE -> inRange(Objects.requireNonNull(window.range()));
        };
    }

    private Code inRange(Window.Range range) {
        return Code.closed(RSyntax.call(
                "in_range",
                List.of(
                        r.wide(figure.arguments().isEmpty() ? range.position() : value())
                                .text(),
                        r.value(range.position()).text(),
                        range.farthest() + ", " + range.nearest(),
                        "\\(x) " + of(List.of(Code.closed("x"))).text())));
    }

    private Code inOrder(Code place) {
        if (figure.function() == AggregateFunction.ROW_NUMBER) {
            return r.fill("place($1)", place);
        }
        Code ordered = r.fill("order_by($1, $2)", place, running());
        return figure.function() == AggregateFunction.SUM ? summed(ordered) : ordered;
    }

    private Code soFar() {
        return figure.function() == AggregateFunction.SUM ? summed(running()) : running();
    }

    private Code running() {
        String template = runningTemplate(Map.of(
                AggregateFunction.ROW_NUMBER, "row_number()",
                AggregateFunction.SUM, "running_total($1)",
                AggregateFunction.PREVIOUS, "lag($1)",
                AggregateFunction.LAST_FILLED, "fill_down($1)"));
        return r.fill(template, figure.arguments());
    }

    /** An argument's values on the rows that count. */
    private Code counted(Expression argument) {
        boolean counts =
                figure.function() == AggregateFunction.COUNT || figure.function() == AggregateFunction.DISTINCT_COUNT;
        Code values = counts ? r.identity(argument) : r.wide(argument);
        if (argument instanceof Literal && !argument.equals(value())) {
            return values;
        }
        Code all = argument.parts(Reference.class).findAny().isEmpty() ? r.fill("rep($1, n())", values) : values;
        return figure.filter() == null ? all : r.fill("$1[which($2)]", all, r.test(figure.filter()));
    }

    private Code extreme(String function, Code values) {
        Expressions.requireSortable(value().type());
        if (value().kind() != ColumnType.TEXT) {
            return r.fill(function + "($1)", values);
        }
        List<String> order = value().type().order();
        return order.isEmpty()
                ? r.fill(function + "($1, by = alphabetical($1))", values)
                : r.fill(function + "($1, by = match($1, $2))", values, Code.closed(RSyntax.texts(order)));
    }
}
