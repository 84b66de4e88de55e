package wigeon.engine.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.Engine;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.step.ChangeColumns;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.RandomSample;
import wigeon.engine.step.RemoveDuplicates;
import wigeon.engine.step.SqlStep;
import wigeon.engine.step.Step;
import wigeon.engine.step.change.ChangeType;
import wigeon.engine.step.quick.QuickSteps;

class ResultsTest {
    private static final int ROWS = 30_000;
    /** Too little for all the rows, so that they are paged by windows. */
    private static final long TIGHT_BUDGET = 900_000;

    private static final Column ID = new Column("id", "BIGINT");
    private static final Column KIND = new Column("kind", "BIGINT");
    private static final Column WORD = new Column("word", "VARCHAR");

    private final Engine engine = TestEngine.engine();
    private final Results results = new Results(engine.database());
    private final Job job = new Job();

    @TempDir
    Path folder;

    /** Over 2 MB, so that it is not simply stored on opening. */
    private Path csv() {
        String lines = IntStream.range(0, ROWS)
                .mapToObj(id -> id + "," + id % 7 + "," + word(id) + "\n")
                .collect(Collectors.joining("", "id,kind,word\n", ""));
        return TestEngine.write(folder.resolve("rows.csv"), lines);
    }

    private static String word(int id) {
        return "w" + id * 31 % 101 + "x".repeat(70);
    }

    private Plan plan(Dataset dataset, Step... steps) {
        return engine.planner().plan(dataset, List.of(steps), job);
    }

    private Result compute(Results from, Dataset dataset, Step... steps) {
        return from.compute(plan(dataset, steps), steps.length, job);
    }

    private List<String> ids(Result result, long first, int count) {
        return TestEngine.lines(result.page(first, count, List.of(ID), job));
    }

    @Test
    void aPreviewThatFailsWhileRunningGivesItsOwnReason() {
        Dataset data = TestEngine.open(TestEngine.write(folder.resolve("codes.csv"), "code\n5\nabc\n7\n"));
        Step change = ChangeColumns.of(new ChangeType(ColumnType.WHOLE_NUMBER, false), "code");

        assertThatThrownBy(() -> compute(results, data, change)).hasMessageStartingWith("The value “abc”");
    }

    @Test
    void aPreviewThatIsCancelledWhileRunningIsOnlyCancelled() {
        Plan endless = plan(
                TestEngine.open(csv()),
                SqlStep.of("SELECT sum(a.range * b.range) FROM range(10000000) a, range(10000000) b"));
        CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS).execute(job::cancel);

