package wigeon.engine.format.excel;

import java.time.Duration;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Dates, times and elapsed times as strict workbooks and OpenDocument store them. */
final class IsoTimes {
    private static final Pattern FRACTION = Pattern.compile("\\.\\d+");
    private static final Pattern ZONE = Pattern.compile("(?<=:\\d\\d)(Z|[+-]\\d\\d:\\d\\d)$");
    private static final Pattern DATE = Pattern.compile("-?\\d{4,}-\\d\\d-\\d\\d");

    private IsoTimes() {}

    /** To the millisecond: the longer fractions come from counting in days, where 08:30 is 08:29:59.99999999979. */
    static String spell(String stored) {
        if (DATE.matcher(stored).matches()) {
            return stored;
        }
        Matcher fraction = FRACTION.matcher(stored);
        Duration rest =
                Duration.ofMillis(fraction.find() ? Math.round(1000 * Double.parseDouble(fraction.group())) : 0);
        String whole = fraction.replaceFirst("");
        if (whole.contains("P")) {
            Duration length =
                    Duration.parse(whole.replaceFirst("P0+Y0+M", "P")).abs().plus(rest);
            return (whole.startsWith("-") ? "-" : "")
                    + (length.toHours() < 10 ? "0" : "")
                    + length.toHours()
                    + clock(LocalTime.MIDNIGHT.plus(length)).substring(2);
        }
        Matcher zone = ZONE.matcher(whole);
        String offset = zone.find() ? zone.group() : "";
        String local = zone.replaceFirst("");
        if (local.indexOf('T') <= 0) {
            return clock(LocalTime.parse(local.replace("T", "")).plus(rest));
        }
        LocalDateTime moment = LocalDateTime.parse(local).plus(rest);
        boolean plainDate = moment.toLocalTime().equals(LocalTime.MIDNIGHT) && offset.length() <= 1;
        return moment.toLocalDate() + (plainDate ? "" : " " + clock(moment.toLocalTime()) + offset);
    }

    private static String clock(LocalTime time) {
        return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
    }
}
