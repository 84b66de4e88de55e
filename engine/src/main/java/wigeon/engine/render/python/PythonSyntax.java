package wigeon.engine.render.python;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import wigeon.engine.expression.Literal;
import wigeon.engine.render.script.Code;
import wigeon.engine.render.script.Expressions;
import wigeon.engine.render.script.Inexpressible;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.words.Words;

/** Names, types, constants and calls in Python. */
public final class PythonSyntax {
    static final Set<String> KEYWORDS = Set.of(
            "False",
            "None",
            "True",
            "and",
            "as",
            "assert",
            "async",
            "await",
            "break",
            "class",
            "continue",
            "def",
            "del",
            "elif",
            "else",
            "except",
            "finally",
            "for",
            "from",
            "global",
            "if",
            "import",
            "in",
            "is",
            "lambda",
            "nonlocal",
            "not",
            "or",
            "pass",
            "raise",
            "return",
            "try",
            "while",
            "with",
            "yield");

    private PythonSyntax() {}

    /** A column's name as Polars takes it. */
    public static String name(String name) {
        if (name.equals("*") || (name.startsWith("^") && name.endsWith("$"))) {
            throw new Inexpressible("Polars would take the name " + Words.quoted(name)
                    + " for a pattern. Rename that column in the Columns tab.");
        }
        return Code.quoted(name);
    }

    static List<String> names(List<Column> columns) {
        return columns.stream().map(column -> name(column.name())).toList();
    }

    public static String call(String function, List<String> arguments) {
        return Code.wrapped(function + "(", arguments, ")", "    ");
    }

    static String list(List<String> items) {
        return Code.wrapped("[", items, "]", "    ");
    }

    static String texts(List<String> texts) {
        return list(texts.stream().map(Code::quoted).toList());
    }

    static String dictionary(List<String> pairs) {
        return Code.wrapped("{", pairs, "}", "    ");
    }

    static String type(DataType type) {
        return switch (type.kind()) {
            case TEXT -> "pl.String";
            case WHOLE_NUMBER -> type.fitsWhole() ? "pl.Int64" : "pl.Int128";
            case DECIMAL_NUMBER -> type.equals(DataType.SINGLE_FLOATING) ? "pl.Float32" : "pl.Float64";
            case YES_NO -> "pl.Boolean";
            case DATE -> "pl.Date";
            case TIME -> "pl.Time";
            case DATE_AND_TIME ->
                type.isInstant()
                        ? "pl.Datetime(\"us\", " + Code.quoted(type.zone()) + ")"
                        : type.equals(DataType.NANOSECOND_DATE_AND_TIME)
                                ? "pl.Datetime(\"ns\")"
                                : "pl.Datetime(\"us\")";
            case OTHER -> "pl.Null";
        };
    }

    static Code literal(Literal literal) {
        String value = literal.value();
        DataType type = literal.type();
        if (value == null || (type.kind().isNumber() && value.equalsIgnoreCase("nan"))) {
            return Code.closed("pl.lit(None, " + type(type) + ")");
        }
        return switch (type.kind()) {
            case TEXT -> constant(Code.quoted(value));
            case WHOLE_NUMBER -> {
                BigInteger whole = new BigDecimal(value).toBigInteger();
                yield whole.bitLength() < Long.SIZE
                        ? constant(whole.toString())
                        : Code.closed("pl.lit(" + whole + ", pl.Int128)");
            }
            case DECIMAL_NUMBER -> {
                String digits =
                        Literal.number(literal).isPresent() ? Expressions.digits(literal) : "float(\"" + value + "\")";
                yield constant(digits.matches("-?\\d+") ? digits + ".0" : digits);
            }
            case YES_NO -> constant(value.equals("true") ? "True" : "False");
            case DATE, TIME, DATE_AND_TIME -> moment(literal);
            case OTHER -> throw new Inexpressible("It has no constants whose type is Other.");
        };
    }

    private static Code moment(Literal literal) {
        LocalDateTime clock = Expressions.clock(literal);
        DataType type = literal.type();
        if (clock.getYear() < 1 || clock.getYear() > 9999) {
            throw new Inexpressible("Its dates are in the years 1 to 9999.");
        }
        if (clock.getNano() % 1000 != 0) {
            return Code.closed("pl.lit(" + Code.quoted(Objects.requireNonNull(literal.value())) + ").str."
                    + (type.kind() == ColumnType.TIME ? "to_time(\"%H:%M:%S%.f\")" : "to_datetime(time_unit=\"ns\")"));
        }
        String day = clock.getYear() + ", " + clock.getMonthValue() + ", " + clock.getDayOfMonth();
        String time = clock.getHour() + ", " + clock.getMinute() + ", " + clock.getSecond()
                + (clock.getNano() == 0 ? "" : ", " + clock.getNano() / 1000);
        if (type.kind() != ColumnType.DATE_AND_TIME) {
            return constant(type.kind() == ColumnType.DATE ? "date(" + day + ")" : "time(" + time + ")");
        }
        String local = "datetime(" + day + (clock.toLocalTime().equals(LocalTime.MIDNIGHT) ? "" : ", " + time) + ")";
        return type.isInstant() ? Code.closed("pl.lit(" + local + ").cast(" + type(type) + ")") : constant(local);
    }

    private static Code constant(String text) {
        return new Code(text, Code.Binding.CONSTANT);
    }
}
