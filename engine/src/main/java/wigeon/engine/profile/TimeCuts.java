package wigeon.engine.profile;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;

/** Cuts a stretch of time at whole seconds, minutes, hours, days, months or years, on the column's own clocks. */
final class TimeCuts {
    private static final DateTimeFormatter DATE_AND_TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);
    private static final List<Width> WIDTHS = Stream.of(
                    widths(ChronoUnit.SECONDS, 1, 5, 15, 30),
                    widths(ChronoUnit.MINUTES, 1, 5, 15, 30),
                    widths(ChronoUnit.HOURS, 1, 3, 6, 12),
                    widths(ChronoUnit.DAYS, 1, 2, 7),
                    widths(ChronoUnit.MONTHS, 1, 3, 6),
                    widths(ChronoUnit.YEARS, 1, 2, 5, 10, 20, 50, 100, 200, 500))
            .flatMap(Function.identity())
            .toList();

    private TimeCuts() {}

    static List<String> between(Column column, String minimum, String maximum) {
        LocalDateTime first = parse(column, minimum);
        LocalDateTime last = parse(column, maximum);
        return WIDTHS.stream()
                .filter(width ->
                        column.type() != ColumnType.DATE || width.unit().isDateBased())
                .map(width -> width.cuts(first, last))
                .filter(cuts -> cuts.size() < Ranges.MOST)
                .findFirst()
                .orElseThrow()
                .stream()
                .map(cut -> text(column, cut))
                // Where clocks change, two cuts can be one moment, or fall outside the values.
                .filter(cut -> !column.isInstant() || (cut.compareTo(minimum) > 0 && cut.compareTo(maximum) <= 0))
                .sorted()
                .distinct()
                .toList();
    }

    /** Throws a {@link DateTimeException} for a year before 1 or after 9999. */
    static LocalDateTime parse(Column column, String value) {
        if (column.isInstant()) {
            return OffsetDateTime.parse(value.replace(' ', 'T'))
                    .atZoneSameInstant(ZoneId.of(column.zone()))
                    .toLocalDateTime();
        }
        if (column.type() == ColumnType.TIME) {
            return LocalTime.parse(value).atDate(LocalDate.EPOCH);
        }
        return column.type() == ColumnType.DATE
                ? LocalDate.parse(value).atStartOfDay()
                : LocalDateTime.parse(value.replace(' ', 'T'));
    }

    private static String text(Column column, LocalDateTime cut) {
        if (column.isInstant()) {
            return DATE_AND_TIME.format(cut.atZone(ZoneId.of(column.zone())).withZoneSameInstant(ZoneOffset.UTC))
                    + "+00";
        }
        if (column.type() == ColumnType.TIME) {
            return DateTimeFormatter.ISO_LOCAL_TIME.format(cut);
        }
        return column.type() == ColumnType.DATE ? cut.toLocalDate().toString() : DATE_AND_TIME.format(cut);
    }

    private static Stream<Width> widths(ChronoUnit unit, int... amounts) {
        return Arrays.stream(amounts).mapToObj(amount -> new Width(unit, amount));
    }

    private record Width(ChronoUnit unit, int amount) {
        private static final LocalDateTime YEAR_ZERO = LocalDateTime.of(0, 1, 1, 0, 0);
        private static final LocalDateTime A_MONDAY = LocalDateTime.of(0, 1, 3, 0, 0);

        List<LocalDateTime> cuts(LocalDateTime first, LocalDateTime last) {
            LocalDateTime origin = unit == ChronoUnit.DAYS ? A_MONDAY : YEAR_ZERO;
            LocalDateTime start = origin.plus((unit.between(origin, first) / amount + 1) * amount, unit);
            return Stream.iterate(start, cut -> !cut.isAfter(last), cut -> cut.plus(amount, unit))
                    .limit(Ranges.MOST)
                    .toList();
        }
    }
}
