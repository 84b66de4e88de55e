package wigeon.engine.format.metadata;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.source.scan.Part;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/**
 * Keeps what a geometry's coordinates mean. DuckDB drops a system that a Parquet column only refers to, and a file that
 * names none is taken to be in degrees.
 */
public final class CoordinateSystems {
    private static final String DEGREES = "OGC:CRS84";
    private static final String IN_METADATA = "projjson:";

    private CoordinateSystems() {}

    /** The system of a column of geometry, unless that is plain longitude and latitude. */
    public static Optional<String> of(Column column) {
        String type = column.sqlType();
        return column.isGeometry() && type.endsWith("')")
                ? Optional.of(type.substring(type.indexOf('\'') + 1, type.length() - 2)
                                .replace("''", "'"))
                        .filter(system -> !system.equals(DEGREES))
                : Optional.empty();
    }

    /** Whether GeoParquet's own metadata can hold a column's system, which it takes only as a full definition. */
    public static boolean fitGeoParquet(List<Column> columns) {
        return columns.stream().flatMap(column -> of(column).stream()).allMatch(system -> system.startsWith("{"));
    }

    /** Refuses a system that is only a code, for a format from which it could not be read back. */
    public static void requireDefined(List<Column> columns, String format) {
        columns.stream()
                .filter(column -> !fitGeoParquet(List.of(column)))
                .findFirst()
                .ifPresent(column -> {
                    throw new Problem("The coordinate system of " + Words.quoted(column.name()) + " is given only as "
                            + Words.quoted(of(column).orElseThrow()) + ", and would be lost in " + format
                            + ". Save as Parquet instead.");
                });
    }

    /** A Parquet file with the systems that its columns refer to. */
    public static Part restore(Session session, Part stored) {
        if (stored.columns().stream().noneMatch(column -> column.sqlType().equals("GEOMETRY"))) {
            return stored;
        }
        String file = Sql.pathToRead(stored.path());
        Map<String, String> replaced = new LinkedHashMap<>();
        Map<String, String> types = new HashMap<>();
        for (Row row : session.rows(
                "SELECT name, coalesce(try(decode(value)), crs) FROM (SELECT name, regexp_extract(logical_type, '^Geo\\w+Type\\(crs=([^<,)][^,)]*)', 1) AS crs FROM parquet_schema("
                        + file + ")) LEFT JOIN parquet_kv_metadata(" + file + ") ON crs = " + Sql.text(IN_METADATA)
                        + " || try(decode(key)) WHERE crs <> ''")) {
            if (stored.columns().contains(new Column(row.text(0), "GEOMETRY"))) {
                String system = ", " + Sql.text(row.text(1)) + ")";
                replaced.put(row.text(0), "st_setcrs(" + Sql.name(row.text(0)) + system);
                types.put(
                        row.text(0),
                        session.row("SELECT typeof(st_setcrs(CAST('POINT (0 0)' AS GEOMETRY)" + system + ")")
                                .text(0));
            }
        }
        return replaced.isEmpty()
                ? stored
                : new Part(
                        stored.path(),
                        stored.columns().stream()
                                .map(column -> types.containsKey(column.name())
                                        ? new Column(column.name(), types.get(column.name()))
                                        : column)
                                .toList(),
                        stored.rows(),
                        new RestoredScan(stored.scan(), replaced, Set.of(), null));
    }
}
