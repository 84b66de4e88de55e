package wigeon.engine.render.script.reading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Cleanups;
import wigeon.engine.expression.Comparisons;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.source.values.DecimalMark;
import wigeon.engine.source.values.MomentSpelling;
import wigeon.engine.source.values.NumberSpelling;
import wigeon.engine.source.values.Spelling;
import wigeon.engine.source.values.Typing;

/**
 * A column's {@link Typing} as an expression. Beyond what {@link Operation} says, {@code READ_NUMBER} here gives any
 * type of decimal, and the further arguments of {@code READ_DATE_AND_TIME} are the patterns to try.
 */
final class TypedText {
    private static final Pattern PORTABLE = Pattern.compile("([^%]|%[YymdbBHIMpzZ]|%S(\\.%f)?)*");
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,15}(\\.\\d{1,15})?");

    private TypedText() {}

    /** Whether any reader that is told the type and these markers gives the values. */
    static boolean isDirect(Typing typing, List<String> missing) {
        Spelling spelling = typing.spelling();
        boolean plain = spelling.equals(Spelling.Stored.TEXT)
                ? !typing.emptyIsMissing() || missing.contains("")
                : missing.contains("")
                        && (spelling instanceof NumberSpelling numbers
                                ? numbers.isPlain() && !numbers.floating() && !numbers.chosen()
                                : spelling instanceof MomentSpelling dates
                                        && typing.type() == ColumnType.DATE
                                        && dates.patterns().equals(List.of("%Y-%m-%d")));
        return plain && needsNoCleaning(typing, missing);
    }

    /** The one pattern of a column of dates and times in ISO form, if that is all that a reader needs to know. */
    static Optional<String> isoPattern(Typing typing, DataType type, List<String> missing) {
        boolean plain = missing.contains("")
                && needsNoCleaning(typing, missing)
                && type.zone().equals(Column.UTC);
        return plain
                        && typing.spelling() instanceof MomentSpelling moments
                        && moments.patterns().size() == 1
                ? Optional.of(moments.patterns().get(0).replace("%Z", "%z"))
                        .filter(pattern -> type.isInstant() || type.equals(DataType.DATE_AND_TIME))
                        .filter(pattern -> pattern.matches("%Y-%m-%d[T ]%H:%M(:%S)?" + (type.isInstant() ? "%z" : "")))
                : Optional.empty();
    }

    private static boolean needsNoCleaning(Typing typing, List<String> missing) {
        return !typing.trims()
                && typing.misfits() == Typing.Misfits.NONE
                && typing.markers().stream().allMatch(marker -> missing.contains(marker) && !isNumeric(marker, typing));
    }

    /** The value of a text in which {@code missing} are missing already; empty if only Wigeon can read it. */
    static Optional<Expression> of(Expression raw, Typing typing, DataType type, List<String> missing) {
        if (typing.misfits() != Typing.Misfits.NONE) {
            return Optional.empty();
        }
        Expression text = typing.trims() ? Operation.TRIM.of(raw) : raw;
        List<Literal> markers = Stream.concat(
                        typing.emptyIsMissing() ? Stream.of("") : Stream.empty(), typing.markers().stream())
                .filter(marker -> !isNumeric(marker, typing) && (typing.trims() || !missing.contains(marker)))
                .map(Literal::of)
                .toList();
        List<Literal> numbers = typing.markers().stream()
                .filter(marker -> isNumeric(marker, typing))
                .map(Literals::number)
                .toList();
        return read(without(text, markers), typing.spelling(), type).map(value -> without(value, numbers));
    }

    private static boolean isNumeric(String marker, Typing typing) {
        return typing.type().isNumber() && NUMBER.matcher(marker).matches();
    }

    private static Expression without(Expression value, List<Literal> markers) {
        return markers.isEmpty()
                ? value
                : Case.when(
                        Operation.NOT.of(Operation.ONE_OF.of(Stream.concat(Stream.of(value), markers.stream())
                                .toList())),
                        value);
    }

    private static Optional<Expression> read(Expression text, Spelling spelling, DataType type) {
        if (spelling instanceof Spelling.Stored || type.isPlainText()) {
            return Optional.of(text).filter(same -> type.isPlainText());
        }
        if (type.kind() == ColumnType.YES_NO) {
            boolean anyPair = spelling.equals(new Spelling.YesNo(true));
            Expression word = Operation.LOWER.of(text);
            return Optional.of(
                    anyPair
                            ? Comparisons.oneOf(word, Arrays.asList("true", "yes", "y", "t", "1"))
                            : Operation.EQUAL.of(word, Literal.of("true")));
        }
        if (type.kind().isNumber()) {
            Expression bare = spelling instanceof NumberSpelling numbers ? bare(text, numbers) : text;
            return Optional.of(new Call(
                    type.kind() == ColumnType.WHOLE_NUMBER ? Operation.READ_WHOLE : Operation.READ_NUMBER,
                    List.of(bare),
                    type));
        }
        if (spelling instanceof MomentSpelling moments) {
            return Optional.of(moments)
                    .filter(usual -> usual.latestYear() == null)
                    .flatMap(usual -> moment(text, usual.patterns(), type));
        }
        return spelling instanceof Spelling.Exact && type.equals(DataType.DATE)
                ? moment(text, List.of("%Y-%m-%d"), type)
                : Optional.empty();
    }

    private static Expression bare(Expression text, NumberSpelling spelling) {
        Expression bare =
                spelling.dashForZero() ? Cleanups.replaceMatches(text, "^(\\p{Sc} *-|- +\\p{Sc})$", "0") : text;
        for (String unit : spelling.units()) {
            bare = replaced(bare, unit, "");
        }
        if (spelling.grouped()) {
            bare = replaced(bare, spelling.mark() == DecimalMark.COMMA ? "." : ",", "");
        }
        if (spelling.mark() == DecimalMark.COMMA) {
            bare = replaced(bare, ",", ".");
        }
        for (String decoration :
                spelling.decorations().chars().mapToObj(Character::toString).toList()) {
            bare = replaced(bare, decoration, "(−–".contains(decoration) ? "-" : "");
        }
        return spelling.trailingMinus() ? Cleanups.replaceMatches(bare, "^(.*)-$", "-\\1") : bare;
    }

    private static Expression replaced(Expression text, String from, String to) {
        return Operation.REPLACE.of(text, Literal.of(from), Literal.of(to));
    }

    private static Optional<Expression> moment(Expression text, List<String> patterns, DataType type) {
        boolean clockOnly = type.kind() == ColumnType.TIME;
        boolean portable = !type.sqlName().endsWith("_NS")
                && patterns.stream()
                        .allMatch(pattern -> PORTABLE.matcher(pattern).matches()
                                && clockOnly != pattern.contains("%d")
                                && pattern.matches(".*%[HI].*") == pattern.contains("%M")
                                && (type.isInstant() ? pattern.matches(".*%[zZ]") : !pattern.matches(".*%[zZ].*")));
        List<Expression> arguments =
                new ArrayList<>(List.of(clockOnly ? Operation.CONCATENATE.of(Literal.of("1970-01-01 "), text) : text));
        patterns.stream()
                .map(pattern -> (clockOnly ? "%Y-%m-%d " : "") + pattern.replace("%Z", "%z"))
                .distinct()
                .forEach(pattern -> arguments.add(Literal.of(pattern)));
        DataType read = type.isInstant() ? DataType.of(Column.INSTANT) : DataType.DATE_AND_TIME;
        return Optional.of(new Call(Operation.READ_DATE_AND_TIME, arguments, read).as(type))
                .filter(value -> portable);
    }
}
