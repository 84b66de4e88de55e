package wigeon.engine.source.scan;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.sql.Sql;

/** How SQL reads a file. Neighbouring files with equal scans and columns are read together, if the scan can. */
public interface Scan {
    /**
     * @param pathColumn the name of a further column to hold each row's file; null if none is needed
     * @param types the type in which to deliver some of the text columns, for a scan that {@link #parsesText}
     * @param missing what such a scan is to read as missing in every column, where it stands without quotes
     * @param folderTypes the columns, with their types, that DuckDB is to take from {@code key=value} folders itself
     */
    record Call(
            List<Path> files,
            @Nullable String pathColumn,
            Map<String, String> types,
            List<String> missing,
            Map<String, String> folderTypes) {
        public Call(List<Path> files, @Nullable String pathColumn, Map<String, String> types) {
            this(files, pathColumn, types, List.of(), Map.of());
        }

        /** The path, or the list of them, for one of DuckDB's reading functions. */
        public String filesSql() {
            return files.size() == 1
                    ? Sql.pathToRead(files.get(0))
                    : files.stream().map(Sql::pathToRead).collect(Collectors.joining(",\n      ", "[\n      ", "]"));
        }

        /** The arguments that tell such a function which columns to make from each file's path. */
        public String pathsSql() {
            String folders = folderTypes.entrySet().stream()
                    .map(column -> Sql.text(column.getKey()) + ": " + Sql.text(column.getValue()))
                    .collect(Collectors.joining(", ", "true, hive_types = {", "}"));
            return "hive_partitioning = " + (folderTypes.isEmpty() ? "false" : folders)
                    + (pathColumn == null ? "" : ", filename = " + Sql.text(pathColumn));
        }
    }

    /** A scan of one file by a SELECT. */
    static Scan of(String select) {
        return call -> "(" + select + ")";
    }

    /** A small SELECT that succeeds only if every value can be decoded. */
    static String decodingAll(String from) {
        return "SELECT max(hash(*COLUMNS(*))) FROM " + from;
    }

    /** What follows FROM. */
    String from(Call call);

    /** Like {@link #from}, for some of the rows of one file, counted from 0. */
    default String range(Call call, long first, long count) {
        return "(SELECT * FROM " + from(call) + " LIMIT " + count + " OFFSET " + first + ")";
    }

    /** Whether it can be given several files and a path column. */
    default boolean readsMany() {
        return false;
    }

    /** A scan that reads these columns by name from files like its own, as missing where a file lacks one. */
    default Optional<Scan> uniting(List<Column> columns) {
        return Optional.empty();
    }

    /** For the scan of a first look: what the check is likely to make of it, if the whole file can be read so. */
    default Optional<Scan> trusting() {
        return Optional.empty();
    }

    /** Whether it follows {@link Call#folderTypes}. */
    default boolean readsFolderNames() {
        return false;
    }

    /** Whether it gives the columns just as the files store them, so that another program would read the same. */
    default boolean readsAsStored() {
        return false;
    }

    /** The exact columns that the files store as doubles. */
    default Set<String> plainNumbers() {
        return Set.of();
    }

    default boolean parsesText() {
        return false;
    }
}
