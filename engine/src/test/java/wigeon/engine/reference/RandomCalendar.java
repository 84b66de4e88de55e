package wigeon.engine.reference;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.step.FillPeriods;
import wigeon.engine.step.NewColumn;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.TopRows;
import wigeon.engine.step.input.SortKey;
import wigeon.engine.step.measure.GroupKey;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Periods;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.EarlierPeriod;
import wigeon.engine.step.recipe.GroupFigure;
import wigeon.engine.step.recipe.MovingFigure;
import wigeon.engine.step.recipe.Recipe;
import wigeon.engine.step.recipe.RowNumber;

/** Random steps that go by the calendar or by a row's place. */
final class RandomCalendar {
    private static final ZoneId ZONE = ZoneId.of(CellKind.ZONE);
    private static final List<GroupKey.Unit> UNITS = List.of(
            GroupKey.Unit.YEAR, GroupKey.Unit.QUARTER, GroupKey.Unit.MONTH, GroupKey.Unit.WEEK, GroupKey.Unit.DAY);

    private RandomCalendar() {}

    /** One of this class's kinds of step. */
    static @Nullable Step any(RandomSteps steps) {
        int date = steps.column(CellKind.MOMENT::equals);
        int group = steps.column();
        GroupKey.Unit unit = steps.any(UNITS);
        return switch (steps.random.nextInt(date < 0 ? 3 : 6)) {
            case 0 -> rowNumber(steps, group);
            case 1 -> topWithTies(steps, group);
            case 2 -> firstOrLast(steps, group);
            case 3 -> group == date ? null : fill(steps, date, unit, group);
            case 4 -> moving(steps, date, unit, group);
            default -> earlier(steps, date, unit);
        };
    }

    private static @Nullable LocalDate start(@Nullable Object moment, GroupKey.Unit unit) {
        if (moment == null) {
            return null;
        }
        LocalDate day = LocalDate.ofInstant((Instant) moment, ZONE);
        return switch (unit) {
            case YEAR -> day.withDayOfYear(1);
            case QUARTER -> day.with(IsoFields.DAY_OF_QUARTER, 1);
            case MONTH -> day.withDayOfMonth(1);
            case WEEK -> day.with(DayOfWeek.MONDAY);
            case DAY, HOUR -> day;
        };
    }

    private static LocalDate plus(LocalDate start, long count, GroupKey.Unit unit) {
        return start.plus(
                count, unit == GroupKey.Unit.QUARTER ? IsoFields.QUARTER_YEARS : ChronoUnit.valueOf(unit + "S"));
    }

    /** The values of a column in each period of one group. */
    private static NavigableMap<LocalDate, List<@Nullable Object>> byPeriod(
            ReferenceTable table, List<Integer> members, int date, GroupKey.Unit unit, int column) {
        NavigableMap<LocalDate, List<@Nullable Object>> periods = new TreeMap<>();
        members.stream()
                .filter(row -> table.cell(row, date) != null)
                .forEach(row -> periods.computeIfAbsent(start(table.cell(row, date), unit), key -> new ArrayList<>())
                        .add(table.cell(row, column)));
        return periods;
    }

    /** It takes all other columns as groups, since it stops where a group has several rows in a period. */
    private static @Nullable Step earlier(RandomSteps steps, int date, GroupKey.Unit unit) {
        ReferenceTable table = steps.table;
        List<Integer> others = IntStream.range(0, table.names().size())
                .filter(column -> column != date)
                .boxed()
                .toList();
        ReferenceTable keys =
                table.choose(others, others.stream().map(steps::name).toList());
        Object[] made = new Object[table.rows().size()];
        for (List<Integer> members : IntStream.range(0, made.length)
                .boxed()
                .collect(Collectors.groupingBy(keys.rows()::get))
                .values()) {
            NavigableMap<LocalDate, List<@Nullable Object>> periods = byPeriod(table, members, date, unit, date);
            for (int row : members) {
                LocalDate own = start(table.cell(row, date), unit);
                List<@Nullable Object> found = own == null ? null : periods.get(plus(own, -1, unit));
                if (found != null && found.size() > 1) {
                    return null;
                }
                made[row] = found == null ? null : found.get(0);
            }
        }
        Recipe recipe = new EarlierPeriod(
                EarlierPeriod.Figure.VALUE,
                steps.name(date),
                new Periods(steps.name(date), unit),
                1,
                unit,
                keys.names());
        return added(steps, recipe, CellKind.MOMENT, row -> made[row]);
    }

    private static @Nullable Step moving(RandomSteps steps, int date, GroupKey.Unit unit, int group) {
        ReferenceTable table = steps.table;
        int column = steps.column(CellKind::isNumber);
        if (column < 0 || !RandomShapes.addsUp(table, column)) {
            return null;
        }
        Statistic statistic = steps.any(List.of(Statistic.SUM, Statistic.MAXIMUM));
        int count = steps.any(List.of(1, 2, 3, 12));
        Object[] made = new Object[table.rows().size()];
        for (List<Integer> members : table.groups(group)) {
            NavigableMap<LocalDate, List<@Nullable Object>> periods = byPeriod(table, members, date, unit, column);
            Map<LocalDate, @Nullable Object> figures = new HashMap<>();
            for (LocalDate own : periods.keySet()) {
                LocalDate from = plus(own, 1L - count, unit);
                List<@Nullable Object> values = periods.subMap(from, true, own, true).values().stream()
                        .<@Nullable Object>flatMap(List::stream)
                        .toList();
                figures.put(
                        own,
                        from.isBefore(periods.firstKey())
                                ? null
                                : Figures.of(AggregateFunction.valueOf(statistic.name()), values));
            }
            members.forEach(row -> made[row] = figures.get(start(table.cell(row, date), unit)));
        }
        Recipe recipe = new MovingFigure(
                statistic, steps.name(column), new Periods(steps.name(date), unit), count, List.of(steps.name(group)));
        return added(steps, recipe, steps.kind(column), row -> made[row]);
    }

