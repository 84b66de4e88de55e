package wigeon.engine.format.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wigeon.engine.source.Reading.file;
import static wigeon.engine.source.Reading.fixed;
import static wigeon.engine.source.Reading.messages;
import static wigeon.engine.source.Reading.read;
import static wigeon.engine.source.Reading.rows;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.options.ReadOptions;

class SeveralTablesTest {
    private static final String SHOPS = "shop,sold,staff\nA,2,1\nB,3,4\n";

    @TempDir
    Path folder;

    private static Dataset table(Dataset data, String name) {
        return read(data.spec().withTable(name));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\nday,rain\n2024-01-01,5\n2024-01-02,6\n",
                "day,rain\n2024-01-01,5\n2024-01-02,6\n",
                ",,\nWeather,,\nday,rain,\n2024-01-01,5,\n2024-01-02,6,\n",
                "\nSource: tills\n\nWeather\nday,rain\n2024-01-01,5\n2024-01-02,6\n\nSource: gauge\n"
            })
    void theFirstOpensAndTheSecondIsOffered(String below) {
        Dataset data = read(folder, SHOPS + below);

        assertThat(rows(data)).containsExactly("A|2|1", "B|3|4");
        assertThat(messages(data).get(0)).contains("2 tables");
        assertThat(data.tables()).containsExactly("Table 1", "Table 2");
        assertThat(table(data, "Table 2").schema().names()).containsExactly("day", "rain");
        assertThat(rows(table(data, "table 2"))).containsExactly("2024-01-01|5", "2024-01-02|6");
        assertThatThrownBy(() -> table(data, "Table 3")).hasMessageContaining("holds 2 tables");
    }

    @Test
    void aTableOfTextIsNotTakenForTheTitlesOfAWiderOne() {
        Dataset data = read(
                folder,
                "Visits,,,\nWho,Host,Topic,\nAl,Bo,Rain,\nCy,Di,Roads,\n,,,\nTrips,,,\nWho,To,Nights,Fare\nAl,Bern,2,310\n");

        assertThat(rows(data)).containsExactly("Al|Bo|Rain", "Cy|Di|Roads");
        assertThat(rows(table(data, "Table 2"))).containsExactly("Al|Bern|2|310");
    }

    @Test
    void aTableFarBelowTheFirstRowsIsFoundInEveryPieceOfTheScan() {
        Path path =
                file(folder, "n,word\n" + "1,a\n".repeat(400_000) + "\nx,y,z\n1,2,3\n4,5,6\n\nday,k\n2024-01-01,7\n");
        Dataset data = TestEngine.open(path);

        assertThat(data.rows()).hasValue(400_000);
        assertThat(data.tables()).hasSize(3);
        assertThat(rows(table(data, "Table 3"))).containsExactly("2024-01-01|7");

        FoundFile small =
                FoundFile.at(file(folder, "n,word\n" + "1,a\n".repeat(300) + "\nx,y,z\n" + "1,2,3\n".repeat(300)));
        FileScan scan = new FileScan(
                small, Shapes.of(small, ReadOptions.AUTOMATIC, 512), ReadOptions.AUTOMATIC, new Job(), bytes -> {});
        for (long pieceBytes = 95; pieceBytes < 125; pieceBytes++) {
            assertThat(scan.run(Long.MAX_VALUE, pieceBytes).tally().rows).isEqualTo(300);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\nC,4,5\nD,6,7\n",
                "\nshop,sold,staff\nC,4,5\nD,6,7\n",
                "\nC,unknown,absent\nD,6,7\n",
                "\nC,,\nD,,\n"
            })
    void aBlankRowAloneStartsNoTable(String below) {
        Dataset data = read(folder, SHOPS + below);

        assertThat(rows(data)).hasSize(4);
        assertThat(data.tables()).isEmpty();
    }

    @Test
    void tablesSideBySideArePointedOut() {
        Dataset data = read(folder, "shop,sold,,day,rain\nA,2,,Mon,5\nB,3,,Tue,6\n");

        assertThat(messages(data)).singleElement().asString().contains("side by side");
    }

    @Test
    void theDetailsAboveABankStatementAreNoTable() {
        Dataset data = read(
                folder,
                "Account,Main\nCurrency,EUR\nOpening,100\nFrom,2024-01-01\n\nday,text,sum\n2024-01-02,Shop,-3\n2024-01-03,Pay,9\n");

        assertThat(rows(data)).containsExactly("2024-01-02|Shop|-3", "2024-01-03|Pay|9");
    }

    @Test
    void tablesWithTheSameHeaderCanBeReadAsOne() {
        Dataset data = read(folder, "North\n" + SHOPS + "\nSouth\n" + SHOPS);

        assertThat(rows(data)).hasSize(2);
        assertThat(rows(fixed(data, "Read as one table")))
                .containsExactly("A|2|1", "B|3|4", "South|∅|∅", "A|2|1", "B|3|4");
    }
}
