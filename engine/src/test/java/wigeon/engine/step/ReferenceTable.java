package wigeon.engine.step;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.sql.Sql;

/** A table in memory, and what each step should make of it, worked out without SQL. Cells are longs, text or null. */
record ReferenceTable(List<String> names, List<Boolean> numeric, List<List<@Nullable Object>> rows) {
    private static final Comparator<String> DICTIONARY = Comparator.comparing(
                    (String text) -> Normalizer.normalize(text, Normalizer.Form.NFD)
                            .replaceAll("\\p{M}", "")
                            .toLowerCase(Locale.ROOT))
            .thenComparing(Comparator.naturalOrder());

    Comparator<List<@Nullable Object>> order(int column, boolean descending) {
        Comparator<Object> values = numeric.get(column)
                ? Comparator.comparing(Long.class::cast)
                : Comparator.comparing(String.class::cast, DICTIONARY);
        return Comparator.comparing(
                row -> row.get(column), Comparator.nullsLast(descending ? values.reversed() : values));
    }

    ReferenceTable with(Stream<List<@Nullable Object>> newRows) {
        return new ReferenceTable(names, numeric, newRows.toList());
    }

    ReferenceTable choose(List<Integer> columns, List<String> newNames) {
        return new ReferenceTable(
                newNames,
                columns.stream().map(numeric::get).toList(),
                rows.stream()
                        .map(row -> columns.stream().map(row::get).toList())
                        .toList());
    }

    /** The values of a column in the rows of the same group, among the first {@code count} rows. */
    List<@Nullable Object> inGroupOf(int row, int group, int column, int count) {
        return rows.stream()
                .limit(count)
                .filter(other -> Objects.equals(other.get(group), rows.get(row).get(group)))
                .map(other -> other.get(column))
                .toList();
    }

    static @Nullable Long sum(List<@Nullable Object> values) {
        return values.stream()
                .filter(Objects::nonNull)
                .map(Long.class::cast)
                .reduce(Long::sum)
                .orElse(null);
    }

    ReferenceTable plus(String name, boolean isNumeric, IntFunction<@Nullable Object> value) {
        ReferenceTable wider = new ReferenceTable(
                joined(names, List.of(name)),
                joined(numeric, List.of(isNumeric)),
                IntStream.range(0, rows.size())
                        .mapToObj(row -> joined(rows.get(row), Collections.singletonList(value.apply(row))))
                        .toList());
        List<Integer> columns =
                IntStream.rangeClosed(0, names.size()).boxed().collect(Collectors.toCollection(ArrayList::new));
        IntStream.range(0, names.size())
                .filter(old -> names.get(old).equalsIgnoreCase(name))
                .forEach(old -> columns.set(old, columns.remove(names.size())));
        return wider.choose(columns, columns.stream().map(wider.names::get).toList());
    }

    ReferenceTable firstOfEach(int group, int count) {
        return with(IntStream.range(0, rows.size())
                .filter(row -> inGroupOf(row, group, group, row).size() < count)
                .mapToObj(rows::get));
    }

    ReferenceTable join(ReferenceTable other, Join.Kind kind, int key, String name) {
        List<List<@Nullable Object>> result = new ArrayList<>();
        Set<Integer> used = new HashSet<>();
        for (List<@Nullable Object> row : rows) {
            List<Integer> matches = IntStream.range(0, other.rows.size())
                    .filter(match -> row.get(key) != null
                            && Objects.equals(
                                    row.get(key), other.rows.get(match).get(numeric.get(key) ? 0 : 1)))
                    .boxed()
                    .toList();
            used.addAll(matches);
            if (!kind.bringsColumns()) {
                if (matches.isEmpty() == (kind == Join.Kind.ONLY_UNMATCHED)) {
                    result.add(row);
                }
            } else if (matches.isEmpty() && kind != Join.Kind.INNER) {
                result.add(joined(row, Collections.singletonList(null)));
            } else {
                matches.forEach(
                        match -> result.add(joined(row, other.rows.get(match).subList(2, 3))));
            }
        }
        IntStream.range(0, kind == Join.Kind.FULL ? other.rows.size() : 0)
                .filter(match -> !used.contains(match))
                .mapToObj(other.rows::get)
                .forEach(theirs -> {
                    List<@Nullable Object> row = new ArrayList<>(Collections.nCopies(names.size(), null));
                    row.set(key, theirs.get(numeric.get(key) ? 0 : 1));
                    result.add(joined(row, theirs.subList(2, 3)));
                });
        return kind.bringsColumns()
                ? new ReferenceTable(joined(names, List.of(name)), joined(numeric, other.numeric.subList(2, 3)), result)
                : with(result.stream());
    }

    static <T extends @Nullable Object> List<T> joined(List<? extends T> first, List<? extends T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    String select() {
        String values = rows.stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(
                                column -> Sql.value(Objects.toString(row.get(column), null), new Column("", "VARCHAR"))
                                        + (numeric.get(column) ? "::BIGINT" : "::VARCHAR"))
                        .collect(Collectors.joining(", ", "(", ")")))
                .collect(Collectors.joining(", "));
        return "SELECT * FROM (VALUES " + values + ") AS t(" + Sql.names(names) + ")";
    }

    List<String> lines() {
        return rows.stream()
                .map(row ->
                        row.stream().map(cell -> Objects.toString(cell, "∅")).collect(Collectors.joining("|")))
                .toList();
    }
}
