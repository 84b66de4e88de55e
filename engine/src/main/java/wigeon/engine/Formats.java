package wigeon.engine;

import java.util.List;
import wigeon.engine.duckdb.Database;
import wigeon.engine.source.Format;
import wigeon.engine.source.arrow.ArrowFormat;
import wigeon.engine.source.csv.CsvFormat;
import wigeon.engine.source.duckfile.DuckDbFormat;
import wigeon.engine.source.excel.ExcelFormat;
import wigeon.engine.source.json.JsonFormat;
import wigeon.engine.source.parquet.ParquetFormat;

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
                new JsonFormat(database),
                new CsvFormat(database));
    }
}
