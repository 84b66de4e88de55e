package wigeon.engine.source.values;

import java.nio.charset.StandardCharsets;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.Year;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import wigeon.engine.words.MonthNames;

/**
 * Recognises one date, time or both, and spells out its pattern for {@code strptime}. Where the order of day and month
 * is open, the pattern has the places that {@link DateOrder} fills.
 */
final class MomentParser {
    private static final List<String> MONTHS =
            Stream.of(Month.values()).map(Month::name).toList();
    private static final List<String> WEEKDAYS =
            Stream.of(DayOfWeek.values()).map(DayOfWeek::name).toList();
    private static final List<String> ORDINALS = List.of("st", "nd", "rd", "th", "er");
    private static final int LONGEST = 96;

    /** A word, and what must follow it in a date with the day first, the month first or the year first. */
    private static final Pattern LOCAL_MONTH =
            Pattern.compile("(\\pL[\\pL\\pM]{2,})[.,]?[-/ ](del? )?\\d\\d?(\\d\\d)?(\\D.*)?");

    private static final List<String> BEFORE_YEAR = List.of(", ", ". ", ".-", "., ", " de ", " del ");

    /** The word for "year" that follows it in Russian, Bulgarian, Ukrainian and Polish. */
    private static final List<String> YEAR_WORDS = List.of(" г.", " р.", " r.");

    /** Thai dates name the same months, and count years from 543 BC. */
    private static final int LATEST_LOCAL_YEAR = 2200;

    /** Between a date and its time; of two that start alike, the longer comes first. */
    private static final List<String> JOINTS = List.of("T", " at ", " um ", " - ", "  ", " ", ", ");

    /** These count only before a time with seconds: 2024-01-13-05:00 has an offset, and Jan 13 10:11:12 no year. */
    private static final List<String> TIGHT_JOINTS = List.of(":", "-", "_");

    /** What browsers and macOS put before AM and PM. */
    private static final String NARROW_SPACE = "\u202F";

    final StringBuilder pattern = new StringBuilder();
    /** The orders under which the date exists. */
    int orders;

    boolean orderMatters;
    boolean nanoseconds;
    int year;

    /** The month's name if it is not English, and the day beside it. */
    String localMonth = "";

    int localDay;

    /** A two-digit year in the last place, or -1. */
    int shortLast;

    /** A number in the first place that could be a two-digit year, or -1. */
    int shortFirst;

    private byte[] bytes = {};
    private int at;
    private int end;
    private int digits;

    boolean parse(byte[] text, int start, int stop) {
        bytes = text;
        at = start;
        end = stop;
        pattern.setLength(0);
        orders = DateOrder.ANY;
        orderMatters = false;
        nanoseconds = false;
        year = 2000;
        localMonth = "";
        shortLast = -1;
        shortFirst = -1;
        if (stop - start > LONGEST) {
            return false;
        }
        number();
        boolean timeAlone = digits > 0 && peek() == ':';
        at = start;
        if (timeAlone) {
            return time() && at == end && !nanoseconds;
        }
        return date() && (at == end || (timeAfterDate() && (at == end || offset()) && at == end));
    }

    private boolean timeAfterDate() {
        return takeAny(JOINTS)
                ? time()
                : pattern.indexOf(" ") < 0 && takeAny(TIGHT_JOINTS) && time() && pattern.indexOf("%S") >= 0;
    }

    private boolean date() {
        if (name(WEEKDAYS, "%a", "%A") > 0 && !take(", ") && !take(" ")) {
            return false;
        }
        int month =
                month(end - at > "mmm d, yyyy".length() - 1 && endsInYear() && bytes[end - ", yyyy".length()] == ',');
        if (month > 0) {
            int day = take(". ") || take("  ") || separator() ? part("%d", 1, 2) : -1;
            takeAny(ORDINALS);
            boolean separated = take(", ") || separator();
            boolean timeFirst = separated && at + 2 < end && bytes[at + 2] == ':' && endsInYear();
            return timeFirst ? timeThenYear(month, day) : namedDate(month, day, separated);
        }
        int first = number();
        int firstDigits = digits;
        if (firstDigits == 4) {
            return yearFirst(first);
        }
        if (firstDigits == 0 || firstDigits > 2) {
            return false;
        }
        int place = pattern.length();
        pattern.append("%d");
        int separator = peek();
        takeAny(ORDINALS);
        boolean separated = take(". ") || take(" de ") || separator();
        month = month(separated);
        if (month > 0) {
            boolean dated = namedDate(month, first, !separated || takeAny(BEFORE_YEAR) || separator());
            for (int index = 0; dated && !localMonth.isEmpty() && index < YEAR_WORDS.size(); index++) {
                takeWide(YEAR_WORDS.get(index));
            }
            return dated;
        }
        pattern.setCharAt(place + 1, '1');
        return separated && separator != ' ' && inDigits(first, firstDigits, separator);
    }

