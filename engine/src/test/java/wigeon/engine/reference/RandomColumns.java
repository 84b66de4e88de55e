package wigeon.engine.reference;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.formula.Token;
import wigeon.engine.schema.Names;
import wigeon.engine.step.ChooseColumns;
import wigeon.engine.step.NewColumn;
import wigeon.engine.step.Step;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.input.SortKey;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.Arithmetic;
import wigeon.engine.step.recipe.Bins;
import wigeon.engine.step.recipe.GroupFigure;
import wigeon.engine.step.recipe.IfThen;
import wigeon.engine.step.recipe.InSequence;
import wigeon.engine.step.recipe.Operand;
import wigeon.engine.step.recipe.PartOfDate;
import wigeon.engine.step.recipe.Rank;
import wigeon.engine.step.recipe.Recipe;
import wigeon.engine.step.recipe.TypedFormula;

/** Random steps that choose and make columns. */
final class RandomColumns {
    private RandomColumns() {}

    static Step choose(RandomSteps steps) {
        ReferenceTable before = steps.table;
        List<Integer> kept = Stream.generate(steps::column).limit(6).distinct().toList();
        Names names = new Names(List.of());
        steps.table = before.choose(
                kept, kept.stream().map(each -> names.claim(steps.anyName())).toList());
        return new ChooseColumns(IntStream.range(0, kept.size())
                .mapToObj(place -> new ChooseColumns.Choice(before.names().get(kept.get(place)), steps.name(place)))
                .toList());
    }

    static @Nullable Step ofItsRow(RandomSteps steps) {
        int column = steps.column();
        ReferenceTable table = steps.table;
        CellKind kind = steps.kind(column);
        String source = steps.name(column);
        Function<UnaryOperator<Object>, IntFunction<@Nullable Object>> each = function -> row ->
                Optional.ofNullable(table.cell(row, column)).map(function).orElse(null);
        int choice = steps.random.nextInt(4);
        if (choice == 0) {
            String text = (String) CellKind.TEXT.value(steps.random);
            return add(
                    steps,
                    new TypedFormula(Token.spell(source) + " & \"" + text.replace("\"", "\"\"") + "\""),
                    CellKind.TEXT,
                    row -> Objects.toString(CellKind.TEXT.hold(table.cell(row, column)), "") + text);
        }
        if (choice == 1) {
            RandomFilters.Check check = RandomFilters.check(steps);
            return add(
                    steps,
                    new IfThen(
                            List.of(new IfThen.Branch(Conditions.all(check.comparison()), Operand.ofColumn(source))),
                            Operand.BLANK),
                    kind,
                    row -> check.passes().test(table.rows().get(row)) ? table.cell(row, column) : null);
        }
        if (kind == CellKind.MOMENT) {
            boolean hour = choice == 2;
            return add(
                    steps,
                    new PartOfDate(hour ? PartOfDate.Part.HOUR : PartOfDate.Part.YEAR, source),
                    CellKind.WHOLE,
                    each.apply(moment -> Values.exact(((Instant) moment)
                            .atZone(ZoneId.of(CellKind.ZONE))
                            .get(hour ? ChronoField.HOUR_OF_DAY : ChronoField.YEAR))));
        }
        if (!kind.isNumber()) {
            return null;
        }
        if (choice == 2) {
            BigDecimal width = new BigDecimal("0.5");
            return add(
                    steps,
                    new Bins(source, Bins.Cut.WIDTH, "0.5"),
                    kind.with(CellKind.DECIMAL),
                    each.apply(number -> exact(number)
                            .divide(width, 0, RoundingMode.FLOOR)
                            .multiply(width)
                            .stripTrailingZeros()));
        }
        int other = steps.column(CellKind::isNumber);
        return add(
                steps,
                new Arithmetic(
                        Operand.ofColumn(steps.name(other)),
                        List.of(
                                new Arithmetic.Next(Arithmetic.Sign.MINUS, Operand.ofColumn(source)),
                                new Arithmetic.Next(Arithmetic.Sign.TIMES, Operand.ofValue("3")))),
                kind.with(steps.kind(other)),
                row -> table.cell(row, other) == null || table.cell(row, column) == null
                        ? null
                        : Figures.plus(table.cell(row, other), times(table.cell(row, column), -3)));
    }

