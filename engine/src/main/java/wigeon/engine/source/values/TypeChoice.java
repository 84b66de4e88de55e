package wigeon.engine.source.values;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.ColumnType;

/**
 * The type that the user wants a column to have. What is left null is taken from the values.
 *
 * @param datePattern how dates are written, such as {@code dd.mm.yyyy hh:mm}, where the order alone does not say
 * @param misfitsMissing whether a value that does not fit becomes missing; otherwise it stops the query
 * @param latestYear the latest year that two digits can stand for
 */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
public record TypeChoice(
        ColumnType type,
        @Nullable DecimalMark decimalMark,
        @Nullable DateOrder dateOrder,
        @Nullable String datePattern,
        boolean misfitsMissing,
        @Nullable Integer latestYear) {
    /** The pattern for the numbers with which spreadsheets count days, such as 45322. */
    public static final String SERIAL = "serial";

    /** Unless the user says otherwise, two digits stand for 1969 to this. */
    public static final int USUAL_LATEST_YEAR = 2068;

    public TypeChoice {
        if (Objects.requireNonNull(type, "type") == ColumnType.OTHER) {
            throw new IllegalArgumentException("A column cannot be given the type Other");
        }
        if (latestYear != null && (latestYear > USUAL_LATEST_YEAR || latestYear < 2000)) {
            throw new IllegalArgumentException("The latest year for two digits is from 2000 to 2068");
        }
        if (datePattern != null && !(datePattern.equals(SERIAL) && type.hasDate())) {
            DatePatterns.fromLetters(datePattern);
        }
    }

    public static TypeChoice of(ColumnType type) {
        return new TypeChoice(type, null, null, null, false, null);
    }

    public TypeChoice with(DecimalMark mark) {
        return new TypeChoice(type, mark, dateOrder, datePattern, misfitsMissing, latestYear);
    }

    public TypeChoice with(DateOrder order) {
        return new TypeChoice(type, decimalMark, order, null, misfitsMissing, latestYear);
    }

    public TypeChoice withPattern(String pattern) {
        return new TypeChoice(type, decimalMark, null, pattern, misfitsMissing, latestYear);
    }

    public TypeChoice makingMisfitsMissing() {
        return new TypeChoice(type, decimalMark, dateOrder, datePattern, true, latestYear);
    }

    public TypeChoice stoppingAtMisfits() {
        return new TypeChoice(type, decimalMark, dateOrder, datePattern, false, latestYear);
    }

    public TypeChoice withLatestYear(int year) {
        return new TypeChoice(type, decimalMark, dateOrder, datePattern, misfitsMissing, year);
    }
}
