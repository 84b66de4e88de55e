package wigeon.engine.inspect;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.sql.Sql;

/** What a Parquet file's footer says about it. No rows are read. */
public record ParquetLayout(List<RowGroup> rowGroups) {

    /** A run of rows whose columns are stored together, and which a query can skip as a whole. */
    public record RowGroup(long rows, List<ColumnChunk> columns) {
        public long bytes() {
            return columns.stream().mapToLong(ColumnChunk::bytes).sum();
        }
    }

    public static ParquetLayout read(Database database, Path file, Job job) {
        String select = """
                SELECT row_group_id, row_group_num_rows, replace(path_in_schema, ', ', ' › '), total_compressed_size,
                  total_uncompressed_size, lower(compression), coalesce(stats_min_value, stats_min), coalesce(stats_max_value, stats_max),
                  coalesce(stats_null_count = num_values, false),
                  coalesce(bool_and(TRY_CAST(coalesce(stats_min_value, stats_min, '0') AS DOUBLE) IS NOT NULL
                    AND TRY_CAST(coalesce(stats_max_value, stats_max, '0') AS DOUBLE) IS NOT NULL
                    AND type <> 'BYTE_ARRAY') OVER (PARTITION BY column_id), false)
                FROM parquet_metadata(%s)
                ORDER BY row_group_id, column_id""".formatted(Sql.pathToRead(file));
        Map<Long, List<Row>> byGroup = database.rows(job, select).stream()
                .collect(Collectors.groupingBy(row -> row.whole(0), TreeMap::new, Collectors.toList()));
        return new ParquetLayout(byGroup.values().stream()
                .map(rows -> new RowGroup(
                        rows.get(0).whole(1),
                        rows.stream().map(ParquetLayout::chunk).toList()))
                .toList());
    }

    private static ColumnChunk chunk(Row row) {
        return new ColumnChunk(
                row.text(2),
                row.whole(3),
                row.whole(4),
                row.text(5),
                row.cell(6),
                row.cell(7),
                Boolean.parseBoolean(row.text(8)),
                Boolean.parseBoolean(row.text(9)));
    }

    /** All row groups added up. */
    public RowGroup whole() {
        return rowGroups.stream()
                .reduce((a, b) -> new RowGroup(
                        a.rows() + b.rows(),
                        IntStream.range(0, a.columns().size())
                                .mapToObj(index ->
                                        a.columns().get(index).plus(b.columns().get(index)))
                                .toList()))
                .orElse(new RowGroup(0, List.of()));
    }
}
