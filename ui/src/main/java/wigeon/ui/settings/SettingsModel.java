package wigeon.ui.settings;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javafx.beans.property.LongProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wigeon.engine.Engine;
import wigeon.engine.duckdb.Limits;
import wigeon.engine.fastcopy.FastCopies;
import wigeon.engine.fastcopy.FastCopy;
import wigeon.engine.remote.download.DownloadCache;
import wigeon.ui.job.Jobs;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;
import wigeon.ui.preferences.Preferences;

/** The choices that Settings offers, and the stored fast copies. A change applies at once. */
final class SettingsModel {
    private static final long GIGABYTE = 1_000_000_000;

    final ObservableList<FastCopy> copies = FXCollections.observableArrayList();

    final LongProperty downloadedBytes = new SimpleLongProperty();

    private final Preferences preferences;
    private final Supplier<Engine> engine;
    private final Lane lane;
    private final Lane downloads;
    private final Dialogs dialogs;

    SettingsModel(Preferences preferences, Supplier<Engine> engine, Jobs jobs, Dialogs dialogs) {
        this.preferences = preferences;
        this.engine = engine;
        this.dialogs = dialogs;
        lane = jobs.lane(Urgency.BRIEF);
        downloads = jobs.lane(Urgency.BRIEF);
        changeCopies(stored -> {});
        changeDownloads(cache -> {});
    }

    List<Long> memoryChoices() {
        return LongStream.concat(
                        LongStream.of(1, 2, 4, 8, 16, 32, 64, 128)
                                .map(size -> size * GIGABYTE)
                                .filter(bytes -> bytes <= Limits.installedMemory() * 0.8),
                        LongStream.of(GIGABYTE / 2, limits().memoryBytes()))
                .distinct()
                .sorted()
                .boxed()
                .toList();
    }

    List<Integer> threadChoices() {
        return IntStream.rangeClosed(1, Runtime.getRuntime().availableProcessors())
                .boxed()
                .toList();
    }

    List<Long> capChoices() {
        return LongStream.of(1, 5, 10, 20, 50, 100, 500)
                .mapToObj(size -> size * GIGABYTE)
                .toList();
    }

    void setMemory(long bytes) {
        preferences.limits.set(new Limits(bytes, limits().threads(), limits().workFolder()));
    }

    void setThreads(int threads) {
        preferences.limits.set(new Limits(limits().memoryBytes(), threads, limits().workFolder()));
    }

    void chooseWorkFolder() {
        dialogs.chooseFolder("Keep working files in")
                .ifPresent(folder ->
                        preferences.limits.set(new Limits(limits().memoryBytes(), limits().threads(), folder)));
    }

    void setCap(long bytes) {
        preferences.fastCopyBytes.set(bytes);
        changeCopies(stored -> stored.trim(bytes));
    }

    void delete(FastCopy copy) {
        changeCopies(stored -> stored.delete(copy.file()));
    }

    void deleteDownloads() {
        changeDownloads(DownloadCache::clear);
    }

    private void changeDownloads(Consumer<DownloadCache> change) {
        downloads.run(
                "Looking at downloads",
                job -> {
                    DownloadCache cache =
                            DownloadCache.in(engine.get().sources().cache());
                    change.accept(cache);
                    return cache.bytes();
                },
                downloadedBytes::set,
                dialogs::show);
    }

    private Limits limits() {
        return preferences.limits.get();
    }

    private void changeCopies(Consumer<FastCopies> change) {
        lane.run(
                "Looking at fast copies",
                job -> {
                    FastCopies stored = engine.get().fastCopies();
                    change.accept(stored);
                    return stored.list();
                },
                copies::setAll,
                dialogs::show);
    }
}
