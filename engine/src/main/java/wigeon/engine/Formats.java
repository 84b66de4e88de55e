package wigeon.engine;

import java.util.List;
import wigeon.engine.duckdb.Database;
import wigeon.engine.format.arrow.ArrowFormat;
import wigeon.engine.format.csv.CsvFormat;
import wigeon.engine.format.duckdb.DuckDbFormat;
import wigeon.engine.format.excel.ExcelFormat;
import wigeon.engine.format.excel.OdsFormat;
import wigeon.engine.format.json.JsonFormat;
import wigeon.engine.format.parquet.ParquetFormat;
import wigeon.engine.source.Format;

/** The list of file formats that Wigeon reads. */
public final class Formats {
    private Formats() {}

    /** In the order in which they are asked whether a file is theirs. CSV takes any text, so it comes last. */
    static List<Format> readers(Database database) {
        return List.of(
                new ParquetFormat(database),
                new ArrowFormat(database),
                new DuckDbFormat(database),
                new ExcelFormat(database),
                new OdsFormat(new ExcelFormat(database)),
                new JsonFormat(database),
                new CsvFormat(database));
    }
}
