package wigeon.engine.chart;

import java.util.List;

/**
 * The numbers behind a chart: few enough to draw, however many rows they stand for.
 *
 * @param series those of the first measure, then one for each further measure
 * @param marks of each kind in order of panel, series and x; points follow boxes
 * @param measures one at least
 * @param notes a sentence for each thing that the reader could not otherwise see, such as rows left out
 */
public record ChartData(
        Scale x,
        Scale y,
        ChartSplit series,
        ChartSplit panels,
        List<Mark> marks,
        List<Measured> measures,
        List<String> notes) {
    public ChartData {
        marks = List.copyOf(marks);
        measures = List.copyOf(measures);
        notes = List.copyOf(notes);
    }

    public <T extends Mark> List<T> marks(Class<T> kind) {
        return marks.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public Measured measure() {
        return measures.get(0);
    }

    /** How many of the series belong to the first measure. */
    public int firstSeries() {
        return series.size() - measures.size() + 1;
    }

    public Measured measureOf(int seriesIndex) {
        return measures.get(Math.max(0, seriesIndex - firstSeries() + 1));
    }
}
