package wigeon.engine.source;

import java.nio.file.Path;
import java.util.OptionalLong;

/**
 * One file of a dataset, with its row count where that is known.
 *
 * @param path where it can be read: for a packed file, its unpacked copy
 * @param place where the user has it
 */
public record DataFile(Path path, Path place, long bytes, OptionalLong rows) {}
