package wigeon.engine.chart;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;

/** What a column is likely to be for, going by its type and the words in its name. */
enum Meaning {
    LABEL,
    TIME,
    YEAR,
    /** A month, weekday, hour or the like, held as a number. */
    CALENDAR,
    ID,
    /** A number that is meant to be added up. */
    TOTAL,
    MEASURE,
    UNCHARTABLE;

    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Set<String> AVERAGES = Set.of(
            "mean",
            "average",
            "avg",
            "median",
            "percent",
            "rate",
            "per",
            "minimum",
            "maximum",
            "min",
            "max",
            "sd",
            "percentile",
            "distinct");
    private static final Set<String> TOTALS = Set.of("sum", "total", "count", "rows", "filled", "n");
    private static final Set<String> PARTS = Set.of("quarter", "month", "week", "weekday", "day", "hour", "minute");
    private static final Set<String> IDS = Set.of("id", "key", "code", "zip", "postcode", "isbn", "no", "index");

    static Meaning of(Column column) {
        return switch (column.type()) {
            case TEXT, YES_NO -> LABEL;
            case DATE, TIME, DATE_AND_TIME -> TIME;
            case OTHER -> UNCHARTABLE;
            case WHOLE_NUMBER, DECIMAL_NUMBER -> ofNumber(column);
        };
    }

    private static Meaning ofNumber(Column column) {
        List<String> words = WORD_BREAK
                .splitAsStream(column.name())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
        if (words.isEmpty() || !Collections.disjoint(words, AVERAGES)) {
            return MEASURE;
        }
        if (TOTALS.contains(words.get(0))) {
            return TOTAL;
        }
        String last = words.get(words.size() - 1);
        boolean whole = column.type() == ColumnType.WHOLE_NUMBER;
        if ((whole || words.size() == 1) && !Collections.disjoint(words, PARTS)) {
            return CALENDAR;
        }
        if (words.contains("year")) {
            return whole || words.size() == 1 ? YEAR : MEASURE;
        }
        if (IDS.contains(last) && whole) {
            return ID;
        }
        return TOTALS.contains(last) ? TOTAL : MEASURE;
    }

    boolean isMeasure() {
        return this == TOTAL || this == MEASURE;
    }

    boolean isPlain() {
        return this == YEAR || this == CALENDAR || this == ID;
    }
}
