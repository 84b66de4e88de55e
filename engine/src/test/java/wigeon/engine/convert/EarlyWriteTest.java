package wigeon.engine.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.project.Project;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.dataset.FirstGuess;
import wigeon.engine.source.dataset.Sources;

/** A large text file is written while it is checked. Whatever its last row holds, the output is the checked data's. */
class EarlyWriteTest {
    private static final String FIRST_ROWS = IntStream.range(0, 80_000)
            .mapToObj(row -> row % 3 + "," + row + ",1.25,2021-03-04\n")
            .collect(Collectors.joining("", "shop,id,price,day\n", ""));

    @TempDir
    Path folder;

    private Outcome convert(String lastRow) {
        Converter converter = TestEngine.engine().converter();
        Project project =
                Project.of(SourceSpec.of(TestEngine.write(folder.resolve("a.csv"), FIRST_ROWS + lastRow + "\n")));
        Layout layout = Layout.of(converter.format("parquet")).splitBy(List.of(SplitKey.of("shop")));
        return converter.convert(Conversion.of(project, layout, folder.resolve("out")), new Job());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            9,7,2.50,2021-03-05;       9|7|2.50|2021-03-05
            9,2.6,2.50,2021-03-05;     9|2.6|2.50|2021-03-05
            9,00420,2.50,2021-03-05;   9|00420|2.50|2021-03-05
            9,7,2.505,2021-03-05;      9|7|2.505|2021-03-05
            9,7,2.50,2021-03-05 10:30; 9|7|2.50|2021-03-05 10:30:00
            9,NA,2.50,2021-03-05;      9|∅|2.50|2021-03-05""")
    void aLateValueIsNeverBentToTheFirstGuess(String lastRow, String expected) {
        Outcome outcome = convert(lastRow);

        assertThat(outcome.rows()).isEqualTo(80_001);
        assertThat(outcome.sources().get(0).rows()).hasValue(80_001);
        assertThat(TestEngine.lines("FROM ("
                        + TestEngine.open(folder.resolve("out")).query().sql() + ") WHERE shop = 9"))
                .containsExactly(expected);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.csv", "out");
    }

    @Test
    void aLateBadRowIsRefusedWithItsLineAndNothingIsLeft() {
        assertThatThrownBy(() -> convert("9,7,2.50,2021-03-05,more\n1,8,2.50,2021-03-05"))
                .hasMessageContaining("line 80002");
        assertThat(folder.toFile().list()).containsExactly("a.csv");
    }

    @Test
    void theGuessAtARegularFileIsWhatTheCheckFinds() {
        Sources sources = TestEngine.engine().sources();
        Dataset first = sources.open(SourceSpec.of(TestEngine.write(folder.resolve("a.csv"), FIRST_ROWS)), new Job());

        assertThat(FirstGuess.of(first, sources, new Job()).map(Dataset::query))
                .contains(sources.check(first, new Job()).query());
    }

    @Test
    void splittingLeavesTheSettingsOfTheWindowsAlone() {
        convert("9,7,2.50,2021-03-05");

        assertThat(
                        TestEngine.lines(
                                "SELECT current_setting('partitioned_write_flush_threshold'), current_setting('partitioned_write_max_open_files')"))
                .containsExactly("524288|100");
    }
}
