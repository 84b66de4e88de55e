package wigeon.engine.format.excel;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import wigeon.engine.format.copy.Spool;

/**
 * What a cell's number means. A workbook stores dates as counts of days, and only their format tells them apart.
 *
 * @param digits for a code, how many digits it is padded to with zeros
 */
record CellStyle(Meaning meaning, int digits) {
    static final CellStyle NUMBER = new CellStyle(Meaning.NUMBER, 0);
    /** The day before day 1, once Excel's 29 February 1900, which never was, is past. */
    static final LocalDate DAY_ZERO = LocalDate.of(1899, 12, 30);

    private static final LocalDate DAY_ZERO_1904 = LocalDate.of(1904, 1, 1);
    private static final int FALSE_LEAP_DAY = 60;
    private static final int LAST_DAY = 2_958_465;
    private static final long MILLIS_A_DAY = 86_400_000;
    private static final Pattern ELAPSED = Pattern.compile("\\[(h+|m+|s+)]");
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[[^]]*]|general|am/pm|a/p");

    enum Meaning {
        NUMBER,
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
        return new CellStyle(builtIn(id), 0);
    }

    private static Meaning builtIn(int id) {
        return switch (id) {
            case 14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58 -> Meaning.DATE;
            case 18, 19, 20, 21, 32, 33, 45, 47 -> Meaning.TIME;

            case 46 -> Meaning.DURATION;
            default -> Meaning.NUMBER;
        };
    }

    static CellStyle ofCode(String formatCode) {
        String code = formatCode.toLowerCase(Locale.ROOT);
        if (code.matches("0{2,20}")) {
            return new CellStyle(Meaning.CODE, code.length());
        }
        if (ELAPSED.matcher(code).find()) {
            return new CellStyle(Meaning.DURATION, 0);
        }
        String letters = LITERALS.matcher(code).replaceAll("").split(";", -1)[0];
        boolean time = letters.contains("h") || letters.contains("s");
        boolean date = letters.contains("y") || letters.contains("d") || (letters.contains("m") && !time);
        if (letters.contains("#") || (!date && !time)) {
            return NUMBER;
        }
        return new CellStyle(date ? Meaning.DATE : Meaning.TIME, 0);
    }

    /** A cell's stored number as text. Nothing that the format hides, such as a date's time of day, is dropped. */
    String spell(String stored, boolean startsIn1904) {
        if (meaning == Meaning.NUMBER || meaning == Meaning.CODE) {
            String number = number(stored);
            return number.length() < digits && isWhole(number) && number.charAt(0) != '-'
                    ? "0".repeat(digits - number.length()) + number
                    : number;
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
