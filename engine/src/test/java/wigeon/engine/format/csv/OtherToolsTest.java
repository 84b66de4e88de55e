package wigeon.engine.format.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wigeon.engine.source.Reading.fixed;
import static wigeon.engine.source.Reading.messages;
import static wigeon.engine.source.Reading.read;
import static wigeon.engine.source.Reading.rows;
import static wigeon.engine.source.Reading.types;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.TestEngine;
import wigeon.engine.source.dataset.Dataset;

/** Text as R, database clients and shell commands leave it. */
class OtherToolsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"size\" \"town\"\n\"a\" 1.5 \"San Jose\"\n\"b\" NA \"Oslo\"\n",
                "\"size\",\"town\"\n\"a\",1.5,\"San Jose\"\n\"b\",NA,\"Oslo\"\n",
                "size\ttown\na\t1.5\tSan Jose\nb\tNA\tOslo\n"
            })
    void rowNamesWithoutAHeadingBecomeTheFirstColumn(String text) {
        Dataset data = read(folder, text);
        assertThat(data.schema().names()).containsExactly("column_1", "size", "town");
        assertThat(rows(data)).containsExactly("a|1.5|San Jose", "b|∅|Oslo");
        assertThat(messages(data)).anyMatch(message -> message.contains("row names"));
    }

    @Test
    void aStrayCommaInEveryRowIsNotTakenForRowNames() {
        assertThatThrownBy(() -> read(folder, "name,age\nLee, Ann,31\nKim, Bo,42\n"))
                .hasMessageContaining("line 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,name\n--,----\n1,a\n2,b\n",
                "| id | name |\n|---|:---:|\n| 1 | a |\n| 2 | b |\n",
                " id | name\n----+------\n  1 | a\n  2 | b\n"
            })
    void theLineUnderAHeaderIsNoRow(String text) {
        Dataset data = read(folder, text);
        assertThat(data.schema().names()).containsExactly("id", "name");
        assertThat(rows(data)).containsExactly("1|a", "2|b");
        assertThat(messages(data)).anyMatch(message -> message.contains("underline"));
    }

    @Test
    void theHeadersOfJoinedFilesAreSetAsideUntilAskedFor() {
        Dataset data = read(folder, "id,name\n1,a\n2,b\n3,c\nid,name\n4,d\n");
        assertThat(types(data)).containsExactly("BIGINT", "VARCHAR");
        assertThat(rows(data)).containsExactly("1|a", "2|b", "3|c", "4|d");
        assertThat(rows(fixed(data, "Read as data"))).contains("id|name");
    }

    @Test
    void networkAddressesAreNotThousands() {
        assertThat(rows(read(
                        folder,
                        "host,address,bytes\na,192.168.100.200,31.200.000.000\nb,10.100.100.100,2.100.100.100\n")))
                .containsExactly("a|192.168.100.200|31200000000", "b|10.100.100.100|2100100100");
    }

    @Test
    void timesThatWouldBeRoundedStayTextAndSayWhy() {
        Dataset data = read(folder, "id,at\n1,2024-01-02T03:04:05.1234567Z\n");
        assertThat(rows(data)).containsExactly("1|2024-01-02T03:04:05.1234567Z");
        assertThat(messages(data)).singleElement().asString().contains("more than six digits");
    }

    @Test
    void aFileBesideItsCompressedSelfCountsOnce() throws IOException {
        Path plain = TestEngine.write(folder.resolve("a.csv"), "id,name\n1,a\n");
        try (OutputStream packed = new GZIPOutputStream(Files.newOutputStream(folder.resolve("a.csv.gz")))) {
            Files.copy(plain, packed);
        }
        Dataset data = TestEngine.open(folder);
        assertThat(rows(data)).containsExactly("1|a");
        assertThat(messages(data)).singleElement().asString().startsWith("Left out a.csv.gz");
    }

    @ParameterizedTest
    @ValueSource(strings = {"7/27/2021 6:36:00\u202FPM", "27. 7. 2021 18:36", "27.7.2021 18.36.00"})
    void datesAsBrowsersAndCzechAndFinnishSpreadsheetsWriteThemAreRead(String written) {
        assertThat(rows(read(folder, "id;at\n1;" + written + "\n"))).containsExactly("1|2021-07-27 18:36:00");
    }

    @Test
    void numbersInQuotesAboveBareOnesAreNames() {
        Dataset data = read(folder, "\"Doses, in mg\",\n\"10\",\"50\"\n5,7\n6,8\n");
        assertThat(data.schema().names()).containsExactly("10", "50");
        assertThat(messages(data)).containsExactly("Set aside 1 line above the table: “Doses, in mg”.");
    }
}
