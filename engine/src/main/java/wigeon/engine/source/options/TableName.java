package wigeon.engine.source.options;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One of the tables that stand below each other in a text file or on a sheet.
 *
 * @param sheet null in a file without sheets
 * @param number counted from 1
 */
public record TableName(@Nullable String sheet, int number) {
    private static final Pattern NUMBERED = Pattern.compile("(?is)(?:(.+), )?table ([1-9]\\d{0,5})");

    /** A sheet that is called "Table 2" itself comes first. */
    public static TableName parse(@Nullable String name, List<String> sheets) {
        Matcher numbered = NUMBERED.matcher(String.valueOf(name));
        return sheets.stream().noneMatch(sheet -> sheet.equalsIgnoreCase(name))
                        && numbered.matches()
                        && (numbered.group(1) == null) == sheets.isEmpty()
                ? new TableName(numbered.group(1), Integer.parseInt(numbered.group(2)))
                : new TableName(name, 1);
    }

    /** All that can be chosen, where the open sheet or the file holds {@code count} tables. */
    public static List<String> choices(List<String> sheets, @Nullable String open, int count) {
        if (sheets.isEmpty()) {
            return IntStream.rangeClosed(1, count > 1 ? count : 0)
                    .mapToObj(number -> "Table " + number)
                    .toList();
        }
        return sheets.stream()
                .flatMap(sheet -> IntStream.rangeClosed(1, sheet.equals(open) ? count : 1)
                        .mapToObj(number -> number == 1 ? sheet : sheet + ", table " + number))
                .toList();
    }
}
