package wigeon.engine.chart;

import org.jspecify.annotations.Nullable;

/** The user's own title and axis labels. Each is null where the chart words it from the columns' names. */
public record Captions(
        @Nullable String title,
        @Nullable String x,
        @Nullable String y) {
    public static final Captions AUTOMATIC = new Captions(null, null, null);
}
