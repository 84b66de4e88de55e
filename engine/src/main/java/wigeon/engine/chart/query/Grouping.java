package wigeon.engine.chart.query;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import wigeon.engine.chart.RoundNumbers;
import wigeon.engine.chart.Scale;
import wigeon.engine.chart.TimeStep;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;

/**
 * How one field sorts rows into places.
 *
 * @param key a number that is equal for the rows that share a place
 * @param places about how many places there are
 * @param note what the reader must be told about it, if anything
 * @param ordered whether the places have an order of their own
 */
record Grouping(Expression key, Scale scale, int places, Optional<String> note, boolean ordered) {
    static final Grouping NONE = new Grouping(Literal.of(0), Scale.Categories.SINGLE, 1, Optional.empty(), false);
    /** The key of the categories that are not shown. */
    static final int HIDDEN = -1;

    /** Every value keeps a place of its own. */
    static Grouping exact(Field field, FirstLook.Extent extent) {
        Scale scale = field.isTime() ? field.times(extent.grain(), false) : field.numbers(extent);
        return new Grouping(
                field.number(), scale, (int) Math.min(Integer.MAX_VALUE, extent.distinct()), Optional.empty(), true);
    }

    /** The number of places from the least value to the most, if they are whole numbers or times; else infinity. */
    static double span(Field field, FirstLook.Extent extent) {
        double range = extent.most() - extent.least();
        if (field.isTime()) {
            return Math.rint(range / extent.grain().milliseconds()) + 1;
        }
        return extent.whole() && !field.log() ? range + 1 : Double.POSITIVE_INFINITY;
    }

    /** Equal ranges or periods, of the smallest round size that needs at most {@code most} of them. */
    static Grouping ranges(Field field, FirstLook.Extent extent, int most) {
        return field.isTime() ? periods(field, extent, extent.grain(), most) : bins(field, extent, most);
    }

    /** Periods of the wanted length, or longer ones if they would be more than {@code most}. */
    static Grouping periods(Field field, FirstLook.Extent extent, TimeStep wanted, int most) {
        ToDoubleFunction<TimeStep> places =
                step -> Math.rint((extent.most() - extent.least()) / step.milliseconds()) + 1;
        TimeStep step = Arrays.stream(TimeStep.values())
                .filter(each -> each.compareTo(wanted) >= 0 && each.compareTo(extent.grain()) >= 0)
                .filter(each -> places.applyAsDouble(each) <= most)
                .findFirst()
                .orElse(TimeStep.CENTURY);
        boolean grouped = step != extent.grain();
        return new Grouping(
                grouped ? AxisPeriods.start(field, step) : field.number(),
                field.times(step, grouped),
                (int) places.applyAsDouble(step),
                Optional.of(field.name() + " is grouped by " + step.word() + ".")
                        .filter(note -> grouped),
                true);
    }

    private static Grouping bins(Field field, FirstLook.Extent extent, int most) {
        Scale.Numbers numbers = field.numbers(extent);
        double least = field.log() ? Math.log10(extent.least()) : extent.least();
        double greatest = field.log() ? Math.log10(extent.most()) : extent.most();
        boolean whole = numbers.whole() && !field.log();
        double range = greatest > least ? greatest - least : whole ? 0 : Math.abs(least);
        // Narrower bins than this would be lost in the rounding of doubles.
        double narrowest = Math.max(whole ? 1 : 1e-290, Math.max(Math.abs(least), Math.abs(greatest)) * 1e-14);
        double width = RoundNumbers.atLeast(range == 0 ? Math.max(1, narrowest) : Math.max(narrowest, range / most));
        while (Math.floor(greatest / width) - Math.floor(least / width) >= most) {
            width = RoundNumbers.atLeast(width * 1.1);
        }
        // 0.3 / 0.1 is just under 3 in binary, yet 0.3 belongs in the bin that starts at 0.3.
        double nudge = whole ? 0 : field.column().sqlType().equals("FLOAT") ? 1e-5 : 1e-9;
        Expression position = field.log() ? Operation.LOG10.of(field.number()) : field.number();
        Scale.Bins bins = new Scale.Bins(numbers, width);
        String size =
                field.log() ? "that are equal on the log scale" : "of " + numbers.exactly(BigDecimal.valueOf(width));
        return new Grouping(
                Operation.FLOOR.of(
                        Operation.ADD.of(Operation.DIVIDE.of(position, Terms.number(width)), Terms.number(nudge))),
                bins,
                (int) ((greatest - least) / width) + 1,
                Optional.of(field.name() + " is grouped into ranges " + size + ".")
                        .filter(note -> !bins.single()),
                true);
    }

    /** The same groups, with bars that cover their periods. */
    Grouping covering() {
        return scale instanceof Scale.Times times
                ? new Grouping(
                        key,
                        new Scale.Times(times.step(), times.dated(), false, times.grouped(), times.format()),
                        places,
                        note,
                        ordered)
                : this;
    }

    boolean hides(double keyValue) {
        return scale instanceof Scale.Categories && keyValue == HIDDEN;
    }

    /** The position on the scale for a value of {@link #key}. */
    double position(double keyValue) {
        if (!(scale instanceof Scale.Bins bins) || Double.isNaN(keyValue)) {
            return keyValue;
        }
        double edge = BigDecimal.valueOf(bins.width())
                .multiply(BigDecimal.valueOf(keyValue))
                .doubleValue();
        return bins.log() ? Math.pow(10, edge) : edge;
    }
}
