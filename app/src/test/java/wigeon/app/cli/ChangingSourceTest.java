package wigeon.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.TestEngine;

class ChangingSourceTest {
    @ParameterizedTest
    @ValueSource(strings = {"query", "run"})
    void aFileThatGrowsWhileItsRowsArePrintedFailsTheCommand(String command, @TempDir Path folder) {
        String rows = "n\n" + "12345\n".repeat(30_000);
        Path file = TestEngine.write(folder.resolve("log.csv"), rows);
        ByteArrayOutputStream out = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                TestEngine.write(file, rows + "6\n");
            }
        };

        Cli result = Cli.printingTo(out, command, file);

        assertThat(result.code()).isOne();
        assertThat(result.err()).contains("log.csv has changed on disk");
    }
}
