package wigeon.engine.sql;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wigeon.engine.disk.StoredNames;
import wigeon.engine.os.OperatingSystem;
import wigeon.engine.schema.Column;

/** Turns users' names, values and paths into SQL in which they stay names, values and paths. */
public final class Sql {
    private static final Pattern LINE_BREAKS = Pattern.compile("[\\p{Cntrl}\\u0085\\u2028\\u2029]");

    private Sql() {}

    public static String name(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    public static String names(List<String> names) {
        return names.stream().map(Sql::name).collect(Collectors.joining(", "));
    }

    public static String text(String value) {
        String literal = "'" + value.replace("'", "''") + "'";
        // The parser stops reading at a NUL.
        return value.indexOf(0) < 0 ? literal : "(" + literal.replace("\0", "' || chr(0) || '") + ")";
    }

    public static String texts(List<String> values) {
        return values.stream().map(Sql::text).collect(Collectors.joining(", ", "[", "]"));
    }

    /** A value given in DuckDB's own text form, as a constant of the column's type. */
    public static String value(@Nullable String value, Column column) {
        if (value == null) {
            return "NULL";
        }
        return column.sqlType().equals("VARCHAR")
                ? text(value)
                : "CAST(" + text(value) + " AS " + column.sqlType() + ")";
    }

    /** A path to read. DuckDB takes these as patterns, so that unescaped {@code a[1].csv} opens {@code a1.csv}. */
    public static String pathToRead(Path path) {
        String written = StoredNames.forMatching(path, OperatingSystem.current());
        // No pattern matches a name with a backslash in it, and DuckDB then tries the path as it is written.
        boolean backslashInName = path.getFileSystem().getSeparator().equals("/") && written.contains("\\");
        return text(backslashInName ? written : written.replaceAll("[\\[*?]", "[$0]"));
    }

    public static String pathsToRead(List<Path> paths) {
        return paths.stream().map(Sql::pathToRead).collect(Collectors.joining(", ", "[", "]"));
    }

    public static String pathToWrite(Path path) {
        return text(path.toAbsolutePath().toString());
    }

    /** A SELECT with these columns and nothing in them, to learn types from without reading a file. */
    public static String standIn(List<Column> columns) {
        if (columns.isEmpty()) {
            return "SELECT 1";
        }
        return columns.stream()
                .map(column -> "CAST(NULL AS " + column.sqlType() + ") AS " + name(column.name()))
                .collect(Collectors.joining(", ", "SELECT ", ""));
    }

    public static String comment(String words) {
        return "-- " + LINE_BREAKS.matcher(words).replaceAll(" ");
    }

    /** The column's value as clocks in its zone show it; any column that is not a moment in time, as it is. */
    public static String local(Column column) {
        String name = name(column.name());
        if (!column.isInstant()) {
            return name;
        }
        return "timezone(" + text(column.zone()) + ", " + name + ")";
    }
}
