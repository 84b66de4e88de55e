package wigeon.engine.step.condition;

import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DatePart;
import wigeon.engine.schema.Derivation;
import wigeon.engine.sql.Sql;
import wigeon.engine.step.input.Input;

/** Conditions on folder columns that follow from a range of the date they came from. They change no result. Each names one column, because DuckDB skips no files for a test of two. */
final class FolderHints {
    private static final int DAYS_IN_A_YEAR = 366;

    private FolderHints() {}

    /** Conditions that hold for every row whose date is from {@code first} to {@code last}; null is an open end. */
    static List<String> implied(Input input, Column date, @Nullable ZonedDateTime first, @Nullable ZonedDateTime last) {
        List<Derivation> derivations = input.derivations().stream()
                .filter(derivation -> derivation.dateColumn().equalsIgnoreCase(date.name()))
                .filter(derivation -> input.column(derivation.column()).type() == ColumnType.WHOLE_NUMBER)
                .toList();
        List<String> hints = new ArrayList<>();
        for (Derivation derivation : derivations) {
            ZoneId zone = ZoneId.of(date.isInstant() ? derivation.zone() : Column.UTC);
            LocalDate from = first == null ? null : day(first, zone, -1);
            LocalDate to = last == null ? null : day(last, zone, 1);
            String folder = Sql.name(derivation.column());
            if (derivation.part() == DatePart.YEAR) {
                Optional.ofNullable(from).ifPresent(day -> hints.add(folder + " >= " + day.getYear()));
                Optional.ofNullable(to).ifPresent(day -> hints.add(folder + " <= " + day.getYear()));
            } else if (from != null
                    && to != null
                    && !from.isAfter(to)
                    && ChronoUnit.DAYS.between(from, to) < DAYS_IN_A_YEAR) {
                hints.add(from.datesUntil(to.plusDays(1))
                        .map(day -> String.valueOf(part(day, derivation.part())))
                        .distinct()
                        .collect(Collectors.joining(", ", "list_contains([", "], " + folder + ")")));
            }
        }
        return hints;
    }

    /** Clocks that go back over midnight revisit a date, so near a change the range grows by a day {@code outwards}. */
    private static LocalDate day(ZonedDateTime moment, ZoneId zone, int outwards) {
        ZonedDateTime local = moment.withZoneSameInstant(zone);
        boolean steady =
                local.minusHours(24).getOffset().equals(local.plusHours(24).getOffset());
        return local.toLocalDate().plusDays(steady ? 0 : outwards);
    }

    private static int part(LocalDate day, DatePart part) {
        return switch (part) {
            case YEAR -> day.getYear();
            case MONTH -> day.getMonthValue();
            case DAY -> day.getDayOfMonth();
            case DAY_OF_YEAR -> day.getDayOfYear();
        };
    }
}
