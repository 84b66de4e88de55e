package wigeon.engine.source.values;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.DataType;

/** How a column's numbers are written, under each of the two decimal marks until one is ruled out. */
final class NumberEvidence {
    private static final Pattern INFINITY = Pattern.compile("[-+]?inf(inity)?", Pattern.CASE_INSENSITIVE);
    private static final Pattern DASH_FOR_ZERO = Pattern.compile("\\p{Sc} *-|- +\\p{Sc}");
    private static final Pattern EXPONENT = Pattern.compile("[eE][-+]?[0-9]{1,3}");
    private static final Pattern NETWORK_ADDRESS =
            Pattern.compile("(25[0-5]|2[0-4]\\d|1?\\d?\\d)(\\.(25[0-5]|2[0-4]\\d|1\\d\\d)){3}");
    private static final String DECORATIONS = Affixes.SPACES + "'’−–()+";
    private static final int LONGEST = 400;

    private static final int PHONE_DIGITS = 7;
    private static final int GROUPED_CODE_DIGITS = 9;

    final Digits point = new Digits();
    final Digits comma = new Digits();
    final SortedSet<String> units = new TreeSet<>();
    final TwinNumbers twins = new TwinNumbers();
    private final transient Map<String, Affixes> knownAffixes = new HashMap<>();
    String decorations = "";
    /** A value that means one number with a decimal point and another with a decimal comma. */
    String twoWayExample = "";

    /** A value that only a decimal comma makes a number. */
    String commaExample = "";

    boolean trailingMinus;
    boolean dashForZero;
    private long count;
    private long twoWayPoints;
    private long withUnit;
    private long accounting;
    private long groupedLikeCodes;
    private long addresses;
    private int fewestGroupedDigits = Integer.MAX_VALUE;
    private boolean twoWayZero;
    private boolean negative;
    private boolean codes;
    private boolean exponents;
    private boolean infinities;
    private boolean surelyMeasured;

    /** The quick way for the usual number: digits with an optional minus and one mark. False leaves no trace. */
    boolean addPlain(byte[] bytes, int start, int end) {
        int first = bytes[start] == '-' ? start + 1 : start;
        int markAt = -1;
        long mantissa = 0;
        for (int at = first; at < end; at++) {
            int digit = bytes[at] - '0';
            if (digit >= 0 && digit <= 9) {
                mantissa = mantissa * 10 + digit;
            } else if (markAt < 0 && (bytes[at] == '.' || bytes[at] == ',')) {
                markAt = at;
            } else {
                return false;
            }
        }
        int whole = (markAt < 0 ? end : markAt) - first;
        int scale = markAt < 0 ? 0 : end - markAt - 1;
        if (whole == 0
                || whole + scale > DataType.NARROW_DIGITS
                || markAt == end - 1
                || (whole > 1 && bytes[first] == '0')) {
            return false;
        }
        if (markAt < 0) {
            point.add(mantissa, whole, 0);
            comma.add(mantissa, whole, 0);
        } else {
            Digits marked = bytes[markAt] == '.' ? point : comma;
            Digits other = bytes[markAt] == '.' ? comma : point;
            if (other.possible && scale == 3 && whole <= 3 && bytes[first] != '0') {
                return false;
            }
            if (bytes[markAt] == ',' && point.possible) {
                commaExample = new String(bytes, start, end - start, StandardCharsets.UTF_8);
            }
            other.possible = false;
            marked.fraction = true;
            marked.add(mantissa, whole, scale);
            twins.add(mantissa, scale);
        }
        negative |= first > start;
        count++;
        return true;
    }

