package wigeon.engine.reference;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.step.Filter;
import wigeon.engine.step.Step;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.condition.Operator;

/** Random conditions, and the rows that pass them. */
public final class RandomFilters {
    /** A comparison and what it means. */
    public record Check(Comparison comparison, Predicate<List<@Nullable Object>> passes) {}

    private RandomFilters() {}

    static Step filter(RandomSteps steps) {
        Check first = check(steps);
        Check second = check(steps);
        boolean all = steps.random.nextBoolean();
        boolean keep = steps.random.nextBoolean();
        Predicate<List<@Nullable Object>> both =
                all ? first.passes().and(second.passes()) : first.passes().or(second.passes());
        steps.table = steps.table.with(steps.table.rows().stream().filter(row -> both.test(row) == keep));
        return new Filter(
                keep ? Filter.Action.KEEP : Filter.Action.REMOVE,
                new Conditions(
                        all ? Conditions.Match.ALL : Conditions.Match.ANY,
                        List.of(first.comparison(), second.comparison())));
    }

    public static Check check(RandomSteps steps) {
        int column = steps.column();
        CellKind kind = steps.kind(column);
        Operator operator = steps.any(Operator.fitting(kind.type().kind()));
        if (operator.takes() == Operator.Takes.ONE && !operator.searchesText() && steps.random.nextInt(3) == 0) {
            int other = steps.column(each -> each == kind || (each.isNumber() && kind.isNumber()));
            CellKind both = kind.with(steps.kind(other));
            return new Check(
                    Comparison.ofColumns(steps.name(column), operator, steps.name(other)),
                    row -> passes(
                            operator,
                            both.hold(row.get(column)),
                            Collections.singletonList(both.hold(row.get(other)))));
        }
        // A typed day stands for all its moments.
        boolean days = kind == CellKind.MOMENT && steps.random.nextBoolean();
        UnaryOperator<@Nullable Object> seen = value ->
                days && value instanceof Instant moment ? LocalDate.ofInstant(moment, ZoneId.of(CellKind.ZONE)) : value;
        Stream<Object> drawn =
                Stream.generate(() -> seen.apply(kind.value(steps.random))).filter(value -> !value.equals(""));
        List<@Nullable Object> values = switch (operator.takes()) {
            case NOTHING, ONE ->
                drawn.limit(1).<@Nullable Object>map(value -> value).toList();
            case TWO ->
                drawn.limit(2)
                        .sorted(Values::compare)
                        .<@Nullable Object>map(value -> value)
                        .toList();
            case LIST ->
                drawn.limit(1L + steps.random.nextInt(7))
                        .<@Nullable Object>map(value -> steps.random.nextInt(6) == 0 ? null : value)
                        .toList();
        };
        String[] typed = values.stream()
                .map(value -> value == null ? null : Values.typed(value))
                .toArray(String[]::new);
        return new Check(
                Comparison.of(steps.name(column), operator, typed),
                row -> passes(operator, seen.apply(row.get(column)), values));
    }

    private static boolean passes(Operator operator, @Nullable Object cell, List<@Nullable Object> values) {
        Object first = values.get(0);
        boolean known = cell != null && first != null;
        int sign = known ? Values.compare(cell, first) : 0;
        String text = Objects.toString(cell, "").toLowerCase(Locale.ROOT);
        String piece = String.valueOf(first).toLowerCase(Locale.ROOT);
        return switch (operator) {
            case IS -> known && sign == 0;
            case IS_NOT -> !known || sign != 0;
            case MORE_THAN -> known && sign > 0;
            case AT_LEAST -> known && sign >= 0;
            case LESS_THAN -> known && sign < 0;
            case AT_MOST -> known && sign <= 0;
            case BETWEEN -> known && sign >= 0 && Values.compare(cell, values.get(1)) <= 0;
            case ONE_OF -> values.contains(cell);
            case NONE_OF -> !values.contains(cell);
            case CONTAINS -> text.contains(piece);
            case DOES_NOT_CONTAIN -> !text.contains(piece);
            case STARTS_WITH -> text.startsWith(piece);
            case ENDS_WITH -> text.endsWith(piece);
            case MISSING -> cell == null;
            case NOT_MISSING -> cell != null;
        };
    }
}
