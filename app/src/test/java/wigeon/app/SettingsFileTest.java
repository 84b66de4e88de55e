package wigeon.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.Limits;
import wigeon.ui.preferences.Preferences;

class SettingsFileTest {
    @TempDir
    Path folder;

    @Test
    void settingsComeBackOnTheNextStart() {
        Home home = Home.in(folder);
        Preferences before = SettingsFile.load(home).preferences(home);
        before.appearance.set(Preferences.Appearance.DARK);
        before.textSize.set(18);
        before.windowSize.set(new Preferences.WindowSize(900, 600, true));
        before.limits.set(new Limits(1_234_000_000, 1, folder));
        Stream.of("a.csv", "b.csv", "a.csv").map(folder::resolve).forEach(before::remember);
        SettingsFile.of(before, home).save(home);

        Preferences after = SettingsFile.load(home).preferences(home);
        assertThat(after.appearance.get()).isEqualTo(Preferences.Appearance.DARK);
        assertThat(after.textSize.get()).isEqualTo(18);
        assertThat(after.windowSize.get()).isEqualTo(new Preferences.WindowSize(900, 600, true));
        assertThat(after.limits.get()).isEqualTo(new Limits(1_234_000_000, 1, folder));
        assertThat(after.recent).containsExactly(folder.resolve("a.csv"), folder.resolve("b.csv"));
    }

    @Test
    void damagedSettingsGiveTheDefaults() {
        Home home = Home.in(folder);
        TestEngine.write(home.settings(), "{\"textSize\": 1");
        assertThat(SettingsFile.load(home).preferences(home).textSize.get()).isEqualTo(13);
    }
}
