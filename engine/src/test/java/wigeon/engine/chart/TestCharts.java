package wigeon.engine.chart;

import java.util.List;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.sql.Cte;
import wigeon.engine.sql.Query;

/** Charts of a SELECT, on the real engine. */
public final class TestCharts {
    private TestCharts() {}

    public static Query query(String select, String... order) {
        try (Session session = TestEngine.engine().database().session(new Job())) {
            return new Query(List.of(new Cte("data", "Test rows", select)), session.describe(select), List.of(order));
        }
    }

    public static ChartData chart(ChartSpec spec, String select, String... order) {
        return chart(spec, query(select, order));
    }

    public static ChartData chart(ChartSpec spec, Query query) {
        return Charts.compute(
                TestEngine.engine().database(), query, !query.order().isEmpty(), spec, new Job());
    }

    /** Each bar or point of a line as {@code x=value}, with ∅ for a gap. */
    public static List<String> amounts(ChartData data) {
        return data.marks(Mark.Amount.class).stream()
                .map(amount -> data.x().describe(amount.x()) + "="
                        + (Double.isNaN(amount.value()) ? "∅" : data.y().describe(amount.value())))
                .toList();
    }

    public static List<String> labels(ChartSplit split) {
        return split.parts().stream().map(Category::label).toList();
    }
}
