package wigeon.engine.chart;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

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
        static final Categories SINGLE = new Categories(List.of(Category.of("")));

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
    record Numbers(boolean whole, boolean plain, boolean log) implements Scale {
        @Override
        public String describe(double position) {
            BigDecimal number = BigDecimal.valueOf(position);
            int digits = Math.max(4, number.precision() - number.scale() + 2);
            return exactly(number.round(new MathContext(digits)));
        }

        public String exactly(BigDecimal number) {
            BigDecimal bare = number.stripTrailingZeros();
            if (Math.abs(bare.precision() - bare.scale()) > 20) {
                return bare.toString();
            }
            return String.format(Locale.US, (plain ? "%." : "%,.") + Math.max(0, bare.scale()) + "f", bare);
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
     */
    record Times(TimeStep step, boolean dated, boolean centred) implements Scale {
        @Override
        public String describe(double position) {
            return step.describe(TimeStep.time(position), dated);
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
}
