package wigeon.engine.schema;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.Nulls;
import java.time.LocalDateTime;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.problem.Problem;

/** How a column's values are shown. It never changes a value; {@link CellFormat} applies it. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = ColumnFormat.Numeric.class, name = "number"),
    @JsonSubTypes.Type(value = ColumnFormat.Temporal.class, name = "date")
})
public sealed interface ColumnFormat {
    Temporal YEAR = new Temporal("yyyy");
    Temporal QUARTER = new Temporal("Qq yyyy");
    Temporal MONTH = new Temporal("mmm yyyy");

    /** Takes the place of a currency that the files name. A column that is given it has no format. */
    Numeric NONE = Numeric.plain(null, false);

    /** For numbers that are percentages already: 12 is 12%. */
    Numeric PERCENT_SIGN = new Numeric(null, false, "", "%", false);

    boolean fits(ColumnType type);

    /** A made-up value in this format, such as "£1,234.50". */
    String example();

    /**
     * A format for numbers.
     *
     * @param decimals null for none in whole numbers, two in other amounts of money, and otherwise what the values need
     * @param percent whether a fraction is shown in hundredths: 0.12 is 12%
     */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record Numeric(
            @Nullable Integer decimals,
            boolean thousands,
            @JsonSetter(nulls = Nulls.AS_EMPTY) String prefix,
            @JsonSetter(nulls = Nulls.AS_EMPTY) String suffix,
            boolean percent)
            implements ColumnFormat {
        public static final int MOST_DECIMALS = 15;
        private static final int LONGEST_UNIT = 20;

        public Numeric {
            if (decimals != null && (decimals < 0 || decimals > MOST_DECIMALS)) {
                throw new Problem("A number can be shown with 0 to " + MOST_DECIMALS + " decimals.");
            }
            FormatPiece.requireShort(prefix, LONGEST_UNIT, "A currency or unit");
            FormatPiece.requireShort(suffix, LONGEST_UNIT, "A currency or unit");
        }

        public static Numeric plain(@Nullable Integer decimals, boolean thousands) {
            return new Numeric(decimals, thousands, "", "", false);
        }

        /** A sign such as £ stands before the number, and a name such as kr after it. */
        public static Numeric currency(String symbol) {
            boolean sign = symbol.codePoints().anyMatch(each -> Character.getType(each) == Character.CURRENCY_SYMBOL);
            return new Numeric(null, true, sign ? symbol : "", sign ? "" : " " + symbol, false);
        }

        public static Numeric percent(@Nullable Integer decimals) {
            return new Numeric(decimals, false, "", "", true);
        }

        public Numeric withDecimals(@Nullable Integer changed) {
            return new Numeric(changed, thousands, prefix, suffix, percent);
        }

        public boolean isPercentage() {
            return percent || suffix.strip().equals("%");
        }

        /** Whether it names a currency or a unit. */
        public boolean hasUnit() {
            return !isPercentage() && !(prefix + suffix).isBlank();
        }

        @Override
        public boolean fits(ColumnType type) {
            return type.isNumber();
        }

        @Override
        public String example() {
            String value = percent ? "0.125" : isPercentage() ? "12.5" : "1234.5";
            return CellFormat.of(new Column("", DataType.FLOATING).formatted(this), Stream.of(value))
                    .brief(value);
        }
    }

    /** A format for dates and times, by a {@link DatePattern}. */
    record Temporal(String pattern) implements ColumnFormat {
        private static final int LONGEST_PATTERN = 50;

        public Temporal {
            FormatPiece.requireShort(pattern, LONGEST_PATTERN, "A date’s pattern");
            if (!DatePattern.withQuarters(pattern).hasFields()) {
                throw DatePattern.unknown(pattern);
            }
        }

        /** Whether days of one month look different. */
        public boolean showsDays() {
            return DatePattern.withQuarters(pattern).has("daA");
        }

        @Override
        public boolean fits(ColumnType type) {
            return type.hasDate()
                    || (type == ColumnType.TIME
                            && !DatePattern.withQuarters(pattern).has("YyqmbBdaA"));
        }

        @Override
        public String example() {
            return DatePattern.withQuarters(pattern).text(LocalDateTime.of(2021, 4, 23, 14, 5, 9));
        }
    }
}
