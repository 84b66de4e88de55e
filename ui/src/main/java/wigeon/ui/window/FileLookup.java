package wigeon.ui.window;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Lets a dialog ask about files before it opens, while the window stays alive: a lost network drive can take a minute. */
final class FileLookup {
    private static final long PATIENCE_SECONDS = 2;

    private FileLookup() {}

    /** Empty if the disk does not answer in time. */
    static <T> Optional<T> await(Supplier<T> question) {
        CompletableFuture<Optional<T>> answer = CompletableFuture.supplyAsync(
                        () -> Optional.of(question.get()), task -> new Thread(task, "wigeon-file-lookup").start())
                .completeOnTimeout(Optional.empty(), PATIENCE_SECONDS, TimeUnit.SECONDS);
        var unused = answer.whenCompleteAsync(
                (found, failure) -> Platform.exitNestedEventLoop(answer, null), Platform::runLater);
        Platform.enterNestedEventLoop(answer);
        return answer.join();
    }
}
