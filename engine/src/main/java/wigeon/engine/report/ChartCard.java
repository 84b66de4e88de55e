package wigeon.engine.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.Objects;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.step.input.Rename;

/** A chart, which stays as it is when the one in the Chart tab changes. */
public record ChartCard(
        String table,
        ChartSpec chart,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        String title,

        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean half)
        implements DataCard {
    public ChartCard {
        Objects.requireNonNull(table, "table");
        Objects.requireNonNull(chart, "chart");
    }

    @Override
    public String name() {
        return "Chart of " + table;
    }

    @Override
    public ReportCard with(String newTitle, boolean newHalf) {
        return new ChartCard(table, chart, newTitle, newHalf);
    }

    @Override
    public DataCard onTable(String name) {
        return new ChartCard(name, chart, title, half);
    }

    @Override
    public DataCard renamed(Rename rename) {
        return new ChartCard(table, chart.renamed(rename.from(), rename.to()), title, half);
    }
}
