package wigeon.engine.source;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.remote.LocalNames;
import wigeon.engine.remote.server.Server;
import wigeon.engine.source.options.ColumnEdit;
import wigeon.engine.source.options.ReadOptions;

/**
 * What to open and how to read it: the part of a project that describes its data.
 *
 * @param files a file, a folder or several files; none for a table on a server
 * @param server set for a table that stays on a server
 * @param table the sheet or database table, where a file holds several; null for the first
 * @param sheets the sheets of a workbook to stack, in place of {@code table}; {@link #ALL_SHEETS} for all that show
 * @param columns the user's edits; one for a column that the data lacks has no effect
 * @param strayFiles the files to read although the note in their folder does not list them, as notices name them
 */
public record SourceSpec(
        @JsonProperty("paths") @JsonInclude(JsonInclude.Include.NON_EMPTY)
        List<Path> files,

        @Nullable Server server,
        @Nullable String table,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> sheets,

        @JsonInclude(value = JsonInclude.Include.CUSTOM, valueFilter = Automatic.class)
        ReadOptions reading,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<ColumnEdit> columns,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> strayFiles)
        implements RowSource {

    /** Stands for every stray file. */
    public static final String ANY_FILE = "*";

    /** No sheet can have this name. */
    public static final List<String> ALL_SHEETS = List.of("*");

    public SourceSpec {
        if (files.isEmpty() == (server == null)) {
            throw new IllegalArgumentException("A source needs either paths or a server");
        }
        files = files.stream().map(path -> path.toAbsolutePath().normalize()).toList();
        reading = reading == null || server != null ? ReadOptions.AUTOMATIC : reading;
        sheets = table == null ? List.copyOf(sheets) : List.of();
        columns = List.copyOf(columns);
        strayFiles = strayFiles.stream().distinct().sorted().toList();
    }

    public SourceSpec(List<Path> paths, @Nullable String table) {
        this(paths, null, table, List.of(), ReadOptions.AUTOMATIC, List.of(), List.of());
    }

    public static SourceSpec of(Path... paths) {
        return new SourceSpec(List.of(paths), null);
    }

    /** A table that stays on its server; a null name means the first. */
    public static SourceSpec on(Server server, @Nullable String table) {
        return new SourceSpec(List.of(), server, table, List.of(), ReadOptions.AUTOMATIC, List.of(), List.of());
    }

    /** The files. For a table on a server, a place that is only named after it, to save results near and to swap it by. */
    public List<Path> paths() {
        return server == null
                ? files
                : List.of(Path.of(System.getProperty("user.home"), LocalNames.safe(name().replace('.', '-'))));
    }

    /** A table on a server, with the column edits that still apply when matched by name. */
    public SourceSpec swappedFor(Server other, @Nullable String otherTable) {
        return new SourceSpec(List.of(), other, otherTable, List.of(), reading, columns, List.of());
    }

    /** The same data, found in another place. */
    public SourceSpec movedTo(List<Path> newPaths) {
        return new SourceSpec(newPaths, null, table, sheets, reading, columns, strayFiles);
    }

    /** Other data, of any format, with the column edits that still apply when matched by name. */
    public SourceSpec swappedFor(List<Path> newPaths) {
        return new SourceSpec(
                newPaths,
                null,
                null,
                sheets,
                reading.onlySwitches(),
                columns,
                newPaths.equals(files) ? strayFiles : List.of());
    }

    public SourceSpec withTable(@Nullable String newTable) {
        return new SourceSpec(files, server, newTable, sheets, reading, columns, strayFiles);
    }

    public SourceSpec stacking(List<String> newSheets) {
        return new SourceSpec(files, server, null, newSheets, reading, columns, strayFiles);
    }

    public SourceSpec withReading(UnaryOperator<ReadOptions> change) {
        return new SourceSpec(files, server, table, sheets, change.apply(reading), columns, strayFiles);
    }

    public SourceSpec allowingStrays(List<String> labels) {
        return new SourceSpec(
                files,
                server,
                table,
                sheets,
                reading,
                columns,
                Stream.concat(strayFiles.stream(), labels.stream()).toList());
    }

    public boolean allowsStray(String label) {
        return Collections.binarySearch(strayFiles, label) >= 0 || Collections.binarySearch(strayFiles, ANY_FILE) >= 0;
    }

    /** Replaces any earlier edit of the same column. */
    public SourceSpec with(ColumnEdit edit) {
        return withColumn(edit.column(), earlier -> edit);
    }

    public SourceSpec withColumn(String column, UnaryOperator<ColumnEdit> change) {
        return withColumns(List.of(column), change);
    }

    /** Changes the edits of the columns with these names in the files. */
    public SourceSpec withColumns(List<String> names, UnaryOperator<ColumnEdit> change) {
        Map<String, ColumnEdit> edits = new LinkedHashMap<>();
        columns.forEach(edit -> edits.putIfAbsent(Contents.key(edit.column()), edit));
        names.forEach(name -> edits.put(
                Contents.key(name), change.apply(edits.getOrDefault(Contents.key(name), ColumnEdit.of(name)))));
        return new SourceSpec(
                files,
                server,
                table,
                sheets,
                reading,
                edits.values().stream().filter(ColumnEdit::changesAnything).toList(),
                strayFiles);
    }

    /** The edit of the column with this name in the files; one that changes nothing if there is none. */
    public ColumnEdit editOf(String column) {
        return columns.stream()
                .filter(edit -> edit.column().equalsIgnoreCase(column))
                .findFirst()
                .orElseGet(() -> ColumnEdit.of(column));
    }

    @Override
    public String name() {
        if (server != null) {
            return table == null ? server.database() : table.replaceFirst("^public\\.(?=.)", "");
        }
        Path first = files.get(0);
        String name = Objects.requireNonNullElse(first.getFileName(), first).toString();
        return files.size() == 1 ? name : name + " and " + (files.size() - 1) + " more";
    }

    /** Jackson leaves out of a project whatever equals this. */
    static final class Automatic {
        @Override
        public boolean equals(@Nullable Object options) {
            return options == this || ReadOptions.AUTOMATIC.equals(options);
        }

        @Override
        public int hashCode() {
            return ReadOptions.AUTOMATIC.hashCode();
        }
    }
}