    private static @Nullable Step fill(RandomSteps steps, int date, GroupKey.Unit unit, int group) {
        ReferenceTable table = steps.table;
        boolean ownSpan = steps.random.nextBoolean();
        int zero = steps.column(CellKind::isNumber);
        Set<LocalDate> everywhere = byPeriod(
                        table, IntStream.range(0, table.rows().size()).boxed().toList(), date, unit, date)
                .keySet();
        List<List<@Nullable Object>> rows = new ArrayList<>(table.rows());
        for (List<Integer> members : table.groups(group)) {
            Set<LocalDate> own = byPeriod(table, members, date, unit, date).keySet();
            if (own.isEmpty()) {
                continue;
            }
            Set<LocalDate> span = ownSpan ? own : everywhere;
            for (LocalDate day = Collections.min(span); !day.isAfter(Collections.max(span)); day = plus(day, 1, unit)) {
                if (!own.contains(day)) {
                    List<@Nullable Object> row =
                            new ArrayList<>(Collections.nCopies(table.names().size(), null));
                    if (zero >= 0) {
                        row.set(zero, steps.kind(zero).hold(Values.exact(0)));
                    }
                    row.set(group, table.cell(members.get(0), group));
                    row.set(date, day.atStartOfDay(ZONE).toInstant());
                    rows.add(row);
                }
            }
            if (rows.size() > 20_000) {
                return null;
            }
        }
        ReferenceTable filled = table.with(rows.stream());
        steps.table =
                filled.with(rows.stream().sorted(filled.order(group, false).thenComparing(filled.order(date, false))));
        return new FillPeriods(
                new Periods(steps.name(date), unit),
                List.of(steps.name(group)),
                zero < 0 ? List.of() : List.of(steps.name(zero)),
                ownSpan);
    }

    private static Step rowNumber(RandomSteps steps, int group) {
        ReferenceTable table = steps.table;
        int column = steps.column();
        Comparator<Integer> order = Comparator.comparing(table.rows()::get, table.order(column, true));
        Object[] made = new Object[table.rows().size()];
        for (List<Integer> members : table.groups(group)) {
            List<Integer> sorted = members.stream().sorted(order).toList();
            IntStream.range(0, sorted.size()).forEach(place -> made[sorted.get(place)] = Values.exact(place + 1L));
        }
        return added(
                steps,
                new RowNumber(new SortKey(steps.name(column), true), List.of(steps.name(group))),
                CellKind.WHOLE,
                row -> made[row]);
    }

    private static Step topWithTies(RandomSteps steps, int group) {
        int column = steps.column();
        boolean descending = steps.random.nextBoolean();
        int count = steps.any(List.of(1, 3, 200));
        ReferenceTable table = steps.table.with(steps.table.rows().stream()
                .sorted(steps.table.order(group, false).thenComparing(steps.table.order(column, descending))));
        steps.table = table.with(table.groups(group).stream()
                .flatMap(members -> IntStream.range(0, members.size())
                        .filter(place -> place < count
                                || (table.cell(members.get(place), column) != null
                                        && Objects.equals(
                                                table.cell(members.get(place), column),
                                                table.cell(members.get(count - 1), column))))
                        .mapToObj(members::get))
                .sorted()
                .map(table.rows()::get));
        return new TopRows(count, new SortKey(steps.name(column), descending), List.of(steps.name(group)), true);
    }

    private static Step firstOrLast(RandomSteps steps, int group) {
        int column = steps.column();
        boolean last = steps.random.nextBoolean();
        Statistic statistic = last ? Statistic.LAST : Statistic.FIRST;
        IntFunction<@Nullable Object> picked = steps.table.withinGroups(
                group,
                column,
                values -> Collections.nCopies(
                        values.size(),
                        values.stream()
                                .filter(Objects::nonNull)
                                .reduce((one, next) -> last ? next : one)
                                .orElse(null)));
        if (steps.random.nextBoolean()) {
            return added(
                    steps,
                    new GroupFigure(statistic, steps.name(column), List.of(steps.name(group))),
                    steps.kind(column),
                    picked);
        }
        Measure measure = Measure.of(steps.freeName(), statistic, steps.name(column));
        ReferenceTable groups = steps.table
                .choose(List.of(group), List.of(steps.name(group)))
                .plus(measure.name(), steps.kind(column), picked)
                .firstOfEach(0, 1);
        steps.table = groups.with(groups.rows().stream().sorted(groups.order(0, false)));
        return Summarise.by(List.of(steps.name(0)), measure);
    }

    private static Step added(RandomSteps steps, Recipe recipe, CellKind kind, IntFunction<@Nullable Object> value) {
        String name = steps.freeName();
        steps.table = steps.table.plus(name, kind, value);
        return new NewColumn(name, recipe);
    }
}
