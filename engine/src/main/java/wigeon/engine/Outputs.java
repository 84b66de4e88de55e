package wigeon.engine;

import java.util.List;
import wigeon.engine.convert.format.CsvOutput;
import wigeon.engine.convert.format.OutputFormat;
import wigeon.engine.convert.format.ParquetOutput;
import wigeon.engine.duckdb.Database;
import wigeon.engine.source.arrow.FeatherOutput;
import wigeon.engine.source.duckfile.DuckDbOutput;
import wigeon.engine.source.excel.ExcelOutput;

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
