package wigeon.ui.steps.form;

import java.util.Map;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.Join;
import wigeon.engine.step.change.CleanText;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.Arithmetic;

/** The words that spreadsheets, R, Python and SQL have for the choices in editors' lists. */
public final class Synonyms {
    private static final Map<Object, String> WORDS = Map.ofEntries(
            Map.entry(Statistic.ROWS, "count, n, how many, frequency, tally"),
            Map.entry(Statistic.SUM, "total, add up"),
            Map.entry(Statistic.AVERAGE, "mean, avg"),
            Map.entry(Statistic.MEDIAN, "middle"),
            Map.entry(Statistic.MINIMUM, "min, smallest, lowest, least, earliest"),
            Map.entry(Statistic.MAXIMUM, "max, largest, biggest, highest, greatest, latest"),
            Map.entry(Statistic.FIRST, "opening, initial"),
            Map.entry(Statistic.LAST, "closing, final"),
            Map.entry(Statistic.CORRELATION, "correl, cor, pearson"),
            Map.entry(Statistic.FILLED, "counta, count not missing, not blank"),
            Map.entry(Statistic.DISTINCT, "unique, count distinct, different"),
            Map.entry(Statistic.PERCENTILE, "quantile, quartile"),
            Map.entry(Statistic.STANDARD_DEVIATION, "sd, stdev, stddev, spread"),
            Map.entry(Statistic.PERCENT_OF_ROWS, "%, percentage, share, proportion"),
            Map.entry(Statistic.PERCENT_OF_GROUP, "%, percentage, share, proportion, rate"),
            Map.entry(Operator.IS, "=, ==, equals, equal to, same as, exactly"),
            Map.entry(Operator.IS_NOT, "!=, <>, not equal to, different from, except"),
            Map.entry(Operator.MORE_THAN, ">, greater, greater than, above, over, larger, bigger, higher, later"),
            Map.entry(Operator.AT_LEAST, ">=, greater than or equal to, from, since, minimum"),
            Map.entry(Operator.LESS_THAN, "<, below, under, smaller, lower, fewer, earlier"),
            Map.entry(Operator.AT_MOST, "<=, less than or equal to, up to, until, maximum"),
            Map.entry(Operator.BETWEEN, "range, within"),
            Map.entry(Operator.ONE_OF, "in, any of, list, several"),
            Map.entry(Operator.NONE_OF, "not in, exclude"),
            Map.entry(Operator.CONTAINS, "includes, like, has"),
            Map.entry(Operator.DOES_NOT_CONTAIN, "not like, without, lacks"),
            Map.entry(Operator.STARTS_WITH, "begins with, prefix"),
            Map.entry(Operator.ENDS_WITH, "suffix"),
            Map.entry(Operator.MISSING, "blank, empty, null, na"),
            Map.entry(Operator.NOT_MISSING, "filled, not blank, not empty, not null"),
            Map.entry(Join.Kind.LEFT, "left join, lookup, vlookup"),
            Map.entry(Join.Kind.INNER, "inner join"),
            Map.entry(Join.Kind.FULL, "full outer join"),
            Map.entry(Join.Kind.ONLY_MATCHING, "semi join"),
            Map.entry(Join.Kind.ONLY_UNMATCHED, "anti join"),
            Map.entry(Arithmetic.Sign.PLUS, "add"),
            Map.entry(Arithmetic.Sign.MINUS, "-, subtract"),
            Map.entry(Arithmetic.Sign.TIMES, "*, multiply"),
            Map.entry(Arithmetic.Sign.DIVIDED_BY, "/, ratio"),
            Map.entry(CleanText.Cleaning.TRIM, "trim, strip"),
            Map.entry(CleanText.Cleaning.UPPER, "upper case, uppercase"),
            Map.entry(CleanText.Cleaning.LOWER, "lower case, lowercase"),
            Map.entry(CleanText.Cleaning.SENTENCE, "sentence case"),
            Map.entry(CleanText.Cleaning.PROPER, "proper, title case"),
            Map.entry(ColumnType.TEXT, "string, character"),
            Map.entry(ColumnType.WHOLE_NUMBER, "integer"),
            Map.entry(ColumnType.DECIMAL_NUMBER, "float, double, numeric"),
            Map.entry(ColumnType.YES_NO, "boolean, logical, true, false"),
            Map.entry(ColumnType.DATE_AND_TIME, "timestamp, datetime"));

    private Synonyms() {}

    public static String of(Object choice) {
        return WORDS.getOrDefault(choice, "");
    }
}
