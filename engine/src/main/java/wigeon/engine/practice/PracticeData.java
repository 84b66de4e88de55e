package wigeon.engine.practice;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.disk.Installation;
import wigeon.engine.disk.LockedFolder;
import wigeon.engine.disk.Moves;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/** Writes practice data. It appears only once it is whole, and never in place of anything. */
public record PracticeData(Database database) {
    private static final String PREFIX = ".wigeon-practice-";
    private static final String NOTE = "Wigeon made this data up, for practice. None of it is real.\n";

    /** Returns the new file or folder, which is in {@code folder}. */
    public Path make(PracticeKind kind, long bytes, Path folder, Job job) {
        Installation.refuse(folder);
        try {
            LockedFolder.abandoned(Files.createDirectories(folder), PREFIX).forEach(FileTrees::deleteQuietly);
            long free = Files.getFileStore(folder).getUsableSpace();
            if (free < bytes + bytes / 5) {
                throw new Problem("That needs about " + Words.size(bytes) + ", and the disk has " + Words.size(free)
                        + " free. Choose a smaller size or another folder.");
            }
            try (LockedFolder work = LockedFolder.create(folder, PREFIX)) {
                Path draft = work.path().resolve("data.partial");
                write(kind.pieces(bytes), draft, job);
                if (Files.isDirectory(draft)) {
                    Files.writeString(draft.resolve("_made-up.txt"), NOTE);
                }
                return Moves.toVacant(draft, unused(folder, kind.fileName()));
            }
        } catch (IOException failure) {
            throw Problem.ofFile("write practice data in", folder, failure);
        }
    }

    private void write(List<PracticeFile> pieces, Path draft, Job job) throws IOException {
        double total =
                (double) pieces.stream().mapToLong(PracticeFile::expectedBytes).sum();
        long done = 0;
        for (PracticeFile piece : pieces) {
            Path file = draft.resolve(piece.place());
            Files.createDirectories(file.resolveSibling(""));
            Job stage = job.stage("Making practice data", done / total, (done + piece.expectedBytes()) / total);
            database.run(
                    stage, "COPY (" + piece.select() + ") TO " + Sql.pathToWrite(file) + " (" + piece.options() + ")");
            done += piece.expectedBytes();
        }
    }

    private static Path unused(Path folder, String name) {
        Path path = folder.resolve(name);
        for (int n = 2; Files.exists(path, LinkOption.NOFOLLOW_LINKS); n++) {
            path = folder.resolve(name.replaceFirst("(\\.csv)?$", "-" + n + "$1"));
        }
        return path;
    }
}
