package wigeon.engine.profile;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;

/**
 * Round ranges that cover a column from its least finite value to its greatest.
 *
 * @param cuts where each range after the first begins
 */
record Ranges(Column column, String minimum, String maximum, List<String> cuts, Tails tails) {
    /** Enough for the days of a month to get a bar each. */
    static final int MOST = 31;

    private static final int LONGEST_PLAIN_NUMBER = 40;
    private static final int MOST_TYPED_DIGITS = 10;
    private static final int END_DIGITS = 4;
    private static final BigDecimal FAR = BigDecimal.valueOf(2);

    /**
     * Nearly all values lie between {@code low} and {@code high}. Any far beyond share a bar at the end, or a few of
     * them would squeeze all the rest into one.
     */
    static Ranges of(Column column, String minimum, String low, String high, String maximum) {
        try {
            BigDecimal usual = position(column, high).subtract(position(column, low));
            BiPredicate<String, String> farApart = (from, to) -> usual.signum() > 0
                    && position(column, to).subtract(position(column, from)).compareTo(usual.multiply(FAR)) > 0;
            Tails tails = new Tails(farApart.test(minimum, low), farApart.test(high, maximum));
            String first = tails.low() ? low : minimum;
            String last = tails.high() ? high : maximum;
            List<String> cuts = column.type().isNumber()
                    ? numberCuts(column, new BigDecimal(first), new BigDecimal(last), tails)
                    : TimeCuts.between(column, first, last);
            return new Ranges(column, minimum, maximum, cuts, cuts.isEmpty() ? Tails.NONE : tails);
        } catch (DateTimeException beyondTheCalendar) {
            // Years before 1 or after 9999 make one bar.
            return new Ranges(column, minimum, maximum, List.of(), Tails.NONE);
        }
    }

    private static BigDecimal position(Column column, String value) {
        return column.type().isNumber()
                ? new BigDecimal(value)
                : BigDecimal.valueOf(TimeCuts.parse(column, value).toEpochSecond(ZoneOffset.UTC));
    }

    private static List<String> numberCuts(Column column, BigDecimal minimum, BigDecimal maximum, Tails tails) {
        if (minimum.compareTo(maximum) == 0) {
            return List.of();
        }
        BigDecimal spread = maximum.subtract(minimum);
        int exponent = spread.precision() - spread.scale() - 3;
        if (column.type() == ColumnType.WHOLE_NUMBER || column.sqlType().startsWith("DECIMAL")) {
            exponent = Math.max(exponent, -maximum.scale());
        }
        for (; ; exponent++) {
            for (int digit : List.of(1, 2, 5)) {
                BigDecimal width = BigDecimal.valueOf(digit).scaleByPowerOfTen(exponent);
                BigDecimal first = minimum.divide(width, 0, RoundingMode.FLOOR);
                int cuts = maximum.divide(width, 0, RoundingMode.FLOOR)
                        .subtract(first)
                        .intValueExact();
                int from = tails.low() ? 0 : 1;
                int to = tails.high() ? cuts + 1 : cuts;
                if (to - from + 1 < MOST) {
                    return IntStream.rangeClosed(from, to)
                            .mapToObj(cut ->
                                    text(first.add(BigDecimal.valueOf(cut)).multiply(width)))
                            .toList();
                }
            }
        }
    }

    private static String text(BigDecimal number) {
        String plain = number.stripTrailingZeros().toPlainString();
        return plain.length() <= LONGEST_PLAIN_NUMBER
                ? plain
                : number.stripTrailingZeros().toString();
    }

    /** The number of a value's range. It makes the very comparisons that a filter on the range makes. */
    Expression number() {
        Expression value = new Reference(column);
        return Case.when(
                Operation.NOT.of(Operation.IS_MISSING.of(Operation.FINITE.of(value))), search(value, 0, cuts.size()));
    }

    private Expression search(Expression value, int first, int last) {
        if (first == last) {
            return Literal.of(first);
        }
        int middle = (first + last) / 2;
        Literal cut = column.type().isNumber()
                ? Literals.of(cuts.get(middle), value.type())
                : new Literal(cuts.get(middle), value.type());
        return Case.when(Operation.LESS.of(value, cut), search(value, first, middle), search(value, middle + 1, last));
    }

    /** The bars, given the counts by the values of {@link #number}. */
    List<Bar> bars(List<Bar.Value> counts) {
        long[] rows = new long[cuts.size() + 1];
        counts.forEach(count -> rows[Integer.parseInt(Objects.requireNonNull(count.value()))] = count.rows());
        return IntStream.range(0, rows.length)
                .<Bar>mapToObj(bin -> range(bin, rows[bin]))
                .toList();
    }

    /** An average can differ in its last digit from run to run, so a filter must not end exactly on one. */
    private String outwards(String end, RoundingMode direction) {
        if (!column.sqlType().equals("DOUBLE")) {
            return end;
        }
        BigDecimal exact = new BigDecimal(end).stripTrailingZeros();
        BigDecimal rounded = exact.round(new MathContext(END_DIGITS, direction));
        return exact.precision() > MOST_TYPED_DIGITS && Double.isFinite(rounded.doubleValue()) ? text(rounded) : end;
    }

    private Bar.Range range(int bin, long rows) {
        String low = bin == 0 ? outwards(minimum, RoundingMode.FLOOR) : cuts.get(bin - 1);
        if (bin == cuts.size()) {
            return new Bar.Range(low, outwards(maximum, RoundingMode.CEILING), true, rows);
        }
        // "10 to 19" reads better than "10 to under 20", where there is nothing in between.
        String next = cuts.get(bin);
        if (column.type() == ColumnType.WHOLE_NUMBER) {
            return new Bar.Range(
                    low, new BigInteger(next).subtract(BigInteger.ONE).toString(), true, rows);
        }
        if (column.type() == ColumnType.DATE) {
            return new Bar.Range(low, LocalDate.parse(next).minusDays(1).toString(), true, rows);
        }
        return new Bar.Range(low, next, false, rows);
    }
}
