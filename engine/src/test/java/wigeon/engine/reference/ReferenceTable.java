package wigeon.engine.reference;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.Row;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.sql.Sql;

/** A table in memory, on which what each step should give is worked out without SQL. Its cells are {@link Values}. */
public record ReferenceTable(List<String> names, List<CellKind> kinds, List<List<@Nullable Object>> rows) {
    public Comparator<List<@Nullable Object>> order(int column, boolean descending) {
        Map<Object, Integer> places = new HashMap<>();
        column(column).stream()
                .filter(Objects::nonNull)
                .distinct()
                .sorted(Values::compare)
                .forEachOrdered(value -> places.put(value, places.size()));
        return Comparator.comparingInt(row ->
                row.get(column) == null ? Integer.MAX_VALUE : places.get(row.get(column)) * (descending ? -1 : 1));
    }

    public @Nullable Object cell(int row, int column) {
        return rows.get(row).get(column);
    }

    public List<@Nullable Object> column(int column) {
        return rows.stream().<@Nullable Object>map(row -> row.get(column)).toList();
    }

    public ReferenceTable with(Stream<List<@Nullable Object>> newRows) {
        return new ReferenceTable(names, kinds, newRows.toList());
    }

    public ReferenceTable choose(List<Integer> columns, List<String> newNames) {
        return new ReferenceTable(
                newNames,
                columns.stream().map(kinds::get).toList(),
                rows.stream()
                        .map(row ->
                                columns.stream().<@Nullable Object>map(row::get).toList())
                        .toList());
    }

    /** The numbers of the rows of each group, in order. */
    public Collection<List<Integer>> groups(int column) {
        return IntStream.range(0, rows.size())
                .boxed()
                .collect(Collectors.groupingBy(row -> Optional.ofNullable(cell(row, column))))
                .values();
    }

    /** For each row, its share of what a function makes of the values of a column in its group. */
    public IntFunction<@Nullable Object> withinGroups(
            int group, int column, UnaryOperator<List<@Nullable Object>> function) {
        Object[] results = new Object[rows.size()];
        for (List<Integer> members : groups(group)) {
            List<@Nullable Object> made = function.apply(members.stream()
                    .<@Nullable Object>map(row -> cell(row, column))
                    .toList());
            IntStream.range(0, members.size()).forEach(place -> results[members.get(place)] = made.get(place));
        }
        return row -> results[row];
    }

    /** With a new column, or one in the place of its namesake. */
    public ReferenceTable plus(String name, CellKind kind, IntFunction<@Nullable Object> value) {
        ReferenceTable wider = new ReferenceTable(
                joined(names, List.of(name)),
                joined(kinds, List.of(kind)),
                IntStream.range(0, rows.size())
                        .mapToObj(row -> ReferenceTable.<@Nullable Object>joined(
                                rows.get(row), Collections.singletonList(kind.hold(value.apply(row)))))
                        .toList());
        List<Integer> columns =
                IntStream.rangeClosed(0, names.size()).boxed().collect(Collectors.toCollection(ArrayList::new));
        IntStream.range(0, names.size())
                .filter(old -> names.get(old).equalsIgnoreCase(name))
                .forEach(old -> columns.set(old, columns.remove(names.size())));
        return wider.choose(columns, columns.stream().map(wider.names::get).toList());
    }

    public ReferenceTable firstOfEach(int group, int count) {
        return with(groups(group).stream()
                .flatMap(members -> members.stream().limit(count))
                .sorted()
                .map(rows::get));
    }

    public static <T extends @Nullable Object> List<T> joined(List<? extends T> first, List<? extends T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    /** Writes the table as a Parquet file, to be read with its moments in their zone. */
    public SourceSpec write(Path file) {
        List<String> texts = new ArrayList<>();
        List<String> values = new ArrayList<>();
        for (int index = 0; index < names.size(); index++) {
            int column = index;
            String cells = IntStream.range(0, rows.size())
                    .mapToObj(row -> cell(row, column) != null
                            ? Values.typed(cell(row, column))
                            : kinds.get(column) == CellKind.FLOATING && row % 2 == 0 ? "nan" : "∅")
                    .collect(Collectors.joining("¦"));
            texts.add("unnest(string_split(" + Sql.text(cells) + ", '¦')) AS text_" + column);
            values.add("CAST(nullif(text_" + column + ", '∅') AS "
                    + kinds.get(column).type().sqlName() + ") AS " + Sql.name(names.get(column)));
        }
        TestEngine.parquet(
                file, "SELECT " + String.join(", ", values) + " FROM (SELECT " + String.join(", ", texts) + ")");
        List<String> moments = IntStream.range(0, names.size())
                .filter(column -> kinds.get(column) == CellKind.MOMENT)
                .mapToObj(names::get)
                .toList();
        return SourceSpec.of(file).withColumns(moments, edit -> edit.withZone(CellKind.ZONE));
    }

    /** The first way in which the rows of a result differ from these, if they do. */
    public Optional<String> difference(List<Row> result) {
        if (result.size() != rows.size()) {
            return Optional.of(result.size() + " rows in place of " + rows.size());
        }
        return IntStream.range(0, rows.size())
                .filter(row -> IntStream.range(0, names.size())
                        .anyMatch(column -> !Values.agree(
                                cell(row, column),
                                Values.parse(
                                        result.get(row).cell(column),
                                        kinds.get(column).type()),
                                9)))
                .mapToObj(row -> "row " + row + " is " + result.get(row).cells() + " in place of " + rows.get(row))
                .findFirst();
    }
}
