package wigeon.engine.chart;

import java.math.BigDecimal;
import java.util.List;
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

    double x(Row row) {
        return groupings.x().position(row.number(2));
    }

    ChartData data(Scale y, List<? extends Mark> marks, boolean combined, List<String> notes) {
        return new ChartData(
                groupings.x().scale(),
                y,
                split(groupings.series(), seriesKeys),
                split(groupings.panels(), panelKeys),
                List.copyOf(marks),
                combined,
                notes);
    }

    private static List<Double> keys(List<Row> rows, int cell) {
        return rows.stream().map(row -> row.number(cell)).distinct().sorted().toList();
    }

    private static ChartSplit split(Grouping grouping, List<Double> keys) {
        Scale scale = grouping.scale();
        if (scale instanceof Scale.Categories named) {
            return new ChartSplit(
                    keys.stream()
                            .map(key -> named.categories().get(key.intValue()))
                            .toList(),
                    false);
        }
        return new ChartSplit(keys.stream().map(key -> category(grouping, key)).toList(), true);
    }

    private static Category category(Grouping grouping, double key) {
        if (Double.isNaN(key)) {
            return Category.MISSING;
        }
        return Category.of(
                grouping.scale() instanceof Scale.Numbers numbers
                        ? numbers.exactly(BigDecimal.valueOf(key))
                        : grouping.scale().describe(grouping.position(key)));
    }
}
