package wigeon.engine.source.values;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.sql.Sql;

/**
 * How a column's dates or times are written, as patterns for {@code strptime}.
 *
 * @param digitOrder the order in those of the patterns that are all digits
 * @param months the number of each month's name that is not English
 * @param latestYear the latest year that two digits stand for, if the user has said
 */
public record MomentSpelling(
        String sqlType,
        List<String> patterns,
        DateOrder digitOrder,
        Map<String, Integer> months,
        @Nullable Integer latestYear)
        implements Spelling {
    static MomentSpelling of(
            String sqlType,
            Collection<String> patterns,
            DateOrder order,
            MomentEvidence seen,
            @Nullable Integer latestYear) {
        // Tried in turn, and %Y would take a two-digit year for the first century.
        Comparator<String> shortYearsFirst = Comparator.comparing(pattern -> !pattern.contains("%y"));
        return new MomentSpelling(
                sqlType,
                patterns.stream()
                        .map(order::fill)
                        .distinct()
                        .sorted(shortYearsFirst)
                        .toList(),
                order,
                seen.localMonths().orElse(Map.of()),
                latestYear);
    }

    @Override
    public String convert(String text) {
        String value = Spelling.cast(parsed(text, "strptime"), sqlType);
        if (latestYear == null || latestYear == TypeChoice.USUAL_LATEST_YEAR || !uses("%y")) {
            return value;
        }
        String shortYears = regex(patterns.stream().filter(pattern -> pattern.contains("%y")));
        return "CASE WHEN year(" + value + ") > " + latestYear + " AND regexp_full_match(" + text + ", "
                + Sql.text(shortYears) + ")\n      THEN " + Spelling.cast(value + " - INTERVAL 100 YEAR", sqlType)
                + "\n      ELSE " + value + " END";
    }

    private static String regex(Stream<String> patterns) {
        return patterns.map(DatePatterns::regex).collect(Collectors.joining("|"));
    }

    /** With a month's number between two # in place of its name. */
    private String numbered(String text) {
        String name = Sql.text("(^|[^\\pL\\pM])(" + String.join("|", months.keySet()) + ")([^\\pL\\pM])");
        String number = months.entrySet().stream()
                .map(month -> " WHEN " + Sql.text(month.getKey()) + " THEN '\\1#" + month.getValue() + "#\\3'")
                .collect(Collectors.joining("", "CASE regexp_extract(" + text + ", " + name + ", 2)", " ELSE '' END"));
        return "regexp_replace(" + text + ", " + name + ", " + number + ")";
    }

    private String parsed(String text, String function) {
        if (patterns.stream().allMatch(DatePatterns::isIso)) {
            return text;
        }
        String plain = months.isEmpty() ? text : numbered(text);
        if (uses(DatePatterns.ZONE_NAME)) {
            plain = "regexp_replace(" + plain + ", ' \\(.*\\)$', '')";
        }
        if (uses(DatePatterns.SHORT_OFFSET)) {
            plain = "regexp_replace(" + plain + ", '((?:GMT|UTC)[-+])(\\d(?::\\d\\d)?)$', '\\10\\2')";
        }
        // Spelled as an offset, UTC does not depend on the zone of the session.
        if (uses("%Z")) {
            plain = "regexp_replace(" + plain + ", '(Z|UTC|GMT)( \\d{4})?$', '+00\\2')";
        }
        List<String> formats = patterns.stream()
                .map(pattern -> pattern.replace("%Z", "%z")
                        .replace(DatePatterns.LOCAL_MONTH, "#%m#")
                        .replace(DatePatterns.SHORT_OFFSET, "%z")
                        .replace(DatePatterns.ZONE_NAME, ""))
                .distinct()
                .toList();
        return function + "(" + plain + ", " + (formats.size() == 1 ? Sql.text(formats.get(0)) : Sql.texts(formats))
                + ")";
    }

    private boolean uses(String part) {
        return patterns.stream().anyMatch(pattern -> pattern.contains(part));
    }

    @Override
    public String fits(String text) {
        String regex = regex(patterns.stream());
        String exact = sqlType.equals("TIMESTAMP_NS") ? regex.replace("{1,6}", "{1,9}") : regex;
        String parsed = parsed(text, "try_strptime");
        String fits = "regexp_full_match(" + text + ", " + Sql.text(exact) + ") AND TRY_CAST(" + parsed + " AS "
                + sqlType + ") IS NOT NULL";
        boolean dropsTimes = sqlType.equals("DATE") && patterns.stream().anyMatch(DatePatterns::hasTime);
        return dropsTimes
                ? fits + " AND TRY_CAST(" + parsed + " AS TIMESTAMP) = TRY_CAST(" + parsed + " AS DATE)"
                : fits;
    }

    /** Whether it has any whose century the user has not stated. */
    public boolean hasTwoDigitYears() {
        return uses("%y") && latestYear == null;
    }

    /** Which part comes first in the first of the patterns. */
    public DateOrder order() {
        String pattern = patterns.get(0).replaceFirst("^%[aA]", "").replaceFirst("^[^%]*", "");
        return pattern.startsWith("%d")
                ? DateOrder.DAY_FIRST
                : pattern.matches("%[mbBL].*") ? DateOrder.MONTH_FIRST : DateOrder.YEAR_FIRST;
    }

    /** The patterns in letters, such as "dd/mm/yyyy". */
    public String description() {
        return DatePatterns.toLetters(patterns.get(0)) + (patterns.size() > 1 ? " and others" : "");
    }
}
