package wigeon.engine.chart;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Window;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;

/** What a column is likely to be for, going by how it was made, or else by its type and the words in its name. */
public enum Meaning {
    LABEL,
    TIME,
    YEAR,
    /** A month, weekday, hour or the like, held as a number. */
    CALENDAR,
    ID,
    /** A number that is meant to be added up. */
    TOTAL,
    /** An average or the like, which cannot be added up or averaged again. */
    STATISTIC,
    MEASURE,
    UNCHARTABLE;

    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})");
    private static final Set<String> AVERAGES = Set.of("mean", "average", "avg", "median", "percentile");
    /** These count only as the first word: "wait_min" is in minutes. */
    private static final Set<String> EXTREMES = Set.of("minimum", "maximum", "min", "max", "sd", "distinct");

    private static final Set<String> RATIOS = Set.of("percent", "rate", "per");
    private static final Set<AggregateFunction> ADDITIVE =
            EnumSet.of(AggregateFunction.SUM, AggregateFunction.COUNT, AggregateFunction.ROWS);
    private static final Set<AggregateFunction> STATISTICS = EnumSet.of(
            AggregateFunction.AVERAGE,
            AggregateFunction.MEDIAN,
            AggregateFunction.PERCENTILE,
            AggregateFunction.MINIMUM,
            AggregateFunction.MAXIMUM,
            AggregateFunction.STANDARD_DEVIATION,
            AggregateFunction.DISTINCT_COUNT);
    private static final Set<String> TOTALS =
            Set.of("sum", "total", "count", "rows", "filled", "n", "amount", "sales", "revenue", "units", "quantity");
    private static final Set<String> PARTS = Set.of("quarter", "month", "week", "weekday", "day", "hour", "minute");
    private static final Set<String> IDS = Set.of("id", "key", "code", "zip", "postcode", "isbn", "no", "index");

    public static Meaning of(Relation rows, Column column) {
        Optional<Expression> figure = ColumnOrigin.of(rows, column)
                .figure()
                .filter(made -> column.type().isNumber());
        if (figure.isEmpty()) {
            return of(column);
        }
        AggregateFunction function =
                (figure.get() instanceof Window window ? window.figure() : (Aggregate) figure.get()).function();
        if (STATISTICS.contains(function)) {
            return STATISTIC;
        }
        if (function == AggregateFunction.ROW_NUMBER || function == AggregateFunction.RANK) {
            return ID;
        }
        return ADDITIVE.contains(function) && figure.get() instanceof Aggregate ? TOTAL : MEASURE;
    }

    public static Meaning of(Column column) {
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
        if (words.isEmpty()) {
            return MEASURE;
        }
        if (!Collections.disjoint(words, AVERAGES) || EXTREMES.contains(words.get(0))) {
            return STATISTIC;
        }
        if (!Collections.disjoint(words, RATIOS) || !Collections.disjoint(words, EXTREMES)) {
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

    public boolean isMeasure() {
        return this == TOTAL || this == STATISTIC || this == MEASURE;
    }

    public boolean isPlain() {
        return this == YEAR || this == CALENDAR || this == ID;
    }
}
