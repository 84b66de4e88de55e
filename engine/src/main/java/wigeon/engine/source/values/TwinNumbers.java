package wigeon.engine.source.values;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Looks for one number written in two ways, as 250.10 and 250.1 are. Beyond the first few it looks only where the places
 * vary and some end in zero, so that neither fixed nor shortest spellings cost any time.
 */
final class TwinNumbers {
    private static final int FIRST_FEW = 32;
    private static final int MOST_KEPT = 4096;

    /** The two spellings, once found. */
    List<String> found = List.of();

    private transient Map<BigDecimal, BigDecimal> byValue = new HashMap<>();
    private transient int seen;
    private transient int firstPlaces;
    private transient boolean placesVary;
    private transient boolean endsInZero;

    void add(long mantissa, int places) {
        firstPlaces = seen == 0 ? places : firstPlaces;
        placesVary |= places != firstPlaces;
        endsInZero |= places > 1 && mantissa % 10 == 0;
        if (found.isEmpty() && (seen < FIRST_FEW || (placesVary && endsInZero))) {
            seen = Math.min(FIRST_FEW, seen + 1);
            BigDecimal number = BigDecimal.valueOf(mantissa, places);
            BigDecimal value = number.stripTrailingZeros();
            BigDecimal earlier = byValue.size() < MOST_KEPT ? byValue.putIfAbsent(value, number) : byValue.get(value);
            if (earlier != null && earlier.scale() != places) {
                found = List.of(earlier.toPlainString(), number.toPlainString());
            }
        }
    }

    void merge(TwinNumbers later) {
        found = found.isEmpty() ? later.found : found;
        later.byValue.values().forEach(number -> add(number.unscaledValue().longValue(), number.scale()));
    }

    /** Keeps only what has been found. Files may differ in their places without meaning anything by it. */
    void forget() {
        byValue = new HashMap<>();
    }
}
