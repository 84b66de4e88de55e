package wigeon.engine.formula;

import static wigeon.engine.expression.Parameter.DATE;
import static wigeon.engine.expression.Parameter.DATE_OR_CLOCK;
import static wigeon.engine.expression.Parameter.TEXT;
import static wigeon.engine.expression.Parameter.WHOLE;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import wigeon.engine.expression.Calculations;
import wigeon.engine.expression.CalendarNames;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.DataType;

/** The functions of dates and times. */
final class DateFunctions {
    private static final Expression ONE = Literal.of(1);
    private static final int FIRST_EXCEL_YEAR = 1900;
    private static final int LAST_EXCEL_YEAR = 9999;
    private static final int LARGEST_PART = 4_000_000;
    private static final int ISO_WEEKS = 21;

    static final List<FormulaFunction> ALL = List.of(
            new FormulaFunction(
                    "TODAY()",
                    "Today's date on this computer.",
                    given -> Literals.date(LocalDate.now(ZoneId.systemDefault()))),
            new FormulaFunction("YEAR(date)", "The year.", Operation.YEAR),
            new FormulaFunction("QUARTER(date)", "The quarter, 1 to 4.", Operation.QUARTER),
            new FormulaFunction("MONTH(date)", "The month, 1 to 12.", Operation.MONTH),
            FormulaFunction.ofOne("MONTHNAME(date)", "January to December.", CalendarNames::month, DATE),
            new FormulaFunction("WEEK(date)", "The ISO week, 1 to 53.", Operation.ISO_WEEK),
            new FormulaFunction(
                    "WEEKNUM(date, [type])",
                    "The week, where 1 January is in week 1. Weeks start on Sunday, or with type 2 on Monday; 21 gives ISO weeks.",
                    DateFunctions::weekNumber,
                    DATE,
                    WHOLE),
            new FormulaFunction("DAY(date)", "The day of the month.", Operation.DAY),
            new FormulaFunction("DAYOFYEAR(date)", "The day of the year, 1 to 366.", Operation.DAY_OF_YEAR),
            new FormulaFunction(
                    "WEEKDAY(date, [type])",
                    "1 for Sunday to 7 for Saturday. With type 2, Monday is 1; with 3, Monday is 0.",
                    DateFunctions::weekday,
                    DATE,
                    WHOLE),
            FormulaFunction.ofOne("DAYNAME(date)", "Monday to Sunday.", CalendarNames::weekday, DATE),
            new FormulaFunction("HOUR(time)", "The hour, 0 to 23.", Operation.HOUR),
            new FormulaFunction("MINUTE(time)", "The minute, 0 to 59.", Operation.MINUTE),
            new FormulaFunction("SECOND(time)", "The second, 0 to 59.", Operation.SECOND),
            new FormulaFunction(
                    "DATE(year, month, day)",
                    "That date. Extra days and months carry over, and a year below 1900 has 1900 added.",
                    DateFunctions::date,
                    WHOLE,
                    WHOLE,
                    WHOLE),
            new FormulaFunction(
                    "EXACTDATE(year, month, day)",
                    "That date, in any year; missing if there is none.",
                    Operation.MAKE_DATE),
            new FormulaFunction(
                    "TIME(hour, minute, second)",
                    "That time of day. Extra seconds and minutes carry over.",
                    DateFunctions::time,
                    WHOLE,
                    WHOLE,
                    WHOLE),
            new FormulaFunction(
                    "ADDDAYS(date, days)", "That many days later, or earlier if negative.", Operation.ADD_DAYS),
            new FormulaFunction(
                    "ADDMONTHS(date, months)",
                    "That many months later, or the month's last day if it is too short.",
                    Operation.ADD_MONTHS),
            new FormulaFunction(
                    "EDATE(date, months)",
                    "Like ADDMONTHS, without the time.",
                    given -> Operation.ADD_MONTHS.of(day(given.get(0)), given.get(1)),
                    DATE,
                    WHOLE),
            new FormulaFunction(
                    "EOMONTH(date, months)",
                    "The last day of the month that is that many months later.",
                    given -> Operation.ADD_DAYS.of(
                            Operation.ADD_MONTHS.of(startOf("month", given.get(0)), plus(given.get(1), 1)),
                            Literal.of(-1)),
                    DATE,
                    WHOLE),
            new FormulaFunction(
                    "DATEDIF(start, end, unit)",
                    "Whole years (\"Y\"), months (\"M\") or days (\"D\"). \"YM\", \"YD\" and \"MD\" give what is left over.",
                    DateFunctions::difference,
                    DATE,
                    DATE,
                    TEXT),
            between(ChronoUnit.DAYS),
            between(ChronoUnit.HOURS),
            between(ChronoUnit.MINUTES),
            between(ChronoUnit.SECONDS));

    private DateFunctions() {}

    private static FormulaFunction between(ChronoUnit unit) {
        return new FormulaFunction(
                unit.name() + "(end, start)",
                "The " + unit.name().toLowerCase(Locale.ROOT) + " from start to end, with any fraction.",
                given -> Calculations.between(unit, given.get(0), given.get(1)),
                DATE_OR_CLOCK,
                DATE_OR_CLOCK);
    }

    private static Expression weekday(List<Expression> given) {
        int type = type(given);
        Expression fromMonday = Operation.ISO_WEEKDAY.of(given.get(0));
        if (type == 2 || type == 3) {
            return type == 2 ? fromMonday : plus(fromMonday, -1);
        }
        return plus(daysIntoWeek(given.get(0), type, "3"), 1);
    }