    private boolean endsInYear() {
        return bytes[end - " yyyy".length()] == ' ' && Numeral.isDigit(bytes[end - "yyyy".length()]);
    }

    /** As Unix writes it: Sat Jan 13 10:11:12 2024, with any offset before the year. */
    private boolean timeThenYear(int month, int day) {
        int stop = end;
        end -= " yyyy".length();
        boolean timed = time()
                && (at == end || (offset() && Character.toLowerCase(pattern.charAt(pattern.length() - 1)) == 'z'))
                && at == end;
        end = stop;
        return timed && namedDate(month, day, take(" ")) && at == end;
    }

    private boolean yearFirst(int value) {
        year = value;
        pattern.append("%Y");
        int start = at;
        int separator = peek();
        if (separator < 0 && at < end) {
            int month = takeWide("年") ? part("%m", 1, 2) : -1;
            int day = takeWide("月") ? part("%d", 1, 2) : -1;
            return takeWide("日") && exists(year, month, day);
        }
        if (take(". ")) {
            int named = month(true);
            int month = named > 0 ? named : part("%m", 1, 2);
            int day = take(". ") || (named > 0 && take(" ")) ? part("%d", 1, 2) : -1;
            take(".");
            return existsAsNamed(month, day);
        }
        if (separator == ' ' || !separator()) {
            return false;
        }
        int month = name(MONTHS, "%b", "%B");
        month = month > 0 ? month : part("%m", 1, 2);
        int day = peek() == separator && separator() ? part("%d", 1, 2) : -1;
        // 4711-1-2 is a part number.
        boolean plausible = at - start >= "-mm-dd".length() || (year >= 1800 && year <= 2200);
        return plausible && exists(year, month, day);
    }

    private boolean namedDate(int month, int day, boolean separated) {
        int value = number();
        pattern.append(digits == 4 ? "%Y" : "%y");
        year = digits == 4 ? value : fullYear(value);
        shortLast = digits == 2 ? value : -1;
        // Among so many languages many a short word is a month, as in "2 set 10".
        boolean phrase = pattern.indexOf(DatePatterns.LOCAL_MONTH + " %y") >= 0;
        return separated && !phrase && (digits == 4 || digits == 2) && existsAsNamed(month, day);
    }

    private boolean existsAsNamed(int month, int day) {
        localDay = day;
        return exists(year, month, day) && (localMonth.isEmpty() || year <= LATEST_LOCAL_YEAR);
    }

    /** The number of the month whose name is next, or 0. Of several that a name can mean, the longest. */
    private int month(boolean anyLanguage) {
        int english = name(MONTHS, "%b", "%B");
        if (english > 0 || !anyLanguage || at == end || (bytes[at] >= 0 && bytes[at] < 'A')) {
            return english;
        }
        Matcher local = LOCAL_MONTH.matcher(new String(bytes, at, end - at, StandardCharsets.UTF_8));
        Optional<Month> month = local.matches()
                ? MonthNames.meanings(local.group(1)).stream().max(Comparator.comparing(Month::maxLength))
                : Optional.empty();
        if (month.isPresent()) {
            localMonth = local.group(1);
            at += localMonth.getBytes(StandardCharsets.UTF_8).length;
            pattern.append(DatePatterns.LOCAL_MONTH);
        }
        return month.map(Month::getValue).orElse(0);
    }

    private boolean inDigits(int first, int firstDigits, int separator) {
        int second = part("%2", 1, 2);
        boolean padded = firstDigits == 2 && digits == 2;
        if (peek() != separator || !(take(". ") || separator())) {
            return false;
        }
        int third = number();
        // 1.2.10 is a version and 12-3-14 a code.
        boolean shortYear = digits == 2 && (padded || separator == '/');
        if (digits != 4 && !shortYear) {
            return false;
        }
        pattern.append(shortYear ? "%3" : "%Y");
        year = shortYear ? fullYear(third) : third;
        shortLast = shortYear ? third : -1;
        shortFirst = shortYear ? first : -1;
        orders = (exists(year, second, first) ? DateOrder.DAY_FIRST.bit() : 0)
                | (exists(year, first, second) ? DateOrder.MONTH_FIRST.bit() : 0)
                | (shortYear && padded && exists(fullYear(first), second, third) ? DateOrder.YEAR_FIRST.bit() : 0);
        orderMatters = first != second || shortYear;
        return orders != 0 && year >= 1000;
    }

