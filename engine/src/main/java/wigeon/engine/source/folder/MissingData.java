package wigeon.engine.source.folder;

import java.nio.file.Path;
import wigeon.engine.problem.Problem;

/** The data is not where the project says it is. */
public final class MissingData extends Problem {
    private final Path path;

    public MissingData(Path path) {
        super("There is no file or folder at " + path + ". It may have been moved or renamed.");
        this.path = path;
    }

    public Path path() {
        return path;
    }
}
