package wigeon.engine.render.script;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Cast;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Window;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** Makes expressions from others that give the same values. */
final class Rewriting {
    private Rewriting() {}

    /** With each part for which there is a substitute, the outermost first, replaced by it. */
    static Expression replace(Expression value, Function<Expression, Optional<Expression>> substitute) {
        UnaryOperator<Expression> inner = part -> replace(part, substitute);
        return substitute.apply(value).orElseGet(() -> {
            if (value instanceof Call call) {
                return new Call(
                        call.operation(), call.arguments().stream().map(inner).toList(), call.type());
            }
            if (value instanceof Case choice) {
                return new Case(
                        choice.branches().stream()
                                .map(branch -> new Case.Branch(inner.apply(branch.test()), inner.apply(branch.value())))
                                .toList(),
                        inner.apply(choice.otherwise()));
            }
            if (value instanceof Window window) {
                Aggregate figure = window.figure();
                return new Window(
                        new Aggregate(
                                figure.function(),
                                figure.arguments().stream().map(inner).toList(),
                                figure.filter() == null ? null : inner.apply(figure.filter()),
                                figure.type()),
                        window.groups(),
                        window.order(),
                        window.frame(),
                        window.range() == null
                                ? null
                                : new Window.Range(
                                        inner.apply(window.range().position()),
                                        window.range().farthest(),
                                        window.range().nearest()));
            }
            return value instanceof Cast cast ? new Cast(inner.apply(cast.value()), cast.type()) : value;
        });
    }

    /** The call in terms of other operations, where neither language has one of its own; otherwise the call itself. */
    static Expression simpler(Call call) {
        Operation operation = call.operation();
        if (call.arguments().isEmpty()) {
            return call;
        }
        Expression first = call.argument(0);
        if (operation == Operation.LOWER && Literal.text(first).isPresent()) {
            int[] small = Literal.text(first)
                    .get()
                    .codePoints()
                    .map(Character::toLowerCase)
                    .toArray();
            return Literal.of(new String(small, 0, small.length));
        }
        if ((operation == Operation.LEAST || operation == Operation.GREATEST)
                && (call.kind() == ColumnType.TEXT || call.kind() == ColumnType.YES_NO)) {
            Operation sign = operation == Operation.LEAST ? Operation.AT_MOST : Operation.AT_LEAST;
            return call.arguments().stream()
                    .reduce((one, other) ->
                            Case.when(Operation.OR.of(Operation.IS_MISSING.of(other), sign.of(one, other)), one, other))
                    .orElseThrow();
        }
        if ((operation == Operation.ADD_DAYS || operation == Operation.ADD_MONTHS)
                && first.type().isInstant()) {
            return operation
                    .of(first.as(DataType.DATE_AND_TIME), call.argument(1))
                    .as(call.type());
        }
        boolean whole = operation == Operation.FLOOR || operation == Operation.CEILING;
        if ((operation == Operation.FINITE && !call.type().isFloating())
                || (whole && first.kind() == ColumnType.WHOLE_NUMBER)) {
            return first;
        }
        return call;
    }
}
