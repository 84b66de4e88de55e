package wigeon.engine.source.parquet;

import java.nio.file.Path;
import java.util.List;
import wigeon.engine.duckdb.Database;
import wigeon.engine.source.Format;
import wigeon.engine.sql.Sql;

public record ParquetFormat(Database database) implements Format {
    @Override
    public String name() {
        return "Parquet";
    }

    @Override
    public List<String> extensions() {
        return List.of("parquet");
    }

    @Override
    public String select(Path file) {
        return "SELECT * FROM read_parquet(" + Sql.pathToRead(file) + ", hive_partitioning = false)";
    }
}
