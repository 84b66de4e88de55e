package wigeon.engine.code;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Sql;

/** Where R has no arrow, {@code run.R} reads each Parquet file's rows from a CSV copy that this writes. */
final class ArrowStandIn {
    private ArrowStandIn() {}

    static void write(Collection<Path> files, Path folder) throws IOException {
        Database database = TestEngine.engine().database();
        Path work = Files.createDirectories(folder.resolve(Interpreter.R.name()));
        Map<String, Object> index = new HashMap<>();
        for (Path file : files) {
            String rows = "read_parquet(" + Sql.pathToRead(file) + ", hive_partitioning = false)";
            Schema schema;
            try (Session session = database.session(new Job())) {
                schema = session.describe("FROM " + rows);
            }
            Path copy = work.resolve("parquet" + index.size() + ".csv");
            String values = schema.columns().stream().map(ArrowStandIn::value).collect(Collectors.joining(", "));
            database.run(
                    new Job(),
                    "COPY (SELECT " + values + " FROM " + rows + ") TO " + Sql.pathToWrite(copy)
                            + " (HEADER false, NULLSTR '<null>', FORCE_QUOTE *)");
            index.put(
                    file.toString(),
                    Map.of(
                            "copy", copy.toString(),
                            "names", schema.names(),
                            "kinds",
                                    schema.columns().stream()
                                            .map(column -> column.type().name())
                                            .toList()));
        }
        new ObjectMapper().writeValue(work.resolve("parquet.json").toFile(), index);
    }

    private static String value(Column column) {
        String name = Sql.name(column.name());
        return switch (column.type()) {
            case TEXT, YES_NO, DATE, WHOLE_NUMBER -> name;
            case DECIMAL_NUMBER -> "CAST(" + name + " AS DOUBLE)";
            case TIME, DATE_AND_TIME -> "epoch(" + name + ")";
            case OTHER -> "to_json(" + name + ")";
        };
    }
}
