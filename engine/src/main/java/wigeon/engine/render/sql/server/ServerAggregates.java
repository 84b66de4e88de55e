package wigeon.engine.render.sql.server;

import java.math.BigInteger;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Window;
import wigeon.engine.render.sql.ExpressionSql;
import wigeon.engine.render.sql.Fragment;
import wigeon.engine.render.sql.RowOrder;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** A server's SQL for the figures that are known to give the same there. The dialects have those that differ. */
record ServerAggregates(Aggregate figure, ExpressionSql sql, ServerDialect dialect) {
    private static final Set<AggregateFunction> WITHOUT_FRAME =
            EnumSet.of(AggregateFunction.ROW_NUMBER, AggregateFunction.RANK, AggregateFunction.PREVIOUS);

    Fragment over(Window window) {
        String over = switch (window.frame()) {
            case GROUP -> sql.over(window.groups(), RowOrder.unique(window.order()), "");
            case SO_FAR ->
                sql.over(
                        window.groups(),
                        sql.order().under(window.order()),
                        WITHOUT_FRAME.contains(figure.function()) ? "" : "ROWS UNBOUNDED PRECEDING");
            default -> throw dialect.lacks("a figure over these rows");
        };
        return written(" " + over);
    }

    /** {@code over} is the window, or nothing. */
    Fragment written(String over) {
        Figures figures = new Figures(Fragment.closed(over), dialect);
        return switch (figure.function()) {
            case ROWS ->
                figures.of(figure.filter() == null ? "count(*)$3" : "count($1)$3", sql.value(filtered(Literal.of(1))));
            case COUNT -> figures.of("count($1)$3", sql.value(value()));
            case ROW_NUMBER -> figures.of("row_number()$3", figures.over);
            case RANK -> figures.of("rank()$3", figures.over);
            case PREVIOUS -> figures.of("lag($1)$3", sql.value(value()));
            case SUM ->
                dialect.as(
                        value().type().isFloating() ? floating(sumOf(DataType.FLOATING), figures) : sum(figures),
                        figure.type());
            case AVERAGE -> value().type().isFloating() ? floating("avg($1)$3", figures) : exactAverage(figures);
            case STANDARD_DEVIATION -> floating("stddev_samp($1)$3", figures);
            case CORRELATION ->
                dialect.withoutNaN(dialect.fill(
                        "corr($1, $2)$3",
                        sql.value(value().as(DataType.FLOATING)),
                        sql.value(figure.arguments().get(1).as(DataType.FLOATING)),
                        figures.over));
            case MINIMUM, MAXIMUM -> {
                Fragment key = figures.of(own(value().type(), over), sql.sortKey(value()));
                yield figure.kind() == ColumnType.TEXT
                        ? dialect.textOf(key, figure.type().order())
                        : key;
            }
            case MEDIAN -> interpolated(Literals.number("0.5"), over);
            case PERCENTILE -> interpolated(figure.arguments().get(1), over);
            case DISTINCT_COUNT, ESTIMATED_DISTINCT_COUNT, LAST_FILLED ->
                figures.of(own(value().type(), over), sql.value(value()));
            case DISCRETE_PERCENTILE, ESTIMATED_PERCENTILE -> {
                if (figure.kind() == ColumnType.TEXT) {
                    throw dialect.lacks(figure.function());
                }
                yield dialect.fill(
                        own(value().type(), over),
                        sql.value(value()),
                        sql.value(figure.arguments().get(1)));
            }
            default -> throw dialect.lacks(figure.function());
        };
    }

    private record Figures(Fragment over, ServerDialect dialect) {
        Fragment of(String template, Fragment value) {
            return dialect.fill(template, value, value, over);
        }
    }

    private String own(DataType value, String over) {
        return dialect.template(figure.function(), value, !over.isEmpty())
                .orElseThrow(() -> dialect.lacks(figure.function()));
    }

    private Expression value() {
        return filtered(figure.arguments().get(0));
    }

    /** Trino has no FILTER in a window. */
    private Expression filtered(Expression value) {
        Expression filter = figure.filter();
        return filter == null
                ? value
                : new Case(List.of(new Case.Branch(filter, value)), Literal.missing(value.type()));
    }

    private String sumOf(DataType type) {
        return dialect.template(AggregateFunction.SUM, type, false).orElseThrow();
    }

    private Fragment sum(Figures figures) {
        return figures.of(sumOf(value().type()), sql.value(value()));
    }

    /**
     * A figure that any NaN makes NaN. Looking for one in every row costs Trino a fifth more, and few tables have any, so
     * there the figure is looked at instead.
     */
    private Fragment floating(String template, Figures figures) {
        Expression number = value().as(DataType.FLOATING);
        return dialect.template(ServerDialect.Piece.STOP_AT_NAN)
                .filter(check -> figures.over.sql().isEmpty() && sql.mayBeNaN(number))
                .map(check -> dialect.fill(check, figures.of(template, sql.raw(number))))
                .orElseGet(() -> figures.of(template, sql.value(number)));
    }

    /** Trino would keep only the places of the numbers themselves. Both sides are whole here, so only the division rounds. */
    private Fragment exactAverage(Figures figures) {
        int places = value().type().places();
        String unit = dialect.multipliesExactly(Integer.MAX_VALUE, places) && places <= DataType.NARROW_DIGITS / 2
                ? BigInteger.TEN.pow(places).toString()
                : "1";
        return dialect.fill(
                "($1 / $2)",
                dialect.as(dialect.fill("$1 * " + unit, sum(figures)), DataType.FLOATING),
                dialect.as(figures.of("nullif(count($1)$3, 0) * " + unit, sql.value(value())), DataType.FLOATING));
    }

    private Fragment interpolated(Expression fraction, String over) {
        Fragment between = dialect.fill(
                own(DataType.FLOATING, over), sql.value(value().as(DataType.FLOATING)), sql.value(fraction));
        return value().type().isDecimal()
                ? ServerArithmetic.toPlaces(
                        between, value().type().places() + fraction.type().places(), true, dialect)
                : dialect.as(between, figure.type());
    }
}
