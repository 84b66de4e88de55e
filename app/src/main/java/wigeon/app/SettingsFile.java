package wigeon.app;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import wigeon.engine.disk.AtomicFile;
import wigeon.engine.disk.Places;
import wigeon.engine.disk.WriteAccess;
import wigeon.engine.duckdb.Limits;
import wigeon.engine.problem.Problem;
import wigeon.ui.preferences.Preferences;

/** The user's settings as stored. What the user has never changed is left out, so that it follows the defaults. */
record SettingsFile(
        Preferences.@Nullable Appearance appearance,
        @Nullable Double textSize,
        Preferences.@Nullable WindowSize windowSize,
        @Nullable List<String> recent,
        boolean guideDismissed,
        @Nullable Long memoryBytes,
        @Nullable Integer threads,
        @Nullable String workFolder,
        @Nullable Long fastCopyBytes) {

    private static final SettingsFile DEFAULTS =
            new SettingsFile(null, null, null, null, false, null, null, null, null);

    /** Settings that cannot be read must not keep Wigeon from starting. */
    static SettingsFile load(Home home) {
        try {
            return Files.exists(home.settings())
                    ? Objects.requireNonNullElse(
                            mapper().readValue(home.settings().toFile(), SettingsFile.class), DEFAULTS)
                    : DEFAULTS;
        } catch (IOException unreadable) {
            Logger.getLogger("wigeon").log(Level.WARNING, "Unreadable settings", unreadable);
            return DEFAULTS;
        }
    }

    static SettingsFile of(Preferences preferences, Home home) {
        Limits usual = Limits.forThisMachine(home.work());
        Limits limits = preferences.limits.get();
        return new SettingsFile(
                preferences.appearance.get(),
                preferences.textSize.get(),
                preferences.windowSize.get(),
                preferences.recent.stream().map(Path::toString).toList(),
                preferences.guideDismissed.get(),
                limits.memoryBytes() == usual.memoryBytes() ? null : limits.memoryBytes(),
                limits.threads() == usual.threads() ? null : limits.threads(),
                limits.workFolder().equals(usual.workFolder())
                        ? null
                        : limits.workFolder().toString(),
                preferences.fastCopyBytes.get());
    }

    Limits limits(Home home) {
        Limits usual = Limits.forThisMachine(home.work());
        // A chosen folder may be on a drive that is not plugged in today.
        Path folder = Optional.ofNullable(workFolder)
                .map(Path::of)
                .filter(WriteAccess::allowsFilesIn)
                .orElse(usual.workFolder());
        return new Limits(
                Objects.requireNonNullElse(memoryBytes, usual.memoryBytes()),
                Objects.requireNonNullElse(threads, usual.threads()),
                folder);
    }

    Preferences preferences(Home home) {
        Preferences preferences = new Preferences(limits(home));
        Optional.ofNullable(appearance).ifPresent(preferences.appearance::set);
        Optional.ofNullable(textSize).ifPresent(preferences.textSize::set);
        Optional.ofNullable(windowSize).ifPresent(preferences.windowSize::set);
        Optional.ofNullable(recent)
                .ifPresent(paths ->
                        preferences.recent.setAll(paths.stream().map(Path::of).toList()));
        Optional.ofNullable(fastCopyBytes).ifPresent(preferences.fastCopyBytes::set);
        preferences.guideDismissed.set(guideDismissed);
        return preferences;
    }

    void save(Home home) {
        try {
            Places.privateFolder(home.settingsFolder());
            AtomicFile.write(
                    home.settings(), mapper().writerWithDefaultPrettyPrinter().writeValueAsBytes(this));
        } catch (IOException failure) {
            throw Problem.ofFile("save", home.settings(), failure);
        }
    }

    private static JsonMapper mapper() {
        return JsonMapper.builder()
                .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .defaultPropertyInclusion(
                        JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
                .build();
    }
}