    static @Nullable Step ofItsGroup(RandomSteps steps) {
        int column = steps.column();
        int group = steps.column();
        ReferenceTable table = steps.table;
        CellKind kind = steps.kind(column);
        String source = steps.name(column);
        List<String> groups = List.of(steps.name(group));
        BinaryOperator<@Nullable Object> running =
                (total, next) -> total == null ? next : next == null ? total : Figures.plus(total, next);
        Function<UnaryOperator<List<@Nullable Object>>, IntFunction<@Nullable Object>> within =
                function -> table.withinGroups(group, column, function);
        return switch (steps.random.nextInt(RandomShapes.addsUp(table, column) ? 6 : 4)) {
            case 0 ->
                add(
                        steps,
                        new InSequence(InSequence.Figure.PREVIOUS_VALUE, source, null, groups),
                        kind,
                        within.apply(values -> ReferenceTable.joined(Collections.singletonList(null), values)));
            case 1 ->
                add(
                        steps,
                        new InSequence(InSequence.Figure.LAST_FILLED, source, null, groups),
                        kind,
                        within.apply(values -> accumulated(values, (last, next) -> next == null ? last : next)));
            case 2 ->
                add(
                        steps,
                        new GroupFigure(Statistic.MAXIMUM, source, groups),
                        kind,
                        within.apply(values ->
                                Collections.nCopies(values.size(), Figures.of(AggregateFunction.MAXIMUM, values))));
            case 3 ->
                add(
                        steps,
                        new Rank(new SortKey(source, false), groups),
                        CellKind.WHOLE,
                        within.apply(RandomColumns::ranks));
            case 4 ->
                add(
                        steps,
                        new InSequence(InSequence.Figure.RUNNING_TOTAL, source, null, groups),
                        kind,
                        within.apply(values -> accumulated(values, running)));
            default ->
                add(
                        steps,
                        new GroupFigure(Statistic.SUM, source, groups),
                        kind,
                        within.apply(values ->
                                Collections.nCopies(values.size(), Figures.of(AggregateFunction.SUM, values))));
        };
    }

    static Step add(RandomSteps steps, Recipe recipe, CellKind kind, IntFunction<@Nullable Object> value) {
        String name = steps.anyName();
        steps.table = steps.table.plus(name, kind, value);
        return new NewColumn(name, recipe);
    }

    private static List<@Nullable Object> accumulated(
            List<@Nullable Object> values, BinaryOperator<@Nullable Object> next) {
        List<@Nullable Object> results = new ArrayList<>();
        values.forEach(value ->
                results.add(next.apply(results.isEmpty() ? null : results.get(results.size() - 1), value)));
        return results;
    }

    private static List<@Nullable Object> ranks(List<@Nullable Object> values) {
        Map<Object, Long> counts = values.stream()
                .filter(Objects::nonNull)
                .collect(Collectors.groupingBy(value -> value, Collectors.counting()));
        Map<@Nullable Object, Object> ranks = new HashMap<>();
        long before = 0;
        for (Object value : counts.keySet().stream().sorted(Values::compare).toList()) {
            ranks.put(value, Values.exact(before + 1));
            before += counts.get(value);
        }
        return values.stream().<@Nullable Object>map(ranks::get).toList();
    }

    private static BigDecimal exact(Object number) {
        return number instanceof Double floating ? new BigDecimal(floating, new MathContext(15)) : (BigDecimal) number;
    }

    private static Object times(Object number, int factor) {
        return number instanceof Double floating
                ? (Object) (floating * factor)
                : exact(number).multiply(BigDecimal.valueOf(factor));
    }
}
