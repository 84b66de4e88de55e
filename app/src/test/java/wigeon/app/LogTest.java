package wigeon.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogTest {

    @Test
    void theLogSaysWhereAFaultHappenedButNotWithWhichValues(@TempDir Path folder) {
        Path file = folder.resolve("logs/wigeon.log");
        LogRecord entry = new LogRecord(Level.SEVERE, "reading salary 91000");
        entry.setThrown(
                new IllegalStateException("salary 91000", new NumberFormatException("For input string: \"salary\"")));
        new Log(file).publish(entry);
        assertThat(file)
                .content()
                .contains("IllegalStateException", "NumberFormatException", "LogTest.java")
                .doesNotContain("salary");
    }
}
