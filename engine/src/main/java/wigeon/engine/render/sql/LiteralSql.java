package wigeon.engine.render.sql;

import java.math.BigDecimal;
import java.util.Optional;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.sql.Sql;

/** Writes constants. */
final class LiteralSql {

    private LiteralSql() {}

    /** In exactly its type. */
    static Fragment typed(Literal literal) {
        Fragment plain = beside(literal);
        if (literal.value() == null) {
            return literal.type().equals(DataType.NONE)
                    ? plain
                    : constant(plain.cast(literal.type()).sql());
        }
        Optional<BigDecimal> number = Literal.number(literal);
        if (number.isPresent() && literal.type().equals(DataType.FLOATING)) {
            return floating(number.get());
        }
        return number.filter(value ->
                        isPlainNumber(literal, value) && !natural(value).equals(literal.type()))
                .map(value -> constant(plain.cast(literal.type()).sql()))
                .orElse(plain);
    }

    /** As simply as will do beside another value of its type. */
    static Fragment beside(Literal literal) {
        String value = literal.value();
        if (value == null) {
            return constant("NULL");
        }
        DataType type = literal.type();
        Optional<BigDecimal> number = Literal.number(literal);
        if (number.isPresent() && isPlainNumber(literal, number.get())) {
            return signed(number.get().stripTrailingZeros().toPlainString());
        }
        if (number.isPresent() && type.equals(DataType.FLOATING)) {
            return floating(number.get());
        }
        if (type.isPlainText() || type.kind() == ColumnType.YES_NO) {
            return constant(type.isPlainText() ? Sql.text(value) : value);
        }
        return constant(
                type.kind().hasDate()
                        ? (type.isInstant() ? "TIMESTAMPTZ" : type.sqlName()) + " " + Sql.text(value)
                        : "CAST(" + Sql.text(value) + " AS " + type.sqlName() + ")");
    }

    /**
     * DuckDB reads a long decimal exactly and then rounds it twice on the way to a double. Beside a decimal, it makes
     * room for a long whole number by dropping places.
     */
    private static boolean isPlainNumber(Literal literal, BigDecimal number) {
        if (literal.type().isFloating()) {
            return literal.type().equals(DataType.FLOATING)
                    && Math.max(number.precision(), Math.abs(number.scale())) <= DataType.FLOATING_DIGITS;
        }
        return natural(number).wholeDigits() <= literal.type().wholeDigits();
    }

    private static DataType natural(BigDecimal number) {
        return Literals.number(number.toString()).type();
    }

    private static Fragment floating(BigDecimal number) {
        String digits = Double.toString(number.doubleValue());
        return signed(digits.contains("E") ? digits : digits + "E0");
    }

    private static Fragment signed(String digits) {
        return constant(digits.startsWith("-") ? "(" + digits + ")" : digits);
    }

    private static Fragment constant(String sql) {
        return new Fragment(sql, Fragment.Binding.CONSTANT);
    }
}
