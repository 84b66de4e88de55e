package wigeon.engine.render.r;

import java.time.DayOfWeek;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Cast;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.render.script.Code;
import wigeon.engine.render.script.Expressions;
import wigeon.engine.render.script.Inexpressible;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** Dates and times in R. A plain date and time is held in UTC, and a moment in the zone whose clocks it is read on. */
final class RTimes {
    private static final Pattern PIECE = Pattern.compile("(?s)%-?.|[^%]+");
    private static final Map<String, String> UNPADDED = Map.of(
            "%-d",
            "day($1)",
            "%-m",
            "month($1)",
            "%-H",
            "hour($1)",
            "%-M",
            "minute($1)",
            "%-S",
            "floor(second($1))",
            "%-I",
            "(hour($1) + 11) %% 12 + 1");
    /** R's own names follow the computer's language. */
    private static final Map<String, String> NAMED = Map.of(
            "%B", "month.name[month($1)]",
            "%b", "month.abb[month($1)]",
            "%A", weekdays(TextStyle.FULL),
            "%a", weekdays(TextStyle.SHORT),
            "%p", "c(\"AM\", \"PM\")[pm($1) + 1]",
            "%Y", "str_pad(year($1), 4, pad = \"0\")");

    private RTimes() {}

    static List<String> names(Enum<?>[] values, TextStyle style) {
        return Stream.of(values)
                .map(value -> value.name().charAt(0)
                        + value.name()
                                .substring(
                                        1,
                                        style == TextStyle.FULL ? value.name().length() : 3)
                                .toLowerCase(Locale.ROOT))
                .toList();
    }

    private static String weekdays(TextStyle style) {
        return names(DayOfWeek.values(), style).stream()
                .map(Code::quoted)
                .collect(Collectors.joining(", ", "c(", ")[wday($1, week_start = 1)]"));
    }

    static Code cast(Cast cast, RExpressions r) {
        Expression value = cast.value();
        DataType from = value.type();
        DataType to = cast.type();
        Code zone = Code.closed(Code.quoted(to.zone()));
        Optional<Call> startOfDay = Expressions.callOf(Operation.START_OF, value)
                .filter(start ->
                        to.kind() == ColumnType.DATE && !start.argument(1).equals(Literal.of("hour")));
        if (startOfDay.isPresent()) {
            return startOf(startOfDay.get(), DataType.DATE, r);
        }
        if (to.isInstant()) {
            return from.isInstant()
                    ? r.fill("with_tz($1, $2)", r.value(value), zone)
                    : r.fill("on_clocks($1, $2)", r.value(value.as(DataType.DATE_AND_TIME)), zone);
        }
        if (to.kind() == ColumnType.TEXT) {
            return from.kind() == ColumnType.DATE
                    ? r.fill("format($1)", r.value(value))
                    : from.kind() == ColumnType.TIME
                            ? r.fill("time_text($1, \"%H:%M:%S\")", r.value(value))
                            : r.fill("time_text($1, \"%Y-%m-%d %H:%M:%S\")", r.value(value.as(DataType.DATE_AND_TIME)));
        }
        if (from.kind() == to.kind()) {
            return from.isInstant() && !from.zone().equals(Column.UTC)
                    ? r.fill("force_tz($1, \"UTC\")", r.value(value))
                    : r.value(value);
        }
        return r.fill(
                to.kind() == ColumnType.DATE
                        ? "as_date($1)"
                        : to.kind() == ColumnType.TIME ? "hms::as_hms($1)" : "as_datetime($1)",
                r.value(value));
    }

    static Code startOf(Call call, DataType type, RExpressions r) {
        boolean weeks = call.argument(1).equals(Literal.of("week"));
        return r.fill(
                weeks ? "floor_date($1, $2, week_start = 1)" : "floor_date($1, $2)",
                List.of(call.argument(0).as(type), call.argument(1)));
    }

    /** A value whose hours, minutes and seconds lubridate can give. */
    static Code clock(Expression time, RExpressions r) {
        return time.kind() == ColumnType.TIME ? r.fill("as_datetime(as.numeric($1))", r.value(time)) : r.value(time);
    }

    static Code formatted(Call call, RExpressions r) {
        String pattern = Literal.text(call.argument(1)).orElseThrow();
        Expression value = call.argument(0);
        Code time = value.kind() == ColumnType.TIME
                ? r.fill("as_datetime(as.numeric($1), origin = \"1899-12-30\")", r.value(value))
                : value.kind() == ColumnType.DATE && pattern.matches("(?s).*%-?[HIMSp].*")
                        ? r.value(value.as(DataType.DATE_AND_TIME))
                        : r.value(value);
        if (pattern.matches("([^%]|%[YymdHIMS%])+")) {
            return r.fill("format($1, $2)", time, r.value(call.argument(1)));
        }
        List<String> pieces = new ArrayList<>();
        for (String piece :
                PIECE.matcher(pattern).results().map(MatchResult::group).toList()) {
            String template = piece.matches("%[ymdHIMSjVG]")
                    ? "format($1, \"" + piece + "\")"
                    : UNPADDED.getOrDefault(piece, NAMED.get(piece));
            if (template == null && piece.startsWith("%") && !piece.equals("%%")) {
                throw new Inexpressible("It cannot write " + piece + " in a date.");
            }
            pieces.add(
                    template == null
                            ? Code.quoted(piece.replace("%%", "%"))
                            : r.fill(template, time).text());
        }
        if (pieces.stream().allMatch(piece -> piece.startsWith("\""))) {
            return r.fill("case_when(!is.na($1) ~ $2)", time, r.value(Literal.of(pattern.replace("%%", "%"))));
        }
        return Code.closed(NAMED.containsKey(pattern) ? pieces.get(0) : RSyntax.call("str_c", pieces));
    }
}
