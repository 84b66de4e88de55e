package wigeon.engine.render.sql.server;

import java.math.BigDecimal;
import java.util.List;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.render.sql.ExpressionSql;
import wigeon.engine.render.sql.Fragment;
import wigeon.engine.schema.DataType;

/** Arithmetic on a server, step for step as DuckDB is made to do it. Each side is cast first, as servers would divide whole numbers whole. */
record ServerArithmetic(Call call, ExpressionSql sql, ServerDialect dialect) {
    private static final int SURE_DIGITS = 13;
    private static final int MOST_PLACES = 18;

    Fragment inResultType(String template) {
        return dialect.fill(template, sides(call.type()));
    }

    private Fragment[] sides(DataType type) {
        return call.arguments().stream().map(side -> sql.raw(side.as(type))).toArray(Fragment[]::new);
    }

    Fragment ofDoubles(String template) {
        return dialect.fill(
                template,
                call.arguments().stream()
                        .map(side -> sql.value(side.as(DataType.FLOATING)))
                        .toArray(Fragment[]::new));
    }

    Fragment finite(Fragment number) {
        return dialect.fill(
                "CASE WHEN abs($1) < $2 THEN $1 END", number, dialect.beside(new Literal("inf", DataType.FLOATING)));
    }

    Fragment product() {
        if (call.type().isFloating() || call.type().equals(DataType.WHOLE)) {
            return inResultType("($1 * $2)");
        }
        List<DataType> types = call.arguments().stream()
                .map(side -> DataType.decimal(
                        side.type().wholeDigits() + side.type().places(),
                        side.type().places()))
                .toList();
        int places = call.type().places();
        if (!dialect.multipliesExactly(
                types.stream().mapToInt(DataType::wholeDigits).sum() + places, places)) {
            throw dialect.lacks("a product with so many decimals");
        }
        return dialect.as(
                dialect.fill(
                        "$1 * $2",
                        sql.raw(call.argument(0).as(types.get(0))),
                        sql.raw(call.argument(1).as(types.get(1)))),
                call.type());
    }

    Fragment remainder() {
        // PostgreSQL has no remainder of doubles, but what is after the point can be found exactly.
        if (call.type().isFloating()
                && Literal.number(call.argument(1))
                        .filter(by -> by.compareTo(BigDecimal.ONE) == 0)
                        .isPresent()) {
            String fraction = "($1 - " + truncate(dialect) + "($1))";
            return dialect.fill(fraction, dialect.fill("($1 + 1)", inResultType(fraction)));
        }
        return call.type().isFloating()
                ? dialect.fill(ServerDialect.Piece.FLOATING_REMAINDER, sides(call.type()))
                : inResultType("mod(mod($1, nullif($2, 0)) + $2, nullif($2, 0))");
    }

    Fragment whole(String function, String towards) {
        Expression number = call.argument(0);
        if (number.type().isFloating()) {
            return dialect.fill(
                    "(" + function + "($1 " + towards + " CASE WHEN abs($1) < 1e" + SURE_DIGITS
                            + " THEN abs($1) * $2 ELSE 0 END) + 0)",
                    asWritten(number),
                    constant("7e-16", dialect));
        }
        return number.type().places() == 0
                ? sql.raw(number)
                : dialect.as(Fragment.call(function, List.of(sql.raw(number))), call.type());
    }

    Fragment rounded() {
        Expression number = call.argument(0);
        int places = Literal.number(call.argument(1))
                .filter(digits -> digits.abs().compareTo(BigDecimal.valueOf(MOST_PLACES)) <= 0)
                .orElseThrow(() -> dialect.lacks("rounding to these places"))
                .intValue();
        if (call.type().isFloating()) {
            return roundedFloating(asWritten(number), places);
        }
        if (places >= number.type().places()) {
            return sql.raw(number.as(call.type()));
        }
        String cut = truncate(dialect) + "($1, " + places + ")";
        String template = switch (call.operation()) {
            case ROUND -> "round($1, " + places + ")";
            case ROUND_DOWN -> cut;
            default -> "CASE WHEN $1 = " + cut + " THEN $1 WHEN $1 > 0 THEN " + cut + " + $2 ELSE " + cut + " - $2 END";
        };
        DataType wide = DataType.decimal(DataType.MOST_DIGITS, number.type().places());
        return dialect.as(
                dialect.fill(
                        template,
                        dialect.as(sql.raw(number), wide),
                        dialect.beside(
                                new Literal(BigDecimal.ONE.movePointLeft(places).toPlainString(), wide))),
                call.type());
    }

    private Fragment roundedFloating(Fragment value, int places) {
        Fragment nudge = dialect.fill(
                "CASE WHEN abs($1) < 1e" + (SURE_DIGITS - places) + " THEN $2 ELSE 1 END",
                value,
                constant("1.0000000000000007", dialect));
        if (call.operation() != Operation.ROUND_UP) {
            Fragment nudged = dialect.fill("($1 * $2)", value, nudge);
            return dialect.fill("($1 + 0)", toPlaces(nudged, places, call.operation() == Operation.ROUND, dialect));
        }
        Fragment inwards = toPlaces(dialect.fill("($1 / $2)", value, nudge), places, false, dialect);
        Fragment outwards = dialect.fill("($2 + sign($1) * $3)", value, inwards, constant("1e" + -places, dialect));
        return dialect.fill(
                "CASE WHEN $2 = $1 THEN $1 ELSE $3 END", value, inwards, toPlaces(outwards, places, true, dialect));
    }

    /** DuckDB's round or trunc of a double. PostgreSQL's own would take halves to the even side. */
    static Fragment toPlaces(Fragment value, int places, boolean nearest, ServerDialect dialect) {
        String scaled = "($1 " + (places < 0 ? "/" : "*") + " $2)";
        String whole = truncate(dialect) + "(" + scaled + (nearest ? " + sign($1) * $3" : "") + ")";
        return dialect.fill(
                "(" + whole + (places < 0 ? " * " : " / ") + "$2)",
                value,
                constant("1e" + Math.abs(places), dialect),
                constant("0.49999999999999994", dialect));
    }

    private static String truncate(ServerDialect dialect) {
        return dialect.fill(ServerDialect.Piece.TRUNCATE).sql();
    }

    private static Fragment constant(String digits, ServerDialect dialect) {
        return dialect.beside(new Literal(digits, DataType.FLOATING));
    }

    private Fragment asWritten(Expression number) {
        return number.type().equals(DataType.SINGLE_FLOATING)
                ? dialect.as(dialect.as(sql.raw(number), DataType.TEXT), DataType.FLOATING)
                : sql.raw(number.as(DataType.FLOATING));
    }
}
