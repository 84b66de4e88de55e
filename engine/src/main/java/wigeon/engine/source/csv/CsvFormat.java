package wigeon.engine.source.csv;

import java.nio.file.Path;
import java.util.List;
import wigeon.engine.duckdb.Database;
import wigeon.engine.source.Format;
import wigeon.engine.sql.Sql;

public record CsvFormat(Database database) implements Format {
    @Override
    public String name() {
        return "CSV";
    }

    @Override
    public List<String> extensions() {
        return List.of("csv", "tsv", "txt", "gz");
    }

    @Override
    public String select(Path file) {
        return "SELECT * FROM read_csv(" + Sql.pathToRead(file)
                + ", sample_size = -1, nullstr = ['NA', ''], hive_partitioning = false)";
    }
}
