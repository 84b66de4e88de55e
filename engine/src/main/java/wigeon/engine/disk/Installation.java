package wigeon.engine.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import wigeon.engine.os.OperatingSystem;
import wigeon.engine.problem.Problem;

/** The folder of the installed program and its examples. An upgrade deletes it, with whatever was saved in it. */
public final class Installation {
    /** The system property in which jpackage's launcher gives its own path. */
    public static final String LAUNCHER = "jpackage.app-path";

    private Installation() {}

    public static void refuse(Path place) {
        if (holds(place)) {
            throw new Problem(place + " is inside Wigeon’s own folder, which the next upgrade would delete."
                    + " Choose another place, such as " + Places.documents() + ".");
        }
    }

    /** Someone who runs Wigeon from a memory stick may have put its home in there on purpose. */
    static boolean holds(Path place) {
        return property(LAUNCHER)
                        .map(OperatingSystem.current()::installationOf)
                        .filter(folder -> encloses(folder, place))
                        .isPresent()
                && property("wigeon.home").filter(home -> encloses(home, place)).isEmpty();
    }

    private static Optional<Path> property(String name) {
        return Optional.ofNullable(System.getProperty(name)).map(Path::of);
    }

    private static boolean encloses(Path folder, Path place) {
        try {
            Optional<Path> existing = Stream.iterate(place.toAbsolutePath(), Objects::nonNull, Path::getParent)
                    .filter(Files::exists)
                    .findFirst();
            return existing.isPresent() && existing.get().toRealPath().startsWith(folder.toRealPath());
        } catch (IOException outOfReach) {
            return false;
        }
    }
}
