package wigeon.engine.convert;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.manifest.FolderManifest;
import wigeon.engine.words.Words;

/** Spells folder keys as hive folders that are distinct and legal on Windows, macOS and Linux alike. */
public final class FolderNames {
    private static final String HIVE_MISSING = "__HIVE_DEFAULT_PARTITION__";
    private static final int LONGEST_NAME = 255;
    // macOS allows 1,024 for a whole path, of which the destination needs its share.
    private static final int LONGEST_PATH = 750;
    private static final Pattern LETTER_OR_ESCAPE = Pattern.compile("%..|[A-Za-z]");

    private final List<String> columns;
    private final Map<String, String> spellings = new HashMap<>();
    private final Set<String> taken = new HashSet<>();

    /** {@code existing} are the files that the dataset already has, whose folders keep their spelling. */
    public FolderNames(List<String> columns, List<FolderManifest.WrittenFile> existing) {
        this.columns = List.copyOf(columns);
        for (FolderManifest.WrittenFile file : existing) {
            String parent = "";
            for (String name : Arrays.asList(file.path().split("/", -1)).subList(0, columns.size())) {
                String value = name.substring(name.indexOf('=') + 1);
                remember(identity(parent, value.equals(HIVE_MISSING) ? Split.MISSING : value), parent + name + "/");
                parent += name + "/";
            }
        }
    }

    /** The path for a {@link Split#folderKey}, with "/" after each level. */
    public String path(String key) {
        String[] values = key.split("/", -1);
        String parent = "";
        for (int level = 0; level < columns.size(); level++) {
            String identity = identity(parent, values[level]);
            String path = spellings.get(identity);
            if (path == null) {
                String name = name(level, values[level]);
                // Oslo and OSLO are one folder on Windows and macOS. Readers decode the escapes that keep them apart.
                if (taken.contains((parent + name + "/").toLowerCase(Locale.ROOT))) {
                    name = name(level, escapeLetters(values[level]));
                }
                refuseLong(level, values[level], name, parent.length());
                path = parent + name + "/";
                remember(identity, path);
            }
            parent = path;
        }
        return parent;
    }

    /** Folder names as people would write them. */
    public static String readable(String path) {
        return decode(path.replace("=" + HIVE_MISSING, "=(missing)"));
    }

    private String name(int level, String value) {
        // Other readers skip folders that start with "_" or ".", and Windows drops a dot at the end.
        String column = URLEncoder.encode(columns.get(level), StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("*", "%2A")
                .replaceFirst("^_", "%5F")
                .replaceFirst("^\\.", "%2E");
        if (value.equals(Split.MISSING)) {
            return column + "=" + HIVE_MISSING;
        }
        return column + "="
                + (value.equalsIgnoreCase(HIVE_MISSING)
                        ? "%5F" + value.substring(1)
                        : value.replaceFirst("\\.$", "%2E"));
    }

    private void refuseLong(int level, String value, String name, int parentLength) {
        if (name.length() > LONGEST_NAME || parentLength + name.length() > LONGEST_PATH) {
            throw new Problem("The value " + Words.quoted(decode(value)) + " of " + columns.get(level)
                    + " makes too long a folder name. Split by a column with shorter values.");
        }
    }

    private void remember(String identity, String path) {
        spellings.put(identity, path);
        taken.add(path.toLowerCase(Locale.ROOT));
    }

    private static String identity(String parent, String value) {
        return value.equals(Split.MISSING) ? parent : parent + "=" + decode(value);
    }

    private static String escapeLetters(String value) {
        return LETTER_OR_ESCAPE
                .matcher(value)
                .replaceAll(found -> found.group().length() > 1
                        ? found.group()
                        : "%"
                                + HexFormat.of().withUpperCase().toHexDigits((byte)
                                        found.group().charAt(0)));
    }

    private static String decode(String encoded) {
        return URLDecoder.decode(
                encoded.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25"), StandardCharsets.UTF_8);
    }
}
