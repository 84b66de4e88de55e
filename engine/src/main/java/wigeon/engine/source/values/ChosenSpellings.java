package wigeon.engine.source.values;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;

/** The spelling to try when the user asks for a type that the evidence does not prove. */
final class ChosenSpellings {
    private static final List<String> USUAL_TIMES =
            List.of("%H:%M", "%H:%M:%S", "%H:%M:%S.%f", "%I:%M %p", "%I:%M:%S %p");

    private ChosenSpellings() {}

    static Spelling of(TypeChoice choice, Evidence evidence, FileConventions conventions) {
        return switch (choice.type()) {
            case TEXT, OTHER -> Spelling.Stored.TEXT;
            case YES_NO -> new Spelling.YesNo(true);
            case WHOLE_NUMBER, DECIMAL_NUMBER -> numbers(choice, evidence.numbers, conventions);
            case DATE, TIME, DATE_AND_TIME ->
                TypeChoice.SERIAL.equals(choice.datePattern())
                        ? new Spelling.DayNumbers(choice.type() == ColumnType.DATE_AND_TIME)
                        : moments(choice, evidence.moments, conventions);
        };
    }

    private static Spelling numbers(TypeChoice choice, NumberEvidence numbers, FileConventions conventions) {
        List<DecimalMark> possible = numbers.possibleMarks();
        DecimalMark likely = possible.size() == 1
                ? possible.get(0)
                : conventions.settle(numbers).orElse(DecimalMark.POINT);
        DecimalMark mark = Objects.requireNonNullElse(choice.decimalMark(), likely);
        String sqlType = numbers.sqlType(mark, choice.type() == ColumnType.DECIMAL_NUMBER)
                .filter(found -> ColumnType.ofSql(found) == choice.type())
                .orElse(choice.type().usualSqlType());
        return NumberSpelling.of(numbers, mark, sqlType, true);
    }

    private static Spelling moments(TypeChoice choice, MomentEvidence moments, FileConventions conventions) {
        ColumnType type = choice.type();
        List<DateOrder> possible = moments.possibleOrders();
        DateOrder order = Optional.ofNullable(choice.dateOrder())
                .or(() -> possible.size() == 1 ? Optional.of(possible.get(0)) : conventions.settle(moments))
                .orElse(null);
        List<String> patterns = choice.datePattern() != null
                ? List.of(DatePatterns.fromLetters(choice.datePattern()))
                : usable(moments.patterns.stream(), type, order);
        if (patterns.isEmpty()) {
            patterns = usable(usual(type, order), type, order);
        }
        // Times with an offset and without are different things: those without do not fit beside the others.
        List<String> withOffset =
                patterns.stream().filter(DatePatterns::hasOffset).toList();
        boolean instants = type == ColumnType.DATE_AND_TIME && !withOffset.isEmpty();
        return MomentSpelling.of(
                instants ? Column.INSTANT : type.usualSqlType(),
                instants ? withOffset : patterns,
                Objects.requireNonNullElse(order, DateOrder.YEAR_FIRST),
                moments,
                choice.latestYear());
    }

    /** Until the order is known, a date such as 03/04/2022 fits no pattern. */
    private static List<String> usable(Stream<String> patterns, ColumnType type, @Nullable DateOrder order) {
        return patterns.filter(pattern -> DatePatterns.hasDate(pattern) == type.hasDate())
                .filter(pattern -> type == ColumnType.DATE_AND_TIME || !DatePatterns.hasOffset(pattern))
                .filter(pattern -> !pattern.contains("%1")
                        || (order != null && (order != DateOrder.YEAR_FIRST || pattern.contains("%3"))))
                .toList();
    }

    private static Stream<String> usual(ColumnType type, @Nullable DateOrder order) {
        if (type == ColumnType.TIME) {
            return USUAL_TIMES.stream();
        }
        Stream<String> dates = order == null || order == DateOrder.YEAR_FIRST
                ? Stream.of("%Y-%m-%d", "%Y/%m/%d")
                : Stream.of("%1/%2/%Y", "%1.%2.%Y", "%1-%2-%Y");
        return dates.flatMap(date ->
                Stream.concat(Stream.of(date), USUAL_TIMES.stream().limit(3).map(time -> date + " " + time)));
    }
}
