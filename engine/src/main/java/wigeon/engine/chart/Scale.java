package wigeon.engine.chart;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.DataType;

/** What the positions along one axis mean. */
public sealed interface Scale {
    /** The value, or range of values, at a position, in full. */
    String describe(double position);

    /** Where the room for a bar or tile at this position begins. */
    default double start(double position) {
        return position - 0.5;
    }

    default double end(double position) {
        return position + 0.5;
    }

    default boolean log() {
        return false;
    }

    /** Positions count the categories from 0. */
    record Categories(List<Category> categories) implements Scale {
        public static final Categories SINGLE = new Categories(List.of(Category.of("")));

        public Categories {
            categories = List.copyOf(categories);
        }

        @Override
        public String describe(double position) {
            return categories.get((int) position).label();
        }
    }

    /**
     * Positions are the numbers themselves.
     *
     * @param plain whether they are years or ids, which take no thousands separator and are never shortened
     */
    record Numbers(boolean whole, boolean plain, boolean log, ColumnFormat.@Nullable Numeric format) implements Scale {
        public static final Numbers COUNTS = new Numbers(true, false, false, null);
        public static final Numbers SHARES = new Numbers(false, false, false, ColumnFormat.Numeric.percent(null));

        @Override
        public String describe(double position) {
            BigDecimal number = BigDecimal.valueOf(position);
            if (format != null && (format.decimals() != null || (format.hasUnit() && !whole))) {
                return cells().brief(number.toString());
            }
            int digits = Math.max(4, number.precision() - number.scale() + 2);
            return exactly(number.round(new MathContext(digits)));
        }

        public String exactly(BigDecimal number) {
            BigDecimal bare = inUnit(number).stripTrailingZeros();
            boolean thousands = !plain && (format == null || format.thousands() || format.isPercentage());
            return withUnit(
                    Math.abs(bare.precision() - bare.scale()) > 20
                            ? bare.toString()
                            : String.format(
                                    Locale.US, (thousands ? "%,." : "%.") + Math.max(0, bare.scale()) + "f", bare));
        }

        /** The number that is written: 12 for a fraction that is shown as 12%. */
        public BigDecimal inUnit(BigDecimal number) {
            return format != null && format.percent() ? number.scaleByPowerOfTen(2) : number;
        }

        /** Some digits with any currency or percent sign. */
        public String withUnit(String digits) {
            return format == null ? digits : cells().withUnit(digits);
        }

        private CellFormat cells() {
            return CellFormat.of(new Column("", DataType.FLOATING).formatted(format));
        }
    }

    /** Positions are the lower edges of equal ranges; on a log scale, {@code width} is in powers of ten. */
    record Bins(Numbers numbers, double width) implements Scale {
        /** Whether each holds a single whole number, and so is centred on it. */
        public boolean single() {
            return numbers.whole() && !log() && width == 1;
        }

        @Override
        public boolean log() {
            return numbers.log();
        }

        @Override
        public double start(double position) {
            return single() ? position - 0.5 : position;
        }

        @Override
        public double end(double position) {
            return log() ? position * Math.pow(10, width) : start(position) + width;
        }

        @Override
        public String describe(double position) {
            if (log()) {
                return numbers.describe(position) + " to under " + numbers.describe(end(position));
            }
            BigDecimal low = BigDecimal.valueOf(position);
            BigDecimal high = low.add(BigDecimal.valueOf(width));
            if (single()) {
                return numbers.exactly(low);
            }
            return numbers.exactly(low)
                    + (numbers.whole()
                            ? " to " + numbers.exactly(high.subtract(BigDecimal.ONE))
                            : " to under " + numbers.exactly(high));
        }
    }

    /**
     * Positions are the starts of periods, in milliseconds since 1970 on the column's own clocks.
     *
     * @param dated false for times of day
     * @param centred whether a bar stands on its period's label, or else covers the period as in a histogram
     * @param grouped whether the chart made these periods of the column's shorter ones
     */
    record Times(TimeStep step, boolean dated, boolean centred, boolean grouped, ColumnFormat.@Nullable Temporal format)
            implements Scale {
        @Override
        public String describe(double position) {
            LocalDateTime time = TimeStep.time(position);
            return format == null
                    ? step.describe(time, dated)
                    : CellFormat.of(new Column("", DataType.DATE_AND_TIME).formatted(format))
                            .brief(time.toString());
        }

        @Override
        public double start(double position) {
            return centred ? (step.move(position, -1) + position) / 2 : position;
        }

        @Override
        public double end(double position) {
            return centred ? (position + step.move(position, 1)) / 2 : step.move(position, 1);
        }
    }

    /**
     * Positions are those of a map.
     *
     * @param degrees whether they are longitudes and latitudes
     * @param side of the squares that rows are gathered into; 0 if they are not
     */
    record Coordinates(boolean degrees, double side) implements Scale {
        @Override
        public String describe(double position) {
            return side == 0 ? written(position) : written(position) + " to " + written(end(position));
        }

        @Override
        public double start(double position) {
            return position;
        }

        @Override
        public double end(double position) {
            return position + side;
        }

        private String written(double position) {
            return Numbers.COUNTS.exactly(BigDecimal.valueOf(position).setScale(6, RoundingMode.HALF_UP))
                    + (degrees ? "°" : "");
        }
    }
}
