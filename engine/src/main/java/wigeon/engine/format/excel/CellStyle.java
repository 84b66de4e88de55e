package wigeon.engine.format.excel;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import wigeon.engine.format.copy.Spool;
import wigeon.engine.schema.ColumnFormat;

/**
 * What a cell's number means. A workbook stores dates as counts of days, and only their format tells them apart.
 *
 * @param mask for a code, its format's pieces: 0 and # for digits, and literals after a backslash
 * @param currency that of an amount; otherwise empty
 */
record CellStyle(Meaning meaning, List<String> mask, String currency) {
    static final CellStyle NUMBER = of(Meaning.NUMBER);

    /** The day before day 1, once Excel's 29 February 1900, which never was, is past. */
    static final LocalDate DAY_ZERO = LocalDate.of(1899, 12, 30);

    private static final LocalDate DAY_ZERO_1904 = LocalDate.of(1904, 1, 1);
    private static final int FALSE_LEAP_DAY = 60;
    private static final int LAST_DAY = 2_958_465;
    private static final long MILLIS_A_DAY = 86_400_000;
    private static final Pattern ELAPSED = Pattern.compile("\\[(h+|m+|s+)]");
    private static final Pattern PIECE = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[[^]]*]|.", Pattern.DOTALL);
    private static final Pattern CURRENCY =
            Pattern.compile("\\[\\$([^]-]+)|\\[[^]]*]|[_*].|(\\p{Sc}|\\b[A-Z]{3}\\b|\\b(?:kr|zł|Kč)\\b)");

    /** A word with a letter that stands for no part of a date, such as "Standard" or "Uhr". */
    private static final Pattern WORD = Pattern.compile("am/pm|a/p|[a-z]*[cfijklnopqruvwx][a-z]*");

    private static final Set<String> CURRENCY_CODES = Currency.getAvailableCurrencies().stream()
            .map(Currency::getCurrencyCode)
            .collect(Collectors.toSet());
    private static final int FEWEST_IN_CODE = 3;
    private static final Pattern SYMBOL = Pattern.compile("[\\p{L}\\p{Sc}. ]{1,8}");
    private static final ColumnFormat PERCENT = ColumnFormat.Numeric.percent(null);

    enum Meaning {
        NUMBER,
        PERCENT,
        CODE,
        DATE,
        TIME,
        DURATION
    }

    /** The style of each cell format, in the order by which cells refer to them. */
    static List<CellStyle> listed(Xml styles) throws XMLStreamException {
        Map<String, CellStyle> custom = new HashMap<>();
        List<CellStyle> listed = new ArrayList<>();
        while (styles.next()) {
            if (styles.is("numFmts")) {
                while (styles.next("numFmts")) {
                    custom.put(styles.attribute("numFmtId"), ofCode(styles.attribute("formatCode")));
                }
            } else if (styles.is("cellXfs")) {
                while (styles.next("cellXfs")) {
                    if (styles.is("xf")) {
                        String id = styles.attribute("numFmtId");
                        listed.add(custom.getOrDefault(id, ofBuiltIn(id.isEmpty() ? 0 : Integer.parseInt(id))));
                    }
                }
            }
        }
        return listed;
    }

    static CellStyle ofBuiltIn(int id) {
        return of(builtIn(id));
    }

    private static CellStyle of(Meaning meaning) {
        return new CellStyle(meaning, List.of(), "");
    }

    private static Meaning builtIn(int id) {
        return switch (id) {
            case 14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58 -> Meaning.DATE;
            case 71, 72, 73, 74, 77, 81 -> Meaning.DATE;
            case 18, 19, 20, 21, 32, 33, 45, 47, 75, 76, 78, 80 -> Meaning.TIME;

            case 9, 10 -> Meaning.PERCENT;
            case 46, 79 -> Meaning.DURATION;
            default -> Meaning.NUMBER;
        };
    }

    static CellStyle ofCode(String formatCode) {
        List<String> pieces = PIECE.matcher(formatCode)
                .results()
                .map(MatchResult::group)
                .takeWhile(piece -> !piece.equals(";"))
                .toList();
        String section = String.join("", pieces);
        if (ELAPSED.matcher(section.toLowerCase(Locale.ROOT)).find()) {
            return of(Meaning.DURATION);
        }
        String bare = pieces.stream()
                .map(piece -> piece.length() == 1 ? piece : " ")
                .collect(Collectors.joining())
                .toLowerCase(Locale.ROOT);
        // The only digits in the format of a time are the fractions of its seconds.
        if (!bare.replaceAll("s[.,]0+", "").matches("(?s).*([0#?]|general).*")) {
            String letters = WORD.matcher(bare).replaceAll("");
            boolean time = letters.contains("h") || letters.contains("s");
            boolean date = letters.contains("y") || letters.contains("d") || (letters.contains("m") && !time);
            if (date || time) {
                return of(date ? Meaning.DATE : Meaning.TIME);
            }
        }
        if (bare.contains("%")) {
            return of(Meaning.PERCENT);
        }
        String currency = currency(section);
        List<String> mask = mask(pieces);
        return currency.isEmpty() && pads(mask) && bare.matches("[^.,%/?a-z]*")
                ? new CellStyle(Meaning.CODE, mask, "")
                : new CellStyle(Meaning.NUMBER, List.of(), currency);
    }

    private static String currency(String section) {
        return CURRENCY.matcher(
                        section.replaceAll("[\"\\\\]", "").replaceAll("(?<=[0#?])(?=\\pL)|(?<=\\pL)(?=[0#?])", " "))
                .results()
                .flatMap(found -> Stream.of(found.group(1), found.group(2)))
                .filter(Objects::nonNull)
                .filter(name -> !name.matches("[A-Z]{3}") || CURRENCY_CODES.contains(name))
                .findFirst()
                .orElse("")
                .strip();
    }

    private static List<String> mask(List<String> pieces) {
        return pieces.stream()
                .filter(piece -> !piece.matches("(?s)[\\[_*].+"))
                .map(piece ->
                        piece.matches("[0#]") ? piece : piece.startsWith("\\") ? piece : "\\" + piece.replace("\"", ""))
                .toList();
    }

    /** Whether it starts with a zero that has digits after it, and does not end in a unit. */
    private static boolean pads(List<String> mask) {
        List<String> digits =
                mask.stream().filter(piece -> !piece.startsWith("\\")).toList();
        int last = Math.max(mask.lastIndexOf("0"), mask.lastIndexOf("#"));
        return digits.size() > 1
                && digits.get(0).equals("0")
                && !String.join("", mask.subList(last, mask.size())).matches("(?s).*\\pL.*");
    }

    /** Its currency or percent sign. Its decimals are not taken over, since they may hide digits. */
    ColumnFormat format() {
        if (meaning == Meaning.PERCENT) {
            return PERCENT;
        }
        return currency.isEmpty() || !SYMBOL.matcher(currency).matches()
                ? ColumnFormat.NONE
                : ColumnFormat.Numeric.currency(currency);
    }

    /** Whether the cell is text whatever its digits. Two zeros also pad hours and months. */
    boolean isCode() {
        return mask.stream().filter(piece -> !piece.startsWith("\\")).count() >= FEWEST_IN_CODE;
    }

    /** The digits fill the mask from the right, and those left over stand with the first. */
    private String masked(String digits) {
        StringBuilder shown = new StringBuilder();
        int left = digits.length();
        for (int place = mask.size() - 1; place >= 0; place--) {
            if (mask.get(place).startsWith("\\")) {
                shown.insert(0, mask.get(place).substring(1));
            } else {
                int from = place == mask.indexOf("0") ? 0 : Math.max(0, left - 1);
                shown.insert(0, left == 0 ? "0" : digits.substring(from, left));
                left = from;
            }
        }
        return shown.toString();
    }

    /** A cell's stored number as text. Nothing that the format hides, such as a date's time of day, is dropped. */
    String spell(String stored, boolean startsIn1904) {
        if (meaning == Meaning.NUMBER || meaning == Meaning.PERCENT || meaning == Meaning.CODE) {
            String number = number(stored);
            return meaning == Meaning.CODE && isWhole(number) && !number.startsWith("-") ? masked(number) : number;
        }
        double days = Double.parseDouble(stored);
        long millis = Math.round(days * MILLIS_A_DAY);
        if (meaning == Meaning.DURATION && Math.abs(days) <= LAST_DAY) {
            Duration length = Duration.ofMillis(Math.abs(millis));
            return (millis < 0 ? "-" : "")
                    + (length.toHours() < 10 ? "0" : "")
                    + length.toHours()
                    + clock(Math.abs(millis)).substring(2);
        }
        if (!(days >= 0 && days < LAST_DAY + 1)) {
            return number(stored);
        }
        long day = millis / MILLIS_A_DAY;
        if (day == 0 && (meaning == Meaning.TIME || !startsIn1904)) {
            return clock(millis);
        }
        String date = startsIn1904
                ? DAY_ZERO_1904.plusDays(day).toString()
                : day == FALSE_LEAP_DAY
                        ? "1900-02-29"
                        : DAY_ZERO.plusDays(day < FALSE_LEAP_DAY ? day + 1 : day)
                                .toString();
        // Programs often give plain dates a format with a time. If any cell has one, its column keeps them all.
        return millis % MILLIS_A_DAY == 0 ? date : date + " " + clock(millis);
    }

    private static String clock(long millis) {
        return DateTimeFormatter.ISO_LOCAL_TIME.format(LocalTime.ofNanoOfDay(millis % MILLIS_A_DAY * 1_000_000));
    }

    /** Excel stores 1.1 as 1.1000000000000001: the shortest spelling of the same number is the one that was typed. */
    private static String number(String stored) {
        if (isWhole(stored)) {
            return stored;
        }
        double value = Double.parseDouble(stored);
        if (!Double.isFinite(value)) {
            return stored;
        }
        BigDecimal typed = new BigDecimal(stored).round(new MathContext(15));
        return Spool.plain(typed.doubleValue() == value ? typed : BigDecimal.valueOf(value));
    }

    private static boolean isWhole(String text) {
        for (int index = text.startsWith("-") ? 1 : 0; index < text.length(); index++) {
            if (text.charAt(index) < '0' || text.charAt(index) > '9') {
                return false;
            }
        }
        return true;
    }
}
