package wigeon.engine.chart;

import java.util.List;

/**
 * The numbers behind a chart: few enough to draw, however many rows they stand for.
 *
 * @param marks in order of panel, series and x; points follow boxes
 * @param combined whether any mark combines several rows into one number
 * @param notes a sentence for each thing that the reader could not otherwise see, such as rows left out
 */
public record ChartData(
        Scale x,
        Scale y,
        ChartSplit series,
        ChartSplit panels,
        List<Mark> marks,
        boolean combined,
        List<String> notes) {
    public ChartData {
        marks = List.copyOf(marks);
        notes = List.copyOf(notes);
    }

    public <T extends Mark> List<T> marks(Class<T> kind) {
        return marks.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
