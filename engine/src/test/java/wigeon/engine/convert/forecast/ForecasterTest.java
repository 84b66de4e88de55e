package wigeon.engine.convert.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static wigeon.engine.convert.TestConversions.CSV;
import static wigeon.engine.convert.TestConversions.PARQUET;
import static wigeon.engine.convert.TestConversions.by;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.convert.Layout;
import wigeon.engine.convert.TestConversions;
import wigeon.engine.format.Compression;
import wigeon.engine.job.Job;
import wigeon.engine.project.Project;
import wigeon.engine.source.SourceSpec;

class ForecasterTest {
    @TempDir
    static Path folder;

    private static Path source;
    private static Forecaster forecaster;

    /** Too long to be sampled whole, sorted by year, with longer rows in later years and one kind that is rare. */
    @BeforeAll
    static void lookAtSortedData() {
        source = TestEngine.parquet(folder.resolve("source.parquet"), """
                SELECT 2005 + range // 90000 AS year, CASE WHEN range = 700000 THEN 'rare' ELSE 'k' || range % 3 END AS kind,
                  range AS id, left(sha256(range::TEXT), 40 + range // 30000) AS title
                FROM range(810000)""");
        forecaster = forecasterOf(source);
    }

    @AfterAll
    static void forget() {
        forecaster.close();
    }

    private static Forecaster forecasterOf(Path data) {
        return Forecaster.of(
                TestEngine.engine(),
                Forecaster.plan(TestEngine.engine(), Project.of(SourceSpec.of(data)), new Job()),
                new Job());
    }

    private static Forecast forecast(Layout layout, String name) {
        return forecaster.forecast(TestConversions.of(source, layout, folder.resolve(name)), new Job());
    }

    @Test
    void everyFolderIsForeseenAndItsSizeIsWithinThirtyPercent() {
        Forecast forecast = forecast(by("year"), "years");
        assertThat(folder.resolve("years")).doesNotExist();
        TestConversions.run(source, by("year"), folder.resolve("years"));

        assertThat(forecast.refusals()).isEmpty();
        assertThat(forecast.folders())
                .hasSize(9)
                .allSatisfy(year -> assertThat(year.bytes())
                        .isCloseTo(
                                folder.resolve("years")
                                        .resolve(year.names().get(0))
                                        .resolve("part-00000.parquet")
                                        .toFile()
                                        .length(),
                                withinPercentage(30)));
    }

    @Test
    void otherFormatsAndCompressionsAreForeseenToo() {
        for (Layout layout : List.of(CSV, PARQUET.compressed(Compression.ZSTD))) {
            String name = "whole." + layout.ending();
            assertThat(forecast(layout, name).bytes())
                    .isCloseTo(
                            TestConversions.run(source, layout, folder.resolve(name))
                                    .bytes(),
                            withinPercentage(30));
        }
    }

    @Test
    void aValueInOnlyOneRowStillCountsAsAFile() {
        assertThat(forecast(by("kind"), "kinds").files()).isEqualTo(4);
    }

    @Test
    void tooManyFilesAreCountedAndRefused() {
        Forecast forecast = forecast(by("id"), "ids");
        assertThat(forecast.obstacle().orElseThrow()).hasMessageContaining("100,000");
        assertThat(Advice.on(forecast, List.of()).text()).startsWith("id would make 810,000 tiny files.");
    }

    @Test
    void whatTheStepsFilterOnIsSuggestedFirst() {
        assertThat(forecaster.suggestions(List.of(), new Job()))
                .extracting(Suggestion::label)
                .containsExactly("year", "kind");
        assertThat(forecaster.suggestions(List.of("kind"), new Job()))
                .extracting(Suggestion::label)
                .containsExactly("kind", "year");
    }

    @Test
    void smallDataIsBestNotSplitButMayBe() {
        Path small = TestEngine.write(folder.resolve("small.csv"), "a,b\n1,x\n2,y\n");
        try (Forecaster tiny = forecasterOf(small)) {
            Forecast forecast = tiny.forecast(TestConversions.of(small, by("a"), folder.resolve("small")), new Job());
            assertThat(tiny.suggestions(List.of("a"), new Job())).isEmpty();
            assertThat(Advice.on(forecast, List.of()).text()).startsWith("Best not to split.");
            assertThat(forecast.refusals()).isEmpty();
        }
    }

    @Test
    void adviceFollowsTheRulesOfThumb() {
        assertThat(advice(18, 200, "year"))
                .isEqualTo(
                        new Advice(
                                Advice.Verdict.GOOD,
                                "A good split. Every file is between 20 MB and 2 GB, and a question about one year reads 1 file of 18."));
        assertThat(advice(18, 200, "kind").text())
                .isEqualTo("Your steps filter on kind, not on year, so they would still read all 18 files.");
        assertThat(advice(3, 2500, "year").text()).contains("over 2 GB");
        assertThat(advice(365, 5, "year").text()).contains("below the ideal 20 MB");
        assertThat(advice(10_001, 50, "year").verdict()).isEqualTo(Advice.Verdict.POOR);
    }

    private static Advice advice(int files, long megabytes, String filtered) {
        List<Forecast.Folder> folders = IntStream.range(0, files)
                .mapToObj(year -> new Forecast.Folder(List.of("year=" + year), 1, megabytes * 1_000_000, 1))
                .toList();
        return Advice.on(
                new Forecast(by("year"), files, files, files * megabytes * 1_000_000, folders, List.of()),
                List.of(filtered));
    }
}