        assertThatThrownBy(() -> results.compute(endless, 1, job)).isInstanceOf(Cancelled.class);
    }

    /** Makes the file unreadable in a way that its size and time do not show, so that any rescan is caught. */
    private static void scramble(Path file) throws IOException {
        FileTime time = Files.getLastModifiedTime(file);
        Files.writeString(file, "?".repeat((int) Files.size(file)));
        Files.setLastModifiedTime(file, time);
    }

    @Test
    void theFirstRowsOfAFilterComeBeforeTheRestAreRead() {
        Result result = compute(results, TestEngine.open(csv()), QuickSteps.keep(KIND, "3"));
        assertThat(result.firstRows()).hasSize(Result.PAGE_ROWS);
        assertThat(result.firstRows().get(1).cells()).containsExactly("10", "3", word(10));
        assertThat(result.knownRows()).isEmpty();
        assertThat(result.wholeCost()).isEmpty();
    }

    @Test
    void readingToTheEndTellsHowManyRowsThereAre() {
        Result result = compute(results, TestEngine.open(csv()), QuickSteps.keep(KIND, "3"));
        assertThat(ids(result, 4284, 100)).containsExactly("29991", "29998");
        assertThat(result.knownRows()).hasValue(4286);
        assertThat(ids(result, 5000, 100)).isEmpty();
    }

    @Test
    void aSummaryIsComputedOnceForItsRowsItsCountASortAndAnUndo() throws IOException {
        Path file = csv();
        Dataset dataset = TestEngine.open(file);
        Step count = QuickSteps.countBy(KIND);
        Result summary = compute(results, dataset, count);
        Plan sorted = plan(dataset, count, QuickSteps.sort(KIND, true));
        scramble(file);

        assertThat(summary.wholeCost()).isPresent();
        assertThat(results.count(sorted, 1, job)).isEqualTo(7);
        Result afterSort = results.compute(sorted, 2, job);
        assertThat(TestEngine.lines(afterSort.firstRows())).startsWith("6|4285", "5|4285", "4|4286");
        assertThat(afterSort.wholeCost()).isEmpty();
        assertThat(TestEngine.lines(results.compute(sorted, 1, job).firstRows()))
                .startsWith("0|4286");
        assertThat(TestEngine.lines(afterSort.cheapest())).isEqualTo(TestEngine.lines(afterSort.firstRows()));
    }

    @Test
    void aSortIsComputedOnceForEveryPageAndKeepsItsOrderWhenItsColumnIsHidden() throws IOException {
        Path file = csv();
        Dataset dataset = TestEngine.open(file);
        Plan plan = plan(dataset, QuickSteps.sort(KIND, true), QuickSteps.hide(KIND), QuickSteps.exclude(ID, "6"));
        Result sorted = results.compute(plan, 2, job);
        scramble(file);

        assertThat(ids(sorted, ROWS - 2, 100)).containsExactly("29988", "29995");
        assertThat(ids(results.compute(plan, 3, job), 0, 2)).containsExactly("13", "20");
    }

    @Test
    void sortingAndHidingNeedNoCountOfTheirOwn() throws IOException {
        Path file = csv();
        Plan plan = plan(
                TestEngine.open(file), QuickSteps.keep(KIND, "3"), QuickSteps.sort(ID, true), QuickSteps.hide(WORD));
        assertThat(results.count(plan, 3, job)).isEqualTo(4286);
        scramble(file);
        assertThat(results.count(plan, 1, job)).isEqualTo(4286);
        assertThat(results.count(plan, 2, job)).isEqualTo(4286);
    }

    @Test
    void windowsOfACsvAreRightAfterStepsThatOnlyChangeColumns() {
        Results tight = new Results(engine.database(), TIGHT_BUDGET);
        Result result = compute(tight, TestEngine.open(csv()), QuickSteps.rename(KIND, "sort"));
        assertThat(ids(result, 12_345, 2)).containsExactly("12345", "12346");
        assertThat(ids(result, ROWS - 1, 100)).containsExactly("29999");
        assertThat(result.storedWhole()).isFalse();
    }

    @Test
    void aHugeSortWithManyTiesIsPagedInOneStableOrderWithinTheBudget() {
        Results tight = new Results(engine.database(), TIGHT_BUDGET);
        Result result = compute(tight, TestEngine.open(csv()), QuickSteps.sort(KIND, false));
        List<String> expected = IntStream.range(0, ROWS)
                .boxed()
                .sorted(Comparator.comparing(id -> id % 7))
                .map(String::valueOf)
                .toList();
        Random random = new Random(1);
        for (int jump = 0; jump < 12; jump++) {
            int first = random.nextInt(ROWS);
            assertThat(ids(result, first, 100)).isEqualTo(expected.subList(first, Math.min(ROWS, first + 100)));
            assertThat(tight.storedBytes()).isLessThanOrEqualTo(TIGHT_BUDGET);
        }
        assertThat(result.storedWhole()).isFalse();
    }

    @Test
    void aJumpIntoParquetGoesStraightThereEvenAfterAColumnIsHidden() {
        Path file = TestEngine.parquet(
                folder.resolve("many.parquet"), "SELECT range AS id, hash(range) AS noise FROM range(400000)");
        Column noise = new Column("noise", "UBIGINT");
        Result result = compute(results, TestEngine.open(file), QuickSteps.hide(noise));
        assertThat(result.knownRows()).hasValue(400_000);
        assertThat(result.atHand(399_999, 100)).isTrue();
        assertThat(ids(result, 399_999, 100)).containsExactly("399999");
        assertThat(results.storedBytes()).isLessThan(100_000);
    }

    @Test
    void stepsRunOnStoredRowsGiveWhatTheyGiveOnTheFiles() {
        Dataset dataset = TestEngine.open(
                TestEngine.parquet(
                        folder.resolve("mixed.parquet"),
                        "SELECT range AS id, nullif(range % 7, 2) AS kind, ['a', 'A', 'é', ''][range % 5] AS word FROM range(150)"));
        Random random = new Random(2);
        for (int round = 0; round < 20; round++) {
            List<Step> steps = new ArrayList<>();
            Relation expected = new ScanNode(dataset);
            for (int length = 1; length <= 5; length++) {
                steps.add(randomStep(random, expected.schema()));
                Plan plan = engine.planner().plan(dataset, steps, job);
                expected = plan.finished();
                Result result = results.compute(plan, length, job);
                List<String> rows = TestEngine.lines(expected);
                assertThat(TestEngine.lines(result.firstRows())).as("%s", steps).isEqualTo(rows);
                assertThat(TestEngine.lines(result.cheapest())).isEqualTo(rows);
                assertThat(result.knownRows()).hasValue(rows.size());
            }
        }
    }

    private static Step randomStep(Random random, Schema schema) {
        Column column = schema.columns().get(random.nextInt(schema.size()));
        return switch (random.nextInt(12)) {
            case 0 -> QuickSteps.exclude(column, null);
            case 1 -> schema.size() > 1 ? QuickSteps.hide(column) : new FirstRows(99);
            case 2 -> new FirstRows(20 + random.nextInt(100));
            case 3 -> QuickSteps.countBy(column);
            case 4 -> new RandomSample(40 + random.nextInt(100), 1);
            case 5 -> new RemoveDuplicates(List.of(column.name()));
            case 6 -> SqlStep.of("SELECT * FROM previous LIMIT 120");
            default -> QuickSteps.sort(column, random.nextBoolean());
        };
    }

    @Test
    void aQueryOnStoredRowsStillWorksAfterTheyHaveMadeRoomForOthers() {
        Results tight = new Results(engine.database(), 1);
        Dataset dataset = TestEngine.open(TestEngine.write(folder.resolve("few.csv"), "id,word\n1,it's\n2,b\n"));
        Result result = compute(tight, dataset, QuickSteps.keep(WORD, "it's"));
        Relation handedOut = result.cheapest();
        assertThat(handedOut).isNotEqualTo(result.relation());
        compute(tight, dataset, QuickSteps.countBy(WORD));
        assertThat(result.storedWhole()).isFalse();
        assertThat(TestEngine.lines(handedOut)).containsExactly("1|it's");
    }

    @Test
    void aPageOfAWindowThatHasJustGoneIsComputedAgain() {
        Dataset dataset =
                TestEngine.open(TestEngine.parquet(folder.resolve("n.parquet"), "SELECT range AS id FROM range(9000)"));
        RowWindows windows = new RowWindows(engine.database(), new ResultCache(engine.database(), 1), plan(dataset), 0);
        Stored gone = windows.covering(5000, 100, job);
        windows.covering(8000, 100, job);
        assertThat(TestEngine.lines(gone.sql() + " LIMIT 1 OFFSET " + (5000 - gone.first())))
                .containsExactly("5000");
    }

    @Test
    void rowsOfLongTextCountAsLarge() {
        Path file = TestEngine.write(folder.resolve("long.csv"), "word\n" + ("x".repeat(3000) + "\n").repeat(1000));
        Results tight = new Results(engine.database(), TIGHT_BUDGET);
        Result result = compute(tight, TestEngine.open(file));
        result.keep(job);
        assertThat(result.storedWhole()).isFalse();
    }

    @Test
    void threadsThatEvictEachOthersRowsAllReadTheRightPages() {
        Results tight = new Results(engine.database(), 1);
        Dataset dataset =
                TestEngine.open(TestEngine.parquet(folder.resolve("n.parquet"), "SELECT range AS id FROM range(9000)"));
        Result result = compute(tight, dataset);
        List<CompletableFuture<Void>> readers = IntStream.range(0, 4)
                .mapToObj(seed -> CompletableFuture.runAsync(
                        () -> new Random(seed)
                                .ints(25, 0, 9000)
                                .forEach(row -> assertThat(ids(result, row, 1)).containsExactly("" + row)),
                        task -> new Thread(task).start()))
                .toList();
        readers.forEach(CompletableFuture::join);
    }

    @Test
    void aChangedFileNeverGivesOldRowsOrAMixOfOldAndNew() throws IOException {
        Path file = csv();
        Result old = compute(results, TestEngine.open(file));
        TestEngine.write(file, "id,kind,word\n5,5,new\n");
        assertThatThrownBy(() -> ids(old, 20_000, 1)).hasMessageContaining("changed on disk");
        assertThat(TestEngine.lines(compute(results, TestEngine.open(file)).firstRows()))
                .containsExactly("5|5|new");
    }

    @Test
    void pagesCutLongValuesButWholeRowsDoNot() {
        Result result = compute(
                results,
                TestEngine.open(
                        TestEngine.parquet(folder.resolve("long.parquet"), "SELECT repeat('é', 5000) AS word")));
        assertThat(result.firstRows().get(0).cell(0))
                .hasSize(Result.PAGE_CHARACTERS)
                .matches(Result::mayBeCut);
        assertThat(result.row(0, List.of(WORD), job).orElseThrow().cell(0)).isEqualTo("é".repeat(5000));
    }

    @Test
    void aCancelledComputationStoresNothing() {
        Plan plan = plan(TestEngine.open(csv()));
        Job cancelled = new Job();
        cancelled.cancel();
        assertThatThrownBy(() -> results.compute(plan, 0, cancelled)).isInstanceOf(Cancelled.class);
        assertThat(results.storedBytes()).isZero();
    }
}
