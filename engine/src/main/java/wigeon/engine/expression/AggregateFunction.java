package wigeon.engine.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/** The ways to make one figure from many rows. Each leaves out missing values, and a figure of no values is missing. */
public enum AggregateFunction {
    /** The counts are 0 for no values. */
    ROWS,
    COUNT,
    DISTINCT_COUNT,
    /** For charts and profiles only. An exact count will do. */
    ESTIMATED_DISTINCT_COUNT,
    /** Exact for exact numbers, in 38 digits. */
    SUM,
    AVERAGE,
    MEDIAN,
    /** Of a value and a constant fraction, interpolating between the two nearest values. */
    PERCENTILE,
    /** For charts and profiles only: the least value, of any ordered type, at or below which that fraction of them lie. */
    DISCRETE_PERCENTILE,
    /** Likewise, or a value close to it that takes little memory to find. */
    ESTIMATED_PERCENTILE,
    /** In the order of {@link Operation#LESS}. */
    MINIMUM,
    MAXIMUM,
    /** Of a sample, so missing for one value. */
    STANDARD_DEVIATION,
    /** Pearson's, of two numbers in the rows that have both. It is missing if either never varies there. */
    CORRELATION,
    /** In the order of the rows. A window with one of these has the whole group as its frame. */
    FIRST,
    LAST,
    /** Only in a window: 1, 2, 3, 4. */
    ROW_NUMBER,
    /** Only in a window: 1, 2, 2, 4. */
    RANK,
    /** Only in a window: the value of the row before, even if it is missing. */
    PREVIOUS,
    /** Only in a window: the latest value that is not missing. */
    LAST_FILLED;

    public Aggregate of(Expression... given) {
        List<Expression> arguments = new ArrayList<>(List.of(given));
        DataType type = switch (this) {
            case ROWS, COUNT, DISTINCT_COUNT, ESTIMATED_DISTINCT_COUNT, ROW_NUMBER, RANK -> DataType.WHOLE;
            case MINIMUM, MAXIMUM, DISCRETE_PERCENTILE, ESTIMATED_PERCENTILE, PREVIOUS, LAST_FILLED -> given[0].type();
            case FIRST, LAST -> given[0].type();
            case CORRELATION -> {
                arguments.replaceAll(
                        number -> Parameter.NUMBER.accept(number, "This figure").as(DataType.FLOATING));
                yield DataType.FLOATING;
            }
            case SUM, AVERAGE, STANDARD_DEVIATION -> {
                Expression number = given[0].kind() == ColumnType.YES_NO
                        ? given[0].as(DataType.SMALL_WHOLE)
                        : Parameter.NUMBER.accept(given[0], "This figure");
                arguments.set(0, number);
                yield this == SUM ? NumberTypes.total(number.type()) : DataType.FLOATING;
            }
            case MEDIAN, PERCENTILE ->
                Parameter.NUMBER.accept(given[0], "This figure").type().equals(DataType.SINGLE_FLOATING)
                        ? DataType.SINGLE_FLOATING
                        : DataType.FLOATING;
        };
        return new Aggregate(this, arguments, null, type);
    }

    /**
     * Several percentiles of one value. After its own fraction each lists them all, which changes no figure but lets a
     * database find them at once.
     */
    public List<Aggregate> ofFractions(Expression value, String... fractions) {
        List<Literal> all = Stream.of(fractions).map(Literals::number).toList();
        return all.stream()
                .map(own ->
                        of(Stream.concat(Stream.of(value, own), all.stream()).toArray(Expression[]::new)))
                .toList();
    }

    /** Whether the figure is in the unit of its first argument, as a sum of pounds is and a count of them is not. */
    boolean keepsUnit() {
        return switch (this) {
            case ROWS, COUNT, DISTINCT_COUNT, ESTIMATED_DISTINCT_COUNT, ROW_NUMBER, RANK, CORRELATION -> false;
            case FIRST, LAST -> true;
            case DISCRETE_PERCENTILE, ESTIMATED_PERCENTILE -> true;
            case SUM, AVERAGE, MEDIAN, PERCENTILE, MINIMUM, MAXIMUM, STANDARD_DEVIATION, PREVIOUS, LAST_FILLED -> true;
        };
    }
}
