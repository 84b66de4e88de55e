package wigeon.engine.step;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.formula.Token;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Names;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.SortKey;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.Arithmetic;
import wigeon.engine.step.recipe.GroupFigure;
import wigeon.engine.step.recipe.InSequence;
import wigeon.engine.step.recipe.Operand;
import wigeon.engine.step.recipe.Rank;
import wigeon.engine.step.recipe.TypedFormula;

/** Makes up steps, and applies each to a reference table as it goes. */
final class RandomSteps {
    private static final List<String> NAMES = List.of(
            "select",
            "a\"b",
            "it's",
            "_row",
            "_place",
            "_match",
            "x]y",
            "n -- c",
            "$1",
            "mine",
            "other",
            "step_1",
            "Ünï",
            "count(*)",
            "two\nlines",
            "1",
            "a.b",
            "_select",
            "?");
    private static final List<String> TEXTS =
            List.of("", "a", "A", "b", "é", "50%", "_", "o'k", "\"", "\\", "NULL", "'); --", " a", "x\ny");

    private final Random random;
    private final ReferenceTable other;
    private final SourceSpec otherSource;
    ReferenceTable table;

    RandomSteps(long seed, Path folder) {
        random = new Random(seed);
        other = randomTable(6);
        otherSource = TestTable.select(folder, other.select()).source();
        table = randomTable(16);
    }

    private ReferenceTable randomTable(int size) {
        List<String> names = new ArrayList<>(NAMES);
        Collections.shuffle(names, random);
        List<Boolean> numeric = List.of(true, false, true, false);
        return new ReferenceTable(
                names.subList(0, 4),
                numeric,
                Stream.generate(() -> numeric.stream()
                                .map(kind -> random.nextInt(5) == 0 ? null : value(kind))
                                .toList())
                        .limit(size)
                        .toList());
    }

