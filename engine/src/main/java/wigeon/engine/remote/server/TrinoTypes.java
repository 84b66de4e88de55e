package wigeon.engine.remote.server;

import java.util.Locale;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.sql.Sql;

/** How the values of each of Trino's types are asked for, and what they become here. */
final class TrinoTypes {

    private static final Pattern TYPE = Pattern.compile("([a-z]+)(?:\\((\\d+)(?:, ?(\\d+))?\\))?( with time zone)?");
    private static final int MICROSECOND_PLACES = 6;
    private static final int NANOSECOND_PLACES = 9;

    private TrinoTypes() {}

    static ServerColumn column(String name, String type) {
        String stored = Sql.name(name);
        if (type.matches(
                "array\\((boolean|tinyint|smallint|integer|bigint|real|double|date|(varchar|decimal)[(), \\d]*)\\)")) {
            String list = "json_format(CAST(CAST(" + stored + " AS array(varchar)) AS json))";
            String element = column(name, type.substring("array(".length(), type.length() - 1))
                    .elementType();
            return new ServerColumn(name, element, true, list, list);
        }
        Matcher parts = TYPE.matcher(type);
        String base = parts.matches() ? parts.group(1) + Objects.requireNonNullElse(parts.group(4), "") : "";
        int size = base.isEmpty() || parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2));
        BiFunction<String, String, ServerColumn> as =
                (local, value) -> new ServerColumn(name, local, false, value, value);
        ServerColumn text = as.apply("VARCHAR", TrinoJson.text(stored, type));
        return switch (base) {
            case "boolean", "tinyint", "smallint", "integer", "bigint", "double", "date", "varchar" ->
                as.apply(base.toUpperCase(Locale.ROOT), stored);
            case "real" -> as.apply("FLOAT", stored);
            case "decimal" ->
                as.apply(
                        DataType.decimal(size, Integer.parseInt(parts.group(3))).sqlName(), stored);
            case "uuid" -> as.apply("UUID", text.value());
            case "varbinary" -> as.apply("BLOB", text.value());
            case "time" -> size <= MICROSECOND_PLACES ? as.apply("TIME", stored) : text;
            case "timestamp" ->
                size > NANOSECOND_PLACES
                        ? text
                        : as.apply(size > MICROSECOND_PLACES ? "TIMESTAMP_NS" : "TIMESTAMP", stored);
            // In its own zone, a moment's text is ambiguous when the clocks go back.
            case "timestamp with time zone" ->
                size > MICROSECOND_PLACES
                        ? text
                        : new ServerColumn(
                                name,
                                Column.INSTANT,
                                false,
                                "CAST(at_timezone(" + stored + ", 'UTC') AS timestamp(6))",
                                stored);
            default -> text;
        };
    }
}