    private static Expression weekNumber(List<Expression> given) {
        Expression date = given.get(0);
        if (type(given) == ISO_WEEKS) {
            return Operation.ISO_WEEK.of(date);
        }
        Expression weekStart =
                Operation.SUBTRACT.of(Operation.DAY_OF_YEAR.of(date), daysIntoWeek(date, type(given), "21"));
        return quotient(plus(weekStart, 12), 7);
    }

    private static int type(List<Expression> given) {
        return Literal.number(FormulaFunction.orElse(given, 1, 1))
                .map(BigDecimal::intValue)
                .orElse(0);
    }

    /** Types 11 to 17 start the week on Monday to Sunday. */
    private static Expression daysIntoWeek(Expression date, int type, String otherType) {
        int first = type == 1 ? 7 : type == 2 ? 1 : type - 10;
        if (first < 1 || first > 7) {
            throw new Problem("The type must be written as 1, 2, " + otherType + ", or a number from 11 to 17.");
        }
        return Operation.REMAINDER.of(plus(Operation.ISO_WEEKDAY.of(date), -first), Literal.of(7));
    }

    private static Expression date(List<Expression> given) {
        Expression year = given.get(0);
        Expression full =
                Case.when(Operation.LESS.of(year, Literal.of(FIRST_EXCEL_YEAR)), plus(year, FIRST_EXCEL_YEAR), year);
        Expression month = Operation.ADD_MONTHS.of(Operation.MAKE_DATE.of(full, ONE, ONE), plus(given.get(1), -1));
        return Case.when(
                Operation.AND.of(
                        Operation.AT_LEAST.of(year, Literal.of(0)),
                        Operation.AT_MOST.of(year, Literal.of(LAST_EXCEL_YEAR)),
                        Operation.AT_MOST.of(Operation.ABSOLUTE.of(given.get(1)), Literal.of(12L * LAST_EXCEL_YEAR)),
                        Operation.AT_MOST.of(Operation.ABSOLUTE.of(given.get(2)), Literal.of(LARGEST_PART))),
                Operation.ADD_DAYS.of(month, plus(given.get(2), -1)));
    }

    private static Expression time(List<Expression> given) {
        Expression minutes = Operation.ADD.of(Operation.MULTIPLY.of(given.get(0), Literal.of(60)), given.get(1));
        Expression seconds = Operation.ADD.of(Operation.MULTIPLY.of(minutes, Literal.of(60)), given.get(2));
        return Case.when(
                Operation.AT_LEAST.of(seconds, Literal.of(0)),
                Operation.MAKE_TIME.of(Operation.REMAINDER.of(
                        seconds, Literal.of(Duration.ofDays(1).toSeconds()))));
    }

    private static Expression difference(List<Expression> given) {
        Expression start = day(given.get(0));
        Expression end = day(given.get(1));
        Expression early = Operation.LESS.of(Operation.DAY.of(end), Operation.DAY.of(start));
        Expression months = Operation.SUBTRACT.of(
                Operation.SUBTRACT.of(monthCount(end), monthCount(start)), early.as(DataType.WHOLE));
        Expression years = quotient(months, 12);
        Expression difference = switch (Literal.text(given.get(2)).orElse("").toUpperCase(Locale.ROOT)) {
            case "Y" -> years;
            case "M" -> months;
            case "D" -> Operation.DAYS_BETWEEN.of(end, start);
            case "YM" -> Operation.REMAINDER.of(months, Literal.of(12));
            case "YD" -> daysAfter(start, Operation.MULTIPLY.of(years, Literal.of(12)), end);
            case "MD" -> daysAfter(start, months, end);
            default -> throw new Problem("The unit must be written as \"Y\", \"M\", \"D\", \"YM\", \"YD\" or \"MD\".");
        };
        return Case.when(Operation.AT_MOST.of(start, end), difference);
    }

    /** From some months after the start. As in Excel, a day that such a month lacks runs on into the next. */
    private static Expression daysAfter(Expression start, Expression months, Expression end) {
        Expression sinceFirst =
                Operation.DAYS_BETWEEN.of(end, Operation.ADD_MONTHS.of(startOf("month", start), months));
        return Operation.SUBTRACT.of(sinceFirst, plus(Operation.DAY.of(start), -1));
    }

    private static Expression monthCount(Expression date) {
        return Operation.ADD.of(
                Operation.MULTIPLY.of(Operation.YEAR.of(date), Literal.of(12)), Operation.MONTH.of(date));
    }

    private static Expression day(Expression date) {
        return date.as(DataType.DATE);
    }

    private static Expression startOf(String period, Expression date) {
        return day(Operation.START_OF.of(date, Literal.of(period)));
    }

    private static Expression plus(Expression number, int more) {
        return Literal.number(number)
                .<Expression>map(constant -> Literal.of(constant.longValue() + more))
                .orElseGet(
                        () -> (more < 0 ? Operation.SUBTRACT : Operation.ADD).of(number, Literal.of(Math.abs(more))));
    }

    private static Expression quotient(Expression number, int divisor) {
        return Operation.FLOOR
                .of(Operation.DIVIDE.of(number, Literal.of(divisor)))
                .as(DataType.WHOLE);
    }
}
