package wigeon.engine.format.arrow;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.source.Contents;
import wigeon.engine.source.Format;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.ReadRequest;

/** Recognises Arrow files. The classes that use the Arrow library load only once one is read. */
public final class ArrowFormat implements Format {
    static final String NAME = "Feather";
    static final String MAGIC = "ARROW1\0\0";

    private final Database database;
    private final Map<Path, Long> delivered = new ConcurrentHashMap<>();
    private @Nullable ArrowParts parts;

    public ArrowFormat(Database database) {
        this.database = database;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<String> extensions() {
        return List.of("feather", "arrow", "arrows", "ipc");
    }

    @Override
    public boolean recognises(FoundFile file, byte[] head) {
        return extensions().contains(file.extension())
                || new String(head, StandardCharsets.ISO_8859_1).startsWith(MAGIC);
    }

    @Override
    public Contents read(ReadRequest request, Job job) {
        return Contents.typed(parts().of(request, job));
    }

    @Override
    public Map<Path, Long> bytesDelivered() {
        return Map.copyOf(delivered);
    }

    private synchronized ArrowParts parts() {
        if (parts == null) {
            database.define(
                    session -> ReadArrow.register(session, (file, bytes) -> delivered.merge(file, bytes, Long::sum)));
            parts = new ArrowParts(database);
        }
        return parts;
    }
}
