package wigeon.engine.format.arrow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.TestEngine;
import wigeon.engine.format.copy.FormatCases;
import wigeon.engine.source.dataset.Dataset;

/** The files in the resources were written by pyarrow 23. In most, each column has one value and then a missing one. */
class ArrowTest extends FormatCases {
    private Path fixture(String name, String as) throws IOException {
        Path file = folder.resolve(as);
        Files.createDirectories(file.getParent());
        try (InputStream bytes = ArrowTest.class.getResourceAsStream(name)) {
            Files.copy(bytes, file);
        }
        return file;
    }

    private static List<String> ask(Dataset data, String select, String rest) {
        return TestEngine.lines(data.query().with() + "SELECT " + select + " FROM "
                + data.query().name() + " " + rest);
    }

    @ParameterizedTest
    @ValueSource(strings = {"flat-lz4.feather", "flat-zstd.feather", "flat-plain.feather"})
    void everyFlatTypeIsReadInPlace(String name) throws IOException {
        Dataset data = TestEngine.open(fixture(name, "it's [1] 100%.feather"));
        assertThat(data.query().sql()).contains("read_arrow");
        assertThat(rows(data))
                .containsExactly(
                        "true|-128|255|65535|4294967295|-9223372036854775807|18446744073709551615|0.1|0.30000000000000004"
                                + "|1234567890123456789012.345678|a text longer than twelve bytes|007 é||b|1969-12-31|2020-02-29"
                                + "|23:59:59|2021-03-28 02:30:00|2020-09-13 12:26:40.123456789|2020-09-13 12:26:40.123456+00"
                                + "|2020-09-13 12:26:40.123456789|∅",
                        String.join("|", Collections.nCopies(22, "∅")));
        assertThat(ask(data, "date, text, int8", "LIMIT 1")).containsExactly("1969-12-31|007 é|-128");
    }

    @ParameterizedTest
    @ValueSource(strings = {"nested.feather", "stream.arrows"})
    void nestedColumnsAndStreamsAreReadToo(String name) throws IOException {
        assertThat(rows(fixture(name, name)))
                .containsExactly("[1, NULL]|{'a': x}|\\x00A|b|00:00:00.000001", "∅|∅|∅|∅|∅");
    }

    @Test
    void zonedNanosecondsBeforeANestedColumnAreRead() throws IOException {
        assertThat(rows(fixture("zoned-nested.feather", "a.feather")))
                .containsExactly("2023-11-14 22:13:20.123456+00|[1]");
    }

    @Test
    void growingDictionariesAndValuesBeyondDuckDbsTypesAreKeptWhole() throws IOException {
        assertThat(rows(fixture("unusual.arrow", "a.arrow")))
                .containsExactly(
                        "a|" + "1".repeat(45) + "|1001 ns|00:00:01", "b|" + "1".repeat(45) + "|1001 ns|00:00:01");
    }

    @Test
    void batchesOfLinkedLz4BlocksComeInOrderAndCanBeReadAgain() throws IOException {
        Dataset data = TestEngine.open(fixture("batches-lz4.feather", "a.feather"));
        List<String> expected = IntStream.range(0, 50_000)
                .mapToObj(row -> row % 251 + "|" + "abc".charAt(row % 3))
                .toList();
        assertThat(data.rows()).hasValue(50_000);
        assertThat(rows(data)).isEqualTo(expected);
        assertThat(TestEngine.lines(data.slice(39_999, 2))).isEqualTo(expected.subList(39_999, 40_001));
        assertThat(ask(data, "count(*)", "")).containsExactly("50000");
    }

    @Test
    void aQueryReadsOnlyItsOwnColumnsAndFolders() throws IOException {
        fixture("batches-lz4.feather", "d/year=2019/a.feather");
        Path damaged = fixture("batches-lz4.feather", "d/year=2020/a.feather");
        // Spoils the last LZ4 frame but one, which holds values of n.
        String bytes = Files.readString(damaged, StandardCharsets.ISO_8859_1);
        int frame = bytes.lastIndexOf("\4\"M\30", bytes.lastIndexOf("\4\"M\30") - 1);
        Files.writeString(
                damaged, bytes.substring(0, frame) + "????" + bytes.substring(frame + 4), StandardCharsets.ISO_8859_1);
        Dataset data = TestEngine.open(folder.resolve("d"));

        assertThat(ask(data, "count(kind)", "")).containsExactly("100000");
        assertThat(ask(data, "max(n)", "WHERE year = 2019")).containsExactly("250");
        assertThatThrownBy(() -> ask(data, "max(n)", "")).hasMessageStartingWith("a.feather is damaged");
    }

