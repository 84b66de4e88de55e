package wigeon.engine.source.scan;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wigeon.engine.source.copy.Copies;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.options.ReadOptions;

/**
 * What a {@link Format} is asked to read.
 *
 * @param table one of the first file's tables; null only if the format has none
 * @param tableNumber which of several tables below each other to read, from 1
 * @param everyRow whether the contents must be complete, however long that takes; otherwise a first look will do
 * @param cache keeps the outcome of reading these very files with these options
 * @param copies gives the folders for working copies
 */
public record ReadRequest(
        List<FoundFile> files,
        @Nullable String table,
        int tableNumber,
        ReadOptions options,
        boolean everyRow,
        CheckCache cache,
        Copies.Claim copies) {

    /** The same request for stand-ins of the files, one for each. */
    public ReadRequest onCopies(List<FoundFile> standIns, ReadOptions copyOptions) {
        return new ReadRequest(standIns, null, tableNumber, copyOptions, everyRow, cache, copies);
    }

    public ReadRequest ofEveryRow() {
        return new ReadRequest(files, table, tableNumber, options, true, cache, copies);
    }

    public long bytes() {
        return files.stream().mapToLong(FoundFile::bytes).sum();
    }
}
