package wigeon.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import wigeon.app.Launcher;
import wigeon.engine.TestEngine;
import wigeon.engine.convert.TestConversions;

/** TestConversions in a process of their own, which is killed or runs out of room. */
class InterruptedConversionTest {
    @TempDir
    Path folder;

    @TempDir
    Path home;

    private Path out;
    private Path small;

    @BeforeEach
    void writeEarlierOutput() {
        out = folder.resolve("out");
        small = TestEngine.write(home.resolve("small.csv"), "kind,n\na,1\nb,2\n");
        TestConversions.run(small, TestConversions.by("kind"), out);
    }

    private Process convert(List<String> launcher, Object... arguments) throws IOException {
        List<String> command = new ArrayList<>(launcher);
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dwigeon.home=" + home,
                "-Djava.io.tmpdir=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                Launcher.class.getName(),
                "convert"));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(home.resolve("said.txt").toFile())
                .start();
    }

    /** Small on disk, but over 250 MB as CSV. */
    private Path swelling() {
        return TestEngine.parquet(
                home.resolve("large.parquet"), "SELECT 'z' AS kind, repeat('x', 1000) AS text FROM range(260000)");
    }

    @Test
    void aKilledConversionLeavesTheEarlierOutputAndTheNextRunClearsUp() throws Exception {
        Process process = convert(List.of(), swelling(), out, "--partition-by", "kind", "--format", "csv", "--replace");
        try {
            while (process.isAlive()
                    && TestConversions.files(folder).stream().noneMatch(file -> file.endsWith(".partial"))) {
                Thread.sleep(2);
            }
        } finally {
            process.destroyForcibly().waitFor();
        }

        assertThat(TestConversions.entries(folder))
                .as("killed while writing")
                .anyMatch(name -> name.startsWith(".wigeon-unfinished-"));
        assertThat(TestConversions.files(folder))
                .filteredOn(file -> !file.startsWith("out/"))
                .noneMatch(file -> file.matches(".*\\.(csv|parquet|json)"));
        assertThat(TestConversions.rows(out)).containsExactly("a|1", "b|2");
        TestConversions.run(small, TestConversions.CSV, folder.resolve("next.csv"));
        assertThat(TestConversions.entries(folder)).containsExactly("next.csv", "out");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void runningOutOfRoomLeavesTheEarlierOutputAndNothingElse() throws Exception {
        // Writes fail past 128 MB, in blocks of 512 bytes. That leaves room for DuckDB's library, which is unpacked
        // first.
        List<String> limited = List.of("sh", "-c", "ulimit -f 250000 && exec \"$@\"", "sh");
        Process process = convert(limited, swelling(), out, "--partition-by", "kind", "--format", "csv", "--replace");

        assertThat(process.waitFor()).isEqualTo(1);
        assertThat(home.resolve("said.txt")).content().contains("no room");
        assertThat(TestConversions.entries(folder)).containsExactly("out");
        assertThat(TestConversions.rows(out)).containsExactly("a|1", "b|2");
    }
}
