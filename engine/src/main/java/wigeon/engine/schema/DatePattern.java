package wigeon.engine.schema;

import java.time.LocalDateTime;
import java.time.format.TextStyle;
import java.time.temporal.IsoFields;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.problem.Problem;

/** One of Excel's format codes for dates and times, such as {@code d mmm yyyy}. Names are in English. */
public final class DatePattern {
    private static final Pattern UNKNOWN = Pattern.compile("[0#?\\[*_;@\"]|e.?|a/p|m{5,}");
    private static final String QUARTER = "%q";

    /** A piece, and its specifier for {@code strftime} unless it is plain text. */
    private record Part(FormatPiece piece, @Nullable String specifier) {}

    private final List<Part> parts;

    private DatePattern(String format, boolean quarters) {
        List<FormatPiece> pieces = FormatPiece.split(format);
        List<String> codes = pieces.stream().map(FormatPiece::code).toList();
        if (format.isEmpty() || codes.stream().anyMatch(UNKNOWN.asMatchPredicate())) {
            throw unknown(format);
        }
        parts = IntStream.range(0, pieces.size())
                .mapToObj(index -> new Part(
                        pieces.get(index),
                        quarters && pieces.get(index).equals(new FormatPiece("q", false))
                                ? QUARTER
                                : specifier(codes, index)))
                .toList();
    }

    /** The same pattern for {@code strftime}. */
    public static String strftime(String format) {
        return new DatePattern(format, false)
                .parts.stream()
                        .map(part -> Objects.requireNonNullElse(
                                part.specifier, part.piece.text().replace("%", "%%")))
                        .collect(Collectors.joining());
    }

    /** A small q is the quarter, for which Excel has no code. */
    static DatePattern withQuarters(String format) {
        return new DatePattern(format, true);
    }

    static Problem unknown(String format) {
        return FormatPiece.unknown(format, "\"yyyy-mm-dd\", \"d mmm yyyy\" or \"h:mm AM/PM\"");
    }

    boolean hasFields() {
        return parts.stream().anyMatch(part -> part.specifier != null);
    }

    /** Whether it has a specifier with one of these letters. */
    boolean has(String letters) {
        return parts.stream().anyMatch(part -> part.specifier != null && letters.indexOf(letter(part.specifier)) >= 0);
    }

    String text(LocalDateTime time) {
        return parts.stream()
                .map(part -> part.specifier == null ? part.piece.text() : field(part.specifier, time))
                .collect(Collectors.joining());
    }

    /** The code under which Excel shows a time of that quarter alike. */
    String excelCode(int quarter) {
        StringBuilder code = new StringBuilder();
        StringBuilder plain = new StringBuilder();
        for (Part part : parts) {
            if (part.specifier == null) {
                plain.append(part.piece.text());
            } else if (part.specifier.equals(QUARTER)) {
                plain.append(quarter);
            } else {
                code.append(FormatPiece.quoted(plain.toString()))
                        .append(part.specifier.equals("%p") ? "AM/PM" : part.piece.code());
                plain.setLength(0);
            }
        }
        return code + FormatPiece.quoted(plain.toString());
    }

    private static String field(String specifier, LocalDateTime time) {
        int width = specifier.contains("-") ? 1 : 2;
        return switch (letter(specifier)) {
            case 'Y' -> padded(time.getYear(), 4);
            case 'y' -> padded(time.getYear() % 100, 2);
            case 'q' -> padded(time.get(IsoFields.QUARTER_OF_YEAR), 1);
            case 'm' -> padded(time.getMonthValue(), width);
            case 'b' -> time.getMonth().getDisplayName(TextStyle.SHORT, Locale.US);
            case 'B' -> time.getMonth().getDisplayName(TextStyle.FULL, Locale.US);
            case 'd' -> padded(time.getDayOfMonth(), width);
            case 'a' -> time.getDayOfWeek().getDisplayName(TextStyle.SHORT, Locale.US);
            case 'A' -> time.getDayOfWeek().getDisplayName(TextStyle.FULL, Locale.US);
            case 'H' -> padded(time.getHour(), width);
            case 'I' -> padded((time.getHour() + 11) % 12 + 1, width);
            case 'M' -> padded(time.getMinute(), width);
            case 'S' -> padded(time.getSecond(), width);
            case 'p' -> time.getHour() < 12 ? "AM" : "PM";
            default -> throw new IllegalArgumentException(specifier);
        };
    }

    private static char letter(String specifier) {
        return specifier.charAt(specifier.length() - 1);
    }

    private static String padded(int number, int width) {
        String digits = Integer.toString(number);
        return "0".repeat(Math.max(0, width - digits.length())) + digits;
    }

    private static @Nullable String specifier(List<String> codes, int index) {
        String code = codes.get(index);
        int length = code.length();
        String number = length == 1 ? "%-" : "%";
        return switch (code.isEmpty() ? ' ' : code.charAt(0)) {
            case 'y' -> length > 2 ? "%Y" : "%y";
            case 'm' -> length > 3 ? "%B" : length == 3 ? "%b" : number + (isMinute(codes, index) ? "M" : "m");
            case 'd' -> length > 3 ? "%A" : length == 3 ? "%a" : number + "d";
            case 'h' -> number + (codes.contains("am/pm") ? "I" : "H");
            case 's' -> number + "S";
            case 'a' -> length > 1 ? "%p" : null;
            default -> null;
        };
    }

    /** "m" is the minute after an hour or before a second, and otherwise the month. */
    private static boolean isMinute(List<String> codes, int index) {
        Predicate<String> isPart = code -> code.matches("[ymdhs]+");
        return codes.subList(0, index).stream()
                        .filter(isPart)
                        .reduce("", (earlier, later) -> later)
                        .startsWith("h")
                || codes.stream()
                        .skip(index + 1L)
                        .filter(isPart)
                        .findFirst()
                        .orElse("")
                        .startsWith("s");
    }
}
