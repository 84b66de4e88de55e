package wigeon.engine.format.duckdb;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
public record DuckDbFormat(Database database) implements Format {
    static final String NAME = "DuckDB";
    private static final int MAGIC_AT = 8;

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
        List<String> tables = DuckDbFile.tablesIn(database, file, job);
        if (tables.isEmpty()) {
            throw new Problem(label + " holds no tables.");
        }
        return tables;
    }

    @Override
    public Contents read(ReadRequest request, Job job) {
        String table = Objects.requireNonNull(request.table());
        List<Part> inPlace = new ArrayList<>();
        for (FoundFile file : request.files()) {
            DuckDbFile.reading(
                            database,
                            file.path(),
                            file.label(),
                            null,
                            job.quiet(),
                            opened -> opened.inPlace(table, file.path()))
                    .ifPresent(inPlace::add);
        }
        if (inPlace.size() == request.files().size()) {
            return Contents.typed(inPlace);
        }
        List<FoundFile> copies = new StandIns(request)
                .all(Long.class, (file, parquet, copying) -> copy(file, table, parquet, copying), job).stream()
                        .map(StandIns.Copy::file)
                        .toList();
        return new ParquetFormat(database).read(request.onCopies(copies, request.options()), job);
    }

    private long copy(FoundFile file, String table, Path parquet, Job job) {
        return DuckDbFile.reading(database, file.path(), file.label(), parquet.getParent(), job, opened -> {
            String name = opened.tables().get(table);
            if (name == null) {
                throw new Problem(file.label() + " has no table called " + Words.quoted(table)
                        + ", as the first file does. Open it by itself.");
            }
            List<Column> columns =
                    opened.session().describe("SELECT * FROM " + name).columns();
            return opened.session()
                    .execute("COPY (SELECT " + ParquetOutput.storedColumns(columns, PlainNumbers.NONE) + " FROM " + name
                            + ") TO " + Sql.pathToWrite(parquet) + " (FORMAT parquet)");
        });
    }
}
