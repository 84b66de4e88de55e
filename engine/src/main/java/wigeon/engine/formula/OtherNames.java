package wigeon.engine.formula;

import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import wigeon.engine.words.Words;

/** What to say to someone who calls a function that Wigeon does not have. */
final class OtherNames {
    private static final String TOTALS = "SUM|AVERAGE|MIN|MAX";
    private static final String SUMMARY = "Group and summarise, or a new column of the kind “Group average or total”";

    /** By a pattern for the names. */
    private static final Map<String, String> CARDS = Map.of(
            "[VHX]?LOOKUP|INDEX|X?MATCH|RELATED", "add a Join step, which brings in columns from another table",
            "(SUM|AVERAGE|COUNT|MIN|MAX)IFS?|COUNT(A|BLANK)?|MEDIAN|SUMPRODUCT|SUBTOTAL|STDEV[SP]?|PERCENTILE|QUARTILE",
                    "use " + SUMMARY,
            "RANK", "add a new column of the kind “Rank”",
            "OFFSET|LAG|CUMSUM", "add a new column of the kind “Previous value” or “Running total”",
            "UNIQUE|DISTINCT", "add a Remove duplicates step",
            "FILTER", "add a Filter step",
            "SORT(BY)?|LARGE|SMALL", "add a Sort or a Top rows step",
            "TRANSPOSE|PIVOTBY", "add a Pivot wider or Pivot longer step",
            "VSTACK", "add an Append step",
            "RAND(BETWEEN)?", "add a Random sample step");

    private static final Map<String, String> SYNONYMS = Map.of(
            "AVG|MEAN", "AVERAGE",
            "COALESCE|IFNULL|IFNA|NVL", "IFMISSING",
            "ISNULL|ISNA|ISERROR|ISEMPTY", "ISMISSING",
            "LENGTH|NCHAR", "LEN",
            "REPLACE|GSUB", "SUBSTITUTE",
            "SUBSTR(ING)?", "MID",
            "TEXT(SPLIT|BEFORE|AFTER)", "SPLIT",
            "TEXTJOIN|PASTE", "CONCAT",
            "NOW|CURRENT_DATE", "TODAY",
            "DATEVALUE", "TODATE");

    private OtherNames() {}

    static String unknown(String typed) {
        String name = typed.toUpperCase(Locale.ROOT);
        return "There is no function called " + Words.quoted(typed) + "."
                + matching(CARDS, name)
                        .map(advice -> " A formula works on one row at a time, so " + advice + ".")
                        .or(() -> matching(SYNONYMS, name)
                                .or(() -> nearest(name))
                                .map(near -> " Did you mean " + near + "?"))
                        .orElse("");
    }

    /** For a function such as SUM that is given one column; otherwise nothing. */
    static String acrossRows(String name) {
        return name.matches(TOTALS)
                ? " A formula works on one row at a time. For a whole column, use " + SUMMARY + "."
                : "";
    }

    private static Optional<String> matching(Map<String, String> byPattern, String name) {
        return byPattern.entrySet().stream()
                .filter(entry -> name.matches(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    private static Optional<String> nearest(String name) {
        int tolerated = name.length() > 4 ? 2 : 1;
        return Functions.all().stream()
                .map(FormulaFunction::name)
                .filter(known -> slips(name, known) <= tolerated || (name.length() > 3 && known.startsWith(name)))
                .min(Comparator.comparingInt(known -> slips(name, known)));
    }

    /** How many letters must be added, dropped, changed or swapped with the next to make one word the other. */
    private static int slips(String one, String other) {
        int[][] cost = new int[one.length() + 1][other.length() + 1];
        for (int i = 0; i <= one.length(); i++) {
            for (int j = 0; j <= other.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int changed = cost[i - 1][j - 1] + (one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(changed, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
                if (i > 1
                        && j > 1
                        && one.charAt(i - 1) == other.charAt(j - 2)
                        && one.charAt(i - 2) == other.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[one.length()][other.length()];
    }
}
