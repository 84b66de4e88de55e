package wigeon.engine.source.values;

import java.time.Month;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The order of the parts of a date that is written in digits alone. */
public enum DateOrder {
    DAY_FIRST("Day first", 1, "%d", "%m", "%y"),
    MONTH_FIRST("Month first", 2, "%m", "%d", "%y"),
    YEAR_FIRST("Year first", 4, "%y", "%m", "%d");

    /** The set of all orders, as bits. */
    static final int ANY = 7;

    private final String label;
    private final int bit;
    private final String first;
    private final String second;
    private final String third;

    DateOrder(String label, int bit, String first, String second, String third) {
        this.label = label;
        this.bit = bit;
        this.first = first;
        this.second = second;
        this.third = third;
    }

    public String label() {
        return label;
    }

    int bit() {
        return bit;
    }

    static List<DateOrder> among(int bits) {
        return Stream.of(values()).filter(order -> (bits & order.bit) != 0).toList();
    }

    /** A date in digits as this order reads it, such as "3 April 2022". */
    public String inWords(String date) {
        List<String> places = List.of(first, second, third);
        List<String> parts = List.of(date.replaceFirst("^\\D+", "").split("\\D+", -1));
        int month = Integer.parseInt(parts.get(places.indexOf("%m")));
        String year = parts.get(places.indexOf("%y"));
        return Integer.parseInt(parts.get(places.indexOf("%d"))) + " "
                + Month.of(month).getDisplayName(TextStyle.FULL, Locale.ENGLISH) + " "
                + (year.length() > 2 ? year : String.valueOf(MomentParser.fullYear(Integer.parseInt(year))));
    }

    /** Fills the open places %1, %2 and %3 of a pattern. */
    String fill(String pattern) {
        return pattern.replace("%1", first).replace("%2", second).replace("%3", third);
    }
}
