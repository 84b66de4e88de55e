package wigeon.engine.source.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wigeon.engine.TestEngine;
import wigeon.engine.source.Reading;

class RefusalsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "metadata/v2.metadata.json, Iceberg",
        "metadata/00001-5f2c8a1e-0b7d-4c3a-9e21-7d1f6b0a9c44.gz.metadata.json, Iceberg",
        "_delta_log/0.json, Delta Lake",
        ".hoodie/hoodie.properties, Hudi"
    })
    void aLakeTableIsRefusedFromAboveAndFromInsideButItsFilesCanBeChosen(String log, String kind) {
        TestEngine.write(folder.resolve("stock/" + log), "{}");
        Path file = TestEngine.parquet(folder.resolve("stock/data/year=2020/a.parquet"), "SELECT 1 AS n");

        for (String opened : List.of("", "stock", "stock/data", "stock/data/year=2020")) {
            assertThatThrownBy(() -> TestEngine.open(folder.resolve(opened))).hasMessageContaining(kind + " table");
        }
        assertThat(Reading.rows(TestEngine.open(file))).containsExactly("1");
    }

    @Test
    void aFolderCalledMetadataDoesNotMakeALakeTable() {
        TestEngine.write(folder.resolve("metadata/survey.metadata.json"), "{}");
        TestEngine.write(folder.resolve("data/a.csv"), "n\n1\n");

        assertThat(Reading.rows(TestEngine.open(folder.resolve("data")))).containsExactly("1");
    }

    /** The first bytes of each format. */
    @ParameterizedTest
    @CsvSource({
        "sav, 24464c3240282329205350535320, an SPSS",
        "zsav, 24464c3340282329205350535320, an SPSS",
        "dta, 3c73746174615f6474613e3c686561, a Stata",
        "dta, 72020100020003000000, a Stata",
        "sas7bdat, 000000000000000000000000c2ea8160b31411cf, a SAS",
        "xpt, 484541444552205245434f52442a2a2a2a2a2a2a4c49425241525920, a SAS"
    })
    void filesOfStatisticsProgramsAreNamedAloneAndInAFolder(String ending, String start, String kind)
            throws IOException {
        Path file =
                Files.write(folder.resolve("survey." + ending), HexFormat.of().parseHex(start));

        for (Path opened : List.of(file, folder)) {
            assertThatThrownBy(() -> TestEngine.open(opened))
                    .hasMessageContaining("survey." + ending + " is " + kind + " file");
        }
    }
}