    @Test
    void hundredsOfFilesAreReadByOneCall() throws IOException {
        Path one = export("SELECT 'x' AS text", "one.arrow", false);
        for (int part = 1; part <= 401; part++) {
            Files.copy(
                    one,
                    Files.createDirectories(folder.resolve("d/part=" + part)).resolve("a.arrow"));
        }
        assertThat(ask(TestEngine.open(folder.resolve("d")), "count(text), sum(part)", ""))
                .containsExactly("401|" + 401 * 201);
    }

    @ParameterizedTest
    @ValueSource(strings = {"flat-lz4.feather", "nested.feather", "stream.arrows"})
    void aTruncatedFileGetsAPlainMessage(String name) throws IOException {
        Path cut = cutShort(fixture(name, name), 8);
        assertThatThrownBy(() -> TestEngine.open(cut))
                .hasMessageStartingWith("cut-" + name + " is damaged or cut short");
    }

    @Test
    void damageInsideANestedFileIsNotTakenForItsEnd() throws IOException {
        Path file = fixture("nested.feather", "a.feather");
        String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
        int frame = bytes.lastIndexOf("\4\"M\30");
        Files.writeString(
                file, bytes.substring(0, frame) + "????" + bytes.substring(frame + 4), StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> TestEngine.open(file))
                .hasMessageStartingWith("a.feather is damaged")
                .hasMessageNotContaining("java.");
    }

    @Test
    void whatIsWrittenComesBackEqual() {
        String select =
                "SELECT n, CASE WHEN n % 7 > 0 THEN '00' || n END AS code, nullif(n % 1999, 5) AS gaps, n * 0.25 AS amount, DATE '2020-01-01' + n::INT % 999 AS day,"
                        + " TIMESTAMPTZ '2020-01-01 10:00:00.000001+00' AS moment, '' AS nothing FROM range(70000) t(n)";
        assertThat(rows(export(select, "out.feather", false))).isEqualTo(TestEngine.lines(select));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT 1 AS a WHERE false",
                "SELECT 'infinity'::DATE AS d, '-infinity'::TIMESTAMP AS t, 'infinity'::TIMESTAMPTZ AS z, TIME '24:00:00' AS c",
                "SELECT [{'a': 1}] AS nested, 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'::UUID AS id"
            })
    void unusualTablesComeBackEqual(String select) {
        assertThat(rows(export(select, "out.arrow", false))).isEqualTo(TestEngine.lines(select));
    }

    @Test
    void halfPrecisionNumbersAreReadBesideAnyColumn() throws IOException {
        assertThat(rows(fixture("halves.arrows", "a.arrows")))
                .containsExactly("-1.5|{a=1}|[1, 2]", "5.9604645e-08|∅|∅", "inf|{}|[3, 4]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"decimal32.feather", "halves-in-list.feather"})
    void aColumnThatCannotBeReadIsNamed(String name) throws IOException {
        Path file = fixture(name, name);
        assertThatThrownBy(() -> TestEngine.open(file)).hasMessageContaining("the column “odd”");
    }

    /** A text's end, a word's number, the letters of a text, and the header of the second batch. */
    @ParameterizedTest
    @CsvSource({
        "030000000700000009000000, 03000000ffffff7009000000",
        "000001000000000000, 0000ff7f0000000000",
        "6162636465, 6162ff6465",
        "ffffffffc8000000, 0000000000000000"
    })
    void aBatchThatPointsOutsideItselfOrEndsEarlyIsDamaged(String sound, String damaged) throws IOException {
        Path file = fixture("two-batches.arrows", "a.arrows");
        String hex = HexFormat.of().formatHex(Files.readAllBytes(file));
        int at = hex.lastIndexOf(sound);
        Files.write(file, HexFormat.of().parseHex(hex.substring(0, at) + damaged + hex.substring(at + sound.length())));

        assertThatThrownBy(() -> TestEngine.open(file)).hasMessageStartingWith("a.arrows is damaged");
    }
}
