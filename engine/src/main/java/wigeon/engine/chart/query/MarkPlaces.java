package wigeon.engine.chart.query;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import wigeon.engine.chart.Category;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartSplit;
import wigeon.engine.chart.Mark;
import wigeon.engine.chart.Measured;
import wigeon.engine.chart.Scale;
import wigeon.engine.duckdb.Row;

/** Reads a mark's panel, series and x from the first three cells of a row. Only splits that hold rows are kept. */
final class MarkPlaces {
    private final Groupings groupings;
    private final List<Double> panelKeys;
    private final List<Double> seriesKeys;

    MarkPlaces(Groupings groupings, List<Row> rows) {
        this.groupings = groupings;
        panelKeys = keys(rows, 0);
        seriesKeys = keys(rows, 1);
    }

    int panel(Row row) {
        return panelKeys.indexOf(row.number(0));
    }

    int series(Row row) {
        return seriesKeys.indexOf(row.number(1));
    }

    int seriesCount() {
        return seriesKeys.size();
    }

    double x(Row row) {
        return groupings.x().position(row.number(2));
    }

    ChartSplit series() {
        return split(groupings.series(), seriesKeys);
    }

    ChartSplit panels() {
        return split(groupings.panels(), panelKeys);
    }

    /** A series that no column splits off is called after its measure's column. */
    ChartData data(Scale y, List<? extends Mark> marks, List<Measured> measures, List<String> notes) {
        List<Category> named = measures.stream()
                .map(measure -> Category.of(Objects.requireNonNullElse(measure.column(), "")))
                .toList();
        ChartSplit series = groupings.series().equals(Grouping.NONE)
                ? new ChartSplit(named, false)
                : new ChartSplit(
                        Stream.concat(series().parts().stream(), named.stream().skip(1))
                                .toList(),
                        series().ordered());
        return new ChartData(groupings.x().scale(), y, series, panels(), List.copyOf(marks), measures, notes);
    }

    private static List<Double> keys(List<Row> rows, int cell) {
        return rows.stream().map(row -> row.number(cell)).distinct().sorted().toList();
    }

    private static ChartSplit split(Grouping grouping, List<Double> keys) {
        return new ChartSplit(keys.stream().map(key -> category(grouping, key)).toList(), grouping.ordered());
    }

    private static Category category(Grouping grouping, double key) {
        if (grouping.scale() instanceof Scale.Categories named) {
            return named.categories().get((int) key);
        }
        if (Double.isNaN(key)) {
            return Category.MISSING;
        }
        return Category.of(
                grouping.scale() instanceof Scale.Numbers numbers
                        ? numbers.exactly(BigDecimal.valueOf(key))
                        : grouping.scale().describe(grouping.position(key)));
    }
}
