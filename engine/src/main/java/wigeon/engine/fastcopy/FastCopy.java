package wigeon.engine.fastcopy;

import java.nio.file.Path;
import java.time.Instant;

/** One stored copy; {@code source} is what it is a copy of. */
public record FastCopy(Path file, String source, long bytes, Instant lastUsed) {}
