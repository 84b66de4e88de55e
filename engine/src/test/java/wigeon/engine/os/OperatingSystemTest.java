package wigeon.engine.os;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OperatingSystemTest {
    private static final Path HOME = Path.of("home").toAbsolutePath();

    @ParameterizedTest
    @CsvSource({
        "Windows 11, Wigeon/wigeon-console.exe, Wigeon",
        "Mac OS X, Wigeon.app/Contents/MacOS/Wigeon, Wigeon.app",
        "Linux, wigeon/bin/Wigeon, wigeon"
    })
    void theInstallationIsFoundFromItsLauncher(String system, String launcher, String installation) {
        assertThat(OperatingSystem.named(system).installationOf(HOME.resolve(launcher)))
                .isEqualTo(HOME.resolve(installation));
    }

    @ParameterizedTest
    @CsvSource({
        "WINDOWS, amd64, true",
        "WINDOWS, aarch64, false",
        "WINDOWS, x86, false",
        "MAC, aarch64, true",
        "MAC, x86_64, false",
        "LINUX, amd64, true",
        "LINUX, aarch64, true",
        "LINUX, riscv64, false"
    })
    void aProcessorIsRefusedOnlyIfTheDriverHasNoCodeForIt(OperatingSystem system, String processor, boolean supported) {
        assertThat(system.refusalOf(processor).isEmpty()).isEqualTo(supported);
    }

    @Test
    void settingsAndCachesAreWhereEachSystemExpectsThem() {
        Map<String, String> environment =
                Map.of("APPDATA", HOME.resolve("Roaming").toString(), "XDG_CACHE_HOME", "not/absolute");
        assertThat(OperatingSystem.WINDOWS.settingsFolder(HOME, environment)).isEqualTo(HOME.resolve("Roaming/Wigeon"));
        assertThat(OperatingSystem.MAC.cacheFolder(HOME, environment)).isEqualTo(HOME.resolve("Library/Caches/Wigeon"));
        assertThat(OperatingSystem.LINUX.cacheFolder(HOME, environment)).isEqualTo(HOME.resolve(".cache/wigeon"));
    }
}
