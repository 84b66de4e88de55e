package wigeon.app;

import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import wigeon.engine.Engine;
import wigeon.engine.disk.Places;
import wigeon.engine.duckdb.Limits;
import wigeon.engine.os.OperatingSystem;

/** The folders in which Wigeon keeps things for this user, where each system expects them. */
public record Home(Path settingsFolder, Path cacheFolder) {

    /** The system property {@code wigeon.home} puts everything in one folder instead. */
    static Home ofThisUser() {
        String chosen = System.getProperty("wigeon.home");
        if (chosen != null) {
            return in(Path.of(chosen).toAbsolutePath().normalize());
        }
        Path user = Path.of(System.getProperty("user.home"));
        OperatingSystem system = OperatingSystem.current();
        return new Home(system.settingsFolder(user, System.getenv()), system.cacheFolder(user, System.getenv()));
    }

    public static Home in(Path folder) {
        return new Home(folder, folder.resolve("cache"));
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
