package wigeon.engine.render.python;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.render.script.Code;
import wigeon.engine.render.script.Inexpressible;
import wigeon.engine.render.script.ScriptFigures;
import wigeon.engine.schema.ColumnType;

/** Polars for each {@link AggregateFunction}. */
final class PythonFigures extends ScriptFigures {
    private final PythonExpressions polars;

    PythonFigures(Aggregate figure, PythonExpressions polars) {
        super(figure, polars);
        this.polars = polars;
    }

    @Override
    protected Code ofGroup() {
        Expression filter = figure.filter();
        if (figure.function() == AggregateFunction.ROWS) {
            return filter == null ? Code.closed("pl.len()") : polars.fill("$1.sum()", onEachRow(filter));
        }
        return of(figure.arguments().stream().map(this::counted).toArray(Code[]::new));
    }

    private Code of(Code... arguments) {
        return switch (figure.function()) {
            case ROWS -> polars.fill("$1.len()", arguments);
            case COUNT -> polars.fill("$1.count()", arguments);
            case DISTINCT_COUNT -> polars.fill("$1.drop_nulls().n_unique()", arguments);
            case SUM -> summed(polars.fill("total($1)", wide(arguments[0])));
            case AVERAGE -> summed(polars.fill("$1.mean()", wide(arguments[0])));
            case MEDIAN -> quantile(polars.fill("$1.median()", arguments));
            case PERCENTILE -> quantile(polars.fill("$1.quantile(#2, \"linear\")", arguments));
            case MINIMUM -> extreme("min", arguments[0]);
            case MAXIMUM -> extreme("max", arguments[0]);
            case STANDARD_DEVIATION -> summed(polars.fill("$1.std()", wide(arguments[0])));
            case CORRELATION -> polars.fill("correlation($1, $2)", arguments);
            case FIRST -> polars.fill("$1.drop_nulls().first()", arguments);
            case LAST -> polars.fill("$1.drop_nulls().last()", arguments);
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
        if (figure.function() == AggregateFunction.RANK && window.order().size() == 1) {
            Code filled = grouped(
                    polars.fill(
                            "$1.count()",
                            List.of(new Reference(window.order().get(0).column()))),
                    window,
                    false);
            return polars.fill("$1.fill_null($2 + 1)", rankOfFilled(window), filled);
        }
        return switch (window.frame()) {
            case GROUP -> grouped(ofGroup(), window, false);
            case SO_FAR -> grouped(running(), window, !window.order().isEmpty());
            case RANGE -> grouped(inRange(Objects.requireNonNull(window.range())), window, false);
        };
    }

    private Code inRange(Window.Range range) {
        return Code.closed(PythonSyntax.call(
                "in_range",
                List.of(
                        onEachRow(figure.arguments().isEmpty() ? range.position() : value())
                                .text(),
                        polars.text(range.position()),
                        range.farthest() + ", " + range.nearest(),
                        "lambda x: " + of(Code.closed("x")).text(),
                        figure.kind() == ColumnType.WHOLE_NUMBER && !polars.facts.hasLongNumbers()
                                ? "pl.Int64"
                                : PythonSyntax.type(figure.type()))));
    }

    Code rankOfFilled(Window window) {
        OrderKey key = window.order().get(0);
        return grouped(
                polars.fill(
                        key.descending() ? "$1.rank(\"min\", descending=True)" : "$1.rank(\"min\")",
                        polars.sortKey(new Reference(key.column()))),
                window,
                false);
    }

    private Code grouped(Code value, Window window, boolean inOrder) {
        List<String> arguments = new ArrayList<>(PythonSyntax.names(window.groups()));
        if (inOrder) {
            arguments.add("order_by=" + PythonSyntax.call("place", polars.sortArguments(window.order())));
        }
        return arguments.isEmpty()
                ? value
                : Code.closed(value.within(Code.Binding.CLOSED) + PythonSyntax.call(".over", arguments));
    }

    private Code running() {
        String template = runningTemplate(Map.of(
                AggregateFunction.ROW_NUMBER, "pl.int_range(1, pl.len() + 1)",
                AggregateFunction.SUM, "$1.cum_sum().forward_fill()",
                AggregateFunction.PREVIOUS, "$1.shift()",
                AggregateFunction.LAST_FILLED, "$1.forward_fill()"));
        return figure.function() == AggregateFunction.SUM
                ? summed(polars.fill(template, wide(onEachRow(value()))))
                : polars.fill(template, figure.arguments());
    }

    private Code wide(Code values) {
        return polars.widened(values, value(), figure.type());
    }

    /** Polars would take a constant for one row. */
    private Code onEachRow(Expression value) {
        boolean constant = value.parts().noneMatch(part -> part instanceof Reference || part instanceof Aggregate);
        return polars.fill(constant ? "pl.repeat($1, pl.len())" : "$1", polars.value(value))
                .bound(constant ? Code.Binding.CLOSED : polars.value(value).binding());
    }

    /** An argument's values on the rows that count. */
    private Code counted(Expression argument) {
        if (argument instanceof Literal && !argument.equals(value())) {
            return polars.value(argument);
        }
        return figure.filter() == null
                ? onEachRow(argument)
                : polars.fill("$1.filter($2)", onEachRow(argument), onEachRow(figure.filter()));
    }

    private Code extreme(String function, Code values) {
        Code extreme = polars.fill("$1." + function + "()", polars.sortKey(values, value().type()));
        List<String> order = value().type().order();
        if (value().kind() != ColumnType.TEXT) {
            return extreme;
        }
        return order.isEmpty()
                ? polars.fill("from_key($1)", extreme)
                : polars.fill(
                        "$1.replace_strict(dict(enumerate($2)), return_dtype=pl.String)",
                        extreme,
                        Code.closed(PythonSyntax.texts(order)));
    }
}
