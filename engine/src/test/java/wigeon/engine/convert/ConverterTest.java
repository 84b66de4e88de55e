package wigeon.engine.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wigeon.engine.convert.TestConversions.CONVERTER;
import static wigeon.engine.convert.TestConversions.CSV;
import static wigeon.engine.convert.TestConversions.PARQUET;
import static wigeon.engine.convert.TestConversions.by;
import static wigeon.engine.convert.TestConversions.files;
import static wigeon.engine.convert.TestConversions.rows;
import static wigeon.engine.convert.TestConversions.run;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.Cost;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.project.Project;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.schema.DatePart;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.sql.Sql;
import wigeon.engine.step.Filter;
import wigeon.engine.step.HideColumns;
import wigeon.engine.step.Sort;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;

class ConverterTest {
    @TempDir
    Path folder;

    private Path source(String select) {
        return TestEngine.parquet(folder.resolve("source.parquet"), select);
    }

    @Test
    void theFlightsByMonthAreTwelveFilesWithThePublishedAnswers() {
        Path out = folder.resolve("out");
        Outcome outcome = run(TestEngine.sample("flights.csv.gz"), by("month"), out);

        assertThat(outcome.rows()).isEqualTo(336_776);
        assertThat(files(out)).hasSize(13).contains("month=7/part-00000.parquet", "_wigeon.json");
        assertThat(TestEngine.open(out).schema())
                .isEqualTo(outcome.sources().get(0).schema());
        assertThat(TestEngine.lines("SELECT round(avg(dep_delay), 1) FROM ("
                        + TestEngine.open(out).query().sql() + ") WHERE month = 7 AND origin = 'JFK'"))
                .containsExactly("23.8");
    }

    @Test
    void oneFileKeepsTheOrderOfTheRows() {
        Path out = folder.resolve("out.parquet");
        run(source("SELECT range AS id FROM range(400000)"), PARQUET, out);
        assertThat(TestEngine.lines("SELECT count(*) FROM read_parquet(" + Sql.pathToRead(out)
                        + ", file_row_number = true) WHERE id = file_row_number"))
                .containsExactly("400000");
    }

    @Test
    void aSumKeepsEveryDigit() {
        Path source = source("SELECT 'a' AS kind, 9007199254740993 + range AS n FROM range(3)");
        Step sum = Summarise.by(List.of("kind"), Measure.of("total", Statistic.SUM, "n"));
        run(source, PARQUET, folder.resolve("one.parquet"), sum);
        run(source, by("kind"), folder.resolve("split"), sum);
        assertThat(rows(folder.resolve("one.parquet"))).containsExactly("a|27021597764222982");
        assertThat(rows(folder.resolve("split"))).containsExactly("a|27021597764222982");
    }

    @Test
    void csvTellsEmptyTextFromMissingAndAltersNoValue() {
        Path out = folder.resolve("out.csv");
        Outcome outcome = run(
                source(
                        "FROM (VALUES (1, ''), (2, NULL), (3, '=1+1'), (4, e'two\\nlines, \"quoted\"'), (5, '007')) t(id, note)"),
                CSV,
                out);
        assertThat(out)
                .hasBinaryContent("id,note\n1,\"\"\n2,\n3,=1+1\n4,\"two\nlines, \"\"quoted\"\"\"\n5,007\n"
                        .getBytes(StandardCharsets.UTF_8));
        assertThat(outcome.rows()).isEqualTo(5);
    }

    @Test
    void theEndingChoosesTheSeparatorAndTheCompression() throws IOException {
        Path out = folder.resolve("new/place/out.TSV.gz");
        CONVERTER.export(Project.of(SourceSpec.of(source("SELECT 1 AS a, 'x' AS b"))), out, false, new Job());
        try (InputStream text = new GZIPInputStream(Files.newInputStream(out))) {
            assertThat(text).hasContent("a\tb\n1\tx\n");
        }
    }

    @Test
    void aResultWithoutRowsIsAFileOfOnlyColumnsButCannotBeSplit() {
        Path source = source("SELECT 1 AS a, 2 AS b");
        Step none = Filter.keep(Comparison.of("a", Operator.IS, "5"));
        run(source, CSV, folder.resolve("out.csv"), none);
        assertThat(folder.resolve("out.csv")).hasContent("a,b\n");
        assertThatThrownBy(() -> run(source, by("a"), folder.resolve("split"), none))
                .hasMessageContaining("no rows");
    }

    @Test
    void aSortStepSurvivesInsideEachFolder() {
        Path out = folder.resolve("out");
        run(source("SELECT range % 2 AS odd, range AS id FROM range(6)"), by("odd"), out, Sort.by("id", true));
        assertThat(rows(out)).containsExactly("0|4", "0|2", "0|0", "1|5", "1|3", "1|1");
    }

