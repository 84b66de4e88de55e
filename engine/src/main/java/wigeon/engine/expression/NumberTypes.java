package wigeon.engine.expression;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/**
 * The types that arithmetic gives. Exact numbers widen before they overflow, up to 38 digits; a result beyond that
 * stops the work. With a floating-point number among its arguments, the result is floating too.
 */
final class NumberTypes {
    /** A product with more places would leave fewer than 16 digits before the point, so it is floating. */
    static final int MOST_PLACES = 22;

    private static final int SMALL_DIGITS = DataType.SMALL_WHOLE.wholeDigits();

    private NumberTypes() {}

    /** Of adding, subtracting and a remainder. */
    static DataType sum(List<Expression> terms) {
        return result(terms, most(terms, DataType::places), true);
    }

    static DataType product(List<Expression> factors) {
        int places = factors.stream().mapToInt(factor -> factor.type().places()).sum();
        boolean small = factors.stream()
                .anyMatch(factor -> Literal.number(factor)
                        .map(constant -> constant.precision() < SMALL_DIGITS)
                        .orElse(factor.type().wholeDigits() <= SMALL_DIGITS));
        return places > MOST_PLACES ? DataType.FLOATING : result(factors, places, small);
    }

    /** Of changing or dropping the sign. */
    static DataType signed(List<Expression> number) {
        DataType type = number.get(0).type();
        return type.kind() == ColumnType.WHOLE_NUMBER ? sum(number) : type;
    }

    /** Of rounding a number to some places. An exact one stays exact if the places are constant. */
    static DataType rounded(List<Expression> arguments) {
        DataType type = arguments.get(0).type();
        if (type.kind() == ColumnType.WHOLE_NUMBER) {
            return sum(arguments.subList(0, 1));
        }
        Optional<BigDecimal> places = Literal.number(arguments.get(1));
        if (type.isFloating() || places.isEmpty()) {
            return DataType.FLOATING;
        }
        int kept = places.get()
                .max(BigDecimal.ZERO)
                .min(BigDecimal.valueOf(type.places()))
                .intValue();
        return kept == 0
                ? DataType.WHOLE
                : DataType.decimalHolding(type.wholeDigits() + (kept < type.places() ? 1 : 0), kept);
    }

    /** Of rounding to a whole number. */
    static DataType whole(List<Expression> number) {
        DataType type = number.get(0).type();
        return type.isFloating() ? DataType.FLOATING : type.places() > 0 ? DataType.WHOLE : type;
    }

    static DataType total(DataType number) {
        if (number.isFloating()) {
            return DataType.FLOATING;
        }
        return number.isDecimal() ? DataType.decimal(DataType.MOST_DIGITS, number.places()) : DataType.HUGE_WHOLE;
    }

    /** The type that holds the values of all these. */
    static DataType common(List<Expression> numbers) {
        int places = most(numbers, DataType::places);
        return places == 0 || anyFloating(numbers)
                ? result(numbers, 0, true)
                : DataType.decimalHolding(most(numbers, DataType::wholeDigits), places);
    }

    private static DataType result(List<Expression> numbers, int places, boolean narrow) {
        if (anyFloating(numbers)) {
            return DataType.FLOATING;
        }
        if (places > 0) {
            return DataType.decimal(DataType.MOST_DIGITS, places);
        }
        return narrow && numbers.stream().allMatch(number -> number.type().fitsWhole())
                ? DataType.WHOLE
                : DataType.HUGE_WHOLE;
    }

    private static boolean anyFloating(List<Expression> numbers) {
        return numbers.stream().anyMatch(number -> number.type().isFloating());
    }

    private static int most(List<Expression> numbers, ToIntFunction<DataType> digits) {
        return numbers.stream().map(Expression::type).mapToInt(digits).max().orElse(0);
    }
}
