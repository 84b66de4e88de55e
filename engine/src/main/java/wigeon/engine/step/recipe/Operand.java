package wigeon.engine.step.recipe;

import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.words.Words;

/** A column or a typed value; neither while the choice is open. */
public record Operand(@Nullable String column, @Nullable String value) {
    public static final Operand BLANK = new Operand(null, null);

    public static Operand ofColumn(String column) {
        return new Operand(column, null);
    }

    public static Operand ofValue(String value) {
        return new Operand(null, value.isEmpty() ? null : value);
    }

    public boolean blank() {
        return column == null && value == null;
    }

    /** The column, or the value as {@code reading} reads it; missing if blank. */
    public Expression value(Input input, Function<String, Literal> reading) {
        if (column != null) {
            return input.value(column);
        }
        return value == null ? Literal.MISSING : reading.apply(value);
    }

    public String sentence() {
        if (value != null && column == null) {
            return Literals.isNumber(value) ? value : Words.quoted(value);
        }
        return Phrases.column(Objects.requireNonNullElse(column, ""));
    }

    public Operand renamed(Rename rename) {
        return column == null ? this : ofColumn(rename.apply(column));
    }
}