    private Object value(boolean numeric) {
        return numeric ? (Object) (random.nextInt(6) - 2L) : any(TEXTS);
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private int column() {
        return random.nextInt(table.names().size());
    }

    private String name(int column) {
        return table.names().get(column);
    }

    private String freeName(String... alsoTaken) {
        return new Names(ReferenceTable.joined(table.names(), List.of(alsoTaken))).claim(any(NAMES));
    }

    /** Picks a step and applies it to the reference. */
    Step next() {
        ReferenceTable before = table;
        int column = column();
        int group = column();
        boolean descending = random.nextBoolean();
        int count = 1 + random.nextInt(3);
        SortKey key = new SortKey(name(column), descending);
        switch (random.nextInt(13)) {
            case 0, 1 -> {
                Check first = comparison();
                Check second = comparison();
                boolean all = random.nextBoolean();
                table = table.with(table.rows().stream()
                        .filter(row -> descending
                                == (all
                                                ? first.passes().and(second.passes())
                                                : first.passes().or(second.passes()))
                                        .test(row)));
                return new Filter(
                        descending ? Filter.Action.KEEP : Filter.Action.REMOVE,
                        new Conditions(
                                all ? Conditions.Match.ALL : Conditions.Match.ANY,
                                List.of(first.comparison(), second.comparison())));
            }
            case 2, 3 -> {
                table = table.with(table.rows().stream().sorted(table.order(column, descending)));
                return new Sort(List.of(key));
            }
            case 4 -> {
                List<Integer> kept =
                        Stream.generate(this::column).limit(3).distinct().toList();
                Names names = new Names(List.of());
                table = table.choose(
                        kept, kept.stream().map(each -> names.claim(any(NAMES))).toList());
                return new ChooseColumns(IntStream.range(0, kept.size())
                        .mapToObj(
                                place -> new ChooseColumns.Choice(before.names().get(kept.get(place)), name(place)))
                        .toList());
            }
            case 5 -> {
                table = table.with(table.rows().stream().limit(count * 4L));
                return new FirstRows(count * 4L);
            }
            case 6 -> {
                table = table.with(table.rows().stream()
                                .sorted(table.order(group, false).thenComparing(table.order(column, descending))))
                        .firstOfEach(group, count);
                return new TopRows(count, key, List.of(name(group)));
            }
            case 7 -> {
                table = descending
                        ? table.firstOfEach(group, 1)
                        : table.with(table.rows().stream().distinct());
                return new RemoveDuplicates(descending ? List.of(name(group)) : List.of());
            }
            case 8 -> {
                return summary(group, column);
            }
            case 9 -> {
                Join.Kind kind = any(List.of(Join.Kind.values()));
                Rename brought = new Rename(other.names().get(2), freeName());
                Join.Key on = new Join.Key(
                        name(column), other.names().get(table.numeric().get(column) ? 0 : 1));
                table = table.join(other, kind, column, brought.to());
                return new Join(otherSource, kind, List.of(on), List.of(brought));
            }
            case 10 -> {
                return descending ? append() : longer(column, group);
            }
            default -> {
                return newColumn(column, group);
            }
        }
    }

    private record Check(Comparison comparison, Predicate<List<@Nullable Object>> passes) {}

    private Check comparison() {
        int column = column();
        boolean numeric = table.numeric().get(column);
        Operator operator = any(Operator.fitting(numeric ? ColumnType.WHOLE_NUMBER : ColumnType.TEXT));
        Object value = Stream.generate(() -> value(numeric))
                .filter(each -> !each.equals(""))
                .findFirst()
                .orElseThrow();
        long limit = numeric ? (Long) value : 0;
        String piece = value.toString().toLowerCase(Locale.ROOT);
        List<@Nullable Object> list = Stream.generate(() -> random.nextInt(6) == 0 ? null : value(numeric))
                .limit(1L + random.nextInt(7))
                .toList();
        List<@Nullable Object> values = operator.takes() == Operator.Takes.LIST
                ? list
                : operator.takes() == Operator.Takes.TWO ? List.of(value, limit + 1) : List.of(value);
        Comparison comparison = new Comparison(
                name(column),
                operator,
                values.stream().map(each -> Objects.toString(each, null)).toList(),
                null,
                false);
        return new Check(comparison, row -> {
            Object cell = row.get(column);
            String text = Objects.toString(cell, "").toLowerCase(Locale.ROOT);
            return switch (operator) {
                case IS -> value.equals(cell);
                case IS_NOT -> !value.equals(cell);
                case MORE_THAN -> cell instanceof Long number && number > limit;
                case AT_LEAST -> cell instanceof Long number && number >= limit;
                case LESS_THAN -> cell instanceof Long number && number < limit;
                case AT_MOST -> cell instanceof Long number && number <= limit;
                case BETWEEN -> cell instanceof Long number && number >= limit && number <= limit + 1;
                case ONE_OF -> list.contains(cell);
                case NONE_OF -> !list.contains(cell);
                case CONTAINS -> text.contains(piece);
                case DOES_NOT_CONTAIN -> !text.contains(piece);
                case STARTS_WITH -> text.startsWith(piece);
                case ENDS_WITH -> text.endsWith(piece);
                case MISSING -> cell == null;
                case NOT_MISSING -> cell != null;
            };
        });
    }

    private Step summary(int group, int column) {
        ReferenceTable rows = table;
        Statistic statistic = rows.numeric().get(column) ? Statistic.SUM : Statistic.DISTINCT;
        Names names = new Names(List.of(name(group)));
        Measure figure = Measure.of(names.claim(any(NAMES)), statistic, name(column));
        Measure size = Measure.rows(names.claim(any(NAMES)));
        IntFunction<List<@Nullable Object>> values =
                row -> rows.inGroupOf(row, group, column, rows.rows().size());
        ReferenceTable groups = rows.choose(List.of(group), List.of(name(group)))
                .plus(
                        figure.name(),
                        true,
                        row -> statistic == Statistic.SUM
                                ? ReferenceTable.sum(values.apply(row))
                                : (Object) values.apply(row).stream()
                                        .filter(Objects::nonNull)
                                        .distinct()
                                        .count())
                .plus(size.name(), true, row -> (long) values.apply(row).size());
        table = groups.with(groups.rows().stream().distinct().sorted(groups.order(0, false)));
        return Summarise.by(List.of(name(0)), figure, size);
    }

    private Step newColumn(int column, int group) {
        ReferenceTable rows = table;
        String name = any(NAMES);
        String source = name(column);
        List<String> groups = List.of(name(group));
        boolean numeric = rows.numeric().get(column);
        IntFunction<@Nullable Object> own = row -> rows.rows().get(row).get(column);
        IntFunction<List<@Nullable Object>> whole =
                row -> rows.inGroupOf(row, group, column, rows.rows().size());
        switch (random.nextInt(numeric ? 6 : 2)) {
            case 0 -> {
                String text = any(TEXTS);
                table = rows.plus(name, false, row -> Objects.toString(own.apply(row), "") + text);
                return new NewColumn(
                        name, new TypedFormula(Token.spell(source) + " & \"" + text.replace("\"", "\"\"") + "\""));
            }
            case 1 -> {
                table = rows.plus(name, numeric, row -> {
                    List<@Nullable Object> earlier = rows.inGroupOf(row, group, column, row);
                    return earlier.isEmpty() ? null : earlier.get(earlier.size() - 1);
                });
                return new NewColumn(name, new InSequence(InSequence.Figure.PREVIOUS_VALUE, source, null, groups));
            }
            case 2 -> {
                table = rows.plus(name, true, row -> ReferenceTable.sum(rows.inGroupOf(row, group, column, row + 1)));
                return new NewColumn(name, new InSequence(InSequence.Figure.RUNNING_TOTAL, source, null, groups));
            }
            case 3 -> {
                table = rows.plus(name, true, row -> ReferenceTable.sum(whole.apply(row)));
                return new NewColumn(name, new GroupFigure(Statistic.SUM, source, groups));
            }
            case 4 -> {
                table = rows.plus(
                        name,
                        true,
                        row -> own.apply(row) instanceof Long mine
                                ? (Object) (1
                                        + whole.apply(row).stream()
                                                .filter(each -> each instanceof Long theirs && theirs > mine)
                                                .count())
                                : null);
                return new NewColumn(name, new Rank(new SortKey(source, true), groups));
            }
            default -> {
                table = rows.plus(
                        name, true, row -> own.apply(row) instanceof Long mine ? (Object) (1 - mine * 3) : null);
                return new NewColumn(
                        name,
                        new Arithmetic(
                                Operand.ofValue("1"),
                                List.of(
                                        new Arithmetic.Next(Arithmetic.Sign.MINUS, Operand.ofColumn(source)),
                                        new Arithmetic.Next(Arithmetic.Sign.TIMES, Operand.ofValue("3")))));
            }
        }
    }

    private Step append() {
        ReferenceTable mine = table;
        ReferenceTable theirs = other;
        for (String name : other.names()) {
            mine = mine.names().contains(name)
                    ? mine
                    : mine.plus(name, other.numeric().get(other.names().indexOf(name)), row -> null);
        }
        for (String name : mine.names()) {
            theirs = theirs.names().contains(name)
                    ? theirs
                    : theirs.plus(name, mine.numeric().get(mine.names().indexOf(name)), row -> null);
        }
        ReferenceTable below =
                theirs.choose(mine.names().stream().map(theirs.names()::indexOf).toList(), mine.names());
        List<Boolean> above = mine.numeric();
        List<Boolean> numeric = IntStream.range(0, above.size())
                .mapToObj(column -> above.get(column) && below.numeric().get(column))
                .toList();
        table = new ReferenceTable(
                mine.names(),
                numeric,
                ReferenceTable.joined(mine.rows(), below.rows()).stream()
                        .map(row -> IntStream.range(0, row.size())
                                .mapToObj(column ->
                                        numeric.get(column) ? row.get(column) : Objects.toString(row.get(column), null))
                                .toList())
                        .toList());
        return new Append(otherSource, List.of());
    }

    private Step longer(int one, int another) {
        ReferenceTable rows = table;
        List<Integer> stacked = Stream.of(one, another).distinct().toList();
        List<Integer> kept = IntStream.range(0, rows.names().size())
                .filter(column -> !stacked.contains(column))
                .boxed()
                .toList();
        String namesTo = freeName();
        PivotLonger step = new PivotLonger(stacked.stream().map(this::name).toList(), namesTo, freeName(namesTo));
        boolean numeric = stacked.stream().allMatch(rows.numeric()::get);
        ReferenceTable repeated =
                rows.with(rows.rows().stream().flatMap(row -> Collections.nCopies(stacked.size(), row).stream()));
        IntUnaryOperator source = row -> stacked.get(row % stacked.size());
        table = repeated.choose(kept, kept.stream().map(this::name).toList())
                .plus(namesTo, false, row -> rows.names().get(source.applyAsInt(row)))
                .plus(step.valuesTo(), numeric, row -> {
                    Object cell = repeated.rows().get(row).get(source.applyAsInt(row));
                    return numeric ? cell : Objects.toString(cell, null);
                });
        return step;
    }
}
