package wigeon.engine.format.duckdb;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import wigeon.engine.disk.FileStamp;
import wigeon.engine.duckdb.Database;
import wigeon.engine.format.PlainNumbers;
import wigeon.engine.format.copy.StandIns;
import wigeon.engine.format.parquet.ParquetFormat;
import wigeon.engine.format.parquet.ParquetOutput;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.source.Contents;
import wigeon.engine.source.Format;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.source.scan.Part;
import wigeon.engine.source.scan.ReadRequest;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/** Reads a plain table where it is, locking the file only while a query runs; and anything else through a working copy. */
public final class DuckDbFormat implements Format {
    static final String NAME = "DuckDB";
    private static final int MAGIC_AT = 8;

    private final Database database;

    /** Reading follows the listing of a file's tables, and takes it over, as each costs a DuckDB of its own. */
    private final AtomicReference<@Nullable Listed> latest = new AtomicReference<>();

    private record Listed(Path file, FileStamp stamp, Map<String, StoredTable> tables) {}

    public DuckDbFormat(Database database) {
        this.database = database;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<String> extensions() {
        return List.of("duckdb", "ddb", "db");
    }

    @Override
    public boolean recognises(FoundFile file, byte[] head) {
        return isDatabase(head);
    }

    static boolean isDatabase(byte[] head) {
        return new String(head, StandardCharsets.ISO_8859_1).matches("(?s).{" + MAGIC_AT + "}DUCK.{4}\\x00{4}.*");
    }

    @Override
    public List<String> tables(Path file, Job job) {
        String label = String.valueOf(file.getFileName());
        Listed listed = new Listed(file, FoundFile.at(file).stamp(), DuckDbFile.catalogOf(database, file, label, job));
        latest.set(listed);
        List<String> tables = List.copyOf(listed.tables().keySet());
        if (tables.isEmpty()) {
            throw new Problem(label + " holds no tables.");
        }
        return tables;
    }

    @Override
    public Contents read(ReadRequest request, Job job) {
        String table = Objects.requireNonNull(request.table());
        List<Part> inPlace = request.files().stream()
                .flatMap(file -> Optional.ofNullable(catalogOf(file, job).get(table))
                        .flatMap(stored -> stored.inPlace(database, file, job.quiet()))
                        .stream())
                .toList();
        if (inPlace.size() == request.files().size()) {
            return Contents.typed(inPlace);
        }
        List<FoundFile> copies = new StandIns(request)
                .all(Long.class, (file, parquet, copying) -> copy(file, table, parquet, copying), job).stream()
                        .map(StandIns.Copy::file)
                        .toList();
        return new ParquetFormat(database).read(request.onCopies(copies, request.options()), job);
    }

    private Map<String, StoredTable> catalogOf(FoundFile file, Job job) {
        Listed listed = latest.getAndSet(null);
        return listed != null
                        && listed.file().equals(file.path())
                        && listed.stamp().equals(FoundFile.at(file.path()).stamp())
                ? listed.tables()
                : DuckDbFile.catalogOf(database, file.path(), file.label(), job);
    }

    private long copy(FoundFile file, String table, Path parquet, Job job) {
        return DuckDbFile.reading(database, file.path(), file.label(), parquet.getParent(), job, opened -> {
            StoredTable stored = opened.tables().get(table);
            if (stored == null) {
                throw new Problem(file.label() + " has no table called " + Words.quoted(table)
                        + ", as the first file does. Open it by itself.");
            }
            List<Column> columns =
                    opened.session().describe("SELECT * FROM " + stored.sql()).columns();
            return opened.session()
                    .execute("COPY (SELECT " + ParquetOutput.storedColumns(columns, PlainNumbers.NONE) + " FROM "
                            + stored.sql() + ") TO " + Sql.pathToWrite(parquet) + " (FORMAT parquet)");
        });
    }
}
