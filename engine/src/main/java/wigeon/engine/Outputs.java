package wigeon.engine;

import java.util.List;
import wigeon.engine.convert.format.CsvOutput;
import wigeon.engine.convert.format.OutputFormat;
import wigeon.engine.convert.format.ParquetOutput;
import wigeon.engine.duckdb.Database;

/** The list of file formats that Wigeon writes. */
public final class Outputs {
    private Outputs() {}

    /** In the order in which they are offered. */
    public static List<OutputFormat> all(Database database) {
        return List.of(new ParquetOutput(database), new CsvOutput(database));
    }
}
