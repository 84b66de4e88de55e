package wigeon.engine.source.folder;

import java.io.File;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.sql.Sql;

/**
 * A column whose values are the names of folders.
 *
 * @param key the name before the equals sign; null for a level of bare names
 * @param level which of the bare levels it is, from 0
 */
public record FolderColumn(String name, @Nullable String key, int level) {
    private static final String MISSING = "__HIVE_DEFAULT_PARTITION__";
    private static final Pattern PLAIN = Pattern.compile("\\w+=(?!(?i:null)$)[A-Za-z0-9][\\w.-]*");
    private static final Pattern ESCAPES = Pattern.compile("(%\\p{XDigit}{2})+");

    /**
     * Where in a file's path the value stands. Files that agree on this can share one expression.
     *
     * @param depth 1 for the file's own folder, 2 for the one above it
     * @param prefix what stands before the value, such as "year="
     * @param canDecode whether DuckDB can decode the value: 50% is not percent-encoded
     */
    public record Place(int depth, String prefix, boolean canDecode) {}

    public Optional<Place> placeIn(FoundFile file) {
        List<String> folders = file.folders();
        int bare = 0;
        for (int index = 0; index < folders.size(); index++) {
            String folder = folders.get(index);
            String prefix = prefix(folder);
            if (prefix.isEmpty()
                    ? key == null && bare++ == level
                    : keyOf(folder).equalsIgnoreCase(key)) {
                boolean canDecode = key != null
                        && decoded(folder.substring(prefix.length())).isPresent();
                return Optional.of(new Place(folders.size() - index, prefix, canDecode));
            }
        }
        return Optional.empty();
    }

    /** Empty where the value is missing. */
    public Optional<String> valueIn(FoundFile file) {
        return placeIn(file).flatMap(place -> {
            String written = written(file, place);
            return written.equals(MISSING)
                    ? Optional.empty()
                    : Optional.of(place.canDecode() ? decoded(written).orElse(written) : written);
        });
    }

    /** The value as text in files that share a place, computed from their path so that a filter on it skips files. */
    public String sql(List<FoundFile> files, String path) {
        Place place = placeIn(files.get(0)).orElse(null);
        if (place == null) {
            return "CAST(NULL AS VARCHAR)";
        }
        String sql = nameInPath(path, place.depth());
        if (!place.prefix().isEmpty()) {
            sql += "[" + (place.prefix().codePointCount(0, place.prefix().length()) + 1) + ":]";
        }
        if (files.stream().anyMatch(file -> written(file, place).equals(MISSING))) {
            sql = "nullif(" + sql + ", " + Sql.text(MISSING) + ")";
        }
        boolean encoded = place.canDecode()
                && files.stream().anyMatch(file -> written(file, place).contains("%"));
        return encoded ? "url_decode(" + sql + ")" : sql;
    }

    /** The SQL for the name so many folders above a path's file. {@code split_part} would be run again for each row. */
    public static String nameInPath(String path, int depth) {
        return "string_split(" + path + ", " + Sql.text(File.separator) + ")[" + -(depth + 1) + "]";
    }

    /**
     * Whether DuckDB, left to read the path's {@code key=value} folders, would find just these columns and values. It
     * also takes those above the opened folder, and has its own ideas about escapes and the word NULL.
     */
    public static boolean arePlainIn(Path path, List<FolderColumn> columns) {
        List<String> named = new ArrayList<>();
        for (Path name : path) {
            if (name.toString().chars().anyMatch(character -> "=\\?\n".indexOf(character) >= 0)) {
                named.add(name.toString());
            }
        }
        return named.size() == columns.size()
                && IntStream.range(0, named.size())
                        .allMatch(index ->
                                named.get(index).startsWith(columns.get(index).key() + "=")
                                        && PLAIN.matcher(named.get(index)).matches());
    }

    private static String written(FoundFile file, Place place) {
        return file.folders()
                .get(file.folders().size() - place.depth())
                .substring(place.prefix().length());
    }

    static String prefix(String folder) {
        return folder.indexOf('=') > 0 ? folder.substring(0, folder.indexOf('=') + 1) : "";
    }

    static String keyOf(String folder) {
        String written = folder.substring(0, folder.indexOf('='));
        return decoded(written).orElse(written);
    }

    private static Optional<String> decoded(String written) {
        if (written.indexOf('%') < 0) {
            return Optional.of(written);
        }
        if (ESCAPES.matcher(written).replaceAll("").contains("%")) {
            return Optional.empty();
        }
        String decoded = URLDecoder.decode(written.replace("+", "%2B"), StandardCharsets.UTF_8);
        boolean notUtf8 =
                decoded.contains("\uFFFD") && !written.toUpperCase(Locale.ROOT).contains("%EF%BF%BD");
        return notUtf8 ? Optional.empty() : Optional.of(decoded);
    }
}
