package wigeon.engine.format.csv;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import wigeon.engine.source.values.Evidence;

/** Recognises the tables in which, as R writes them, each row starts with a name that has no heading. */
final class RowNames {
    private static final int FEWEST_ROWS = 2;

    private RowNames() {}

    /** A stray comma in every row would look the same, so the names must be in quotes or end at a tab. */
    static boolean follow(Fields header, List<Fields> below, Dialect dialect) {
        List<Fields> rows = below.stream().filter(row -> !row.isEmptyLine()).toList();
        if (rows.size() < FEWEST_ROWS || header.count < 2 || header.filled() < header.count) {
            return false;
        }
        boolean quoted = header.isAllQuoted() && rows.stream().allMatch(row -> row.quoted[0]);
        boolean tabbed = dialect.separator().equals("\t")
                && !Evidence.of(header.value(header.count - 1)).hasNumbersOrDates();
        Set<String> names = new HashSet<>();
        return (quoted || tabbed)
                && rows.stream()
                        .allMatch(row -> row.count == header.count + 1 && !row.isBlank(0) && names.add(row.value(0)))
                && rows.stream().anyMatch(row -> !row.isBlank(header.count));
    }
}
