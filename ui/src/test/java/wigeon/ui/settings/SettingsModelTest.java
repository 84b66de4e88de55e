package wigeon.ui.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import wigeon.engine.Engine;
import wigeon.engine.TestEngine;
import wigeon.engine.remote.download.DownloadCache;
import wigeon.ui.job.TestJobs;
import wigeon.ui.kit.ScriptedDialogs;
import wigeon.ui.preferences.Preferences;

class SettingsModelTest {
    private final TestJobs jobs = new TestJobs();

    @Test
    void theCommandLinesDownloadsAreSizedAndCanBeDeleted() {
        Engine engine = TestEngine.engine();
        DownloadCache cache = DownloadCache.in(engine.sources().cache());
        cache.clear();
        Path file = TestEngine.write(cache.folder().resolve("trips/2021/a.csv"), "sold\n5\n");
        SettingsModel model = new SettingsModel(
                new Preferences(engine.database().limits()), () -> engine, jobs.jobs(), new ScriptedDialogs());
        jobs.settle();
        assertThat(model.downloadedBytes.get()).isEqualTo(7);

        model.deleteDownloads();
        jobs.settle();
        assertThat(model.downloadedBytes.get()).isZero();
        assertThat(file).doesNotExist();
    }
}
