package wigeon.engine.source.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wigeon.engine.source.Reading.messages;
import static wigeon.engine.source.Reading.rows;
import static wigeon.engine.source.Reading.types;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DatePart;
import wigeon.engine.schema.Derivation;
import wigeon.engine.source.Reading;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.manifest.FolderManifest;
import wigeon.engine.source.options.ColumnEdit;
import wigeon.engine.source.options.ReadOptions;

class FoldersTest {
    @TempDir
    Path folder;

    private Path csv(String name, String text) {
        return TestEngine.write(folder.resolve(name), text);
    }

    private Path parquet(String name, String select) {
        return TestEngine.parquet(folder.resolve(name), select);
    }

    @Test
    void filesAreMatchedByColumnNameInNaturalOrder() {
        csv("part-2.csv", "a,zip\n1,90210\n");
        csv("part-10.csv", "ZIP;a;c\n00420;2.5;x\n");

        Dataset dataset = TestEngine.open(folder);

        assertThat(rows(dataset)).containsExactly("1.0|90210|∅", "2.5|00420|x");
        assertThat(messages(dataset)).singleElement().asString().contains("part-2.csv has no “c”");
    }

    @ParameterizedTest
    @org.junit.jupiter.params.provider.CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            1::INTEGER => 5000000000 => BIGINT => 1/5000000000
            1::BIGINT => 1.5::DOUBLE => DOUBLE => 1.0/1.5
            9007199254740993 => 1.5::DOUBLE => VARCHAR => 9007199254740993/1.5
            1.25::DECIMAL(4,2) => 100000::INTEGER => DECIMAL(12,2) => 1.25/100000.00
            DATE '2020-01-01' => TIMESTAMP '2020-01-01 09:30' => TIMESTAMP => 2020-01-01 00:00:00/2020-01-01 09:30:00
            1 => 'x' => VARCHAR => 1/x
            """)
    void storedTypesAreWidenedWithoutLoss(String first, String second, String type, String expected) {
        parquet("1.parquet", "SELECT " + first + " AS v");
        parquet("2.parquet", "SELECT " + second + " AS v");

        Dataset dataset = TestEngine.open(folder);

        assertThat(types(dataset)).containsExactly(type);
        assertThat(String.join("/", rows(dataset))).isEqualTo(expected);
    }

    @Test
    void zonedTimesInNanosecondsBecomeOrdinaryOnesWhereNothingIsLost() {
        parquet(
                "a.parquet",
                "SELECT '2020-01-01 10:00:00.5Z'::TIMESTAMPTZ_NS AS a, '2020-01-01 10:00:00.000000001Z'::TIMESTAMPTZ_NS AS b");

        Dataset dataset = TestEngine.open(folder);

        assertThat(types(dataset)).containsExactly(Column.INSTANT, "TIMESTAMPTZ_NS");
        assertThat(TestEngine.lines(dataset.slice(0, 1)))
                .containsExactly("2020-01-01 10:00:00.5+00|2020-01-01 10:00:00.000000001+00");
    }

    @Test
    void sideFilesAreSkippedAndOtherFilesAreNamed() {
        parquet("000000_0", "SELECT 1 AS v");
        parquet("b[1].parquet", "SELECT 2 AS v");
        parquet("_temporary/c.parquet", "SELECT 3 AS v");
        Stream.of("_SUCCESS", ".b.crc", "README.md", "~$book.xlsx", "notes.csv").forEach(name -> csv(name, "a\n1\n"));

        Dataset dataset = TestEngine.open(folder);

        assertThat(rows(dataset)).containsExactly("1", "2");
        assertThat(messages(dataset)).containsExactly("Only the Parquet files were read. Left out: notes.csv.");
    }

    @Test
    void dataThatOnlyResemblesASideFileIsRead() {
        csv("site=a.md/licence.csv", "v\n1\n");
        csv("site=b/_k=2/a.csv", "v\n2\n");

        assertThat(rows(TestEngine.open(folder))).containsExactly("1|a.md|∅", "2|b|2");
    }

    @Test
    void aTableWhoseLogMayHaveDeletedRowsIsRefused() {
        parquet("a.parquet", "SELECT 1");
        csv("_delta_log/0.json", "{}");

        assertThatThrownBy(() -> TestEngine.open(folder)).hasMessageContaining("Delta Lake");
    }

    @Test
    void aManifestDoesNotRoundAValueThatWasEditedInLater() throws IOException {
        csv("k=1/a.csv", "v\n2.6\n");
        List<Column> columns = List.of(new Column("v", "BIGINT"), new Column("k", "BIGINT"));
        csv(
                FolderManifest.FILE_NAME,
                new ObjectMapper().writeValueAsString(new FolderManifest(1, columns, List.of("k"), List.of())));

        assertThat(rows(TestEngine.open(folder))).containsExactly("2.6|1");
    }

    @Test
    void aDamagedFileIsNamed() throws IOException {
        byte[] whole = Files.readAllBytes(parquet("a.parquet", "SELECT 1 AS v"));
        Files.write(folder.resolve("b.parquet"), Arrays.copyOf(whole, whole.length - 9));
        Files.write(folder.resolve("c.parquet"), whole);

        assertThatThrownBy(() -> TestEngine.open(folder)).hasMessageStartingWith("b.parquet is damaged");
    }

    @Test
    void aFileWhoseValuesAreDamagedIsNamedWhenAQueryMeetsThem() throws IOException {
        byte[] bytes = Files.readAllBytes(parquet("a.parquet", "SELECT range AS v FROM range(1000)"));
        Arrays.fill(bytes, 4, 60, (byte) 0xFF);
        Files.write(folder.resolve("b.parquet"), bytes);

        assertThatThrownBy(() -> Reading.sources().withData(SourceSpec.of(folder), new Job(), Reading::rows))
                .hasMessageStartingWith("b.parquet is damaged");
    }

    @Test
    void bareFoldersAreNamedWhenTheyLookLikeADate() {
        csv("north/2020/01/05/a.csv", "v\n1\n");
        csv("south/2021/12/31/a.csv", "v\n2\n");

        Dataset dataset = TestEngine.open(folder);

        assertThat(dataset.schema().names()).containsExactly("v", "folder", "year", "month", "day");
        assertThat(rows(dataset)).containsExactly("1|north|2020|1|5", "2|south|2021|12|31");
        assertThat(rows(TestEngine.open(folder.resolve("north/2020")))).containsExactly("1|2020|1|5");
        assertThat(rows(TestEngine.open(folder.resolve("north/2020/01/05")))).containsExactly("1");
    }

    @Test
    void namedFoldersAreDecodedAndCodesInThemStayText() {
        parquet("run=3/top=1/state=01/month=02/my%20col=a%2Fb/v=9/a.parquet", "SELECT 1 AS v");
        parquet("run=3/top=1/state=10/month=11/my%20col=50%/v=9/a.parquet", "SELECT 2 AS v");
        parquet("run=3/top=1/state=11/month=12/my%20col=__HIVE_DEFAULT_PARTITION__/v=9/a.parquet", "SELECT 3 AS v");

        Dataset dataset = TestEngine.open(folder.resolve("run=3/top=1"));

        assertThat(dataset.schema().names()).containsExactly("v", "top", "state", "month", "my col");
        assertThat(rows(dataset)).containsExactly("1|1|01|2|a/b", "2|1|10|11|50%", "3|1|11|12|∅");
    }

    @Test
    void plainNamedFoldersAreLeftToDuckDbWithTheirTypesStated() {
        csv("zip=007/month=02/day=2020-02-01/a.csv", "v\n1\n");
        csv("zip=12/month=11/day=2020-11-01/a.csv", "v\n2\n");

        Dataset dataset = TestEngine.open(folder);

        assertThat(dataset.query().sql()).contains("hive_types");
        assertThat(types(dataset)).containsExactly("BIGINT", "VARCHAR", "BIGINT", "DATE");
        assertThat(rows(dataset)).containsExactly("1|007|2|2020-02-01", "2|12|11|2020-11-01");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%d/a.parquet", "year=%d/a.parquet", "year=%d/a.csv", "%d/a.csv"})
    void aFilterOnAFolderColumnReadsNoOtherFile(String layout) {
        List<Path> files = IntStream.rangeClosed(2019, 2021)
                .mapToObj(year -> layout.replace("%d", String.valueOf(year)))
                .map(name -> name.endsWith("csv") ? csv(name, "v\n1\n") : parquet(name, "SELECT 1 AS v"))
                .toList();
        Dataset dataset =
                Reading.read(SourceSpec.of(folder).with(ColumnEdit.of("year").named("when")));
        TestEngine.write(files.get(2), "no longer\nof,any,use\n");

        assertThat(TestEngine.lines("SELECT * FROM (" + dataset.query().sql() + ") WHERE \"when\" = 2020"))
                .containsExactly("1|2020");
    }

    @Test
    void aSelectionIsOneTableAndTheFileNameCanBeAColumn() {
        SourceSpec spec = SourceSpec.of(csv("x=1/a.csv", "file\n1\n"), csv("x=1/b.csv", "file\n2\n"));

        Dataset dataset =
                Reading.read(spec.withReading(options -> options.with(ReadOptions.Switch.FILE_NAME_COLUMN, true)));

        assertThat(dataset.schema().names()).containsExactly("file", "file_2");
        assertThat(rows(dataset)).containsExactly("1|a.csv", "2|b.csv");
        assertThatThrownBy(() ->
                        TestEngine.open(spec.paths().get(0), spec.paths().get(1), parquet("c.parquet", "SELECT 1")))
                .hasMessageContaining("a.csv is not Parquet");
    }

    @Test
    void copiesInAnotherEncodingKeepTheirFolderValues() throws IOException {
        for (String year : List.of("2020", "2021")) {
            Files.writeString(csv(year + "/a.csv", ""), "v\nKöln\n", StandardCharsets.UTF_16);
        }

        assertThat(rows(TestEngine.open(folder))).containsExactly("Köln|2020", "Köln|2021");
    }

    @Test
    void anySliceIsTheSameAsThoseRowsOfTheWhole() {
        for (int file = 0; file < 8; file++) {
            parquet(
                    "k=" + file + "/a.parquet",
                    "SELECT range + " + 10 * file + " AS v" + (file == 5 ? ", 1 AS file_row_number" : "")
                            + " FROM range(" + file % 4 * 2 + ")");
        }
        Dataset dataset = TestEngine.open(folder);
        List<String> all = rows(dataset);

        assertThat(TestEngine.lines("SELECT * FROM (" + dataset.slice(2, 3) + ") LIMIT 1 OFFSET 1"))
                .containsExactly(all.get(3));
        for (int first = 0; first <= all.size(); first += 3) {
            for (int count : List.of(1, 7, 100)) {
                assertThat(TestEngine.lines(dataset.slice(first, count)))
                        .isEqualTo(all.subList(first, Math.min(all.size(), first + count)));
            }
        }
    }

    @Test
    void aManifestGivesBackTheOrderAndTheExactTypes() throws IOException {
        Derivation derivation = new Derivation("year", "day", DatePart.YEAR, "UTC");
        List<Column> columns = List.of(
                new Column("k", "VARCHAR"),
                new Column("day", "DATE"),
                new Column("note", "VARCHAR"),
                new Column("year", "INTEGER"));
        csv(
                FolderManifest.FILE_NAME,
                new ObjectMapper()
                        .writeValueAsString(new FolderManifest(1, columns, List.of("k", "year"), List.of(derivation))));
        for (String value : List.of("", "12", "NULL", "%5F_HIVE_DEFAULT_PARTITION__", "__HIVE_DEFAULT_PARTITION__")) {
            csv(
                    "k=" + value + "/year=2020/part-0.csv",
                    value.equals("12") ? "day,note\n,\n2020-01-01, 007\n" : "day,note\n2020-01-01,NA\n");
        }

        Dataset dataset = TestEngine.open(folder);

        assertThat(dataset.schema().columns()).isEqualTo(columns);
        assertThat(rows(dataset))
                .containsExactlyInAnyOrder(
                        "|2020-01-01|NA|2020",
                        "12|∅|∅|2020",
                        "12|2020-01-01| 007|2020",
                        "NULL|2020-01-01|NA|2020",
                        "__HIVE_DEFAULT_PARTITION__|2020-01-01|NA|2020",
                        "∅|2020-01-01|NA|2020");
        assertThat(Reading.read(dataset.spec().with(ColumnEdit.of("day").named("when")))
                        .derivations())
                .containsExactly(new Derivation("year", "when", DatePart.YEAR, "UTC"));
        assertThat(TestEngine.open(folder.resolve("k=12")).schema().columns()).isEqualTo(columns);
    }

    @Test
    void foldersWithoutDataOrWithTooManyFilesAreRefused() {
        assertThatThrownBy(() -> TestEngine.open(folder)).hasMessageContaining("holds no data files");
        Stream.of("a.csv", "b.csv", "c.csv").forEach(name -> csv(name, "a\n1\n"));
        assertThatThrownBy(() -> FileFinder.find(List.of(folder), 2, new Job()))
                .hasMessageContaining("more than 2 files");
        assertThatThrownBy(() -> Reading.read(SourceSpec.of(folder).withTable("x")))
                .hasMessageContaining("no table or sheet called “x”");
    }

    @Test
    void parquetColumnsThatDifferOnlyInGreekCapitalsAreBothKept() {
        Dataset data = TestEngine.open(
                TestEngine.parquet(folder.resolve("a.parquet"), "SELECT 1 AS Δ, 2 AS δ, 3 AS sira, 4 AS sıra"));
        assertThat(data.schema().names()).containsExactly("Δ", "δ_2", "sira", "sıra_2");
        assertThat(Reading.rows(data)).containsExactly("1|2|3|4");
        assertThat(TestEngine.lines(data.slice(0, 1))).containsExactly("1|2|3|4");
    }

    @Test
    void parquetDecimalsThatWouldBeRoundedAreNotRead() throws IOException {
        try (InputStream bytes = FoldersTest.class.getResourceAsStream("fifty-digits.parquet")) {
            Files.copy(bytes, folder.resolve("a.parquet"));
        }
        assertThatThrownBy(() -> TestEngine.open(folder)).hasMessageContainingAll("a.parquet", "“amount”", "38 digits");
    }

    @Test
    void theColumnsBesideAnOverlongDecimalAreRead() throws IOException {
        try (InputStream bytes = FoldersTest.class.getResourceAsStream("fifty-digits-and-id.parquet")) {
            Files.copy(bytes, folder.resolve("a.parquet"));
        }
        Dataset data = TestEngine.open(folder);
        assertThat(Reading.rows(data)).containsExactly("7");
        assertThat(TestEngine.lines(data.slice(0, 1))).containsExactly("7");
        assertThat(Reading.messages(data)).singleElement().asString().contains("“amount” is left out");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aNameWithABackslashAndABracketIsRead() {
        TestEngine.write(folder.resolve("a_b[1].csv"), "n\n2\n");
        Path file = folder.resolve("a\\b[1].csv");
        TestEngine.write(file, "n\n1\n");
        assertThat(Reading.rows(TestEngine.open(file))).containsExactly("1");
        assertThat(Reading.rows(TestEngine.open(folder))).containsExactlyInAnyOrder("1", "2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"\"name\": null, \"zone\": \"UTC\"", "\"name\": \"a\"", "\"name\": \"a\", \"zone\": \"Mars\""})
    void aNoteWithAnIncompleteColumnIsCalledDamaged(String fields) {
        TestEngine.write(folder.resolve("a.csv"), "a\n1\n");
        TestEngine.write(
                folder.resolve(FolderManifest.FILE_NAME),
                "{\"version\": 1, \"partitions\": [], \"derivations\": [], \"columns\": [{\"sqlType\": \"BIGINT\", "
                        + fields + "}]}");
        assertThatThrownBy(() -> TestEngine.open(folder)).hasMessageContaining("_wigeon.json is damaged");
    }
}
