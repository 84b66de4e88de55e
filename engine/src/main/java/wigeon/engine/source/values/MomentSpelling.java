package wigeon.engine.source.values;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import wigeon.engine.sql.Sql;

/** How a column's dates or times are written, as patterns for {@code strptime}. */
public record MomentSpelling(String sqlType, List<String> patterns) implements Spelling {
    static MomentSpelling of(String sqlType, Collection<String> patterns, DateOrder order) {
        // Tried in turn, and %Y would take a two-digit year for the first century.
        Comparator<String> shortYearsFirst = Comparator.comparing(pattern -> !pattern.contains("%y"));
        return new MomentSpelling(
                sqlType,
                patterns.stream()
                        .map(order::fill)
                        .distinct()
                        .sorted(shortYearsFirst)
                        .toList());
    }

    @Override
    public String convert(String text) {
        return Spelling.cast(parsed(text, "strptime"), sqlType);
    }

    private String parsed(String text, String function) {
        if (patterns.stream().allMatch(DatePatterns::isIso)) {
            return text;
        }
        String plain = text;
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
        String regex = patterns.stream().map(DatePatterns::regex).collect(Collectors.joining("|"));
        String exact = sqlType.equals("TIMESTAMP_NS") ? regex.replace("{1,6}", "{1,9}") : regex;
        String parsed = parsed(text, "try_strptime");
        String fits = "regexp_full_match(" + text + ", " + Sql.text(exact) + ") AND TRY_CAST(" + parsed + " AS "
                + sqlType + ") IS NOT NULL";
        boolean dropsTimes = sqlType.equals("DATE") && patterns.stream().anyMatch(DatePatterns::hasTime);
        return dropsTimes
                ? fits + " AND TRY_CAST(" + parsed + " AS TIMESTAMP) = TRY_CAST(" + parsed + " AS DATE)"
                : fits;
    }

    public boolean hasTwoDigitYears() {
        return uses("%y");
    }

    /** Which part comes first in the first of the patterns. */
    public DateOrder order() {
        String pattern = patterns.get(0).replaceFirst("^%[aA]", "").replaceFirst("^[^%]*", "");
        return pattern.startsWith("%d")
                ? DateOrder.DAY_FIRST
                : pattern.matches("%[mbB].*") ? DateOrder.MONTH_FIRST : DateOrder.YEAR_FIRST;
    }

    /** The patterns in letters, such as "dd/mm/yyyy". */
    public String description() {
        return DatePatterns.toLetters(patterns.get(0)) + (patterns.size() > 1 ? " and others" : "");
    }
}
