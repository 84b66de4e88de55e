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

    private static final long LARGE_BYTES = 2_000_000;

    /** Whether a format that copies its files shows their first rows before the rest are copied. */
    public static boolean isOneLargeFile(List<FoundFile> files) {
        return files.size() == 1 && files.get(0).bytes() > LARGE_BYTES;
    }

    /** The same request for stand-ins of the files, one for each. */
    public ReadRequest onCopies(List<FoundFile> standIns, ReadOptions copyOptions) {
        return new ReadRequest(standIns, null, tableNumber, copyOptions, everyRow, cache, copies);
    }

    /** The same request, where the files hold only some of the rows and their outcome must be kept apart. */
    public ReadRequest ofFirstRows() {
        return new ReadRequest(files, table, tableNumber, options, everyRow, cache.variant("first-rows"), copies);
    }

    public ReadRequest ofEveryRow() {
        return new ReadRequest(files, table, tableNumber, options, true, cache, copies);
    }

    public long bytes() {
        return files.stream().mapToLong(FoundFile::bytes).sum();
    }
}
