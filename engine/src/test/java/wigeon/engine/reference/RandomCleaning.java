package wigeon.engine.reference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Names;
import wigeon.engine.step.ChangeColumns;
import wigeon.engine.step.Check;
import wigeon.engine.step.CorrectCells;
import wigeon.engine.step.Expand;
import wigeon.engine.step.Filter;
import wigeon.engine.step.NewColumn;
import wigeon.engine.step.ShowDuplicates;
import wigeon.engine.step.SplitColumn;
import wigeon.engine.step.Step;
import wigeon.engine.step.change.Change;
import wigeon.engine.step.change.ChangeType;
import wigeon.engine.step.change.CleanText;
import wigeon.engine.step.change.Correction;
import wigeon.engine.step.change.FillMissing;
import wigeon.engine.step.change.ReplaceText;
import wigeon.engine.step.change.ReplaceValues;
import wigeon.engine.step.check.Rule;
import wigeon.engine.step.condition.AnyColumn;
import wigeon.engine.step.recipe.ExtractText;
import wigeon.engine.step.recipe.Operand;

/** Random steps that clean, split, expand and check. */
final class RandomCleaning {
    private RandomCleaning() {}

    private static int text(RandomSteps steps) {
        return steps.column(kind -> kind == CellKind.TEXT);
    }

    private static @Nullable Object anyCell(RandomSteps steps, int column) {
        return steps.table.rows().isEmpty() ? null : steps.any(steps.table.column(column));
    }

    private static @Nullable String typed(@Nullable Object value) {
        return value == null ? null : Values.typed(value);
    }

    private static Step changing(
            RandomSteps steps,
            List<Integer> columns,
            Change change,
            CellKind kind,
            UnaryOperator<@Nullable Object> effect) {
        for (int column : columns) {
            ReferenceTable table = steps.table;
            steps.table = table.plus(steps.name(column), kind, row -> effect.apply(table.cell(row, column)));
        }
        return new ChangeColumns(columns.stream().map(steps::name).toList(), change, null);
    }

    static @Nullable Step change(RandomSteps steps) {
        int column = steps.column();
        CellKind kind = steps.kind(column);
        List<Integer> columns =
                Stream.of(column, steps.column(kind::equals)).distinct().toList();
        Object value = kind.value(steps.random);
        return switch (steps.random.nextInt(4)) {
            case 0 -> changing(steps, columns, new ChangeType(ColumnType.TEXT, false), CellKind.TEXT, cell -> cell);
            case 1 ->
                value.equals("")
                        ? null
                        : changing(
                                steps,
                                columns,
                                new FillMissing(Operand.ofValue(Values.typed(value))),
                                kind,
                                cell -> cell == null ? value : cell);
            case 2 ->
                kind != CellKind.TEXT
                        ? null
                        : changing(
                                steps,
                                columns,
                                new CleanText(CleanText.Cleaning.UPPER),
                                kind,
                                cell -> cell == null ? null : cell.toString().toUpperCase(Locale.ROOT));
            default ->
                kind != CellKind.TEXT
                        ? null
                        : changing(
                                steps,
                                columns,
                                new ReplaceText("a", "$1\\"),
                                kind,
                                cell -> cell == null ? null : cell.toString().replace("a", "$1\\"));
        };
    }

    /** Half the lists of texts are long enough to be looked up by hashing. */
    static Step replaceValues(RandomSteps steps) {
        int column = steps.column();
        CellKind kind = steps.kind(column);
        Map<@Nullable Object, @Nullable Object> pairs = new LinkedHashMap<>();
        for (int count = 0; count < 4; count++) {
            pairs.put(
                    steps.random.nextInt(6) == 0 ? null : kind.value(steps.random),
                    steps.random.nextInt(6) == 0 ? null : kind.value(steps.random));
        }
        IntStream.range(0, kind == CellKind.TEXT ? steps.any(List.of(0, 300)) : 0)
                .forEach(number -> pairs.put("absent " + number, "x"));
        ReplaceValues list = new ReplaceValues(
                pairs.entrySet().stream()
                        .map(pair -> new ReplaceValues.Pair(typed(pair.getKey()), typed(pair.getValue())))
                        .toList(),
                List.of());
        return changing(
                steps,
                Stream.of(column, steps.column(kind::equals)).distinct().toList(),
                list,
                kind,
                cell -> pairs.getOrDefault(cell, cell));
    }

    static @Nullable Step correct(RandomSteps steps) {
        ReferenceTable table = steps.table;
        int column = steps.column();
        int key = steps.column(kind -> kind != CellKind.FLOATING);
        if (key < 0 || steps.kind(column) == CellKind.FLOATING) {
            return null;
        }
        Object from = anyCell(steps, column);
        Object id = anyCell(steps, key);
        Object to = steps.kind(column).value(steps.random);
        steps.table = table.plus(
                steps.name(column),
                steps.kind(column),
                row -> Objects.equals(table.cell(row, column), from) && Objects.equals(table.cell(row, key), id)
                        ? to
                        : table.cell(row, column));
        return new CorrectCells(List.of(new Correction(
                List.of(new Correction.Cell(steps.name(key), typed(id))), steps.name(column), typed(from), typed(to))));
    }

    private static List<String> parts(@Nullable Object text, String separator) {
        return text == null
                ? List.of()
                : Stream.of(text.toString().split(Pattern.quote(separator), -1))
                        .map(String::strip)
                        .toList();
    }

