package wigeon.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartingTest {
    @Test
    void onWindowsArgumentsAreTakenFromTheUnicodeCommandLine() {
        assertThat(WindowsConsole.restore(List.of("??.csv"), List.of("Wigeon.exe", "销售.csv"), true))
                .containsExactly("销售.csv");
        assertThat(WindowsConsole.restore(
                        List.of("schema", "ab.csv", "cd.csv"),
                        List.of("java", "-Xmx1g", "-jar", "wigeon.jar", "schema", "销售.csv"),
                        false))
                .containsExactly("schema", "销售.csv");
    }

    @Test
    void plainArgumentsStayAsJavaGaveThem() {
        assertThat(WindowsConsole.restore(List.of("a.csv", "b.csv"), List.of("C:\\Zoë\\Wigeon.exe", "*.csv"), true))
                .containsExactly("a.csv", "b.csv");
    }

    @Test
    void onAMacAnArgumentIsNotOpenedAgainUntilTheUserAsks() {
        Path data = Path.of("a.csv").toAbsolutePath();
        Set<Path> arguments = new HashSet<>(Set.of(data));
        String[] event = {data.resolveSibling("wigeon.jar").toString(), data.toString()};
        assertThat(FinderEvents.filesToOpen(event, arguments)).isEmpty();
        assertThat(FinderEvents.filesToOpen(event, arguments)).containsExactly(data);
    }

    @Test
    void anUnsupportedProcessorGetsOneSentence(@TempDir Path home) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Dos.arch=riscv64",
                        "-Dwigeon.home=" + home,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Launcher.class.getName(),
                        "schema",
                        "a.csv")
                .redirectErrorStream(true)
                .start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(said.lines().filter(line -> !line.startsWith("Picked up")))
                .singleElement()
                .asString()
                .contains("Wigeon needs");
        assertThat(process.waitFor()).isEqualTo(1);
    }
}
