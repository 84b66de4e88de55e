package wigeon.engine.format.metadata;

import static org.assertj.core.api.Assertions.assertThat;
import static wigeon.engine.convert.TestConversions.CONVERTER;
import static wigeon.engine.convert.TestConversions.run;
import static wigeon.engine.source.Reading.read;
import static wigeon.engine.source.Reading.rows;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.TestEngine;
import wigeon.engine.convert.Layout;
import wigeon.engine.convert.SplitKey;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DatePart;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.options.ColumnEdit;

/** The files were written by pandas 3.0 and pyarrow 25, which also gave the periods' starts. */
class FileMetadataTest {
    private static final Path FILES =
            Path.of("src/test/resources/wigeon/engine/format/metadata").toAbsolutePath();

    @TempDir
    Path folder;

    private static List<String> zones(Dataset dataset) {
        return dataset.schema().columns().stream()
                .filter(Column::isInstant)
                .map(Column::zone)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"zones.parquet", "zones.feather"})
    void aStoredZoneIsTheColumnsAndSurvivesConverting(String name) {
        Dataset source = TestEngine.open(FILES.resolve(name));
        assertThat(zones(source)).containsExactly("America/New_York", "GMT+05:30", "GMT+01:00");

        for (String format : List.of("parquet", "feather")) {
            Path file = folder.resolve("out." + format);
            Path split = folder.resolve(format);
            Layout layout = Layout.of(CONVERTER.format(format));
            run(FILES.resolve(name), layout, file);
            run(FILES.resolve(name), layout.splitBy(List.of(new SplitKey("new_york", DatePart.YEAR))), split);
            assertThat(zones(TestEngine.open(split))).isEqualTo(zones(source));
            FileTrees.deleteQuietly(split.resolve("_wigeon.json"));

            assertThat(zones(TestEngine.open(file))).isEqualTo(zones(source));
            assertThat(rows(TestEngine.open(file))).isEqualTo(rows(source));
            assertThat(zones(TestEngine.open(split.resolve("year=2020")))).isEqualTo(zones(source));
        }
    }

    @Test
    void utcCanBeChosenInPlaceOfAStoredZone() {
        SourceSpec spec = SourceSpec.of(FILES.resolve("zones.parquet"))
                .with(ColumnEdit.of("new_york").withZone("UTC"));

        assertThat(zones(read(spec))).startsWith("UTC");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pandas-types.parquet", "pandas-types.feather"})
    void durationsPeriodsAndARangeIndexAreReadAsPandasMeansThem(String name) {
        Dataset dataset = TestEngine.open(FILES.resolve(name));
        String second =
                "26:00:00|1500 ns|2024-02-01|2024-01-01|2024-01-01|2023-07-01|2024-02-12|2024-02-14|2024-02-14|2024-02-14|2024-02-14 23:00:00|2025";

        assertThat(rows(dataset))
                .containsExactly(
                        "00:01:30|1 ns|1969-12-01|1969-10-01|1969-10-01|1969-07-01|1969-12-15|1969-12-17|1969-12-17|1969-12-17|1969-12-17 10:00:00|2020",
                        second);
        assertThat(TestEngine.lines(dataset.slice(1, 1))).containsExactly(second);
    }

    @Test
    void placesThatAnotherProgramHasCarriedAlongRoundNothing() {
        assertThat(rows(TestEngine.open(FILES.resolve("changed-by-pyarrow.parquet"))))
                .containsExactly("1.2345");
    }
}
