package wigeon.ui.document;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.util.Subscription;
import wigeon.engine.result.Result;
import wigeon.engine.source.copy.Copies;
import wigeon.engine.source.dataset.Dataset;
import wigeon.ui.job.Urgency;

/** Keeps the copies that a document's tables are read through, and lets go of each as soon as it is not. */
final class CopyHolder {
    private CopyHolder() {}

    static void holdUntilClosed(Document document) {
        Copies.Hold hold = document.engine().sources().copies().hold();
        // On lanes of their own, which outlast the document.
        Executor deleting = sweep -> document.jobs()
                .lane(Urgency.BRIEF)
                .run(
                        "Deleting copies",
                        job -> {
                            sweep.run();
                            return sweep;
                        },
                        done -> {},
                        leftForLater -> {});
        Map<String, Set<Path>> byTable = new HashMap<>();
        Subscription following = document.state()
                .map(state -> Stream.of(
                                List.of(state.dataset()),
                                state.plan().datasets(),
                                state.rows().map(Result::datasets).orElse(List.of()))
                        .flatMap(List::stream)
                        .flatMap(Dataset::copies)
                        .collect(Collectors.toSet()))
                .subscribe(folders -> {
                    byTable.put(document.plan().get().name(), folders);
                    byTable.keySet()
                            .removeIf(
                                    name -> document.project().get().find(name).isEmpty());
                    hold.keepOnly(
                            Stream.concat(
                                            folders.stream(),
                                            byTable.values().stream().flatMap(Set::stream))
                                    .collect(Collectors.toSet()),
                            deleting);
                });
        document.onClose(() -> {
            following.unsubscribe();
            hold.release(deleting);
        });
    }
}
