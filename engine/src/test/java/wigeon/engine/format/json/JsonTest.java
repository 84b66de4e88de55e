package wigeon.engine.format.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.TestEngine;
import wigeon.engine.format.copy.FormatCases;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Reading;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;

class JsonTest extends FormatCases {
    /** Single quotes stand for double ones. */
    private Path json(String name, String text) {
        return TestEngine.write(folder.resolve(name), text.replace('\'', '"'));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{'a': 1, 'b': 'x'}, {'b': null, 'a': 2}]",
                "{'a': 1, 'b': 'x'}\r\n\r\n{'a': 2}",
                "\uFEFF{\n 'a': 1,\n 'b': 'x'\n}\n{\n 'a': 2\n}\n",
                "[['a', 'b'], [1, 'x'], [2, null]]",
                "{'columns': ['a', 'b'], 'index': [0, 1], 'data': [[1, 'x'], [2, null]]}",
                "{'rows': [[1, 'x'], [2, null]], 'meta': {'fields': [{'id': 7, 'name': 'a'}, {'name': 'b', 'more': {}}]}}",
                "[{'page': 1, 'total': 2}, [{'a': 1, 'b': 'x'}, {'a': 2}]]",
                "{'count': 2, 'links': [{'next': 0}], 'result': {'records': [{'a': 1, 'b': 'x'}, {'a': 2},]}}"
            })
    void theUsualShapesGiveTheSameTable(String text) {
        Dataset data = TestEngine.open(json("a.json", text));
        assertThat(columns(data)).containsExactly("a: Whole number", "b: Text");
        assertThat(rows(data)).containsExactly("1|x", "2|∅");
    }

    @Test
    void aListOfRecordsIsReadWhateverTheFileIsCalled() {
        assertThat(rows(json("a.jsonl", "[{'a': 1}, {'a': 2}]"))).containsExactly("1", "2");
        assertThat(rows(json("b.jsonl", "[1, 2]\n[3, 4]"))).containsExactly("1|2", "3|4");
        assertThat(rows(json("c.txt", "[{'a': 1}, {'a': 2}]"))).containsExactly("1", "2");
    }

    @Test
    void numbersStoredAsTextStayTextUntilTheUserConvertsThem() {
        Dataset data = TestEngine.open(json("a.json", "[{'n': '1.50', 'zip': '007'}, {'n': 'NA', 'zip': '1'}]"));
        assertThat(rows(data)).containsExactly("1.50|007", "NA|1");
        assertThat(rows(open(data.notices().get(0).fixes().get(0).change().apply(data.spec()))))
                .containsExactly("1.50|007", "∅|1");
    }

    @Test
    void rowsOfTextUnderListedNamesAreAllKeptAndLabelsLeftOutAreMentioned() {
        Dataset data = TestEngine.open(json(
                "a.json",
                "{'columns': ['town', 'colour'], 'index': ['n', 'm'], 'data': [['Oslo', 'red'], ['Bern', 'blue']]}"));
        assertThat(rows(data)).containsExactly("Oslo|red", "Bern|blue");
        assertThat(notices(data)).singleElement().asString().contains("“index”");
    }

    @Test
    void anyListInAnOuterObjectCanBeChosen() {
        Path file = json("a.json", "{'id': 7, 'few': [{'n': 1}], 'many': [{'m': 1}, {'m': 2}], 'tags': ['x']}");
        assertThat(TestEngine.open(file).tables()).containsExactly("many", "few", "(whole file as one row)");
        assertThat(rows(open(SourceSpec.of(file).withTable("few")))).containsExactly("1");
        assertThat(rows(open(SourceSpec.of(file).withTable("(whole file as one row)"))))
                .singleElement()
                .asString()
                .startsWith("7|");
    }

    @Test
    void lateFieldsAndValuesAreKeptAsTheyAre() {
        Dataset data = TestEngine.open(json(
                "a.jsonl",
                "{'n': 1, 'id': 5, 'day': '2020-01-01'}\n".repeat(30_000)
                        + "{'n': 2.5, 'id': '007', 'day': '2020-01-01 10:30:00', 'late': true}"));
        assertThat(columns(data))
                .containsExactly("n: Decimal number", "id: Text", "day: Date and time", "late: Yes/no");
        assertThat(rows(data)).hasSize(30_001).endsWith("2.5|007|2020-01-01 10:30:00|true");
    }

    @Test
    void numbersKeepEveryDigitAndTextStaysText() {
        Dataset data = TestEngine.open(json(
                "a.json",
                "[{'id': 12345678901234567890123, 'big': 1E5, 'tiny': 1e-30, 'price': 1.234, 'zip': '12345', 'note': ' a,\\'\\n'},"
                        + " {'id': 1, 'big': 2E3, 'tiny': NaN, 'price': 'NA', 'zip': '1,5', 'note': ''}]"));
        assertThat(columns(data))
                .containsExactly(
                        "id: Whole number",
                        "big: Whole number",
                        "tiny: Decimal number",
                        "price: Decimal number",
                        "zip: Text",
                        "note: Text");
        assertThat(rows(data).get(0)).isEqualTo("12345678901234567890123|100000|1e-30|1.234|12345| a,\"\n");
        assertThat(rows(data).get(1)).endsWith("|∅|1,5|");
    }

    @Test
    void aRealNumberIsNeverReadAsThousands() {
        assertThat(rows(json("a.json", "[{'n': 1.234, 'typed': '1,5'}, {'n': 2.345, 'typed': 2}]")))
                .allMatch(row -> row.matches("\\d\\.\\d{3}\\|.*"));
    }

    @Test
    void nestedFieldsBecomeColumnsUnlessTheUserKeepsThemTogether() {
        Path file = json(
                "a.jsonl",
                "{'user': null, 'tags': [1.10, 'x']}\n{'user': {'name': 'Åse', 'home': {'zip': '0150'}}}\n{}");
        Dataset expanded = TestEngine.open(file);
        assertThat(expanded.schema().names()).containsExactly("user.name", "user.home.zip", "tags");
        assertThat(rows(expanded)).containsExactly("∅|∅|[1.10,\"x\"]", "Åse|0150|∅", "∅|∅|∅");

        Dataset kept = open(expanded.notices().get(0).fixes().get(0).change().apply(expanded.spec()));
        assertThat(rows(kept).get(1)).isEqualTo("{\"name\":\"Åse\",\"home\":{\"zip\":\"0150\"}}|∅");
    }

    @Test
    void anObjectWhoseNamesAreDataStaysOneColumn() {
        String lines = IntStream.range(0, 600)
                .mapToObj(n -> "{'scores': {'id" + n + "': 1}}\n")
                .collect(Collectors.joining());
        assertThat(rows(json("a.jsonl", lines))).hasSize(600).startsWith("{\"id0\":1}");
    }

    @Test
    void aTableSavedColumnByColumnIsPointedOut() {
        assertThat(notices(TestEngine.open(json("a.json", "{'a': {'0': 1, '1': 2}}"))))
                .anyMatch(text -> text.contains("saved column by column"));
    }

    @Test
    void recordsWithOneMissingFieldAreStillRows() {
        assertThat(rows(json("a.json", "[{'a': null}, {'a': 1}, {}, {'a': null}]")))
                .containsExactly("∅", "1", "∅", "∅");
    }

    @Test
    void aFolderOfGzippedAndPlainFilesIsOneTable() throws IOException {
        json("d/year=2019/a.jsonl", "{'a': 1}");
        json("d/notes.ipynb", "{'cells': []}");
        Path zipped = json("d/year=2020/a.jsonl.gz", "");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(zipped))) {
            out.write("{\"b\": \"x\", \"a\": 2}".getBytes(StandardCharsets.UTF_8));
        }
        assertThat(rows(folder.resolve("d"))).containsExactly("1|∅|2019", "2|x|2020");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "[{'a': 1}, {'a': 2|a.json is damaged or cut short",
                "[{'a': 1},|a.json is damaged or cut short",
                "{'data': [{'a': 'x|a.json is damaged or cut short",
                "[{'a': 1} {'a': 2}]|a.json is not valid JSON at line 1",
                "[{'a': 1, 'a': 2}]|has the field “a” twice",
                "#[]|Unexpected character “#”",
                "[]|a.json holds no records"
            })
    void badJsonGetsAPlainMessage(String text, String message) {
        assertThatThrownBy(() -> TestEngine.open(json("a.json", text)))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(message);
    }

    @Test
    void aNoticeDoesNotCiteALineThatTheFileLacks() {
        assertThat(Reading.messages(TestEngine.open(json("a.json", "[{'a': 1}, {'a': 2}, {'a': 'x'}]"))))
                .containsExactly("“a” is kept as text, because one value is not a number: “x”.");
    }
}
