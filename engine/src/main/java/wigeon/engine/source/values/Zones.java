package wigeon.engine.source.values;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.regex.Pattern;
import wigeon.engine.schema.Column;

/** Time zones under names that both Java and DuckDB know. */
public final class Zones {
    private static final Pattern OFFSET = Pattern.compile("GMT([-+](0\\d|1[0-4]):[0-5]\\d)");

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
            return Optional.of(offset.equals(ZoneOffset.UTC) ? Column.UTC : "GMT" + offset)
                    .filter(Zones::isKnown);
        } catch (DateTimeException unknown) {
            return Optional.empty();
        }
    }

    public static String toArrow(String zone) {
        return OFFSET.matcher(zone).replaceFirst("$1");
    }
}
