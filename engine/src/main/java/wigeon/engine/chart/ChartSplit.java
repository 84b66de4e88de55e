package wigeon.engine.chart;

import java.util.List;

/**
 * The series or the panels of a chart; a single one without a name if no column splits it.
 *
 * @param ordered whether they have an order of their own, as numbers, times and months do
 */
public record ChartSplit(List<Category> parts, boolean ordered) {
    public ChartSplit {
        parts = List.copyOf(parts);
    }

    public int size() {
        return parts.size();
    }

    public String label(int index) {
        return parts.get(index).label();
    }
}
