package wigeon.engine.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A folder in a file's way fails a rename with the same exception as a virus scanner does. */
class MovesTest {
    private static final Duration ENDLESS = Duration.ofDays(1);
    private Path draft;
    private Path target;

    @BeforeEach
    void block(@TempDir Path folder) throws IOException {
        draft = Files.writeString(folder.resolve("draft"), "rows");
        target = Files.createDirectory(folder.resolve("target"));
    }

    @Test
    void aRenameGoesThroughOnceItsObstacleHasGone() throws Exception {
        FutureTask<Path> move =
                new FutureTask<>(() -> Moves.move(draft, target, ENDLESS, StandardCopyOption.ATOMIC_MOVE));
        Thread mover = new Thread(move);
        mover.start();
        while (mover.isAlive() && mover.getState() != Thread.State.TIMED_WAITING) {
            Thread.sleep(1);
        }
        Files.delete(target);
        assertThat(move.get()).hasContent("rows");
    }

    @Test
    void aLastingObstacleIsReportedAndTheFileStays() {
        assertThatThrownBy(() -> Moves.move(draft, target, Duration.ofMillis(30), StandardCopyOption.ATOMIC_MOVE))
                .isInstanceOf(FileSystemException.class);
        assertThat(draft).hasContent("rows");
    }

    @Test
    void aNameThatIsTakenIsNotWaitedFor() {
        assertThatThrownBy(() -> Moves.move(draft, target, ENDLESS)).isInstanceOf(FileAlreadyExistsException.class);
    }
}
