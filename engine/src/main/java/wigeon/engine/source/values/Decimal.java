package wigeon.engine.source.values;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** DuckDB's type for exact numbers, which have {@code digits} digits, {@code places} of them after the point. */
public record Decimal(int digits, int places) {
    public static final int MOST_DIGITS = 38;

    /** Up to this many digits are held in 64 bits, which is quicker than more. */
    public static final int USUAL_DIGITS = 18;

    /** A number of up to this many digits comes back from a double unchanged. */
    public static final int DIGITS_IN_DOUBLE = 15;

    private static final Pattern SQL = Pattern.compile("DECIMAL\\((\\d+),(\\d+)\\)");

    /** Empty for any other type. */
    public static Optional<Decimal> of(String sqlType) {
        Matcher type = SQL.matcher(sqlType);
        return type.matches()
                ? Optional.of(new Decimal(Integer.parseInt(type.group(1)), Integer.parseInt(type.group(2))))
                : Optional.empty();
    }

    static Decimal holding(int wholeDigits, int places) {
        return new Decimal(wholeDigits + places <= USUAL_DIGITS ? USUAL_DIGITS : MOST_DIGITS, places);
    }

    public String sqlType() {
        return "DECIMAL(" + digits + "," + places + ")";
    }

    int wholeDigits() {
        return digits - places;
    }

    /** The size below which every value comes back from a double unchanged, as an SQL number. */
    public String safeSize() {
        return BigDecimal.ONE.scaleByPowerOfTen(DIGITS_IN_DOUBLE - places).toPlainString();
    }
}
