package wigeon.engine.pivot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.display.DisplayCell;
import wigeon.engine.display.DisplayTable;
import wigeon.engine.expression.Literal;
import wigeon.engine.job.Job;
import wigeon.engine.pivot.PivotSpec.Part;
import wigeon.engine.pivot.PivotSpec.Side;
import wigeon.engine.query.Queries;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.GroupingSetsNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.step.measure.Statistic;

class PivotTableTest {
    private static final PivotValue SUM = PivotValue.of(Statistic.SUM, "n");
    private static final PivotSpec BY_ITEM_AND_SHOP = PivotSpec.of(fields("item"), fields("shop"), SUM);

    @TempDir
    Path folder;

    private Relation sales;

    @BeforeEach
    void makeSales() {
        sales = rows("""
                FROM (VALUES ('food', 'jam', 'a', 1, DATE '2024-02-03'), ('food', 'jam', 'a', 3, DATE '2024-12-31'),
                    ('food', 'jam', 'b', 6, DATE '2025-02-01'), ('food', 'Oats', 'b', 20, DATE '2025-04-01'),
                    ('drink', 'tea', NULL, 10, NULL)) AS t(kind, item, shop, n, day)""");
    }

    @Test
    void eachValueGetsItsColumnAndIsInTheTotal() {
        assertThat(lines(sales, BY_ITEM_AND_SHOP))
                .containsExactly(
                        "item|a|b|(missing)|Total",
                        "jam|4|6|–|10",
                        "Oats|–|20|–|20",
                        "tea|–|–|10|10",
                        "Total|4|26|10|40");
    }

    @Test
    void groupsHaveSubtotalsAndFold() {
        PivotSpec nested = PivotSpec.of(fields("kind", "item"), List.of(), SUM, PivotValue.of(Statistic.MEDIAN, "n"));

        assertThat(lines(sales, nested))
                .containsExactly(
                        "kind › item|Sum of n|Median of n",
                        "drink|10|10.0",
                        " tea|10|10.0",
                        "food|30|4.5",
                        " jam|10|3.0",
                        " Oats|20|20.0",
                        "Total|40|6.0");
        assertThat(lines(
                        sales,
                        nested.folding(Side.ROWS, List.of(GroupPath.of("food")))
                                .with(Part.SUBTOTALS, false)
                                .with(Part.TOTALS, false)))
                .endsWith("drink||", " tea|10|10.0", "food|30|4.5");
        assertThat(lines(
                        sales,
                        nested.withValues(List.of(SUM))
                                .swapped()
                                .folding(Side.COLUMNS, List.of(GroupPath.of("drink")))))
                .containsExactly("|drink|food|jam|Oats|Total|Total", "Total|10|10|20|30|40");
    }

    @Test
    void rowsSortByAnyFigureWithEmptyCellsLast() {
        assertThat(table(sales, BY_ITEM_AND_SHOP.sorted(new PivotSort(GroupPath.of("b"), 0, true)))
                        .rows())
                .containsExactly(GroupPath.of("Oats"), GroupPath.of("jam"), GroupPath.of("tea"), GroupPath.TOTAL);
        assertThat(table(sales, BY_ITEM_AND_SHOP.sorted(new PivotSort(GroupPath.of("b"), 0, false)))
                        .rows())
                .containsExactly(GroupPath.of("jam"), GroupPath.of("Oats"), GroupPath.of("tea"), GroupPath.TOTAL);
    }

    @Test
    void figuresShowAsAPercentOfTheRowTheColumnOrTheWhole() {
        Function<PivotValue.Whole, String> jam =
                whole -> lines(sales, BY_ITEM_AND_SHOP.withValues(List.of(SUM.asPercentOf(whole))))
                        .get(1);

        assertThat(jam.apply(PivotValue.Whole.ROW)).isEqualTo("jam|40.0%|60.0%|–|100.0%");
        assertThat(jam.apply(PivotValue.Whole.COLUMN)).isEqualTo("jam|100.0%|23.1%|–|25.0%");
        assertThat(jam.apply(PivotValue.Whole.ALL)).isEqualTo("jam|10.0%|15.0%|–|25.0%");
    }

    @Test
    void yearsCanBeSetBesideEachOtherByMonthOrQuarter() {
        Function<PivotField.By, List<String>> by = part -> lines(
                sales,
                PivotSpec.of(
                        List.of(new PivotField("day", PivotField.By.YEAR)), List.of(new PivotField("day", part)), SUM));

        assertThat(by.apply(PivotField.By.MONTH_OF_THE_YEAR))
                .startsWith("day (year)|February|April|December|(missing)|Total", "2024|1|–|3|–|4", "2025|6|20|–|–|26");
        assertThat(by.apply(PivotField.By.QUARTER_OF_THE_YEAR)).startsWith("day (year)|Q1|Q2|Q4|(missing)|Total");
        assertThat(by.apply(PivotField.By.QUARTER).get(0)).contains("Q1 2024|Q4 2024|Q1 2025|Q2 2025");
    }

    @Test
    void cellsAreShadedByValueAndTotalsAreNot() {
        assertThat(table(sales, BY_ITEM_AND_SHOP).display().rows().get(0))
                .extracting(DisplayCell::shade)
                .containsExactly(0.0, 0.2, 0.3, 0.0, 0.0);
    }

