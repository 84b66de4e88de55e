package wigeon.ui.chart.draw;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jfree.data.Range;
import wigeon.engine.chart.Scale;
import wigeon.engine.chart.TimeStep;
import wigeon.engine.schema.ColumnFormat;
import wigeon.ui.chart.draw.Axis.Tick;

/** The ways to label an axis of times, from the closest ticks to the furthest apart. */
final class TimeTicks {
    private static final List<Spacing> SPACINGS = Stream.of(
                    spacings(ChronoUnit.MILLIS, "HH:mm:ss.SSS", "d MMM u", 1, 5, 20, 100, 500),
                    spacings(ChronoUnit.SECONDS, "HH:mm:ss", "d MMM u", 1, 2, 5, 15, 30),
                    spacings(ChronoUnit.MINUTES, "HH:mm", "d MMM u", 1, 2, 5, 15, 30),
                    spacings(ChronoUnit.HOURS, "HH:mm", "d MMM u", 1, 2, 3, 6, 12),
                    spacings(ChronoUnit.DAYS, "d MMM", "u", 1, 2, 7, 14),
                    spacings(ChronoUnit.MONTHS, "MMM", "u", 1, 2, 3, 6),
                    spacings(ChronoUnit.YEARS, "u", "", 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000, 100_000))
            .flatMap(Function.identity())
            .toList();

    private static final DateTimeFormatter QUARTER = DateTimeFormatter.ofPattern("'Q'Q", Locale.US);
    private static final LocalDateTime A_MONDAY = LocalDateTime.of(2001, 1, 1, 0, 0);

    /** A second line, the {@code context}, shows under the first tick and wherever it changes. */
    private record Spacing(int count, ChronoUnit unit, DateTimeFormatter label, DateTimeFormatter context) {
        double milliseconds() {
            return (double) unit.getDuration().toMillis() * count;
        }
    }

    private TimeTicks() {}

    static Stream<List<Tick>> choices(Scale.Times times, Range range, int most) {
        // Weeks are labelled by the day as well as by the month, but months never by the day.
        double closest = Math.max(range.getLength() / most, times.step().milliseconds() * 0.99);
        return SPACINGS.stream()
                .filter(spacing -> spacing.milliseconds() >= closest)
                .filter(spacing -> times.dated() || spacing.unit().isTimeBased())
                .map(spacing -> worded(ticks(named(spacing, times), range, times.dated()), times));
    }

    private static Spacing named(Spacing spacing, Scale.Times times) {
        return times.step() == TimeStep.QUARTER && spacing.unit() == ChronoUnit.MONTHS
                ? new Spacing(spacing.count(), spacing.unit(), QUARTER, spacing.context())
                : spacing;
    }

    /** In the column's own pattern, as long as that tells the ticks apart. The calendar's labels suit months and the like as they are. */
    private static List<Tick> worded(List<Tick> ticks, Scale.Times times) {
        if (times.format() == null
                || List.of(ColumnFormat.MONTH, ColumnFormat.QUARTER, ColumnFormat.YEAR)
                        .contains(times.format())) {
            return ticks;
        }
        List<Tick> own = ticks.stream()
                .map(tick -> new Tick(tick.place(), times.describe(tick.place())))
                .toList();
        return own.stream().map(Tick::lines).distinct().count() == own.size() ? own : ticks;
    }

    private static List<Tick> ticks(Spacing spacing, Range range, boolean dated) {
        LocalDateTime origin = spacing.unit() == ChronoUnit.YEARS ? A_MONDAY.withYear(0) : A_MONDAY;
        long before =
                Math.floorDiv(spacing.unit().between(origin, TimeStep.time(range.getLowerBound())), spacing.count());
        List<Tick> ticks = new ArrayList<>();
        String lastContext = "";
        for (LocalDateTime time = origin.plus((before - 1) * spacing.count(), spacing.unit());
                TimeStep.position(time) <= range.getUpperBound();
                time = time.plus(spacing.count(), spacing.unit())) {
            if (range.contains(TimeStep.position(time))) {
                String label = spacing.label().format(time);
                String context = dated ? spacing.context().format(time) : "";
                ticks.add(new Tick(
                        TimeStep.position(time),
                        context.equals(lastContext) ? List.of(label) : List.of(label, context)));
                lastContext = context;
            }
        }
        return ticks;
    }

    private static Stream<Spacing> spacings(ChronoUnit unit, String label, String context, int... counts) {
        return Arrays.stream(counts)
                .mapToObj(count -> new Spacing(
                        count,
                        unit,
                        DateTimeFormatter.ofPattern(label, Locale.US),
                        DateTimeFormatter.ofPattern(context, Locale.US)));
    }
}