    /** False if the text is no number under either mark. */
    boolean add(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && !Numeral.isDigit(text.charAt(start))) {
            start++;
        }
        if (start == end || end > LONGEST) {
            return addInfinity(text) || addDashForZero(text);
        }
        while (!Numeral.isDigit(text.charAt(end - 1))) {
            end--;
        }
        start -= start > 0 && (text.charAt(start - 1) == '.' || text.charAt(start - 1) == ',') ? 1 : 0;
        end += text.startsWith(".", end) ? 1 : 0;
        Affixes affixes = affixes(text.substring(0, start) + "#" + text.substring(end));
        if (affixes == null || !addDigits(text.substring(start, end), affixes, text)) {
            return false;
        }
        count++;
        accounting += affixes.accounting() ? 1 : 0;
        trailingMinus |= affixes.accounting() && text.indexOf('(') < 0;
        if (!affixes.unit().isEmpty()) {
            units.add(affixes.unit());
            withUnit++;
        }
        decorate(text);
        return true;
    }

    private boolean addInfinity(String text) {
        boolean infinite = INFINITY.matcher(text).matches();
        infinities |= infinite;
        surelyMeasured |= infinite;
        return infinite;
    }

    /** A spreadsheet's accounting format writes zero as a dash beside the currency sign. */
    private boolean addDashForZero(String text) {
        boolean zero = DASH_FOR_ZERO.matcher(text).matches() && add(text.replace('-', '0'));
        dashForZero |= zero;
        return zero;
    }

    private @Nullable Affixes affixes(String outline) {
        return outline.length() == 1
                ? Affixes.NONE
                : knownAffixes.computeIfAbsent(
                        outline, unknown -> Affixes.of(unknown).orElse(null));
    }

    private boolean addDigits(String core, Affixes affixes, String text) {
        int exponentAt = Math.max(core.indexOf('e'), core.indexOf('E'));
        String digits = exponentAt < 0 ? core : core.substring(0, exponentAt);
        Numeral withPoint = Numeral.of(digits, DecimalMark.POINT);
        Numeral withComma = Numeral.of(digits, DecimalMark.COMMA);
        if (exponentAt >= 0) {
            withPoint = withPoint != null && withPoint.grouping() == 0 ? withPoint : null;
            withComma = withComma != null && withComma.grouping() == 0 ? withComma : null;
        }
        Numeral either = withPoint != null ? withPoint : withComma;
        if (either == null || (exponentAt >= 0 && !fitsDouble(either, core.substring(exponentAt)))) {
            return false;
        }
        codes |= either.hasLeadingZero()
                || (affixes.plus() && !either.hasMark() && either.wholeDigits() >= PHONE_DIGITS);
        exponents |= exponentAt >= 0;
        surelyMeasured |= exponentAt >= 0 && !Numeral.isDigit(core.charAt(exponentAt + 1));
        String exponent = exponentAt < 0 ? "" : core.substring(exponentAt);
        commaExample = withPoint == null && point.possible ? text : commaExample;
        note(point, withPoint, exponent);
        note(comma, withComma, exponent);
        if (withPoint != null && withComma != null && withPoint.scale() != withComma.scale()) {
            twoWayExample = twoWayExample.isEmpty() ? text : twoWayExample;
            twoWayPoints += withPoint.hasMark() ? 1 : 0;
            twoWayZero |= digits.endsWith("0");
        }
        if ((either.grouping() == ' ' || either.grouping() == '.')
                && !either.hasMark()
                && affixes.equals(Affixes.NONE)) {
            groupedLikeCodes++;
            addresses += either.wholeDigits() > GROUPED_CODE_DIGITS
                            && NETWORK_ADDRESS.matcher(text).matches()
                    ? 1
                    : 0;
            fewestGroupedDigits = Math.min(fewestGroupedDigits, either.wholeDigits());
        }
        return true;
    }

    private static boolean fitsDouble(Numeral numeral, String exponent) {
        if (!EXPONENT.matcher(exponent).matches()) {
            return false;
        }
        int power = Integer.parseInt(exponent.substring(1)) - numeral.scale();
        if (Math.abs(power) + numeral.digits().length() < Double.MAX_EXPONENT / 4) {
            return true;
        }
        double value = Double.parseDouble(numeral.digits() + "e" + power);
        return Double.isFinite(value) && value != 0;
    }

    private static void note(Digits digits, @Nullable Numeral numeral, String exponent) {
        if (numeral == null) {
            digits.possible = false;
            return;
        }
        digits.fraction |= numeral.hasMark();
        digits.grouped += numeral.grouping() == ',' || numeral.grouping() == '.' ? 1 : 0;
        if (exponent.isEmpty()) {
            digits.add(numeral.digits(), numeral.scale());
        } else {
            digits.add(new BigDecimal(numeral.digits() + exponent).scaleByPowerOfTen(-numeral.scale()));
        }
    }

    private void decorate(String text) {
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            boolean ofExponent = character == '+' && at > 0 && Character.toLowerCase(text.charAt(at - 1)) == 'e';
            if (!Numeral.isDigit(character)
                    && !ofExponent
                    && DECORATIONS.indexOf(character) >= 0
                    && decorations.indexOf(character) < 0) {
                decorations += character;
            }
        }
    }

    void merge(NumberEvidence later) {
        point.merge(later.point);
        comma.merge(later.comma);
        units.addAll(later.units);
        decorate(later.decorations);
        twoWayExample = twoWayExample.isEmpty() ? later.twoWayExample : twoWayExample;
        commaExample = commaExample.isEmpty() ? later.commaExample : commaExample;
        twins.merge(later.twins);
        twoWayZero |= later.twoWayZero;
        negative |= later.negative;
        trailingMinus |= later.trailingMinus;
        dashForZero |= later.dashForZero;
        count += later.count;
        twoWayPoints += later.twoWayPoints;
        withUnit += later.withUnit;
        accounting += later.accounting;
        groupedLikeCodes += later.groupedLikeCodes;
        addresses += later.addresses;
        fewestGroupedDigits = Math.min(fewestGroupedDigits, later.fewestGroupedDigits);
        codes |= later.codes;
        exponents |= later.exponents;
        infinities |= later.infinities;
        surelyMeasured |= later.surelyMeasured;
    }

    long count() {
        return count;
    }

    Digits under(DecimalMark mark) {
        return mark == DecimalMark.POINT ? point : comma;
    }

    List<DecimalMark> possibleMarks() {
        return Stream.of(DecimalMark.values())
                .filter(mark -> under(mark).possible)
                .toList();
    }

    /** Whether nearly all are like 1.234, so that a few like 1,5 may be slips and prove nothing about the rest. */
    boolean hasFewDecimalCommas() {
        return comma.fraction && twoWayPoints > 9 * (count - twoWayPoints);
    }

    /** Whether some have an exponent or are infinite. */
    boolean isFloating() {
        return exponents || infinities;
    }

    /** The plainest type that loses nothing; empty if none does. */
    Optional<String> sqlType(DecimalMark mark, boolean asDecimal) {
        return sqlType(under(mark), asDecimal);
    }

    Optional<String> sqlType(Digits digits, boolean asDecimal) {
        return infinities ? digits.floatingType() : digits.sqlType(exponents, asDecimal);
    }

    /** Whether some are written as no code or list is. */
    boolean isSignedOrFloating() {
        return negative || isFloating();
    }

    boolean hasCurrency() {
        return !units.isEmpty() && !units.contains("%");
    }

    /** Prices seldom have three decimals, and a program that writes 990 would not write 1.990 for 1.99. */
    boolean pointsLookLikeThousands() {
        return twoWayPoints > 0 && (hasCurrency() || (twoWayZero && twoWayPoints < count));
    }

    /** For a column of text, about which no notice quotes them. */
    void forgetExamples() {
        twoWayExample = "";
        commaExample = "";
        twins.found = List.of();
    }

    /** Whether a value has a leading zero or is a phone number, which settles that the column is text. */
    boolean hasCodes() {
        return codes;
    }

    /** Whether the values as a whole look like 1E5 and 2E3, like 612 345 678 and 698 765 432, or like 10.100.200.150. */
    boolean looksLikeCodes(DecimalMark mark) {
        Digits digits = under(mark);
        boolean oneLength =
                fewestGroupedDigits == digits.mostWholeDigits() && fewestGroupedDigits >= GROUPED_CODE_DIGITS;
        return (exponents && !surelyMeasured && !digits.fraction)
                || (groupedLikeCodes == count && oneLength)
                || addresses == count;
    }

    /** Whether dropping signs would make unlike things alike: $5 and €5, 5% and 0.05, or the years 1999- and 2004. */
    boolean hasUnclearSigns(DecimalMark mark) {
        Digits digits = under(mark);
        boolean amounts = digits.fraction || digits.grouped > 0 || !units.isEmpty();
        boolean years = trailingMinus && digits.mostWholeDigits() == 4;
        return units.size() > 1
                || (units.contains("%") && withUnit < count)
                || (!amounts && (accounting == count || years));
    }
}