    @Test
    void largeFoldersBecomeSeveralSortedFilesThatHoldEachRowOnce() {
        Path source = source("SELECT range % 2 AS odd, range % 7 AS tie, md5(range::TEXT) AS id FROM range(20000)");
        Path out = folder.resolve("out");
        Outcome outcome = run(
                source,
                by("odd").sortedBy(List.of(new FileSortKey("tie", true))).withLargestFile(OptionalLong.of(100_000)),
                out);

        assertThat(outcome.files()).isBetween(6, 12);
        assertThat(files(out)).allMatch(file -> out.resolve(file).toFile().length() <= 100_000);
        assertThat(rows(out).stream().sorted().toList())
                .isEqualTo(rows(source).stream().sorted().toList());
        assertThat(rows(out.resolve("odd=1")).stream()
                        .map(row -> row.split("\\|")[1])
                        .toList())
                .isSortedAccordingTo(Comparator.reverseOrder());
    }

    @Test
    void hundredsOfShuffledFoldersGetOneFileEach() {
        Path source = source("SELECT hash(range) % 150 AS day, range AS id FROM range(300000)");
        Path out = folder.resolve("out");
        assertThat(run(source, by("day"), out).files()).isEqualTo(150);
        assertThat(TestEngine.lines("SELECT count(DISTINCT id) FROM ("
                        + TestEngine.open(out).query().sql() + ") WHERE day = hash(id) % 150"))
                .containsExactly("300000");
    }

    @Test
    void aLargestSizeWithoutASplitKeepsTheOrderAcrossTheFiles() {
        Path source = source("SELECT range AS id, md5(range::TEXT) AS text FROM range(5000)");
        Path out = folder.resolve("out");
        assertThat(run(source, CSV.withLargestFile(OptionalLong.of(50_000)), out)
                        .files())
                .isBetween(4, 6);
        assertThat(rows(out)).isEqualTo(rows(source));
    }

    @Test
    void aFilterOnTheDateSkipsFoldersMadeFromItsParts() {
        Path source = source(
                "SELECT TIMESTAMP '2020-11-30 12:00' + INTERVAL (range) DAY AS pickup, range AS id FROM range(70)");
        Path out = folder.resolve("out");
        run(
                source,
                PARQUET.splitBy(List.of(new SplitKey("pickup", DatePart.YEAR), new SplitKey("pickup", DatePart.MONTH))),
                out);
        Plan plan = TestEngine.engine()
                .planner()
                .plan(
                        TestEngine.open(out),
                        List.of(Filter.keep(Comparison.of("pickup", Operator.BETWEEN, "2021-01-03", "2021-01-05"))),
                        new Job());

        try (Session session = TestEngine.engine().database().session(new Job())) {
            Cost cost = session.measure(() -> assertThat(
                            session.rows(SqlRenderer.render(plan.finished()).sql()))
                    .hasSize(3));
            assertThat(cost.bytesByFile().keySet())
                    .containsExactly(out.resolve("year=2021/month=1/part-00000.parquet"));
        }
    }

    @Test
    void aPartOfADateNeverTakesTheNameOfAColumn() {
        Path out = folder.resolve("out");
        run(
                source("SELECT DATE '2020-03-01' AS born, 1999 AS Year"),
                PARQUET.splitBy(List.of(new SplitKey("born", DatePart.YEAR))),
                out);
        assertThat(files(out)).contains("born_year=2020/part-00000.parquet");
        assertThat(rows(out)).containsExactly("2020-03-01|1999|2020");
    }

    @Test
    void splitsThatMakeNoSenseAreExplained() {
        Path source = source("SELECT 1 AS a, [1] AS list");
        Path out = folder.resolve("out");
        assertThatThrownBy(() -> run(source, by("b"), out))
                .hasMessage("There is no column called “b”. The columns are a and list.");
        assertThatThrownBy(() -> run(source, by("a", "A"), out)).hasMessageContaining("named twice");
        assertThatThrownBy(() -> run(source, by("list"), out)).hasMessageContaining("cannot be folder names");
        assertThatThrownBy(() -> run(source, by("a"), out, new HideColumns(List.of("list"))))
                .hasMessageContaining("every column");
        assertThatThrownBy(() -> run(source, PARQUET.splitBy(List.of(new SplitKey("a", DatePart.DAY))), out))
                .hasMessageContaining("holds no dates");
        assertThat(TestConversions.entries(folder)).containsExactly("source.parquet");
    }

    @Test
    void anUnfinishedStepStopsTheConversion() {
        assertThatThrownBy(() -> run(
                        source("SELECT 1 AS a"), PARQUET, folder.resolve("out.parquet"), Filter.keep(Comparison.BLANK)))
                .hasMessageContaining("unfinished");
    }
}