    private boolean time() {
        int place = pattern.length();
        int hour = part("%H", 1, 2);
        // After a date, 18.36.00 is a time, but 18.36 may be any number.
        boolean dotted = peek() == '.';
        String mark = dotted ? "." : ":";
        int minute = take(mark) ? part("%M", 2, 2) : -1;
        boolean hasSeconds = take(mark);
        if (dotted && !hasSeconds) {
            return false;
        }
        int second = hasSeconds ? part("%S", 2, 2) : 0;
        if (hour < 0 || hour > 23 || minute < 0 || minute > 59 || second < 0 || second > 59) {
            return false;
        }
        if (hasSeconds && (take(".") || take(","))) {
            int fraction = part("%f", 1, 9);
            if (fraction < 0) {
                return false;
            }
            if (digits > 6) {
                nanoseconds = fraction % (int) Math.pow(10, digits - 6) != 0;
                pattern.setCharAt(pattern.length() - 1, 'n');
            }
        }
        int beforeGap = at;
        int patternBeforeGap = pattern.length();
        if (!take(" ")) {
            takeWide(NARROW_SPACE);
        }
        if (spells(at, "AM", 2) || spells(at, "PM", 2)) {
            at += 2;
            pattern.append("%p").setCharAt(place + 1, 'I');
            return hour >= 1 && hour <= 12;
        }
        at = beforeGap;
        pattern.setLength(patternBeforeGap);
        return true;
    }

    private boolean offset() {
        take(" ");
        int start = at;
        boolean named = skip("UTC") || skip("GMT");
        if (named ? at == end : skip("Z")) {
            pattern.append("%Z");
            return true;
        }
        if (named) {
            pattern.append(bytes[start] == 'U' ? "UTC" : "GMT");
        }
        if (!skip("+") && !skip("-")) {
            return false;
        }
        int hours = number();
        pattern.append(digits == 1 ? DatePatterns.SHORT_OFFSET : "%z");
        if (digits == 4) {
            skipZoneName();
            return hours / 100 <= 15 && hours % 100 < 60;
        }
        return (digits == 2 || (digits == 1 && named)) && hours <= 15 && (!skip(":") || (number() < 60 && digits == 2));
    }

    private void skipZoneName() {
        if (bytes[end - 1] == ')' && skip(" (")) {
            while (peek() != '(' && peek() != ')') {
                at++;
            }
            skip(")");
            pattern.append(DatePatterns.ZONE_NAME);
        }
    }

    /** The position in the list, from 1, of the English name or its first three letters; 0 if none is next. */
    private int name(List<String> names, String shortPattern, String longPattern) {
        int length = 0;
        while (at + length < end && bytes[at + length] >= 'A') {
            length++;
        }
        // Março only starts like Mar.
        boolean whole = at + length == end || bytes[at + length] >= 0;
        for (int index = 0; whole && length >= 3 && index < names.size(); index++) {
            String name = names.get(index);
            boolean sept = length == 4 && name.equals(Month.SEPTEMBER.name()) && bytes[at + 3] == 't';
            if ((length == 3 || sept || length == name.length()) && spells(at, name, length)) {
                at += length;
                pattern.append(sept ? shortPattern + "t" : length == 3 ? shortPattern : longPattern);
                return index + 1;
            }
        }
        return 0;
    }

    private boolean spells(int from, String capitals, int length) {
        for (int place = 0; place < length; place++) {
            if (from + place >= end || (bytes[from + place] & ~0x20) != capitals.charAt(place)) {
                return false;
            }
        }
        return true;
    }

    private int part(String placeholder, int fewestDigits, int mostDigits) {
        int value = number();
        pattern.append(placeholder);
        return digits >= fewestDigits && digits <= mostDigits ? value : -1;
    }

    private int number() {
        int value = 0;
        for (digits = 0; Numeral.isDigit(peek()); digits++) {
            value = value * 10 + bytes[at++] - '0';
        }
        return value;
    }

    private boolean separator() {
        return take("-") || take("/") || take(".") || take(" ");
    }

    private boolean takeAny(List<String> literals) {
        for (String literal : literals) {
            if (take(literal)) {
                return true;
            }
        }
        return false;
    }

    /** Takes a literal that need not be ASCII. */
    private boolean takeWide(String literal) {
        if (at == end || (bytes[at] >= 0 && bytes[at] != literal.charAt(0))) {
            return false;
        }
        byte[] wanted = literal.getBytes(StandardCharsets.UTF_8);
        boolean found = Arrays.equals(bytes, at, Math.min(end, at + wanted.length), wanted, 0, wanted.length);
        at += found ? wanted.length : 0;
        pattern.append(found ? literal : "");
        return found;
    }

    private boolean take(String literal) {
        boolean found = skip(literal);
        if (found) {
            pattern.append(literal);
        }
        return found;
    }

    private boolean skip(String literal) {
        for (int place = 0; place < literal.length(); place++) {
            if (at + place >= end || bytes[at + place] != literal.charAt(place)) {
                return false;
            }
        }
        at += literal.length();
        return true;
    }

    private int peek() {
        return at < end ? bytes[at] : -1;
    }

    /** As {@code strptime} reads a two-digit year. */
    static int fullYear(int twoDigits) {
        return twoDigits + (twoDigits >= 69 ? 1900 : 2000);
    }

    static boolean exists(int year, int month, int day) {
        return year >= 1
                && month >= 1
                && month <= 12
                && day >= 1
                && (day <= 28 || day <= Month.of(month).length(Year.isLeap(year)));
    }
}
