package wigeon.engine.duckdb;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.disk.LockedFolder;

class ScratchFolderTest {

    @Test
    void foldersOfCrashedRunsAreRemovedAndNothingElseIs(@TempDir Path parent) {
        Path crashed = TestEngine.write(parent.resolve("wigeon-work-1/in-use.lock"), "")
                .getParent();
        Path users = TestEngine.write(parent.resolve("wigeon-work-notes/thesis.txt"), "mine");
        Path used;
        try (LockedFolder first = ScratchFolder.under(parent);
                LockedFolder second = ScratchFolder.under(parent)) {
            used = first.path();
            assertThat(List.of(used, second.path()))
                    .allMatch(Files::isDirectory)
                    .doesNotHaveDuplicates();
        }
        assertThat(List.of(crashed, used)).noneMatch(Files::exists);
        assertThat(users).hasContent("mine");
    }
}
