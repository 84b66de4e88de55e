package wigeon.engine.chart;

import org.jspecify.annotations.Nullable;

/**
 * What one set of a chart's numbers is.
 *
 * @param column null where rows are counted
 * @param combined whether any mark makes one number of several rows
 * @param statistic whether the column holds averages or the like already
 * @param line whether it is a further measure that is drawn as a line
 */
public record Measured(
        @Nullable String column,
        Combine combine,
        boolean combined,
        boolean statistic,
        boolean line,
        Scale.Numbers numbers) {
    /** Whether its numbers can be added up to a whole. */
    public boolean additive() {
        return column == null || combine == Combine.COUNT || (!statistic && (!combined || combine == Combine.SUM));
    }
}
