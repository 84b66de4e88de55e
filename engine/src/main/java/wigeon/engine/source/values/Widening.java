package wigeon.engine.source.values;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import wigeon.engine.schema.DataType;

/** The type that holds the values of a column whose files give it different types. */
public final class Widening {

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
        List<DataType> exact = types.stream()
                .map(DataType::of)
                .filter(type -> !type.isFloating())
                .toList();
        if (!exact.stream()
                .allMatch(type -> type.kind().isNumber() && !type.sqlName().endsWith("HUGEINT"))) {
            return "VARCHAR";
        }
        if (exact.size() < types.size()) {
            return exact.stream()
                            .allMatch(type -> type.wholeDigits() + type.places() <= DataType.FLOATING_DIGITS
                                    || fitsDouble.test(type.sqlName()))
                    ? "DOUBLE"
                    : "VARCHAR";
        }
        if (exact.stream().allMatch(type -> !type.isDecimal() && type.fitsWhole())) {
            return "BIGINT";
        }
        int places = exact.stream().mapToInt(DataType::places).max().orElse(0);
        int digits =
                places + exact.stream().mapToInt(DataType::wholeDigits).max().orElse(0);
        // Files of up to 15 digits that differ by a few places need no more than the usual 18.
        boolean roomy = exact.stream()
                .allMatch(type -> type.equals(DataType.decimal(DataType.NARROW_DIGITS, type.places()))
                        && places - type.places() <= DataType.NARROW_DIGITS - DataType.FLOATING_DIGITS
                        && fitsDouble.test(type.sqlName()));
        if (roomy) {
            return DataType.decimal(DataType.NARROW_DIGITS, places).sqlName();
        }
        return digits <= DataType.MOST_DIGITS ? DataType.decimal(digits, places).sqlName() : "VARCHAR";
    }
}
