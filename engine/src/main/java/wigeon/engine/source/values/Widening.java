package wigeon.engine.source.values;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The type that holds the values of a column whose files give it different types. */
public final class Widening {

    private static final Map<String, Integer> WHOLE_DIGITS = Map.of(
            "TINYINT",
            3,
            "UTINYINT",
            3,
            "SMALLINT",
            5,
            "USMALLINT",
            5,
            "INTEGER",
            10,
            "UINTEGER",
            10,
            "BIGINT",
            19,
            "UBIGINT",
            20);
    private static final List<String> CLOCK_TYPES =
            List.of("DATE", "TIMESTAMP_S", "TIMESTAMP_MS", "TIMESTAMP", "TIMESTAMP_NS");
    public static final String NO_TYPE = "\"NULL\"";

    private Widening() {}

    /**
     * Text, where nothing narrower keeps every value.
     *
     * @param fitsDouble whether the values stored with a given exact type all survive as a DOUBLE
     */
    public static String of(Set<String> sqlTypes, Predicate<String> fitsDouble) {
        List<String> types =
                sqlTypes.stream().filter(type -> !type.equals(NO_TYPE)).toList();
        if (types.size() == 1) {
            return types.get(0);
        }
        if (types.isEmpty()) {
            return "VARCHAR";
        }
        if (CLOCK_TYPES.containsAll(types)) {
            return types.contains("TIMESTAMP_NS") ? "TIMESTAMP_NS" : "TIMESTAMP";
        }
        List<String> exact = types.stream()
                .filter(type -> !type.equals("FLOAT") && !type.equals("DOUBLE"))
                .toList();
        if (!exact.stream()
                .allMatch(type ->
                        WHOLE_DIGITS.containsKey(type) || Decimal.of(type).isPresent())) {
            return "VARCHAR";
        }
        if (exact.size() < types.size()) {
            return exact.stream()
                            .allMatch(type -> wholeDigits(type) + scale(type) <= Decimal.DIGITS_IN_DOUBLE
                                    || fitsDouble.test(type))
                    ? "DOUBLE"
                    : "VARCHAR";
        }
        if (WHOLE_DIGITS.keySet().containsAll(types) && !types.contains("UBIGINT")) {
            return "BIGINT";
        }
        int scale = types.stream().mapToInt(Widening::scale).max().orElse(0);
        int width = scale + types.stream().mapToInt(Widening::wholeDigits).max().orElse(0);
        // Files of up to 15 digits that differ by a few places need no more than the usual 18.
        boolean roomy = types.stream()
                .allMatch(type -> Decimal.of(type)
                                .filter(own -> own.digits() == Decimal.USUAL_DIGITS
                                        && scale - own.places() <= Decimal.USUAL_DIGITS - Decimal.DIGITS_IN_DOUBLE)
                                .isPresent()
                        && fitsDouble.test(type));
        if (roomy) {
            return new Decimal(Decimal.USUAL_DIGITS, scale).sqlType();
        }
        return width <= Decimal.MOST_DIGITS ? new Decimal(width, scale).sqlType() : "VARCHAR";
    }

    private static int wholeDigits(String type) {
        return Decimal.of(type).map(Decimal::wholeDigits).orElse(WHOLE_DIGITS.getOrDefault(type, Decimal.MOST_DIGITS));
    }

    private static int scale(String type) {
        return Decimal.of(type).map(Decimal::places).orElse(0);
    }
}
