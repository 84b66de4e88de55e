package wigeon.engine.code;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import wigeon.engine.convert.Outcome;
import wigeon.engine.render.r.RSyntax;
import wigeon.engine.render.script.Code;
import wigeon.engine.render.script.reading.FileList;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Sql;

/** The lines that open what Wigeon has written, in other programs. Text such as 007 stays text in them. */
public final class OpeningLines {
    /** Who opens it. */
    public enum Program {
        R("R"),
        PANDAS("pandas"),
        POLARS("Polars"),
        DUCKDB("DuckDB");

        private final String label;

        Program(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    private final Outcome outcome;
    private final String path;
    private final Map<Program, String> lines = new EnumMap<>(Program.class);

    private OpeningLines(Outcome outcome) {
        this.outcome = outcome;
        path = Code.quoted(FileList.spelled(outcome.destination()));
    }

    /** For each program that can open the output. */
    public static Map<Program, String> of(Outcome outcome) {
        OpeningLines all = new OpeningLines(outcome);
        if (outcome.folders().isPresent()) {
            all.folder(outcome.folders().get());
        } else {
            all.file();
        }
        return all.lines;
    }

    private void file() {
        String file = Sql.pathToRead(outcome.destination());
        String glob = new FileList(List.of(outcome.destination())).hasWildcards() ? ", glob=False" : "";
        switch (outcome.format()) {
            case "Parquet" -> {
                lines.put(Program.R, "data <- arrow::read_parquet(" + path + ")");
                pandas("pd.read_parquet(" + path + ")");
                polars("pl.scan_parquet(" + path + glob + ")");
                lines.put(Program.DUCKDB, "SELECT * FROM read_parquet(" + file + ", hive_partitioning = false);");
            }
            case "CSV" -> {
                boolean tabs = outcome.destination().toString().matches("(?is).*\\.tsv(\\.gz)?");
                lines.put(
                        Program.R,
                        "data <- readr::read_" + (tabs ? "tsv(" : "csv(") + path
                                + ", na = \"\", trim_ws = FALSE, col_types = "
                                + Code.quoted(outcome.columns().columns().stream()
                                        .map(column -> column.type() == ColumnType.TEXT
                                                ? "c"
                                                : column.type().isNumber() ? "d" : "?")
                                        .collect(Collectors.joining()))
                                + ")");
                pandas("pd.read_csv(" + path + (tabs ? ", sep=\"\\t\"" : "")
                        + ", keep_default_na=False, na_values=[\"\"], dtype=" + texts("str") + ")");
                polars("pl.scan_csv(" + path + glob + (tabs ? ", separator=\"\\t\"" : "")
                        + ", infer_schema_length=None, try_parse_dates=True, schema_overrides=" + texts("pl.String")
                        + ")");
                lines.put(
                        Program.DUCKDB,
                        "SELECT * FROM read_csv(" + file + ", "
                                + csvSettings(tabs, outcome.columns().columns()) + ", hive_partitioning = false);");
            }
            case "Excel" -> {
                lines.put(Program.R, "data <- readxl::read_excel(" + path + ", trim_ws = FALSE, guess_max = 1e6)");
                pandas("pd.read_excel(" + path + ", keep_default_na=False, na_values=[\"\"], dtype=" + texts("str")
                        + ")");
                polars("pl.read_excel(" + path + ", engine=\"openpyxl\", infer_schema_length=None)");
            }
            case "DuckDB" ->
                lines.put(
                        Program.DUCKDB,
                        "ATTACH " + Sql.text(outcome.destination().toString())
                                + " AS saved (READ_ONLY);\nSELECT * FROM saved." + Sql.name(outcome.table()) + ";");
            default -> {
                lines.put(Program.R, "data <- arrow::read_feather(" + path + ")");
                pandas("pd.read_feather(" + path + ")");
                polars("pl.scan_ipc(" + path + glob + ")");
            }
        }
    }

    /** Polars and DuckDB would take {@code _wigeon.json} for data, so they are given a pattern. Arrow skips it. */
    private void folder(Outcome.Folders folders) {
        String format = outcome.format().equals("Parquet")
                ? "parquet"
                : outcome.format().equals("CSV") ? "csv" : "feather";
        List<Column> keys = folders.keys();
        List<Column> inFiles = outcome.columns().columns().stream()
                .filter(column -> new Schema(keys).find(column.name()).isEmpty())
                .toList();
        List<Column> texts = format.equals("csv")
                ? inFiles.stream()
                        .filter(column -> column.type() == ColumnType.TEXT)
                        .toList()
                : List.of();
        String arrowTypes = listed(keys, key -> RSyntax.name(key.name()) + " = arrow::" + arrowType(key) + "()");
        String partitions = keys.isEmpty() ? "" : ", partitioning = arrow::hive_partition(" + arrowTypes + ")";
        lines.put(
                Program.R,
                format.equals("csv")
                        ? "data <- arrow::open_csv_dataset(" + path + partitions + ", na = \"\""
                                + (texts.isEmpty()
                                        ? ""
                                        : ", col_types = arrow::schema("
                                                + listed(
                                                        texts,
                                                        column -> RSyntax.name(column.name()) + " = arrow::string()")
                                                + ")")
                                + ")"
                        : "data <- arrow::open_dataset(" + path + partitions + ", format = " + Code.quoted(format)
                                + ")");
        String reader = format.equals("csv")
                ? "ds.CsvFileFormat(pa.csv.ParseOptions(newlines_in_values=True), convert_options=pa.csv.ConvertOptions(null_values=[\"\"], strings_can_be_null=True, quoted_strings_can_be_null=False, column_types={"
                        + listed(
                                inFiles.stream()
                                        .filter(column -> column.type() == ColumnType.TEXT
                                                || column.type().isNumber())
                                        .toList(),
                                column -> Code.quoted(column.name()) + ": "
                                        + Code.quoted(
                                                column.type() == ColumnType.DECIMAL_NUMBER
                                                        ? "float64"
                                                        : arrowType(column)))
                        + "}))"
                : Code.quoted(format);
        String imports =
                "import pyarrow as pa, pyarrow.dataset as ds" + (format.equals("csv") ? ", pyarrow.csv" : "") + "\n";
        String dataset = "ds.dataset(" + path + ", format=" + reader + ", partitioning=ds.partitioning(pa.schema({"
                + listed(keys, key -> Code.quoted(key.name()) + ": pa." + arrowType(key) + "()")
                + "}), flavor=\"hive\"))";
        lines.put(Program.PANDAS, imports + "data = " + dataset + ".to_table().to_pandas()");
        boolean plainKeys = keys.stream().allMatch(key -> key.name().matches("\\w+"));
        boolean globs = new FileList(List.of(outcome.destination())).hasWildcards();
        if (format.equals("csv") || !plainKeys || globs) {
            lines.put(Program.POLARS, imports + "import polars as pl\ndata = pl.scan_pyarrow_dataset(" + dataset + ")");
        } else {
            String hive = ", hive_partitioning=True, hive_schema={"
                    + listed(
                            keys,
                            key -> Code.quoted(key.name()) + ": pl."
                                    + Map.of("int64", "Int64", "date32", "Date").getOrDefault(arrowType(key), "String"))
                    + "}";
            polars("pl.scan_" + (format.equals("parquet") ? "parquet(" : "ipc(")
                    + Code.quoted(FileList.spelled(outcome.destination()) + "/**/*." + folders.ending())
                    + (keys.isEmpty() ? "" : hive) + ")");
        }
        if (!format.equals("feather")) {
            String files = Sql.pathToRead(outcome.destination()) + " || " + Sql.text("/**/*." + folders.ending());
            String hive = plainKeys && !keys.isEmpty()
                    ? ", hive_types = {" + listed(keys, key -> Sql.text(key.name()) + ": " + Sql.text(key.sqlType()))
                            + "}"
                    : "";
            lines.put(
                    Program.DUCKDB,
                    "SELECT * FROM read_" + format + "(" + files.replace("' || '", "") + ", hive_partitioning = "
                            + !keys.isEmpty() + hive + (plainKeys ? "" : ", hive_types_autocast = false")
                            + (format.equals("csv") ? ", " + csvSettings(false, inFiles) : "") + ");");
        }
    }

    /** Of a folder's name. Any other type is given as its text. */
    private static String arrowType(Column key) {
        return key.type() == ColumnType.WHOLE_NUMBER ? "int64" : key.type() == ColumnType.DATE ? "date32" : "string";
    }

    private static String csvSettings(boolean tabs, List<Column> columns) {
        return "header = true, delim = " + (tabs ? "'\\t'" : "','")
                + ", quote = '\"', escape = '\"', allow_quoted_nulls = false, auto_detect = false, columns = {"
                + listed(columns, column -> Sql.text(column.name()) + ": " + Sql.text(column.sqlType())) + "}";
    }

    private String texts(String type) {
        List<Column> texts = outcome.columns().columns().stream()
                .filter(column -> column.type() == ColumnType.TEXT)
                .toList();
        return "{" + listed(texts, column -> Code.quoted(column.name()) + ": " + type) + "}";
    }

    private static String listed(List<Column> columns, Function<Column, String> entry) {
        return columns.stream().map(entry).collect(Collectors.joining(", "));
    }

    private void pandas(String call) {
        lines.put(Program.PANDAS, "import pandas as pd\ndata = " + call);
    }

    private void polars(String call) {
        lines.put(Program.POLARS, "import polars as pl\ndata = " + call);
    }
}
