package wigeon.engine.source;

import java.nio.file.Path;
import java.util.OptionalLong;

/** One file of a dataset, with its row count where that is known. */
public record DataFile(Path path, long bytes, OptionalLong rows) {}
