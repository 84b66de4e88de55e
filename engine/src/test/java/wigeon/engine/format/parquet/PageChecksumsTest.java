package wigeon.engine.format.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wigeon.engine.source.Reading.sources;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.convert.TestConversions;
import wigeon.engine.job.Job;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;

/** The file was written by pyarrow 25, uncompressed and with checksums. Its last word is "last one". */
class PageChecksumsTest {
    private static final Path SOUND = Path.of("src/test/resources/wigeon/engine/format/parquet/checksums.parquet");

    @TempDir
    Path folder;

    private Path damaged(Path file) throws IOException {
        return Files.writeString(
                file,
                Files.readString(SOUND, StandardCharsets.ISO_8859_1).replace("last one", "lost one"),
                StandardCharsets.ISO_8859_1);
    }

    @Test
    void aSmallFileIsVerifiedAsItOpens() throws IOException {
        Path file = damaged(folder.resolve("a.parquet"));

        assertThat(sources()
                        .open(SourceSpec.of(SOUND.toAbsolutePath()), new Job())
                        .checked())
                .isTrue();
        assertThatThrownBy(() -> sources().open(SourceSpec.of(file), new Job()))
                .hasMessageContainingAll("a.parquet is damaged", "“word”");
    }

    @Test
    void largeDataOpensAtOnceAndIsVerifiedByTheCheckAndBeforeConverting() throws IOException {
        Path data = Files.createDirectory(folder.resolve("data"));
        for (int number = 0; number <= 1_000_000 / Files.size(SOUND); number++) {
            Files.copy(SOUND, data.resolve(number + ".parquet"));
        }
        assertThat(sources()
                        .check(sources().open(SourceSpec.of(data), new Job()), new Job())
                        .checked())
                .isTrue();
        damaged(data.resolve("x.parquet"));

        Dataset opened = sources().open(SourceSpec.of(data), new Job());

        assertThat(opened.checked()).isFalse();
        assertThatThrownBy(() -> sources().check(opened, new Job())).hasMessageStartingWith("x.parquet is damaged");
        assertThatThrownBy(() -> TestConversions.run(data, TestConversions.CSV, folder.resolve("out.csv")))
                .hasMessageStartingWith("x.parquet is damaged");
    }
}
