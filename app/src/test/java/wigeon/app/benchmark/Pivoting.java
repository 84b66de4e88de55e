package wigeon.app.benchmark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import wigeon.engine.job.Job;
import wigeon.engine.pivot.PivotField;
import wigeon.engine.pivot.PivotFigures;
import wigeon.engine.pivot.PivotSpec;
import wigeon.engine.pivot.PivotTable;
import wigeon.engine.pivot.PivotValue;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.words.Words;

/** A pivot table of 50 million rows of Parquet, beside the same figures from typed SQL. */
final class Pivoting {
    private static final int RUNS = 7;
    private static final PivotField SHOP = PivotField.of("shop");
    private static final PivotField PRODUCT = PivotField.of("product");
    private static final PivotValue SUM = PivotValue.of(Statistic.SUM, "amount");

    private Pivoting() {}

    private record Case(String name, PivotSpec pivot, String sql) {}

    static void measure(BenchmarkData data) throws Exception {
        Path file = data.sales();
        Dataset dataset = data.engine().sources().openChecked(SourceSpec.of(file), new Job());
        System.out.println("\n" + Words.count(dataset.rows().orElseThrow(), "row"));
        Timings.table("Pivot", "Wigeon", "By hand", "Ratio", "Wigeon’s processor time", "By hand", "Ratio");
        for (Case each : List.of(
                new Case(
                        "Sum by product and shop",
                        PivotSpec.of(List.of(PRODUCT), List.of(SHOP), SUM),
                        "SELECT product, shop, sum(amount) FROM %s GROUP BY ROLLUP (product), ROLLUP (shop)"),
                new Case(
                        "Sum and average by shop, then month",
                        PivotSpec.of(
                                List.of(SHOP, new PivotField("sold", PivotField.By.MONTH)),
                                List.of(),
                                SUM,
                                PivotValue.of(Statistic.AVERAGE, "amount")),
                        "SELECT shop, date_trunc('month', sold) AS month, sum(amount), avg(amount) FROM %s GROUP BY ROLLUP (shop, month)"),
                new Case(
                        "Median by shop",
                        PivotSpec.of(List.of(SHOP), List.of(), PivotValue.of(Statistic.MEDIAN, "amount")),
                        "SELECT shop, median(amount) FROM %s GROUP BY ROLLUP (shop)"))) {
            compare(data, dataset, each, each.sql().formatted(ByHand.parquet(file.toString())));
        }
    }

    private static PivotTable pivot(BenchmarkData data, Dataset dataset, PivotSpec spec) {
        return new PivotTable(
                spec, PivotFigures.compute(data.engine().database(), new ScanNode(dataset), spec, new Job()));
    }

    private static void compare(BenchmarkData data, Dataset dataset, Case each, String sql) throws Exception {

        List<Timings.Taken> ours = new ArrayList<>();
        List<Timings.Taken> theirs = new ArrayList<>();
        try (ByHand byHand = new ByHand()) {
            PivotTable table = pivot(data, dataset, each.pivot());
            if (table.rows().size()
                            * table.columns().size()
                            / each.pivot().values().size()
                    != byHand.run(sql)) {
                throw new IllegalStateException("The answers differ in size: " + each.name());
            }
            for (int run = 0; run < data.runs(RUNS); run++) {
                ours.add(Timings.taken(() -> pivot(data, dataset, each.pivot())));
                theirs.add(Timings.taken(() -> byHand.run(sql)));
            }
        }
        Timings.Taken wigeon = Timings.Taken.median(ours);
        Timings.Taken hand = Timings.Taken.median(theirs);
        Timings.row(
                each.name(),
                Timings.time(wigeon.seconds()),
                Timings.time(hand.seconds()),
                Timings.ratio(wigeon.seconds() / hand.seconds()),
                Timings.time(wigeon.processor()),
                Timings.time(hand.processor()),
                Timings.ratio(wigeon.processor() / hand.processor()));
    }
}
