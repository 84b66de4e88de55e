package wigeon.engine.chart;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;

/** The periods that times are grouped by, shortest first. Weeks start on Monday. */
public enum TimeStep {
    MILLISECOND(1, ChronoUnit.MILLIS, "d MMM u, ", "HH:mm:ss.SSS"),
    SECOND(1, ChronoUnit.SECONDS, "d MMM u, ", "HH:mm:ss"),
    MINUTE(1, ChronoUnit.MINUTES, "d MMM u, ", "HH:mm"),
    HOUR(1, ChronoUnit.HOURS, "d MMM u, ", "HH:mm"),
    DAY(1, ChronoUnit.DAYS, "d MMM u", ""),
    WEEK(1, ChronoUnit.WEEKS, "'Week of' d MMM u", ""),
    MONTH(1, ChronoUnit.MONTHS, "MMM u", ""),
    QUARTER(3, ChronoUnit.MONTHS, "'Q'Q u", ""),
    YEAR(1, ChronoUnit.YEARS, "u", ""),
    DECADE(1, ChronoUnit.DECADES, "u's'", ""),
    CENTURY(1, ChronoUnit.CENTURIES, "u's'", "");

    private final int count;
    private final ChronoUnit unit;
    private final DateTimeFormatter withDate;
    private final DateTimeFormatter clockOnly;

    TimeStep(int count, ChronoUnit unit, String datePattern, String clockPattern) {
        this.count = count;
        this.unit = unit;
        withDate = DateTimeFormatter.ofPattern(datePattern + clockPattern, Locale.US);
        clockOnly = DateTimeFormatter.ofPattern(clockPattern.isEmpty() ? "HH:mm" : clockPattern, Locale.US);
    }

    public static LocalDateTime time(double position) {
        return LocalDateTime.ofInstant(Instant.ofEpochMilli((long) position), ZoneOffset.UTC);
    }

    public static double position(LocalDateTime time) {
        return (double) time.toInstant(ZoneOffset.UTC).toEpochMilli();
    }

    /** The usual length. */
    public double milliseconds() {
        return (double) unit.getDuration().toMillis() * count;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public double move(double position, int steps) {
        return position(time(position).plus((long) steps * count, unit));
    }

    String describe(LocalDateTime time, boolean dated) {
        return (dated ? withDate : clockOnly).format(time);
    }
}
