package wigeon.engine.source.options;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One of the tables that stand below each other in a text file or on a sheet.
 *
 * @param sheet null for the first, and in a file without sheets
 * @param number counted from 1
 */
public record TableName(@Nullable String sheet, int number) {
    private static final Pattern NUMBERED = Pattern.compile("(?is)(?:(.+), )?table ([1-9]\\d{0,5})");

    /** A sheet that is itself called "Table 2" comes first. The sheets are asked for only if that matters. */
    public static TableName parse(@Nullable String name, Supplier<List<String>> sheets) {
        Matcher numbered = NUMBERED.matcher(String.valueOf(name));
        return numbered.matches() && sheets.get().stream().noneMatch(sheet -> sheet.equalsIgnoreCase(name))
                ? new TableName(numbered.group(1), Integer.parseInt(numbered.group(2)))
                : new TableName(name, 1);
    }

    /** All that can be chosen, where this sheet or the file holds {@code count} tables. */
    public List<String> choices(List<String> sheets, int count) {
        if (sheets.isEmpty()) {
            return IntStream.rangeClosed(1, count > 1 ? count : 0)
                    .mapToObj(place -> "Table " + place)
                    .toList();
        }
        String open = Objects.requireNonNullElse(sheet, sheets.get(0));
        return sheets.stream()
                .flatMap(each -> IntStream.rangeClosed(1, each.equalsIgnoreCase(open) ? count : 1)
                        .mapToObj(place -> place == 1 ? each : each + ", table " + place))
                .toList();
    }
}
