package wigeon.engine.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.os.OperatingSystem;

class StoredNamesTest {
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onAMacANameWithAnAccentAndABracketIsSpelledAsStored(@TempDir Path folder) {
        assumeTrue(System.getProperty("sun.jnu.encoding").equals("UTF-8"));
        TestEngine.write(folder.resolve("cafe\u0301 [1].csv"), "n\n1\n");
        Path composed = folder.resolve("café [1].csv");
        assertThat(StoredNames.forMatching(composed, OperatingSystem.MAC)).isEqualTo(folder + "/cafe\u0301 [1].csv");
        assertThat(StoredNames.forMatching(composed, OperatingSystem.LINUX)).isEqualTo(folder + "/café [1].csv");
    }
}
