package wigeon.engine.source.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wigeon.engine.source.Reading.file;
import static wigeon.engine.source.Reading.read;
import static wigeon.engine.source.Reading.rows;
import static wigeon.engine.source.Reading.sources;
import static wigeon.engine.source.Reading.types;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.options.ColumnEdit;

class ExactNumbersTest {
    private static final TypeChoice DECIMALS = TypeChoice.of(ColumnType.DECIMAL_NUMBER);

    @TempDir
    Path folder;

    private static SourceSpec chosen(Path file, TypeChoice choice) {
        return SourceSpec.of(file).with(ColumnEdit.of("price").withType(choice));
    }

    private static List<String> sum(Dataset dataset) {
        return TestEngine.lines("SELECT sum(price) FROM (" + dataset.query().sql() + ")");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.10", "1.0e-1"})
    void aLateValueWithMorePlacesIsNeitherRoundedNorMadeMissing(String usual) {
        Path file =
                file(folder, "name,price\n" + ("a rather long name," + usual + "\n").repeat(60_000) + "late,0.005\n");
        List<Dataset> opened = Stream.of(SourceSpec.of(file), chosen(file, DECIMALS.makingMisfitsMissing()))
                .map(spec -> sources().open(spec, new Job()))
                .toList();

        for (Dataset unchecked : opened) {
            assertThatThrownBy(() -> sum(unchecked)).hasMessageContaining("“0.005”");
            assertThat(sum(sources().check(unchecked, new Job()))).containsExactly("6000.005");
        }
    }

    @Test
    void textAmongManyWordsBecomesExactWithThePlacesOfItsLastNumber() {
        String words = IntStream.range(0, 20)
                .mapToObj(number -> "a,word" + (char) ('a' + number) + "\n")
                .collect(Collectors.joining());
        Dataset dataset = read(
                chosen(file(folder, "name,price\na,0.1\n" + words + "a,007.125\n"), DECIMALS.makingMisfitsMissing()));

        assertThat(sum(dataset)).containsExactly("7.225");
    }

    @Test
    void storedTextAndWholeNumbersBecomeExact() {
        Path text = TestEngine.parquet(
                folder.resolve("text.parquet"), "SELECT unnest(['0.1', '0.20', ' 1e-3', 'NaN']) AS price");
        Path whole = TestEngine.parquet(folder.resolve("whole.parquet"), "SELECT 9007199254740993 AS price");
        Path printed = TestEngine.parquet(folder.resolve("printed.parquet"), "SELECT unnest(['0.5', '-inf']) AS price");

        assertThat(sum(read(chosen(text, DECIMALS)))).containsExactly("0.301");
        assertThat(rows(read(chosen(whole, DECIMALS)))).containsExactly("9007199254740993.0");
        assertThat(types(read(chosen(printed, DECIMALS)))).containsExactly("DOUBLE");
    }
}
