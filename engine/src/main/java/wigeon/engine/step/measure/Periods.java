package wigeon.engine.step.measure;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import wigeon.engine.expression.Calculations;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Window;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/** A column of dates, each of which stands for the year, month or other period of the calendar that it lies in. */
public record Periods(String column, GroupKey.Unit unit) {
    private static final long MICROSECONDS_AN_HOUR = 3_600_000_000L;
    private static final int LONGEST_MONTH = 31;
    private static final int MOST_WEEKS = 53;
    private static final int MOST_BACK = 100_000;
    private static final Literal A_MONDAY = Literals.date(LocalDate.of(1970, 1, 5));

    public Periods {
        Objects.requireNonNull(column, "column");
        Objects.requireNonNull(unit, "unit");
    }

    /** Months for a column that is shown as months, and so on; otherwise days. */
    public static Periods of(Column column) {
        return new Periods(column.name(), shownAs(column).orElse(GroupKey.Unit.DAY));
    }

    /** Those of the only column of dates; blank if there is a choice to make. */
    public static Periods among(Schema columns) {
        List<Column> dates = columns.columns().stream()
                .filter(column -> column.type().hasDate())
                .toList();
        return dates.size() == 1 ? of(dates.get(0)) : new Periods("", GroupKey.Unit.MONTH);
    }

    /** The period that a column's format shows in place of a day. */
    public static Optional<GroupKey.Unit> shownAs(Column column) {
        return Optional.ofNullable(column.format())
                .map(Map.<ColumnFormat, GroupKey.Unit>of(
                        ColumnFormat.YEAR, GroupKey.Unit.YEAR,
                        ColumnFormat.QUARTER, GroupKey.Unit.QUARTER,
                        ColumnFormat.MONTH, GroupKey.Unit.MONTH)::get);
    }

    /** The units by which one can go back to the same period: there is no "same week" a month before. */
    public List<GroupKey.Unit> unitsBack() {
        return unit == GroupKey.Unit.WEEK
                ? List.of(GroupKey.Unit.YEAR, GroupKey.Unit.WEEK)
                : Stream.of(GroupKey.Unit.values())
                        .filter(back -> back.compareTo(unit) <= 0)
                        .toList();
    }

    /** A whole number that is one more for each later period. Hours count as they really passed. */
    public Expression index(Input input) {
        Expression date = date(input);
        return switch (unit) {
            case YEAR -> Operation.YEAR.of(date);
            case QUARTER -> mixed(Operation.YEAR.of(date), 4, Operation.QUARTER.of(date));
            case MONTH -> months(date);
            case WEEK -> quotient(days(date), 7);
            case DAY -> days(date);
            case HOUR ->
                quotient(
                        Operation.ELAPSED.of(
                                start(date), A_MONDAY.as(start(date).type())),
                        MICROSECONDS_AN_HOUR);
        };
    }

    /** The rows of a row's own period and of those before it, so many periods in all. */
    public Window.Range latest(long count, Input input) {
        return new Window.Range(index(input), required(count) - 1, 0);
    }

    /** The rows of the same period so many units before. 29 February and week 53 have none in most years. */
    public Window.Range before(long count, GroupKey.Unit back, Input input) {
        if (!unitsBack().contains(back)) {
            throw new Problem("There is no same " + unit.label() + " " + Words.count(count, back.label())
                    + " before. Choose another stretch of time.");
        }
        Expression date = date(input);
        int months = back == GroupKey.Unit.YEAR ? 12 : back == GroupKey.Unit.QUARTER ? 3 : 1;
        Expression position;
        int stride;
        if (back == unit || unit == GroupKey.Unit.QUARTER || unit == GroupKey.Unit.MONTH) {
            position = index(input);
            stride = back == unit ? 1 : unit == GroupKey.Unit.QUARTER ? 4 : months;
        } else if (unit == GroupKey.Unit.WEEK) {
            Expression thursday = Operation.ADD_DAYS.of(start(date), Literal.of(3));
            position = mixed(Operation.YEAR.of(thursday), MOST_WEEKS, Operation.ISO_WEEK.of(date));
            stride = MOST_WEEKS;
        } else {
            boolean byDays = back == GroupKey.Unit.WEEK || back == GroupKey.Unit.DAY;
            position = byDays ? days(date) : mixed(months(date), LONGEST_MONTH, Operation.DAY.of(date));
            stride = byDays ? (back == GroupKey.Unit.WEEK ? 7 : 1) : months * LONGEST_MONTH;
            if (unit == GroupKey.Unit.HOUR) {
                position = mixed(position, 24, Operation.HOUR.of(date));
                stride *= 24;
            }
        }
        long distance = required(count) * stride;
        return new Window.Range(position, distance, distance);
    }

    /** The start of the period that is so many after a row's own, in the column's type. */
    public Expression startAfter(Expression count, Input input) {
        Expression date = date(input);
        Expression start = start(date);
        Expression moved = switch (unit) {
            case YEAR -> Operation.ADD_MONTHS.of(start, times(count, 12));
            case QUARTER -> Operation.ADD_MONTHS.of(start, times(count, 3));
            case MONTH -> Operation.ADD_MONTHS.of(start, count);
            case WEEK -> Operation.ADD_DAYS.of(start, times(count, 7));
            case DAY -> Operation.ADD_DAYS.of(start, count);
            case HOUR -> Operation.ADD_ELAPSED.of(start, times(count, MICROSECONDS_AN_HOUR));
        };
        return moved.as(date.type());
    }

    public Periods renamed(Rename rename) {
        return new Periods(rename.apply(column), unit);
    }

    private Expression date(Input input) {
        return input.value(column, unit::fits, unit == GroupKey.Unit.HOUR ? "dates with times" : "dates");
    }

    /** An hour's start stays a moment, since the clocks show one hour twice each autumn. */
    private Expression start(Expression date) {
        Expression onClocks = Operation.START_OF.of(date, Literal.of(unit.label()));
        return unit == GroupKey.Unit.HOUR && date.type().isInstant()
                ? Operation.ADD_ELAPSED.of(date, Operation.ELAPSED.of(onClocks, date.as(DataType.DATE_AND_TIME)))
                : onClocks;
    }

    private long required(long count) {
        Unfinished.unless(count > 0, "Enter how far to go back.");
        if (count > MOST_BACK) {
            throw new Problem("This can go back by at most " + Words.number(MOST_BACK) + ".");
        }
        return count;
    }

    private static Expression months(Expression date) {
        return mixed(Operation.YEAR.of(date), 12, Operation.MONTH.of(date));
    }

    private static Expression days(Expression date) {
        return Operation.DAYS_BETWEEN.of(date, A_MONDAY);
    }

    private static Expression mixed(Expression wholes, int size, Expression part) {
        return Operation.ADD.of(times(wholes, size), part).as(DataType.WHOLE);
    }

    private static Expression times(Expression number, long factor) {
        return Operation.MULTIPLY.of(number, Literal.of(factor)).as(DataType.WHOLE);
    }

    private static Expression quotient(Expression number, long divisor) {
        return Calculations.whole(Operation.FLOOR.of(Operation.DIVIDE.of(number, Literal.of(divisor))));
    }
}
