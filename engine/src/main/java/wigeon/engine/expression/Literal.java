package wigeon.engine.expression;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.DataType;

/**
 * A constant. {@link Literals} reads those that users type.
 *
 * @param value as cells have it: a number's digits, {@code true}, an ISO date or time, or a moment in UTC that ends in
 *     {@code +00}; null for missing
 */
public record Literal(@Nullable String value, DataType type) implements Expression {
    public static final Literal MISSING = missing(DataType.NONE);
    public static final Literal YES = new Literal("true", DataType.YES_NO);
    public static final Literal NO = new Literal("false", DataType.YES_NO);

    public static Literal missing(DataType type) {
        return new Literal(null, type);
    }

    public static Literal of(String text) {
        return new Literal(text, DataType.TEXT);
    }

    public static Literal of(long number) {
        return Literals.number(String.valueOf(number));
    }

    /** The value of an expression that is a constant text. */
    public static Optional<String> text(Expression expression) {
        return expression instanceof Literal literal && literal.type.isPlainText()
                ? Optional.ofNullable(literal.value)
                : Optional.empty();
    }

    /** The value of an expression that is a constant, finite number. */
    public static Optional<BigDecimal> number(Expression expression) {
        return expression instanceof Literal literal && literal.kind().isNumber()
                ? Optional.ofNullable(literal.value).filter(Literals::isNumber).map(BigDecimal::new)
                : Optional.empty();
    }

    @Override
    public Expression as(DataType other) {
        boolean sameDigits = type.kind().isNumber() && other.kind().isNumber() && type.places() <= other.places();
        return value == null || (sameDigits && !type.isFloating()) || (type.isPlainText() && other.isPlainText())
                ? new Literal(value, other)
                : Expression.super.as(other);
    }

    @Override
    public List<Expression> children() {
        return List.of();
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.literal(this);
    }
}
