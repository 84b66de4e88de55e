package wigeon.engine.chart.query;

import java.time.LocalDate;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import wigeon.engine.chart.TimeStep;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.schema.ColumnType;

/** Times as positions on an axis, and the periods that they fall in. */
final class AxisPeriods {
    private static final double DAY = TimeStep.DAY.milliseconds();
    /** A period counts as whole if the data covers this much of it. */
    private static final double NEARLY_ALL = 0.98;

    private AxisPeriods() {}

    /** Milliseconds since 1970, or since midnight. */
    static Expression position(Expression clock) {
        if (clock.kind() == ColumnType.DATE) {
            return Operation.MULTIPLY.of(
                    Operation.DAYS_BETWEEN.of(clock, Literals.date(LocalDate.EPOCH)), Terms.number(DAY));
        }
        Literal zero = new Literal(clock.kind() == ColumnType.TIME ? "00:00:00" : "1970-01-01 00:00:00", clock.type());
        return Operation.DIVIDE.of(Operation.ELAPSED.of(clock, zero), Terms.number(1000));
    }

    /** The position at which each time's period starts. */
    static Expression start(Field field, TimeStep step) {
        Expression clock = field.clock();
        if (clock.kind() == ColumnType.TIME || step == TimeStep.MILLISECOND) {
            return Terms.roundedDown(field.number(), step.milliseconds());
        }
        return switch (step) {
            case MILLISECOND, SECOND -> plus(start(field, TimeStep.MINUTE), Operation.SECOND.of(clock), step);
            case MINUTE -> plus(start(field, TimeStep.HOUR), Operation.MINUTE.of(clock), step);
            case HOUR, DAY, WEEK, MONTH, QUARTER, YEAR ->
                position(Operation.START_OF.of(clock, Literal.of(step.word())));
            case DECADE, CENTURY ->
                position(Operation.MAKE_DATE.of(
                        Terms.roundedDown(Operation.YEAR.of(clock), step == TimeStep.DECADE ? 10 : 100),
                        Literal.of(1),
                        Literal.of(1)));
        };
    }

    /** For each time, the number in {@link TimeStep} of the longest period, weeks aside, that starts at it. */
    static Expression grain(Field field) {
        Expression clock = field.clock();
        Map<TimeStep, Expression> tests = new EnumMap<>(TimeStep.class);
        if (clock.kind() != ColumnType.DATE) {
            for (int index = 0; index < TimeStep.DAY.ordinal(); index++) {
                Expression start = Terms.roundedDown(field.number(), TimeStep.values()[index + 1].milliseconds());
                tests.put(TimeStep.values()[index], Operation.EQUAL.of(start, field.number()));
            }
        }
        if (clock.kind() != ColumnType.TIME) {
            Expression month = Operation.MONTH.of(clock);
            tests.put(TimeStep.DAY, Operation.EQUAL.of(Operation.DAY.of(clock), Literal.of(1)));
            tests.put(
                    TimeStep.MONTH,
                    Operation.ONE_OF.of(month, Literal.of(1), Literal.of(4), Literal.of(7), Literal.of(10)));
            tests.put(TimeStep.QUARTER, Operation.EQUAL.of(month, Literal.of(1)));
        }
        TimeStep longest = clock.kind() == ColumnType.TIME ? TimeStep.HOUR : TimeStep.YEAR;
        return Case.when(
                Terms.filled(field.number()),
                Case.of(
                        tests.values().stream()
                                .<Expression>map(Operation.NOT::of)
                                .toList(),
                        Stream.concat(tests.keySet().stream(), Stream.of(longest))
                                .<Expression>map(step -> Literal.of(step.ordinal()))
                                .toList()));
    }

    /** How far each time is into its week. 1970 began on a Thursday, four days before a Monday. */
    static Expression intoWeek(Field field) {
        Expression sinceMonday = Operation.SUBTRACT.of(field.number(), Terms.number(4 * DAY));
        return Operation.SUBTRACT.of(sinceMonday, Terms.roundedDown(sinceMonday, 7 * DAY));
    }

    /** Whether the times begin or end part of the way through the period that starts at a position. */
    static boolean isPartial(double start, TimeStep step, FirstLook.Extent extent) {
        double end = step.move(start, 1);
        double covered = Math.min(end, extent.grain().move(extent.most(), 1)) - Math.max(start, extent.least());
        return covered < NEARLY_ALL * (end - start);
    }

    private static Expression plus(Expression start, Expression count, TimeStep step) {
        return Operation.ADD.of(start, Operation.MULTIPLY.of(count, Terms.number(step.milliseconds())));
    }
}
