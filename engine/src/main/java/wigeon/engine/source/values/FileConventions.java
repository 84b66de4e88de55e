package wigeon.engine.source.values;

import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a file as a whole says about values that one column leaves open.
 *
 * @param separator the character between fields; empty for other sources
 * @param marks the decimal marks that some column proves
 * @param orders the orders of day and month that some column proves
 * @param commaGroups how many numbers are written like 1,234, counted up to two
 */
public record FileConventions(String separator, Set<DecimalMark> marks, Set<DateOrder> orders, long commaGroups) {
    public static final FileConventions NONE = new FileConventions("", Set.of(), Set.of(), 0);

    public static FileConventions of(String separator, Collection<Evidence> columns) {
        Set<DecimalMark> marks = EnumSet.noneOf(DecimalMark.class);
        Set<DateOrder> orders = EnumSet.noneOf(DateOrder.class);
        long commaGroups = 0;
        for (Evidence column : columns) {
            if (!column.isFreeText() && !column.hasWords()) {
                List<DecimalMark> possibleMarks = column.numbers.possibleMarks();
                List<DateOrder> possibleOrders = column.moments.possibleOrders();
                commaGroups += column.numbers.point.possible ? column.numbers.point.grouped : 0;
                marks.addAll(possibleMarks.size() == 1 ? possibleMarks : List.of());
                orders.addAll(possibleOrders.size() == 1 ? possibleOrders : List.of());
            }
        }
        return new FileConventions(separator, marks, orders, Math.min(2, commaGroups));
    }

    /** Whether a column's commas are likely to separate lists, as in 2,10. Decimal commas seldom stand between commas. */
    boolean contradicts(NumberEvidence numbers) {
        return separator.equals(",") && mayBeLists(numbers);
    }

    /** Whether a column has plain commas where others use a decimal point. */
    boolean mayBeLists(NumberEvidence numbers) {
        return marks.contains(DecimalMark.POINT)
                && !numbers.point.possible
                && numbers.comma.grouped == 0
                && numbers.units.isEmpty()
                && numbers.decorations.isEmpty()
                && !numbers.isSignedOrFloating();
    }

    /** The mark of numbers such as 1,234 or 1.234, which both marks can read; empty if the user must say. */
    Optional<DecimalMark> settle(NumberEvidence numbers) {
        long commas = numbers.point.grouped;
        long points = numbers.comma.grouped;
        boolean commasAbout = marks.contains(DecimalMark.COMMA);
        if (commas + points == 0 || (!commasAbout && (numbers.units.contains("$") || numbers.units.contains("£")))) {
            return Optional.of(DecimalMark.POINT);
        }
        if (commas > 0 && points > 0) {
            return Optional.empty();
        }
        if (marks.size() == 1) {
            boolean clash = commasAbout && separator.equals(",") && !(points > 0 && numbers.hasCurrency());
            return clash ? Optional.empty() : marks.stream().findFirst();
        }
        boolean usual =
                points > 0 ? !separator.equals(";") : Math.max(commas, commaGroups) > 1 && separator.equals(",");
        return usual && !commasAbout ? Optional.of(DecimalMark.POINT) : Optional.empty();
    }

    /** Whether a few values like 1,5 among many like 1.234 may be slips, which prove nothing about the rest. */
    boolean hasSlips(NumberEvidence numbers) {
        return !separator.equals(";") && numbers.hasFewDecimalCommas();
    }

    Optional<DateOrder> settle(MomentEvidence moments) {
        if (orders.isEmpty() && moments.looksDayFirst()) {
            return Optional.of(DateOrder.DAY_FIRST);
        }
        return orders.size() == 1
                ? orders.stream().filter(moments.possibleOrders()::contains).findFirst()
                : Optional.empty();
    }
}
