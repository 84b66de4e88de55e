package wigeon.engine.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wigeon.engine.source.Reading.file;
import static wigeon.engine.source.Reading.messages;
import static wigeon.engine.source.Reading.sources;
import static wigeon.engine.source.Reading.types;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.Base64;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.Database;
import wigeon.engine.format.csv.CsvFormat;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.dataset.Sources;
import wigeon.engine.source.options.ColumnEdit;

/** Files too large for a first look to cover. */
class CheckTest {
    private static final String FIRST_ROWS = "name,qty\n" + "something secret,1\n".repeat(80_000);

    @TempDir
    Path folder;

    private static List<String> sum(Dataset dataset) {
        return TestEngine.lines("SELECT sum(qty) FROM (" + dataset.query().sql() + ")");
    }

    @Test
    void aLateValueStopsQueriesUntilTheCheckHasWidenedItsColumn() {
        Dataset opened = sources().open(SourceSpec.of(file(folder, FIRST_ROWS + "late,2.6\n")), new Job());

        assertThat(opened.checked()).isFalse();
        assertThat(TestEngine.lines(opened.slice(0, 1))).containsExactly("something secret|1");
        assertThatThrownBy(() -> sum(opened)).hasMessageContaining("“2.6” in the column “qty”");

        Dataset checked = sources().check(opened, new Job());

        assertThat(sum(checked)).containsExactly("80002.6");
        assertThat(checked.rows()).hasValue(80_001);
        assertThat(messages(checked)).singleElement().asString().contains("“qty” is Decimal number, not Whole number");
        assertThat(checked.query().sql()).contains("'qty': 'DECIMAL(18,1)'").doesNotContain("CASE");
    }

    @Test
    void theFirstRowsOfALargeFileThatNeedsACopyNeverPassForAll() {
        Path path = file(
                folder,
                FIRST_ROWS
                        .replace(",1\n", ",1\n" + "something else,0\n".repeat(5))
                        .getBytes(StandardCharsets.UTF_16));
        Dataset opened = sources().open(SourceSpec.of(path), new Job());

        assertThat(TestEngine.lines(opened.slice(0, 1))).containsExactly("something secret|1");
        assertThatThrownBy(() -> sum(opened)).isInstanceOf(Problem.class);
        Dataset checked = sources().check(opened, new Job());
        assertThat(sum(checked)).containsExactly("80000");
        assertThat(checked.files()).extracting(DataFile::path).containsExactly(path);
    }

    @Test
    void anUnchangedFileIsNotCheckedAgainInALaterRunNorAfterAnEdit() throws IOException {
        Database database = TestEngine.engine().database();
        Path cache = folder.resolve("cache");
        Supplier<Sources> run = () -> new Sources(database, cache, List.of(new CsvFormat(database)));
        SourceSpec spec = SourceSpec.of(file(folder, "Title\n" + FIRST_ROWS + "late,\"$1,000.5\"\nlast,NA\n"));
        Dataset first = run.get().openChecked(spec, new Job());

        Dataset again = run.get().open(spec, new Job());

        assertThat(again.checked()).isTrue();
        assertThat(again.query()).isEqualTo(first.query());
        assertThat(again.fingerprint()).isEqualTo(first.fingerprint());
        assertThat(messages(again)).isEqualTo(messages(first));
        Dataset renamed = run.get().open(spec.with(ColumnEdit.of("qty").named("n")), new Job());
        assertThat(renamed.checked()).isTrue();
        assertThat(renamed.fingerprint()).isNotEqualTo(first.fingerprint());
        try (Stream<Path> entries = Files.list(cache.resolve("checks"))) {
            Path entry = entries.findFirst().orElseThrow();
            String word = "something secret";
            assertThat(Files.readString(entry))
                    .doesNotContain(
                            word,
                            Base64.getEncoder().withoutPadding().encodeToString(word.getBytes(StandardCharsets.UTF_8)));
            Files.writeString(entry, "{ damaged");
        }
        assertThat(run.get().open(spec, new Job()).checked()).isFalse();
    }

    @Test
    void aChangedFileIsNoticedAndCheckedAgain() throws IOException {
        Path path = file(folder, FIRST_ROWS);
        Dataset before = TestEngine.open(path);
        assertThat(before.changed(new Job())).isFalse();

        Files.writeString(path, "late,007\n", StandardOpenOption.APPEND);

        assertThat(before.changed(new Job())).isTrue();
        assertThat(types(TestEngine.open(path))).containsOnly("VARCHAR");
    }

    @Test
    void workOnFilesThatChangeUnderItIsRefused() {
        Path path = file(folder, "a\n1\n");

        assertThatThrownBy(() -> sources()
                        .withData(SourceSpec.of(path), new Job(), dataset -> TestEngine.write(path, "a\n1\n2.5\n")))
                .hasMessageContaining("has changed on disk");
    }

    @Test
    void valuesThatHoldLinesLikeRowsAreReadFromALargeFile() {
        Dataset dataset =
                TestEngine.open(file(folder, "qty,text\n" + ("1,\"" + "7,x\n".repeat(1000) + "8,y\"\n").repeat(5000)));

        assertThat(sum(dataset)).containsExactly("5000");
    }

    @Test
    void aVeryWideFileIsCheckedAsItOpens() {
        Path path = file(folder, "n" + ",n".repeat(200) + "\n" + ("1" + ",1".repeat(200) + "\n").repeat(4000));

        assertThat(sources().open(SourceSpec.of(path), new Job()).rows()).hasValue(4000);
    }

    @Test
    void aCancelledCheckStops() {
        Dataset opened = sources().open(SourceSpec.of(file(folder, FIRST_ROWS)), new Job());
        Job job = new Job();
        job.cancel();

        assertThatThrownBy(() -> sources().check(opened, job)).isInstanceOf(Cancelled.class);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    @DisabledOnOs(OS.WINDOWS)
    void aFileSwappedForOneOfTheSameSizeAndTimeIsCheckedAgain(boolean inPlace) throws IOException {
        Path path = file(folder, FIRST_ROWS + "late,100\n" + FIRST_ROWS.substring(9));
        Dataset before = TestEngine.open(path);
        FileTime time = Files.getLastModifiedTime(path);

        Path other = inPlace ? path : folder.resolve("other.csv");
        Files.setLastModifiedTime(
                Files.writeString(other, Files.readString(path).replace(",100", ",1.5")), time);
        Files.move(other, path, StandardCopyOption.REPLACE_EXISTING);

        assertThat(before.changed(new Job())).isTrue();
        assertThat(sum(TestEngine.open(path))).containsExactly("160001.5");
    }
}
