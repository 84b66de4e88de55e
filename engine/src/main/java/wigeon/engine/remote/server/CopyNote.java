package wigeon.engine.remote.server;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.sql.Sql;

/**
 * Where a Parquet file was copied from, kept in its own metadata so that it can be refreshed.
 *
 * @param columns the chosen columns; empty for all, including any added later
 * @param copied when, in ISO form
 * @param remarks what the user should know about the copy's types
 */
public record CopyNote(
        Server server, String schema, String table, List<String> columns, String copied, List<String> remarks) {
    static final String KEY = "wigeon.postgresql";

    public CopyNote {
        Objects.requireNonNull(server, "server");
        Objects.requireNonNull(schema, "schema");
        Objects.requireNonNull(table, "table");
        copied = Instant.parse(copied).toString();
        columns = List.copyOf(columns);
        remarks = List.copyOf(remarks);
    }

    /** Empty if the file is no such copy, or its note cannot be understood. */
    public static Optional<CopyNote> read(Database database, Path parquet, Job job) {
        List<Row> found = database.rows(
                job,
                "SELECT decode(value) FROM parquet_kv_metadata(" + Sql.pathToRead(parquet) + ") WHERE key = encode("
                        + Sql.text(KEY) + ")");
        try {
            return found.isEmpty()
                    ? Optional.empty()
                    : Optional.ofNullable(
                            new ObjectMapper().readValue(found.get(0).text(0), CopyNote.class));
        } catch (JsonProcessingException notOurs) {
            return Optional.empty();
        }
    }

    public String tableLabel() {
        return new Table(schema, table, -1).label();
    }

    String json() {
        return new ObjectMapper().valueToTree(this).toString();
    }
}
