package wigeon.engine.duckdb;

import java.io.IOException;
import java.nio.file.Path;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.disk.LockedFolder;
import wigeon.engine.disk.Places;
import wigeon.engine.problem.Problem;

/** Makes this process's working folder, and removes those of crashed runs. */
final class ScratchFolder {
    private static final String PREFIX = "wigeon-work-";

    private ScratchFolder() {}

    static LockedFolder under(Path parent) {
        try {
            LockedFolder.abandoned(Places.privateFolder(parent), PREFIX).forEach(FileTrees::deleteQuietly);
            return LockedFolder.create(parent, PREFIX);
        } catch (IOException failure) {
            throw Problem.ofFile("make a working folder in", parent, failure);
        }
    }
}
