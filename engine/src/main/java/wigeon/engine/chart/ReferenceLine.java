package wigeon.engine.chart;

import org.jspecify.annotations.Nullable;

/** A line across a chart at one value of Y, such as a target. */
public record ReferenceLine(double value, @Nullable String label) {
    private static final double LARGEST = 1e290;

    public ReferenceLine {
        if (!allows(value)) {
            throw new IllegalArgumentException("value is too large");
        }
    }

    public static boolean allows(double value) {
        return Math.abs(value) <= LARGEST;
    }
}
