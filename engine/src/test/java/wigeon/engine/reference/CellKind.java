package wigeon.engine.reference;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;

/** The kinds of column in random tables. Each has few values, so that groups, ties and matches are common. */
public enum CellKind {
    WHOLE(DataType.WHOLE),
    TEXT(DataType.TEXT),
    DECIMAL(DataType.decimal(18, 2)),
    /** Only quarters, whose sums are the same in any order. Half of its missing values are stored as NaN. */
    FLOATING(DataType.FLOATING),
    /** Around a new year and a change of the clocks in {@link #ZONE}. */
    MOMENT(new DataType(Column.INSTANT, CellKind.ZONE, List.of()));

    public static final String ZONE = "America/New_York";

    private static final List<String> TEXTS =
            List.of("", "a", "A", "b", "é", "50%", "_", "o'k", "\"", "\\", "NULL", "'); --", " a", "x\ny");
    private static final List<String> DAYS = List.of("2020-12-31", "2021-01-01", "2021-03-14", "2021-07-01");

    @SuppressWarnings("ImmutableEnumChecker")
    private final DataType type;

    CellKind(DataType type) {
        this.type = type;
    }

    public DataType type() {
        return type;
    }

    public boolean isNumber() {
        return type.kind().isNumber();
    }

    public Object value(Random random) {
        return switch (this) {
            case WHOLE -> Values.exact(random.nextInt(9) - 2);
            case TEXT -> TEXTS.get(random.nextInt(TEXTS.size()));
            case DECIMAL -> BigDecimal.valueOf(random.nextInt(40) * 5L - 35, 2).stripTrailingZeros();
            case FLOATING -> (random.nextInt(16) - 4) / 4.0;
            case MOMENT ->
                Instant.parse(DAYS.get(random.nextInt(DAYS.size())) + "T00:00:00Z")
                        .plusSeconds(random.nextInt(5) * 9000L);
        };
    }

    /** The kind of a column that holds values of both. */
    public CellKind with(CellKind other) {
        if (isNumber() && other.isNumber()) {
            return compareTo(other) > 0 ? this : other;
        }
        return this == other ? this : TEXT;
    }

    /** A value of some kind in a column of this one. */
    public @Nullable Object hold(@Nullable Object value) {
        if (value == null) {
            return null;
        }
        return this == TEXT ? Values.text(value, ZONE) : this == FLOATING ? (Object) Figures.real(value) : value;
    }
}
