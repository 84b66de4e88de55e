package wigeon.app;

import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import wigeon.engine.Engine;
import wigeon.engine.disk.Places;
import wigeon.engine.duckdb.Limits;

/** The folders in which Wigeon keeps things for this user, where each system expects them. */
public record Home(Path settingsFolder, Path cacheFolder) {

    /** The system property {@code wigeon.home} puts everything in one folder instead. */
    static Home ofThisUser() {
        String chosen = System.getProperty("wigeon.home");
        if (chosen != null) {
            return in(Path.of(chosen).toAbsolutePath().normalize());
        }
        Path user = Path.of(System.getProperty("user.home"));
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            return new Home(
                    variable("APPDATA", user).resolve("Wigeon"),
                    variable("LOCALAPPDATA", user).resolve("Wigeon-cache"));
        }
        if (system.startsWith("Mac")) {
            return new Home(user.resolve("Library/Application Support/Wigeon"), user.resolve("Library/Caches/Wigeon"));
        }
        return new Home(
                variable("XDG_CONFIG_HOME", user.resolve(".config")).resolve("wigeon"),
                variable("XDG_CACHE_HOME", user.resolve(".cache")).resolve("wigeon"));
    }

    public static Home in(Path folder) {
        return new Home(folder, folder.resolve("cache"));
    }

    private static Path variable(String name, Path otherwise) {
        return Optional.ofNullable(System.getenv(name))
                .map(Path::of)
                .filter(Path::isAbsolute)
                .orElse(otherwise);
    }

    Path settings() {
        return settingsFolder.resolve("settings.json");
    }

    Path drafts() {
        return settingsFolder.resolve("recovery");
    }

    Path log() {
        return settingsFolder.resolve("wigeon.log");
    }

    Path work() {
        return cacheFolder.resolve("work");
    }

    Engine startEngine(Limits limits) {
        return Engine.start(limits, Places.privateFolder(cacheFolder));
    }

    /** Beside the jar when installed; in a checkout, at the top. */
    static Path examples() {
        try {
            Path code = Path.of(Home.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            return Stream.iterate(code, Objects::nonNull, Path::getParent)
                    .limit(4)
                    .map(folder -> folder.resolve("sample-data").resolve("examples"))
                    .filter(Files::isDirectory)
                    .findFirst()
                    .orElse(code.resolveSibling("sample-data").resolve("examples"));
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
