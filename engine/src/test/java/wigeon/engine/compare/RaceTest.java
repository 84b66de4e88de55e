package wigeon.engine.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.convert.Conversion;
import wigeon.engine.convert.Converter;
import wigeon.engine.convert.Layout;
import wigeon.engine.convert.SplitKey;
import wigeon.engine.convert.TestConversions;
import wigeon.engine.duckdb.Cost;
import wigeon.engine.job.Job;
import wigeon.engine.project.Project;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.step.Filter;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;

class RaceTest {
    private static final String ROWS =
            "SELECT 2020 + range % 4 AS year, range % 12 AS month, 1 / (range + 3) AS share, md5(range::TEXT) AS title FROM range(60000)";
    private static final Step ONE_YEAR = Filter.keep(Comparison.of("year", Operator.IS, "2022"));
    private static final Step SUM = Summarise.by(List.of("month"), Measure.of("total", Statistic.SUM, "share"));

    @TempDir
    Path folder;

    private static Contender on(Path data, Step... steps) {
        return new Contender(data.getFileName().toString(), Project.of(SourceSpec.of(data), steps));
    }

    private static List<Standing> race(Contender... contenders) {
        return Race.on(TestEngine.engine()).run(List.of(contenders), true, (standings, running) -> {}, new Job());
    }

    private Path parquet(String name, String select) {
        return TestEngine.parquet(folder.resolve(name + ".parquet"), select);
    }

    @Test
    void theUsualThreeGiveOneAnswerAndShowWhatEachHadToRead() {
        Project project = Project.of(SourceSpec.of(parquet("data", ROWS)), ONE_YEAR, SUM);
        List<Standing> standings =
                race(UsualLayouts.build(TestEngine.engine(), project, folder.resolve("copies"), new Job()).stream()
                        .map(layout -> new Contender(layout.label(), project.withSource(layout.source())))
                        .toArray(Contender[]::new));

        assertThat(standings)
                .extracting(
                        Standing::label,
                        Standing::reading,
                        standing -> standing.sameAnswer().orElseThrow())
                .containsExactly(
                        tuple("CSV", "all 4 columns", true),
                        tuple("One Parquet file", "3 of 4 columns", true),
                        tuple("Parquet by year", "1 of 4 files and 2 of 4 columns", true));
        assertThat(standings.get(0).bytesRead())
                .isEqualTo(standings.get(0).data().bytes());
        assertThat(standings)
                .as("every run reads the files again")
                .allSatisfy(standing -> assertThat(standing.runs())
                        .hasSize(3)
                        .allSatisfy(run -> assertThat(run.bytes())
                                .isPositive()
                                .isEqualTo(standing.runs().get(0).bytes())));
    }

    @Test
    void aFileOpenedOnlyForItsColumnsDoesNotCountAsRead() {
        Path split = folder.resolve("split");
        TestConversions.run(parquet("data", ROWS), TestConversions.by("year"), split);
        Step count = Summarise.by(List.of(), Measure.rows("rows"));
        assertThat(race(on(split, ONE_YEAR, count), on(split, count)))
                .extracting(Standing::filesRead)
                .containsExactly(1L, 4L);
    }

    @Test
    void sumsInAnotherOrderAgreeButOneChangedValueDoesNot() {
        Path first = parquet("first", ROWS);
        Path reversed = parquet("reversed", ROWS + " ORDER BY share");
        Path changed = parquet(
                "changed",
                "SELECT * REPLACE (if(title = md5('7'), share * 1.001, share) AS share) FROM (" + ROWS + ")");
        for (Step[] steps : new Step[][] {{SUM}, {}}) {
            List<Standing> standings = race(on(first, steps), on(reversed, steps), on(changed, steps));
            assertThat(standings)
                    .extracting(standing -> standing.sameAnswer().orElseThrow())
                    .containsExactly(true, true, false);
            assertThat(Commentary.onAnswers(standings).orElseThrow())
                    .startsWith("The answer from changed.parquet differs");
        }
    }

    @Test
    void aLayoutThatLacksAColumnIsNamed() {
        assertThatThrownBy(() -> race(on(parquet("whole", ROWS), SUM), on(parquet("other", "SELECT 1 AS month"), SUM)))
                .hasMessageStartingWith("other.parquet: ")
                .hasMessageContaining("share");
    }

    @Test
    void theCommentaryGoesByTheClockAndCallsOverlappingRunsATie() {
        Dataset data = TestEngine.open(parquet("data", "SELECT 1 AS a, 2 AS b"));
        Standing slow = timed("Split", data, 2, 900, 1000, 5000);
        Standing quick = timed("=Whole", data, 1, 90, 100, 110);

        assertThat(Commentary.of(List.of(slow, quick)))
                .startsWith("=Whole won, 10× as fast as Split. It read 1 of 2 columns");
        assertThat(Commentary.of(List.of(quick, timed("Other", data, 1, 105, 150, 160))))
                .startsWith("Too close to call");
        assertThat(RaceFile.csv(List.of(quick))).contains("\n\"'=Whole\",0.1000,0.0900,0.1100,");
    }

    @Test
    void noContenderIsGivenAnothersFigure() {
        Dataset data = TestEngine.open(parquet("data", "SELECT 1 AS a"));
        Standing slow = timed("Text", data, 1, 1300, 1300, 1300);
        Standing best = timed("Folders", data, 1, 90, 100, 400);

        assertThat(Commentary.of(List.of(slow, best, timed("One", data, 1, 180, 186, 190))))
                .startsWith("Folders won, 13× as fast as Text.");
        assertThat(Commentary.of(List.of(slow, best, timed("One", data, 1, 120, 130, 140))))
                .startsWith("Folders and One tied, 10× to 13× as fast as Text.");
    }

    private static Standing timed(String label, Dataset data, int columns, long... millis) {
        List<Cost> runs = LongStream.of(millis)
                .mapToObj(time -> new Cost(
                        Duration.ofMillis(time), Map.of(data.files().get(0).path(), 10L)))
                .toList();
        return new Standing(label, data, columns, runs, Optional.empty());
    }

    @Test
    void filesThatDuckDbDoesNotOpenItselfAreCountedRightToo() {
        Path feather = folder.resolve("feather");
        Converter converter = TestEngine.engine().converter();
        converter.convert(
                Conversion.of(
                        Project.of(SourceSpec.of(parquet("few", ROWS + " LIMIT 8"))),
                        Layout.of(converter.format("feather")).splitBy(List.of(SplitKey.of("year"))),
                        feather),
                new Job());
        // Mixed line ends need a working copy.
        TestEngine.write(folder.resolve("csv/year=2021/a.csv"), "month,share\n1,0.5\n");
        TestEngine.write(folder.resolve("csv/year=2022/a.csv"), "month,share\n1,0.5\n");
        TestEngine.write(folder.resolve("csv/year=2022/b.csv"), "month,share\r\n1,0.5\n2,0.5\n");
        assertThat(race(on(feather, ONE_YEAR, SUM), on(folder.resolve("csv"), ONE_YEAR, SUM)))
                .extracting(standing ->
                        standing.filesRead() + " of " + standing.data().files().size())
                .containsExactly("1 of 4", "2 of 3");
    }
}
