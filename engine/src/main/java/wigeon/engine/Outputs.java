package wigeon.engine;

import java.util.List;
import wigeon.engine.duckdb.Database;
import wigeon.engine.format.OutputFormat;
import wigeon.engine.format.arrow.FeatherOutput;
import wigeon.engine.format.csv.CsvOutput;
import wigeon.engine.format.duckdb.DuckDbOutput;
import wigeon.engine.format.excel.ExcelOutput;
import wigeon.engine.format.parquet.ParquetOutput;

/** The list of file formats that Wigeon writes. */
public final class Outputs {
    private Outputs() {}

    /** In the order in which they are offered. */
    public static List<OutputFormat> all(Database database) {
        return List.of(
                new ParquetOutput(database),
                new CsvOutput(database),
                new ExcelOutput(database),
                new FeatherOutput(database),
                new DuckDbOutput(database));
    }
}
