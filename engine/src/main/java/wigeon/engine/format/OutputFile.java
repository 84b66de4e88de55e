package wigeon.engine.format;

import java.nio.file.Path;

/**
 * A file to write.
 *
 * @param path a working name, which says nothing about the format; the file gets its real one once it is verified
 * @param ending the real name's ending: one of the format's extensions
 * @param table what to call the table or sheet, in formats that name them
 * @param plainNumbers for a format that {@link OutputFormat#writesPlainNumbers}
 */
public record OutputFile(Path path, String ending, Compression compression, String table, PlainNumbers plainNumbers) {
    public OutputFile(Path path, String ending, Compression compression, String table) {
        this(path, ending, compression, table, PlainNumbers.NONE);
    }
}
