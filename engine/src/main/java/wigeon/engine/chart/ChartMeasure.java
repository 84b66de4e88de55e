package wigeon.engine.chart;

import java.util.Objects;

/**
 * A further column of numbers on a chart.
 *
 * @param line whether it is drawn as a line over bars or areas, or else as one of them
 */
public record ChartMeasure(String column, Combine combine, boolean line) {
    public ChartMeasure {
        Objects.requireNonNull(column, "column");
        combine = Objects.requireNonNullElse(combine, Combine.AVERAGE);
    }
}
