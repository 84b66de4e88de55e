package wigeon.engine.expression;

import java.time.DayOfWeek;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import wigeon.engine.schema.DataType;

/** The names of months and weekdays, which keep the calendar's order wherever they are sorted. */
public final class CalendarNames {
    private static final Map<String, DataType> BY_PATTERN = Map.of(
            "%B", months(TextStyle.FULL),
            "%b", months(TextStyle.SHORT),
            "%A", weekdays(TextStyle.FULL),
            "%a", weekdays(TextStyle.SHORT));

    private CalendarNames() {}

    public static Expression month(Expression date) {
        return Operation.FORMAT_TIME.of(date, Literal.of("%B"));
    }

    public static Expression weekday(Expression date) {
        return Operation.FORMAT_TIME.of(date, Literal.of("%A"));
    }

    /** The type of a time that is written by a pattern, the second argument. */
    static DataType ofPattern(List<Expression> arguments) {
        return Literal.text(arguments.get(1)).map(BY_PATTERN::get).orElse(DataType.TEXT);
    }

    private static DataType months(TextStyle style) {
        return DataType.textInOrder(Stream.of(Month.values())
                .map(month -> month.getDisplayName(style, Locale.US))
                .toList());
    }

    private static DataType weekdays(TextStyle style) {
        return DataType.textInOrder(Stream.of(DayOfWeek.values())
                .map(day -> day.getDisplayName(style, Locale.US))
                .toList());
    }
}
