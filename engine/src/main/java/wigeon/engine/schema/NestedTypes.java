package wigeon.engine.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes apart the types of lists, maps and records. */
public final class NestedTypes {
    private static final Pattern LIST = Pattern.compile("(?s)(.*)\\[\\d*]");
    private static final Pattern FIELD = Pattern.compile("(?s)(?:\"((?:[^\"]|\"\")*+)\"|(\\S+)) (.*)");

    private NestedTypes() {}

    public static boolean isMap(DataType type) {
        return type.sqlName().startsWith("MAP(") && type.sqlName().endsWith(")");
    }

    /** The type of a list's items. A map is a list of records, each with a key and a value. */
    public static Optional<DataType> item(DataType type) {
        if (isMap(type)) {
            List<String> sides = members(type);
            return Optional.of(DataType.of("STRUCT(\"key\" " + sides.get(0) + ", \"value\" " + sides.get(1) + ")"));
        }
        Matcher list = LIST.matcher(type.sqlName());
        return list.matches() ? Optional.of(DataType.of(list.group(1))) : Optional.empty();
    }

    /** A record's fields; none for any other type. */
    public static List<Column> fields(DataType type) {
        if (!type.sqlName().startsWith("STRUCT(") || !type.sqlName().endsWith(")")) {
            return List.of();
        }
        return members(type).stream()
                .map(FIELD::matcher)
                .filter(Matcher::matches)
                .map(field -> new Column(
                        field.group(1) == null ? field.group(2) : field.group(1).replace("\"\"", "\""), field.group(3)))
                .toList();
    }

    /** What stands between the commas of the outermost brackets. */
    private static List<String> members(DataType type) {
        String name = type.sqlName();
        List<String> members = new ArrayList<>();
        int start = name.indexOf('(') + 1;
        int depth = 0;
        char quote = 0;
        for (int place = start; place < name.length(); place++) {
            char mark = name.charAt(place);
            if (quote != 0) {
                quote = mark == quote ? 0 : quote;
            } else if (mark == '"' || mark == '\'') {
                quote = mark;
            } else if (depth == 0 && (mark == ',' || mark == ')')) {
                members.add(name.substring(start, place).strip());
                start = place + 1;
            } else {
                depth += mark == '(' ? 1 : mark == ')' ? -1 : 0;
            }
        }
        return members;
    }
}
