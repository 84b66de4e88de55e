package wigeon.engine.expression;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.words.Words;

/**
 * The stretch of time that a typed date stands for: a whole year, month or day, or one moment.
 *
 * @param end the first moment after it; equal to {@code start} for one moment
 */
public record TimeSpan(ZonedDateTime start, ZonedDateTime end) {
    private static final Pattern DATE =
            Pattern.compile("(\\d{4})(?:[-/](\\d{1,2})(?:[-/](\\d{1,2})(?:[ T]([\\d:.]+) ?(Z|[+-][\\d:]+)?)?)?)?");

    /** Reads 2021, 2021-03, 2021-03-31 or 2021-03-31 14:30, on the clocks of {@code zone} unless it has an offset. */
    public static TimeSpan parse(String text, ZoneId zone) {
        Matcher parts = DATE.matcher(text.strip());
        if (!parts.matches()) {
            throw new Problem(Words.quoted(text) + " is not a date. Write the year first, like 2021-03-31.");
        }
        try {
            LocalDate day = LocalDate.of(part(parts, 1), part(parts, 2), part(parts, 3));
            if (parts.group(4) == null) {
                ChronoUnit unit = parts.group(2) == null
                        ? ChronoUnit.YEARS
                        : parts.group(3) == null ? ChronoUnit.MONTHS : ChronoUnit.DAYS;
                return new TimeSpan(day.atStartOfDay(zone), day.plus(1, unit).atStartOfDay(zone));
            }
            ZonedDateTime moment = day.atTime(Literals.time(parts.group(4)))
                    .atZone(parts.group(5) == null ? zone : ZoneOffset.of(parts.group(5)))
                    .withZoneSameInstant(zone);
            return new TimeSpan(moment, moment);
        } catch (DateTimeException impossible) {
            throw new Problem(
                    "There is no such date as " + Words.quoted(text) + ". Write year, month and day, like 2021-03-31.");
        }
    }

    /** On the clocks that values of the type are read on. */
    public static TimeSpan parse(String text, DataType type) {
        return parse(text, ZoneId.of(type.isInstant() ? type.zone() : Column.UTC));
    }

    /** The moment that a constant date stands for, unless it is missing or without end. */
    public static Optional<ZonedDateTime> start(Literal date) {
        return Optional.ofNullable(date.value())
                .filter(DATE.asMatchPredicate())
                .map(text -> parse(text, date.type()).start());
    }

    public boolean isMoment() {
        return start.equals(end);
    }

    private static int part(Matcher parts, int group) {
        return parts.group(group) == null ? 1 : Integer.parseInt(parts.group(group));
    }
}
