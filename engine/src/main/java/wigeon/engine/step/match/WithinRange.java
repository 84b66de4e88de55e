package wigeon.engine.step.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Coercion;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;

/**
 * The rows between two of whose columns my value lies. A range that lacks one end is open there; one that lacks both
 * holds nothing. Beside a date and time, a date counts as its whole day.
 *
 * @param toExcluded whether a value that equals the upper end is outside the range
 */
public record WithinRange(String column, String from, String to, boolean toExcluded) implements JoinMatch {
    public WithinRange {
        Objects.requireNonNull(column, "column");
        Objects.requireNonNull(from, "from");
        Objects.requireNonNull(to, "to");
    }

    @Override
    public Sides sides(Input input, OtherRows other, List<JoinNode.Key> equal, JoinNode.Kind kind) {
        JoinNode.Key lower = Compared.ordered(other.key(input, column, from));
        JoinNode.Key upper = other.key(input, column, to);
        Column mine = lower.left();
        Expression start = like(mine, lower.right());
        Expression end = like(mine, upper.right());
        boolean wholeDay = !toExcluded && mine.type() == ColumnType.DATE_AND_TIME && end.kind() == ColumnType.DATE;
        Expression last = wholeDay ? Operation.ADD_DAYS.of(end, Literal.of(1)) : end;

        Compared right = new Compared(other.rows());
        Expression openStart = Case.when(Operation.NOT.of(Operation.IS_MISSING.of(end)), extreme(mine, start, false));
        List<JoinNode.Key> keys = new ArrayList<>(equal);
        keys.add(new JoinNode.Key(
                mine, right.column(from, Operation.FIRST_FILLED.of(start, openStart)), JoinNode.Test.AT_LEAST));
        keys.add(new JoinNode.Key(
                mine,
                right.column(to, Operation.FIRST_FILLED.of(last, extreme(mine, last, true))),
                toExcluded || wholeDay ? JoinNode.Test.LESS : JoinNode.Test.AT_MOST));
        return new Sides(right.rows(), keys);
    }

    private static Expression like(Column mine, Column limit) {
        Expression value = new Reference(limit);
        return mine.type() == ColumnType.DATE ? value.as(DataType.DATE) : value;
    }

    /** An open end gets a value, since with "or missing" in its test a join must try every pair of rows. */
    private static Literal extreme(Column mine, Expression limit, boolean greatest) {
        DataType type = Coercion.common(List.of(new Reference(mine), limit));
        String sign = greatest ? "" : "-";
        if (type.kind().hasDate()) {
            boolean narrow = type.equals(DataType.NANOSECOND_DATE_AND_TIME);
            return Literals.of(
                    greatest ? (narrow ? "2262-01-01" : "9999-12-31") : narrow ? "1678-01-01" : "1000-01-01", type);
        }
        if (type.kind() == ColumnType.TIME) {
            return Literals.of(greatest ? "23:59:59.999999" : "00:00", type);
        }
        if (type.isFloating()) {
            return Literals.number(sign + "1e308");
        }
        return type.fitsWhole()
                ? Literals.number(sign + Long.MAX_VALUE)
                : new Literal(
                        sign
                                + "9".repeat(Math.max(0, type.wholeDigits()))
                                + (type.places() > 0 ? "." + "9".repeat(type.places()) : ""),
                        type);
    }

    @Override
    public String phrase() {
        return Phrases.column(column) + " from " + Phrases.column(from) + (toExcluded ? " to below " : " to ")
                + Phrases.column(to);
    }

    @Override
    public int fewestKeys() {
        return 0;
    }

    @Override
    public JoinMatch renamed(UnaryOperator<String> mine, UnaryOperator<String> theirs) {
        return new WithinRange(mine.apply(column), theirs.apply(from), theirs.apply(to), toExcluded);
    }
}
