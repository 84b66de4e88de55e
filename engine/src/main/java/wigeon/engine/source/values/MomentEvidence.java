package wigeon.engine.source.values;

import java.nio.charset.StandardCharsets;
import java.time.Month;
import java.time.Year;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import wigeon.engine.schema.Column;
import wigeon.engine.words.MonthNames;

/** How a column's dates and times are written. */
final class MomentEvidence {
    private static final int MOST_PATTERNS = 24;
    private static final int MOST_MONTH_WORDS = 100;
    private static final int NEAR_YEARS = 10;
    private static final int EARLIEST_NANOSECOND_YEAR = 1678;
    private static final int LATEST_NANOSECOND_YEAR = 2261;
    private static final String ISO_OUTLINE = "0000-00-00 00:00:00";
    private static final int ISO_DATE_LENGTH = 10;

    final SortedSet<String> patterns = new TreeSet<>();
    private final transient MomentParser parser = new MomentParser();
    private transient String latestPattern = "";
    /** The length of the latest value, if it was a plain ISO date or date and time. */
    private transient int isoLength;

    /** A value whose meaning depends on the order of day and month. */
    String twoWayExample = "";

    /** The names of months that are not English, each with the latest day beside it. */
    private final Map<String, Integer> monthWords = new TreeMap<>();

    /** The two digits that occur as the last part of a date, and as the first of such a date in digits. */
    private final SortedSet<Integer> shortLasts = new TreeSet<>();

    private final SortedSet<Integer> shortFirsts = new TreeSet<>();
    private int orders = DateOrder.ANY;
    private long count;
    private boolean nanoseconds;
    private boolean farYears;

    boolean add(byte[] bytes, int start, int end) {
        if (end - start == isoLength && isUsualIso(bytes, start)) {
            count++;
            return true;
        }
        if (!parser.parse(bytes, start, end)) {
            return false;
        }
        if (!parser.localMonth.isEmpty()) {
            if (monthWords.size() >= MOST_MONTH_WORDS && !monthWords.containsKey(parser.localMonth)) {
                return false;
            }
            monthWords.merge(parser.localMonth, parser.localDay, Math::max);
        }
        if (!latestPattern.contentEquals(parser.pattern)) {
            String pattern = parser.pattern.toString();
            if (patterns.size() >= MOST_PATTERNS && !patterns.contains(pattern)) {
                return false;
            }
            patterns.add(pattern);
            latestPattern = pattern;
            isoLength = pattern.equals("%Y-%m-%d")
                    ? ISO_DATE_LENGTH
                    : pattern.equals("%Y-%m-%d %H:%M:%S") ? ISO_OUTLINE.length() : 0;
        }
        count++;
        if (parser.shortLast >= 0) {
            shortLasts.add(parser.shortLast);
        }
        if (parser.shortFirst >= 0) {
            shortFirsts.add(parser.shortFirst);
        }
        orders &= parser.orders;
        nanoseconds |= parser.nanoseconds;
        farYears |= parser.year < EARLIEST_NANOSECOND_YEAR || parser.year > LATEST_NANOSECOND_YEAR;
        if (parser.orderMatters && twoWayExample.isEmpty()) {
            twoWayExample = new String(bytes, start, end - start, StandardCharsets.UTF_8);
        }
        return true;
    }

    /** The quick way for what large files mostly hold. */
    private boolean isUsualIso(byte[] bytes, int start) {
        for (int place = 0; place < isoLength; place++) {
            char expected = ISO_OUTLINE.charAt(place);
            if (expected == '0' ? !Numeral.isDigit(bytes[start + place]) : bytes[start + place] != expected) {
                return false;
            }
        }
        int century = pair(bytes, start);
        return (century == 19 || century == 20)
                && MomentParser.exists(
                        century * 100 + pair(bytes, start + 2), pair(bytes, start + 5), pair(bytes, start + 8))
                && (isoLength == ISO_DATE_LENGTH
                        || (pair(bytes, start + 11) < 24
                                && pair(bytes, start + 14) < 60
                                && pair(bytes, start + 17) < 60));
    }

    private static int pair(byte[] bytes, int at) {
        return (bytes[at] - '0') * 10 + bytes[at + 1] - '0';
    }

    void merge(MomentEvidence later) {
        patterns.addAll(later.patterns);
        twoWayExample = twoWayExample.isEmpty() ? later.twoWayExample : twoWayExample;
        later.monthWords.forEach((word, day) -> monthWords.merge(word, day, Math::max));
        shortLasts.addAll(later.shortLasts);
        shortFirsts.addAll(later.shortFirsts);
        orders &= later.orders;
        count += later.count;
        nanoseconds |= later.nanoseconds;
        farYears |= later.farYears;
    }

    /** The latest that a two-digit year would be, if that is far in the future. */
    OptionalInt farYear(DateOrder order) {
        int near = Year.now(ZoneOffset.UTC).getValue() + NEAR_YEARS;
        return (order == DateOrder.YEAR_FIRST ? shortFirsts : shortLasts)
                .stream()
                        .mapToInt(MomentParser::fullYear)
                        .filter(year -> year > near)
                        .max();
    }

    /** Whether they are like 22.02.18: with dots, the day comes first unless the last part is the one that varies more. */
    boolean looksDayFirst() {
        return possibleOrders().equals(List.of(DateOrder.DAY_FIRST, DateOrder.YEAR_FIRST))
                && patterns.stream().allMatch(pattern -> pattern.startsWith("%1."))
                && shortLasts.size() <= shortFirsts.size();
    }

    /** The number of each month's name that is not English; empty unless the names are of one language and leave no doubt. */
    Optional<Map<String, Integer>> localMonths() {
        if (monthWords.isEmpty()) {
            return Optional.of(Map.of());
        }
        List<Map<String, Month>> readings = MonthNames.readings(monthWords.keySet()).stream()
                .filter(reading -> reading.entrySet().stream()
                        .allMatch(name -> monthWords.getOrDefault(name.getKey(), 0)
                                <= name.getValue().maxLength()))
                .toList();
        if (readings.size() != 1) {
            return Optional.empty();
        }
        Map<String, Integer> numbers = new TreeMap<>();
        readings.get(0).forEach((word, month) -> numbers.put(word, month.getValue()));
        return Optional.of(numbers);
    }

    boolean isTooFine() {
        return nanoseconds && (farYears || patterns.stream().allMatch(DatePatterns::hasOffset));
    }

    long count() {
        return count;
    }

    List<DateOrder> possibleOrders() {
        return DateOrder.among(orders);
    }

    /** The type that holds them all; empty where times with and without a date, or an offset, are mixed. */
    Optional<String> sqlType() {
        if (patterns.stream().noneMatch(DatePatterns::hasDate)) {
            return Optional.of("TIME");
        }
        boolean offsets = patterns.stream().anyMatch(DatePatterns::hasOffset);
        if (localMonths().isEmpty()
                || !patterns.stream()
                        .allMatch(pattern ->
                                DatePatterns.hasDate(pattern) && DatePatterns.hasOffset(pattern) == offsets)) {
            return Optional.empty();
        }
        if (nanoseconds) {
            return offsets || farYears ? Optional.empty() : Optional.of("TIMESTAMP_NS");
        }
        if (offsets) {
            return Optional.of(Column.INSTANT);
        }
        return Optional.of(patterns.stream().anyMatch(DatePatterns::hasTime) ? "TIMESTAMP" : "DATE");
    }
}
