package wigeon.engine.chart;

import java.util.List;
import java.util.stream.Stream;
import wigeon.engine.TestEngine;
import wigeon.engine.chart.query.Charts;
import wigeon.engine.duckdb.Session;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.job.Job;
import wigeon.engine.relation.Ordering;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.SortNode;
import wigeon.engine.relation.StoredNode;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Query;

/** Charts of a SELECT, on the real engine. */
public final class TestCharts {
    private TestCharts() {}

    /** {@code order} is like "v DESC". */
    public static Relation query(String select, String... order) {
        try (Session session = TestEngine.engine().database().session(new Job())) {
            return sorted(select, session.describe(select), order);
        }
    }

    public static Relation sorted(String select, Schema schema, String... order) {
        Relation rows = new StoredNode(Query.of("data", "Test rows", select, schema), Ordering.AS_READ);
        List<OrderKey> keys = Stream.of(order)
                .map(key -> new OrderKey(
                        schema.find(key.replaceAll("\"| DESC.*", "")).orElseThrow(), key.contains(" DESC")))
                .toList();
        return keys.isEmpty() ? rows : new SortNode(rows, keys);
    }

    public static ChartData chart(ChartSpec spec, String select, String... order) {
        return chart(spec, query(select, order));
    }

    public static ChartData chart(ChartSpec spec, Relation rows) {
        return Charts.compute(TestEngine.engine().database(), rows, rows, spec, new Job());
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
