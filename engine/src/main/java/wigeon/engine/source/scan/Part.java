package wigeon.engine.source.scan;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.source.values.FileConventions;

/**
 * What is in one file.
 *
 * @param path what the scan reads: the file, or a copy of it
 * @param columns as the scan names them, unique ignoring case
 * @param conventions how its text spells numbers and dates
 * @param text how other programs can read the file itself, if it is separated text with nothing odd about it
 */
public record Part(
        Path path,
        List<Column> columns,
        OptionalLong rows,
        Scan scan,
        FileConventions conventions,
        @Nullable SeparatedText text) {
    public Part(Path path, List<Column> columns, OptionalLong rows, Scan scan) {
        this(path, columns, rows, scan, FileConventions.NONE, null);
    }
}
