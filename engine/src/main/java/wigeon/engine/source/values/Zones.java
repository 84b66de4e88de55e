package wigeon.engine.source.values;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import wigeon.engine.schema.Column;

/** Time zones under names that both Java and DuckDB know. */
public final class Zones {
    private static final Pattern OFFSET = Pattern.compile("GMT([-+](0\\d|1[0-4]):[0-5]\\d)");
    private static final int SECONDS_AN_HOUR = 3600;

    private Zones() {}

    public static boolean isKnown(String zone) {
        return zone.equals(Column.UTC)
                || OFFSET.matcher(zone).matches()
                || ZoneId.getAvailableZoneIds().contains(zone);
    }

    /** The zone that Arrow or pandas calls so: a name, or an offset such as +05:30. Empty if there is none. */
    public static Optional<String> ofArrow(String name) {
        try {
            ZoneId zone = ZoneId.of(name, ZoneId.SHORT_IDS);
            if (!(zone.normalized() instanceof ZoneOffset offset)) {
                return Optional.of(name).filter(Zones::isKnown);
            }
            int seconds = offset.getTotalSeconds();
            // The signs of the Etc zones are reversed.
            String whole = String.format(Locale.ROOT, "Etc/GMT%+d", -seconds / SECONDS_AN_HOUR);
            return Optional.of(seconds == 0 ? Column.UTC : seconds % SECONDS_AN_HOUR == 0 ? whole : "GMT" + offset)
                    .filter(Zones::isKnown);
        } catch (DateTimeException unknown) {
            return Optional.empty();
        }
    }

    public static String toArrow(String zone) {
        return OFFSET.matcher(zone).replaceFirst("$1");
    }
}
