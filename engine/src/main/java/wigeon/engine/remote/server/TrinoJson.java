package wigeon.engine.remote.server;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wigeon.engine.sql.Sql;

/**
 * Trino's SQL for an array, map or row as JSON text. Its own cast refuses any that holds a UUID, a time of day, a moment
 * in a zone or bytes, so such a value is taken apart, and those parts are given as text.
 */
final class TrinoJson {

    private static final Pattern NESTED = Pattern.compile("(?s)(array|map|row)\\((.*)\\)");
    private static final String SIZE = "(\\([\\d, ]+\\))?";
    private static final String KEY = "(boolean|tinyint|smallint|integer|bigint|real|double|decimal|varchar)" + SIZE;
    private static final Pattern CASTS = Pattern.compile(KEY + "|json|date|timestamp" + SIZE);

    /** Some versions do not quote the name, even if it has spaces. */
    private static final Pattern FIELD = Pattern.compile("(?s)(?:(\"(?:[^\"]|\"\")*\"|[^\"].*?) )??"
            + "((?:array|map|row)\\(.*\\)|interval \\w+ to \\w+|\\w+" + SIZE + "(?: with time zone)?)");

    private TrinoJson() {}

    /** A value of any other type is given as Trino prints it, and bytes as PostgreSQL does. */
    static String text(String value, String type) {
        if (NESTED.matcher(type).matches() || type.equals("json")) {
            return "json_format(" + json(value, type) + ")";
        }
        return type.equals("varbinary") ? "('\\x' || to_hex(" + value + "))" : "CAST(" + value + " AS varchar)";
    }

    private static String json(String value, String type) {
        return "CAST(" + castable(value, type) + " AS json)";
    }

    /** The value itself, where the cast takes it. */
    private static String castable(String value, String type) {
        Matcher nested = NESTED.matcher(type);
        if (!nested.matches()) {
            return CASTS.matcher(type).matches() ? value : text(value, type);
        }
        List<String> parts = split(nested.group(2));
        return switch (nested.group(1)) {
            case "array" -> each("transform", value, "v", castable("v", parts.get(0)), "v");
            case "map" -> {
                String key = parts.get(0).matches(KEY) ? "k" : text("k", parts.get(0));
                String keyed = each("transform_keys", value, "(k, v)", key, "k");
                yield each("transform_values", keyed, "(k, v)", castable("v", parts.get(parts.size() - 1)), "v");
            }
            default -> row(value, parts);
        };
    }

    private static String each(String function, String value, String parameters, String body, String unchanged) {
        return body.equals(unchanged) ? value : function + "(" + value + ", " + parameters + " -> " + body + ")";
    }

    private static String row(String value, List<String> fields) {
        List<String> values = new ArrayList<>();
        List<String> declared = new ArrayList<>();
        boolean changed = false;
        for (String field : fields) {
            Matcher parts = FIELD.matcher(field);
            if (!parts.matches()) {
                return value;
            }
            String item = value + "[" + (values.size() + 1) + "]";
            String castable = castable(item, parts.group(2));
            changed |= !castable.equals(item);
            values.add("CAST(" + castable + " AS json)");
            declared.add(Optional.ofNullable(parts.group(1))
                    .map(name -> Sql.name(unquoted(name)) + " json")
                    .orElse("json"));
        }
        return changed
                ? "IF(" + value + " IS NOT NULL, CAST(ROW(" + String.join(", ", values) + ") AS ROW("
                        + String.join(", ", declared) + ")))"
                : value;
    }

    private static String unquoted(String name) {
        return name.startsWith("\"") ? name.substring(1, name.length() - 1).replace("\"\"", "\"") : name;
    }

    /** At the commas outside brackets and quotes. */
    private static List<String> split(String list) {
        List<String> parts = new ArrayList<>();
        int depth = 0;
        int start = 0;
        boolean quoted = false;
        for (int at = 0; at < list.length(); at++) {
            char character = list.charAt(at);
            quoted ^= character == '"';
            depth += quoted ? 0 : character == '(' ? 1 : character == ')' ? -1 : 0;
            if (character == ',' && depth == 0 && !quoted) {
                parts.add(list.substring(start, at).strip());
                start = at + 1;
            }
        }
        parts.add(list.substring(start).strip());
        return parts;
    }
}
