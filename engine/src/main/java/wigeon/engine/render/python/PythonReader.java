package wigeon.engine.render.python;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import wigeon.engine.render.script.Code;
import wigeon.engine.render.script.reading.FileList;
import wigeon.engine.render.script.reading.ReadCall;
import wigeon.engine.render.script.reading.ReaderAbilities;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.source.scan.SeparatedText;

/** Scans files with Polars, which reads only what the steps need. */
final class PythonReader implements ReaderAbilities {
    @Override
    public boolean skipsEmptyLines() {
        return false;
    }

    @Override
    public boolean takesTimePatterns() {
        return false;
    }

    @Override
    public boolean hasShortNumbers() {
        return false;
    }

    @Override
    public boolean isEager() {
        return false;
    }

    /** Other encodings are decoded first, a file at a time. */
    @Override
    public boolean readsMany(SeparatedText text, boolean keepsEmptyText) {
        return text.encoding().equals("UTF-8");
    }

    @Override
    public boolean readsFolderNames(FileList files, boolean keyed, boolean ordered) {
        return keyed;
    }

    /** What brings a stored value of this type to the one that expressions expect, if anything must. */
    static String settling(DataType type) {
        return type.kind() == ColumnType.OTHER || type.kind() == ColumnType.YES_NO
                ? ""
                : ".cast(" + PythonSyntax.type(type) + ")" + (type.isFloating() ? ".fill_nan(None)" : "");
    }

    List<String> read(ReadCall reading) {
        FileList files = reading.files();
        List<String> arguments = new ArrayList<>(List.of(files(files)));
        if (reading.form() instanceof ReadCall.Text text) {
            if (!text.layout().encoding().equals("UTF-8")) {
                arguments.set(
                        0,
                        "Path(" + files(files) + ").read_bytes().decode("
                                + Code.quoted(text.layout().encoding()) + ").encode()");
            }
            arguments.addAll(settings(reading, text));
        }
        if (files.hasWildcards()) {
            arguments.add("glob=False");
        }
        if (!reading.folders().isEmpty()) {
            arguments.add("hive_partitioning=True");
            arguments.add("hive_schema=" + types(reading.folders()));
        }
        if (reading.pathColumn() != null) {
            arguments.add("include_file_paths=" + Code.quoted(reading.pathColumn()));
        }
        if (reading.form() instanceof ReadCall.Text) {
            return List.of(PythonSyntax.call("pl.scan_csv", arguments));
        }
        List<String> verbs = new ArrayList<>(List.of(PythonSyntax.call(
                reading.form() instanceof ReadCall.Parquet ? "pl.scan_parquet" : "pl.scan_ipc", arguments)));
        Map<String, List<Column>> byChange = new LinkedHashMap<>();
        reading.fields().stream()
                .filter(field -> !settling(field.dataType()).isEmpty()
                        && !field.dataType().equals(DataType.WHOLE))
                .forEach(field -> byChange.computeIfAbsent(settling(field.dataType()), key -> new ArrayList<>())
                        .add(field));
        if (!byChange.isEmpty()) {
            verbs.add(PythonSyntax.call(
                    ".with_columns",
                    byChange.entrySet().stream()
                            .map(change -> PythonSyntax.call("pl.col", PythonSyntax.names(change.getValue()))
                                    + change.getKey())
                            .toList()));
        }
        return verbs;
    }

    private static String files(FileList files) {
        if (files.paths().size() == 1) {
            return Code.quoted(FileList.spelled(files.paths().get(0)));
        }
        return files.pattern()
                .map(Code::quoted)
                .map(pattern -> files.isAlphabetical() ? pattern : "numbered_files(" + pattern + ")")
                .orElseGet(() -> "[" + Code.quoted(FileList.spelled(files.folder()) + "/") + " + name for name in "
                        + PythonSyntax.texts(files.names()) + "]");
    }

    private static List<String> settings(ReadCall reading, ReadCall.Text text) {
        SeparatedText layout = text.layout();
        List<String> settings = new ArrayList<>();
        if (!layout.separator().equals(",")) {
            settings.add("separator=" + Code.quoted(layout.separator()));
        }
        if (!layout.quote().equals("\"")) {
            settings.add("quote_char=" + (layout.quote().isEmpty() ? "None" : Code.quoted(layout.quote())));
        }
        if (text.plainHeader()) {
            settings.add("infer_schema=False");
            List<Column> typed = reading.fields().stream()
                    .filter(field -> field.type() != ColumnType.TEXT)
                    .toList();
            if (!typed.isEmpty()) {
                settings.add("schema_overrides=" + types(typed));
            }
        } else {
            settings.add("has_header=False");
            if (layout.linesAbove() > 0) {
                settings.add("skip_lines=" + layout.linesAbove());
            }
            settings.add("schema=" + types(reading.fields()));
        }
        if (!text.missing().isEmpty()) {
            settings.add("null_values=" + PythonSyntax.texts(text.missing()));
        }
        if (layout.rows().isPresent()) {
            settings.add("truncate_ragged_lines=True");
            if (!text.blankRows()) {
                settings.add("n_rows=" + layout.rows().getAsLong());
            }
        }
        return settings;
    }

    private static String types(List<Column> columns) {
        return PythonSyntax.dictionary(columns.stream()
                .map(column -> PythonSyntax.name(column.name()) + ": " + PythonSyntax.type(column.dataType()))
                .toList());
    }
}
