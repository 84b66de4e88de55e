package wigeon.engine.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.ReadRequest;

/**
 * One kind of data file. A format says what is in each file and how SQL reads it. Folders, matching columns by name,
 * widening and the user's edits are the same for all formats, and are not its concern.
 */
public interface Format {
    String name();

    /** The usual endings of such files' names, without the dot, for file dialogs. */
    List<String> extensions();

    /** Whether the file is of this format, or is meant to be and is damaged. {@code head} is its first bytes. */
    boolean recognises(FoundFile file, byte[] head);

    /** Whether its files can be ZIP archives, which it reads as they are. */
    default boolean isArchive() {
        return false;
    }

    /** The sheets or tables in a file, in order; empty for a format whose files hold just one. */
    default List<String> tables(Path file, Job job) {
        return List.of();
    }

    /** As {@link #tables}, where finding them all takes long: those found so far will do for a first look. */
    default Listing firstTables(Path file, Job job) {
        return new Listing(tables(file, job), true);
    }

    /** {@code whole} is false if there may be more tables, which may come first. */
    record Listing(List<String> tables, boolean whole) {}

    /** The sheets of a workbook that are not hidden, which can be stacked; empty for any other file. */
    default List<String> shownSheets(Path file, Job job) {
        return List.of();
    }

    /** For a format that reads files itself, unseen by DuckDB: the bytes that queries have had from each so far. */
    default Map<Path, Long> bytesDelivered() {
        return Map.of();
    }

    /** Throws a {@link Problem} that names the file if one cannot be read. */
    Contents read(ReadRequest request, Job job);
}
