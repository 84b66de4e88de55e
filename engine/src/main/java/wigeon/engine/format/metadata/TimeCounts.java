package wigeon.engine.format.metadata;

import java.time.DayOfWeek;
import java.time.Month;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.arrow.vector.types.TimeUnit;
import wigeon.engine.duckdb.Session;
import wigeon.engine.source.values.Spelling;

/** SQL for durations and periods, which are stored as counts of a unit. */
public final class TimeCounts {
    private static final Pattern FREQUENCY = Pattern.compile("\\d*([a-zA-Z]+)(?:-([A-Z]{3}))?");
    private static final String EPOCH = "DATE '1970-01-01'";
    private static final int MONTHS_A_YEAR = 12;

    private TimeCounts() {}

    public static String micros(String count, TimeUnit unit) {
        return switch (unit) {
            case SECOND -> "CAST(" + count + " AS BIGINT) * 1000000";
            case MILLISECOND -> "CAST(" + count + " AS BIGINT) * 1000";
            case MICROSECOND -> count;
            case NANOSECOND -> count + " // 1000";
        };
    }

    /** Whether a count of nanoseconds is ever finer than a microsecond. */
    public static boolean hasNanoseconds(Session session, String from, String count) {
        return !session.rows("SELECT 1 FROM " + from + " WHERE " + count + " % 1000 <> 0 LIMIT 1")
                .isEmpty();
    }

    static String duration(String count, TimeUnit unit) {
        return "to_microseconds(" + micros(count, unit) + ")";
    }

    /** DuckDB's durations end at microseconds, so finer ones are text. */
    static String fineDuration(String nanoseconds) {
        return nanoseconds + " || ' ns'";
    }

    /** When a period of pandas begins. Its frequency may name the month or weekday on which years, quarters or weeks end. */
    static Optional<RestoredScan.Value> periodStart(String count, String frequency) {
        Matcher parts = FREQUENCY.matcher(frequency);
        if (!parts.matches()) {
            return Optional.empty();
        }
        String end = Objects.requireNonNullElse(parts.group(2), "");
        int lastMonth = position(Month.values(), end);
        int lastDay = position(DayOfWeek.values(), end);
        // Day 0 is a Thursday, and working days are counted from the Monday before.
        String weekday = "((" + count + " + 3) % 5 + 5) % 5";
        return Optional.ofNullable(
                switch (parts.group(1)) {
                    case "Y", "A" ->
                        date("to_months(CAST(12 * " + count + " - " + (MONTHS_A_YEAR - lastMonth) + " AS INTEGER))");
                    case "Q" ->
                        date("to_months(CAST(3 * " + count + " - " + (MONTHS_A_YEAR - lastMonth) + " AS INTEGER))");
                    case "M" -> date("to_months(CAST(" + count + " AS INTEGER))");
                    case "W" -> days("7 * " + count + " - " + (10 - lastDay % 7));
                    case "B" -> days("(" + count + " + 3 - " + weekday + ") // 5 * 7 + " + weekday + " - 3");
                    case "D" -> days(count);
                    case "h", "H" -> time(count + " * 3600", TimeUnit.SECOND);
                    case "min", "T" -> time(count + " * 60", TimeUnit.SECOND);
                    case "s", "S" -> time(count, TimeUnit.SECOND);
                    case "ms", "L" -> time(count, TimeUnit.MILLISECOND);
                    case "us", "U" -> time(count, TimeUnit.MICROSECOND);
                    case "ns", "N" -> new RestoredScan.Value("make_timestamp_ns(" + count + ")", "TIMESTAMP_NS");
                    default -> null;
                });
    }

    /** From 1; that of the last if none is named. */
    private static int position(Enum<?>[] all, String shortName) {
        return IntStream.range(0, all.length)
                        .filter(index -> all[index].name().substring(0, 3).equals(shortName))
                        .findFirst()
                        .orElse(all.length - 1)
                + 1;
    }

    private static RestoredScan.Value days(String count) {
        return date(Spelling.cast(count, "INTEGER"));
    }

    private static RestoredScan.Value date(String sinceEpoch) {
        return new RestoredScan.Value(Spelling.cast(EPOCH + " + " + sinceEpoch, "DATE"), "DATE");
    }

    private static RestoredScan.Value time(String count, TimeUnit unit) {
        return new RestoredScan.Value("make_timestamp(" + micros(count, unit) + ")", "TIMESTAMP");
    }
}