    @Test
    void aFoldedGroupDoesNotPaleTheRest() {
        PivotSpec folded =
                PivotSpec.of(fields("shop", "item"), List.of(), SUM).folding(Side.ROWS, List.of(GroupPath.of("b")));

        assertThat(table(sales, folded).display().rows())
                .extracting(row -> row.get(1).shade())
                .containsExactly(0.0, 0.4, 0.0, 0.0, 1.0, 0.0);
    }

    @Test
    void everyFigureIsThatOfTheRowsBehindIt() {
        Relation rows = rows("""
                SELECT [0.0, -0.0::DOUBLE, 'nan'::DOUBLE, NULL, 0.1][1 + (hash(range, 1) % 5)::INT] AS a,
                    ['x', 'X', ''][1 + (hash(range, 2) % 3)::INT] AS b,
                    TIMESTAMPTZ '2024-03-31 23:30:00+00' + INTERVAL (range % 2) DAY AS c, (hash(range, 3) % 90)::INT AS n
                FROM range(2000)""");
        PivotSpec spec = PivotSpec.of(
                fields("a", "b"),
                List.of(new PivotField("c", PivotField.By.MONTH)),
                PivotValue.ROWS,
                PivotValue.of(Statistic.MEDIAN, "n"),
                PivotValue.of(Statistic.DISTINCT, "n"));
        PivotTable table = table(rows, spec);
        PivotQuery query = new PivotQuery(rows, spec);

        assertThat(table.rows()).hasSize(3 + 3 * 3 + 1);
        assertThat(table.figures().figure(GroupPath.TOTAL, GroupPath.TOTAL, 0)).isEqualTo("2000");
        for (GroupPath row : table.rows()) {
            for (GroupPath column : table.columns().stream()
                    .map(PivotTable.FigureColumn::group)
                    .distinct()
                    .toList()) {
                double[] n =
                        Queries.rows(TestEngine.engine().database(), query.rowsBehind(row, column), new Job()).stream()
                                .mapToDouble(behind -> behind.number(3))
                                .sorted()
                                .toArray();
                assertThat(IntStream.range(0, 3)
                                .mapToObj(
                                        value -> Double.valueOf(table.figures().figure(row, column, value))))
                        .containsExactly((double) n.length, (n[n.length / 2] + n[(n.length - 1) / 2]) / 2, (double)
                                Arrays.stream(n).distinct().count());
            }
        }
        assertThat(TestEngine.lines(query.cells().asUnion())).hasSameSizeAs(TestEngine.lines(query.cells()));
    }

    @Test
    void plainSummariesGiveWhatGroupingSetsDo() {
        GroupingSetsNode cells = new PivotQuery(sales, BY_ITEM_AND_SHOP).cells();

        assertThat(TestEngine.lines(cells.asUnion()))
                .isEqualTo(TestEngine.lines(cells))
                .startsWith("0|∅|∅|40", "1|∅|a|4");
    }

    @Test
    void noFieldsOrNoRowsStillGiveATotal() {
        assertThat(lines(sales, PivotSpec.BLANK)).containsExactly("|Number of rows", "Total|5");
        assertThat(lines(new FilterNode(sales, Literal.NO), BY_ITEM_AND_SHOP)).containsExactly("item|Total", "Total|–");
    }

    @Test
    void tooManyCellsOrColumnsAreRefused() {
        Relation many = rows("SELECT range AS id, range % 301 AS wide, range // 301 AS tall FROM range(120000)");

        assertThatThrownBy(() -> table(many, PivotSpec.of(fields("id"), List.of())))
                .hasMessageContaining("more than 100,000 cells");
        assertThatThrownBy(() -> table(many, PivotSpec.of(List.of(), fields("wide"))))
                .hasMessageContaining("more than 300 columns");
        assertThat(table(many, PivotSpec.of(fields("tall"), List.of())).rows()).hasSize(400);
    }

    @Test
    void aColumnThatHasGoneIsNamed() {
        assertThatThrownBy(() -> table(sales, PivotSpec.of(fields("town"), List.of())))
                .hasMessage("The pivot table uses “town”, but these rows have no such column.");
    }

    private Relation rows(String select) {
        return new ScanNode(TestEngine.open(TestEngine.parquet(folder.resolve(select.length() + ".parquet"), select)));
    }

    private static List<PivotField> fields(String... columns) {
        return Stream.of(columns).map(PivotField::of).toList();
    }

    private static PivotTable table(Relation rows, PivotSpec spec) {
        return new PivotTable(spec, PivotFigures.compute(TestEngine.engine().database(), rows, spec, new Job()));
    }

    private static List<String> lines(Relation rows, PivotSpec spec) {
        DisplayTable table = table(rows, spec).display();
        return Stream.concat(
                        Stream.of(table.spans().stream()
                                .map(span -> span.heading().text())
                                .collect(Collectors.joining("|"))),
                        table.rows().stream()
                                .map(row -> row.stream()
                                        .map(cell -> " ".repeat(cell.indent()) + cell.text())
                                        .collect(Collectors.joining("|"))))
                .toList();
    }
}
