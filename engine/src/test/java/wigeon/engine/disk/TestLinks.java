package wigeon.engine.disk;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.condition.OS;

/** Symbolic links for tests. */
public final class TestLinks {
    private TestLinks() {}

    /** Skips the rest of the test on a Windows without Developer Mode, which allows no links. */
    public static Path create(Path link, Path target) throws IOException {
        try {
            return Files.createSymbolicLink(link, target);
        } catch (FileSystemException refused) {
            Assumptions.assumeFalse(OS.WINDOWS.isCurrentOs(), "Symbolic links need Developer Mode");
            throw refused;
        }
    }
}
