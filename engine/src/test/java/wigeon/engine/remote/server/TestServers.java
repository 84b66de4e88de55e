package wigeon.engine.remote.server;

import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.sql.Sql;

/** Puts the same rows on either kind of real server, and agrees to read them there. */
public final class TestServers {
    private static final Map<String, String> TYPES = Map.of(
            "DOUBLE",
            "double precision",
            "FLOAT",
            "real",
            "TIME",
            "time(6)",
            "TIMESTAMP",
            "timestamp(6)",
            Column.INSTANT,
            "timestamp(6) with time zone");

    private TestServers() {}

    /** A new table with the rows of DuckDB's SELECT, and the columns of the schema in their zones. */
    public static SourceSpec table(ServerKind kind, Schema schema, String select) throws IOException, SQLException {
        SourceSpec source = kind == ServerKind.TRINO ? onTrino(schema, select) : onPostgres(schema, select);
        for (Column column : schema.columns()) {
            source = column.isInstant()
                    ? source.withColumn(column.name(), edit -> edit.withZone(column.zone()))
                    : source;
        }
        Server server = source.server();
        TestEngine.engine()
                .sources()
                .servers()
                .agree(Login.of(server, kind == ServerKind.TRINO ? "" : TestPostgres.PASSWORD, Map.of()))
                .fetchUnasked();
        return source;
    }

    private static String type(Column column) {
        return TYPES.getOrDefault(column.sqlType(), column.sqlType());
    }

    private static Server postgres;
    private static int tables;

    private static synchronized SourceSpec onPostgres(Schema schema, String select) throws IOException, SQLException {
        postgres = postgres == null ? TestPostgres.database("") : postgres;
        String name = "t" + ++tables;
        String columns = schema.columns().stream()
                .map(column -> "CAST(" + Sql.name(column.name()) + " AS " + type(column) + ")")
                .collect(Collectors.joining(", "));
        String rows = TestEngine.engine().database().rows(new Job(), select).stream()
                .map(row -> row.cells().stream()
                        .map(cell -> cell == null ? "NULL" : Sql.text(cell))
                        .collect(Collectors.joining(", ", "(", ")")))
                .collect(Collectors.joining(", "));
        // An INSERT would put short rows into the gaps of earlier pages.
        TestPostgres.execute(
                postgres,
                "CREATE TABLE " + name + " AS SELECT " + columns + " FROM (VALUES " + rows + ") AS given ("
                        + Sql.names(schema.names()) + "); ANALYZE " + name);
        return SourceSpec.on(postgres, name);
    }

    /** Hive lacks some types and takes few names, so a view gives both to a table of text. */
    private static SourceSpec onTrino(Schema schema, String select) {
        List<String> stored =
                IntStream.range(0, schema.size()).mapToObj(index -> "c" + index).toList();
        String table = TestTrino.table(
                String.join(" varchar, ", stored) + " varchar",
                "SELECT CAST(COLUMNS(*) AS VARCHAR) FROM (" + select + ") AS given (" + String.join(", ", stored)
                        + ")");
        String columns = IntStream.range(0, schema.size())
                .mapToObj(index -> {
                    Column column = schema.columns().get(index);
                    String text = column.dataType().isFloating()
                            ? "replace(replace(c" + index + ", 'inf', 'Infinity'), 'nan', 'NaN')"
                            : column.isInstant() ? "c" + index + " || ':00'" : "c" + index;
                    return "CAST(" + text + " AS " + type(column) + ") AS " + Sql.name(column.name());
                })
                .collect(Collectors.joining(", "));
        String view = TestTrino.newName();
        TestTrino.execute("CREATE VIEW hive." + view + " AS SELECT " + columns + " FROM hive." + table);
        // Trino has only small letters in names.
        SourceSpec source = SourceSpec.on(TestTrino.server(), view);
        for (String name : schema.names()) {
            source = source.withColumn(name.toLowerCase(Locale.ROOT), edit -> edit.named(name));
        }
        return source;
    }
}
