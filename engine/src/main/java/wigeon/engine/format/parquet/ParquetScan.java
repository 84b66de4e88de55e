package wigeon.engine.format.parquet;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import wigeon.engine.expression.Call;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.scan.Scan;
import wigeon.engine.source.values.Spelling;
import wigeon.engine.source.values.Widening;
import wigeon.engine.sql.Sql;

/**
 * Reads Parquet files that have the same columns.
 *
 * @param numbersRows false if a column has the name that DuckDB uses for the row number
 * @param instants the columns to deliver as ordinary zoned times
 * @param renamed new names for columns that DuckDB tells apart only by capitals outside A to Z, such as δ beside Δ
 * @param hidesNaN whether a column may hold NaN beyond its stated minimum and maximum, which DuckDB would trust
 */
record ParquetScan(boolean numbersRows, boolean hidesNaN, List<String> instants, Map<String, String> renamed)
        implements Scan {
    static final String ROW_NUMBER = "file_row_number";
    static final ParquetScan PLAIN = new ParquetScan(false, false, List.of(), Map.of());

    @Override
    public String from(Call call) {
        return instants.isEmpty() && renamed.isEmpty() ? function(call) : "(" + select(call) + ")";
    }

    /** A filter on the row number skips straight to the right row group. OFFSET 0 keeps a LIMIT around it from crashing DuckDB. */
    @Override
    public String range(Call call, long first, long count) {
        return numbersRows
                ? "(" + select(call) + " WHERE " + ROW_NUMBER + " BETWEEN " + first + " AND " + (first + count - 1)
                        + " OFFSET 0)"
                : Scan.super.range(call, first, count);
    }

    private String select(Call call) {
        String casts = instants.stream()
                .map(name -> Spelling.cast(Sql.name(name), Column.INSTANT) + " AS " + Sql.name(name))
                .collect(Collectors.joining(", ", " REPLACE (", ")"));
        String names = renamed.entrySet().stream()
                .map(name -> Sql.name(name.getKey()) + " AS " + Sql.name(name.getValue()))
                .collect(Collectors.joining(", ", " RENAME (", ")"));
        return "SELECT *" + (instants.isEmpty() ? "" : casts) + (renamed.isEmpty() ? "" : names) + " FROM "
                + function(call);
    }

    private String function(Call call) {
        return "read_parquet(" + call.filesSql() + ",\n    " + call.pathsSql()
                + (hidesNaN ? ", can_have_nan = true)" : ")");
    }

    @Override
    public Optional<Scan> uniting(List<Column> columns) {
        boolean flat = columns.stream()
                .allMatch(column ->
                        column.type() != ColumnType.OTHER && !column.sqlType().equals(Widening.NO_TYPE));
        return flat && instants.isEmpty() && renamed.isEmpty() ? Optional.of(new ByName(columns)) : Optional.empty();
    }

    /** Unlike union_by_name, a stated schema spares each query the opening of every file. */
    private record ByName(List<Column> columns) implements Scan {
        @Override
        public String from(Call call) {
            String schema = columns.stream()
                    .map(column -> Sql.text(column.name()) + ": {name: " + Sql.text(column.name()) + ", type: "
                            + Sql.text(column.sqlType()) + ", default_value: NULL}")
                    .collect(Collectors.joining(",\n      "));
            return "read_parquet(" + call.filesSql() + ",\n    " + call.pathsSql()
                    + ", can_have_nan = true, schema = MAP {\n      " + schema + "})";
        }

        @Override
        public boolean readsMany() {
            return true;
        }
    }

    @Override
    public boolean readsMany() {
        return true;
    }

    @Override
    public boolean readsFolderNames() {
        return true;
    }

    @Override
    public boolean readsAsStored() {
        return renamed.isEmpty();
    }
}
