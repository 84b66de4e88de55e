package wigeon.engine.source.parquet;

import wigeon.engine.source.Scan;

/** Reads Parquet files that have the same columns. {@code numbersRows} is false if one has the name DuckDB uses. */
record ParquetScan(boolean numbersRows) implements Scan {
    static final String ROW_NUMBER = "file_row_number";

    @Override
    public String from(Call call) {
        return "read_parquet(" + call.filesSql() + ",\n    hive_partitioning = false" + call.pathColumnSql() + ")";
    }

    /** A filter on the row number skips straight to the right row group. OFFSET 0 keeps a LIMIT around it from crashing DuckDB. */
    @Override
    public String range(Call call, long first, long count) {
        return numbersRows
                ? "(SELECT * FROM " + from(call) + " WHERE " + ROW_NUMBER + " BETWEEN " + first + " AND "
                        + (first + count - 1) + " OFFSET 0)"
                : Scan.super.range(call, first, count);
    }

    @Override
    public boolean readsMany() {
        return true;
    }
}
