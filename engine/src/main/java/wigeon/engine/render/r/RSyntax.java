package wigeon.engine.render.r;

import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import wigeon.engine.expression.Literal;
import wigeon.engine.render.script.Code;
import wigeon.engine.render.script.Expressions;
import wigeon.engine.render.script.Inexpressible;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.words.Words;

/** Names, constants and calls in R. */
public final class RSyntax {
    static final Set<String> KEYWORDS = Set.of(
            "if",
            "else",
            "repeat",
            "while",
            "function",
            "for",
            "next",
            "break",
            "in",
            "TRUE",
            "FALSE",
            "NULL",
            "Inf",
            "NaN",
            "NA",
            "NA_integer_",
            "NA_real_",
            "NA_character_",
            "NA_complex_");

    /** dplyr would take these for its own arguments. */
    private static final Pattern TAKEN = Pattern.compile(
            "\\.\\.(\\.|\\d+)|\\.(d|da|dat|data|env|by|keep|groups|before|after|add|drop|by_group|keep_all)");

    private RSyntax() {}

    public static String name(String name) {
        if (TAKEN.matcher(name).matches()) {
            throw new Inexpressible(
                    "dplyr cannot have a column called " + Words.quoted(name) + ". Rename it in the Columns tab.");
        }
        return name.matches("[A-Za-z][\\w.]*") && !KEYWORDS.contains(name)
                ? name
                : "`"
                        + name.replace("\\", "\\\\")
                                .replace("`", "\\`")
                                .replace("\n", "\\n")
                                .replace("\r", "\\r") + "`";
    }

    public static String call(String function, List<String> arguments) {
        return Code.wrapped(function + "(", arguments, ")", "  ");
    }

    static String texts(List<String> texts) {
        return texts.size() == 1
                ? Code.quoted(texts.get(0))
                : call("c", texts.stream().map(Code::quoted).toList());
    }

    static List<String> names(List<Column> columns) {
        return columns.stream().map(column -> name(column.name())).toList();
    }

    static Code literal(Literal literal) {
        String value = literal.value();
        DataType type = literal.type();
        if (value == null) {
            return Code.closed(missing(type));
        }
        if (type.kind() == ColumnType.DATE_AND_TIME
                && Expressions.clock(literal).get(ChronoField.NANO_OF_SECOND) % 1000 != 0) {
            throw new Inexpressible("It cannot hold a time finer than a microsecond, such as " + value + ".");
        }
        return switch (type.kind()) {
            case TEXT -> {
                if (value.indexOf('\0') >= 0) {
                    throw new Inexpressible("Its text cannot hold the character with the code 0.");
                }
                yield Code.closed(Code.quoted(value));
            }
            case WHOLE_NUMBER, DECIMAL_NUMBER ->
                new Code(
                        Literal.number(literal).isPresent()
                                ? Expressions.digits(literal)
                                : value.equalsIgnoreCase("nan") ? "NA_real_" : value.startsWith("-") ? "-Inf" : "Inf",
                        Code.Binding.CONSTANT);
            case YES_NO -> Code.closed(value.toUpperCase(Locale.ROOT));
            case DATE -> Code.closed("as.Date(\"" + Expressions.clock(literal).toLocalDate() + "\")");
            case TIME ->
                Code.closed(
                        "hms::as_hms(\"" + DateTimeFormatter.ISO_LOCAL_TIME.format(Expressions.clock(literal)) + "\")");
            case DATE_AND_TIME ->
                Code.closed(inZone(
                        "as_datetime(\""
                                + DateTimeFormatter.ISO_LOCAL_DATE_TIME
                                        .format(Expressions.clock(literal))
                                        .replace('T', ' ')
                                + "\")",
                        type));
            case OTHER -> throw new Inexpressible("It has no constants whose type is Other.");
        };
    }

    static String inZone(String moment, DataType type) {
        return type.zone().equals(Column.UTC) ? moment : "with_tz(" + moment + ", " + Code.quoted(type.zone()) + ")";
    }

    private static String missing(DataType type) {
        return switch (type.kind()) {
            case TEXT -> "NA_character_";
            case WHOLE_NUMBER, DECIMAL_NUMBER -> "NA_real_";
            case YES_NO, OTHER -> "NA";
            case DATE -> "as.Date(NA)";
            case TIME -> "hms::hms(NA_real_)";
            case DATE_AND_TIME -> inZone("as_datetime(NA_real_)", type);
        };
    }
}
