package wigeon.engine.format.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the rows between the header and the data that describe the columns: units, questions, codes, an underline. */
record LabelRows(List<Fields> rows, int width, RowKinds kinds) {
    private static final int MOST = 12;

    /** Fewer could be a row of data that says "unknown" and "absent". */
    private static final int FEWEST_LABELS = 3;

    /** Longer than "not applicable". */
    private static final int SHORTEST_DESCRIPTION = 15;

    private static final Pattern UNIT = Pattern.compile(
            "|-|[(\\[].{1,20}[)\\]]|[^\\s]{0,8}[%°µ²³\\p{Sc}][^\\s]{0,8}|(?!(?i:n/a))\\p{L}{1,4}/\\p{L}{1,3}\\d?|[kmc]?[gmlsWV]|ft|lbs?|mi|h|min|k?Wh|k?Hz|[hk]?Pa|ppm|deg ?[CF]?");

    /** Humanitarian data's hashtags, survey tools' JSON, and the widths and types of tab-separated RDB files. */
    private static final Pattern TAG = Pattern.compile("#\\p{Ll}.*|\\{\".*\\}|\\d+[sdn]");

    /** Up to three dashes may mark a missing value, except between Markdown's bars. */
    private static final Pattern RULE = Pattern.compile("(?=.*(----|====)|\\|.*---)[-=+|:,;\\t ]+");

    int countBelow(int header) {
        int first = header + 1;
        if (width == 1 || first >= rows.size()) {
            return 0;
        }
        if (RULE.matcher(rows.get(first).text()).matches()) {
            return 1;
        }
        if (dividesGroups(header) && kinds.holdsYearsAsNames(first)) {
            return 1;
        }
        int end = first;
        while (end < Math.min(rows.size(), first + MOST) && isWhole(end) && kinds.allWords(end)) {
            end++;
        }
        int data = first;
        while (data < end && (isLabels(data, header, end - 1) || (data > first && namesTheIndex(data, header)))) {
            data++;
        }
        return Math.max(data - first, countAboveKeys(first));
    }

    /** The header's names; where the first of {@code count} label rows divides a group, its name and the part's. */
    List<String> names(int header, int count) {
        Fields top = rows.get(header);
        List<String> names =
                new ArrayList<>(kinds.fields(header).mapToObj(top::value).toList());
        if (count > 0 && dividesGroups(header)) {
            Fields parts = rows.get(header + 1);
            String group = "";
            for (int field = 1; field < top.count; field++) {
                group = top.isBlank(field) ? group : top.value(field);
                if (!parts.isBlank(field) && (continuesGroup(header, field) || continuesGroup(header, field + 1))) {
                    names.set(field, group.strip() + " " + parts.value(field).strip());
                }
            }
        }
        if (count == 2 && namesTheIndex(header + count, header)) {
            names.set(0, rows.get(header + count).value(0));
        }
        return names;
    }

    private boolean dividesGroups(int header) {
        Fields parts = rows.get(header + 1);
        return isWhole(header + 1)
                && parts.isBlank(0)
                && parts.count == rows.get(header).count
                && kinds.fields(header).anyMatch(field -> continuesGroup(header, field));
    }

    /** Whether the column has only the name of the one before it, or none, and a label below that. */
    private boolean continuesGroup(int header, int field) {
        Fields top = rows.get(header);
        return field > 1
                && field < top.count
                && !rows.get(header + 1).isBlank(field)
                && (top.isBlank(field) || top.value(field).equals(top.value(field - 1)));
    }

    /** pandas puts the name of the first column in a row of its own, below a header of several rows. */
    private boolean namesTheIndex(int index, int header) {
        return rows.get(index).count == width
                && rows.get(index).isBlankFrom(1)
                && kinds.at(index, 0) == RowKinds.Kind.WORDS
                && (kinds.isTypedBelow(index, 0)
                        || (index > header + 1
                                && IntStream.range(header, index)
                                        .allMatch(above -> rows.get(above).isBlank(0))
                                && rows.get(header)
                                        .value(1)
                                        .equals(rows.get(header).value(width - 1))));
    }

    private boolean isWhole(int index) {
        return !rows.get(index).isBlankFrom(0) && rows.get(index).damage == Fields.Damage.NONE;
    }

    /** {@code last} is the last row without numbers or dates, below which the columns show what they hold. */
    private boolean isLabels(int index, int header, int last) {
        Fields row = rows.get(index);
        List<Integer> filled =
                kinds.fields(index).filter(field -> !row.isBlank(field)).boxed().toList();
        List<Integer> typed = IntStream.range(0, width)
                .filter(field -> kinds.isTypedBelow(last, field))
                .boxed()
                .toList();
        long labels = typed.stream()
                .filter(field -> kinds.at(index, field) == RowKinds.Kind.WORDS)
                .map(row::value)
                .distinct()
                .count();
        boolean overEach = typed.stream().allMatch(field -> kinds.at(index, field) == RowKinds.Kind.WORDS);
        boolean units = filled.stream().allMatch(field -> matches(UNIT, row, field));
        if (units && (typed.containsAll(filled) || (labels > 0 && row.count < width))) {
            return !typed.isEmpty();
        }
        if (labels == 0) {
            return false;
        }
        boolean keyless = row.isBlank(0)
                && width > 2
                && (labels > 1 || typed.contains(0))
                && rows.stream()
                        .skip(last + 1L)
                        .limit(RowKinds.ROWS_BELOW)
                        .allMatch(below -> below.isBlankFrom(0) || !below.isBlank(0));
        boolean described = labels > 1
                && overEach
                && typed.stream().allMatch(field -> row.value(field).length() >= SHORTEST_DESCRIPTION);
        return keyless
                || described
                || filled.stream().allMatch(field -> matches(TAG, row, field))
                || (overEach && (labels >= FEWEST_LABELS || (labels > 1 && typed.containsAll(filled))))
                || (overEach && filled.stream().anyMatch(field -> repeatsName(header, row, field)));
    }

    private boolean repeatsName(int header, Fields row, int field) {
        return field < rows.get(header).count
                && row.value(field)
                        .replace(" ", "")
                        .equalsIgnoreCase(rows.get(header).value(field).replace(" ", ""));
    }

    /** Several rows such as "Unit,%" above a first column of dates or numbers, with no value that fits its column. */
    private int countAboveKeys(int first) {
        int data = kinds.firstKeyedRow(first).orElse(first);
        boolean details = data - first >= FEWEST_LABELS
                && data - first <= MOST
                && IntStream.range(first, data)
                        .allMatch(index -> isWhole(index)
                                && kinds.at(index, 0) == RowKinds.Kind.WORDS
                                && kinds.fields(index)
                                        .noneMatch(field -> kinds.at(index, field) == kinds.below(data - 1, field)
                                                && kinds.at(index, field) != RowKinds.Kind.NOTHING));
        return details ? data - first : 0;
    }

    private static boolean matches(Pattern pattern, Fields row, int field) {
        return pattern.matcher(row.value(field).strip()).matches();
    }
}