    static @Nullable Step split(RandomSteps steps) {
        int column = text(steps);
        if (column < 0) {
            return null;
        }
        String name = steps.name(column);
        String separator = steps.any(List.of("'", "L", "\n", "a"));
        ReferenceTable table = steps.table;
        if (steps.random.nextBoolean()) {
            steps.table = unnested(
                    table,
                    column,
                    cell -> parts(cell, separator).stream()
                            .filter(part -> !part.isEmpty())
                            .toList());
            return new SplitColumn(name, separator, SplitColumn.Into.ROWS);
        }
        int most = table.column(column).stream()
                .mapToInt(cell -> parts(cell, separator).size())
                .reduce(1, Math::max);
        Names names = new Names(table.names());
        for (int part = 0; part < most; part++) {
            int skipped = part;
            steps.table = steps.table.plus(
                    names.claim(name + "_" + (part + 1)),
                    CellKind.TEXT,
                    row -> parts(table.cell(row, column), separator).stream()
                            .skip(skipped)
                            .findFirst()
                            .filter(text -> !text.isEmpty())
                            .orElse(null));
        }
        List<Integer> order = IntStream.range(0, table.names().size())
                .flatMap(old -> old == column
                        ? IntStream.range(0, most).map(part -> table.names().size() + part)
                        : IntStream.of(old))
                .boxed()
                .toList();
        steps.table = steps.table.choose(order, order.stream().map(steps::name).toList());
        return new SplitColumn(name, separator, SplitColumn.Into.COLUMNS);
    }

    private static ReferenceTable unnested(
            ReferenceTable table, int column, Function<@Nullable Object, List<?>> items) {
        return table.with(table.rows().stream().flatMap(row -> {
            List<?> own = items.apply(row.get(column));
            return (own.isEmpty() ? Collections.singletonList(null) : own)
                    .stream().map(item -> {
                        List<@Nullable Object> copy = new ArrayList<>(row);
                        copy.set(column, item);
                        return copy;
                    });
        }));
    }

    /** The tables hold no lists, so one step writes JSON into a column of texts, and the next expands it. */
    static @Nullable Step expand(RandomSteps steps) {
        int column = text(steps);
        if (column < 0 || !steps.table.column(column).contains("a")) {
            return null;
        }
        String name = steps.name(column);
        Map<String, List<?>> lists = Map.of("a", Arrays.asList("p", null, "q\""), "b", List.of());
        steps.table = unnested(
                steps.table, column, cell -> cell == null ? List.of() : lists.getOrDefault(cell, List.of(cell)));
        steps.prepare(ChangeColumns.of(
                ReplaceValues.of(
                        new ReplaceValues.Pair("a", "[\"p\", null, \"q\\\"\"]"), new ReplaceValues.Pair("b", "[]")),
                name));
        return new Expand(name);
    }

    static @Nullable Step extract(RandomSteps steps) {
        int column = text(steps);
        if (column < 0) {
            return null;
        }
        String source = steps.name(column);
        String mark = steps.any(List.of("'", "L", ")", "\\"));
        ExtractText.Piece piece =
                steps.any(List.of(ExtractText.Piece.BEFORE, ExtractText.Piece.AFTER, ExtractText.Piece.BETWEEN));
        String name = steps.freeName();
        ReferenceTable table = steps.table;
        steps.table = table.plus(name, CellKind.TEXT, row -> {
            String text = Objects.toString(table.cell(row, column), "");
            int start = piece == ExtractText.Piece.BEFORE ? 0 : text.indexOf(mark) + 1;
            int end = piece == ExtractText.Piece.AFTER
                    ? text.length()
                    : text.indexOf(piece == ExtractText.Piece.BEFORE ? mark : "-", start);
            return text.contains(mark) && end >= 0 ? text.substring(start, end).replaceAll("^ +| +\\z", "") : null;
        });
        return new NewColumn(name, new ExtractText(source, piece, mark, "-", 0));
    }

    static Step duplicates(RandomSteps steps) {
        int column = steps.column();
        String source = steps.name(column);
        String name = steps.freeName();
        ReferenceTable counted = steps.table.plus(
                name,
                CellKind.WHOLE,
                steps.table.withinGroups(
                        column, column, group -> Collections.nCopies(group.size(), Values.exact(group.size()))));
        int last = counted.names().size() - 1;
        List<Integer> order = IntStream.rangeClosed(0, last)
                .map(place -> (place + last) % (last + 1))
                .boxed()
                .toList();
        steps.table = counted.with(counted.rows().stream()
                        .filter(row -> Values.compare(row.get(last), Values.exact(1)) > 0)
                        .sorted(counted.order(column, false)))
                .choose(order, order.stream().map(counted.names()::get).toList());
        return new ShowDuplicates(List.of(source), name);
    }

    /** Whether it passes or fails, a check leaves the rows as they are. */
    static Step check(RandomSteps steps) {
        List<String> columns = List.of(steps.name(steps.column()));
        return new Check(steps.random.nextBoolean() ? new Rule.Unique(columns) : new Rule.Filled(columns));
    }

    static Step anyColumn(RandomSteps steps) {
        String piece = steps.any(List.of("A", "%", "'", "ull"));
        steps.table = steps.table.with(steps.table.rows().stream()
                .filter(row -> row.stream()
                        .anyMatch(cell -> cell instanceof String text
                                && text.toLowerCase(Locale.ROOT).contains(piece.toLowerCase(Locale.ROOT)))));
        return Filter.keep(new AnyColumn(piece));
    }
}
