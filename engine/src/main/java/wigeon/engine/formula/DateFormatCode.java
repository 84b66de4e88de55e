package wigeon.engine.formula;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;

/** Writes dates and times by one of Excel's format codes, such as {@code d mmm yyyy}. */
final class DateFormatCode {
    private static final Pattern UNKNOWN = Pattern.compile("[0#?\\[*_;@\"]|e.?|a/p|m{5,}");

    private DateFormatCode() {}

    static Expression apply(String format, Expression time) {
        List<FormatPiece> pieces = FormatPiece.split(format);
        List<String> codes = pieces.stream().map(FormatPiece::code).toList();
        if (format.isEmpty() || codes.stream().anyMatch(UNKNOWN.asMatchPredicate())) {
            throw FormatPiece.unknown(format, "\"yyyy-mm-dd\", \"d mmm yyyy\" or \"h:mm AM/PM\"");
        }
        String pattern = IntStream.range(0, pieces.size())
                .mapToObj(index ->
                        specifier(codes, index).orElse(pieces.get(index).text().replace("%", "%%")))
                .collect(Collectors.joining());
        return Operation.FORMAT_TIME.of(time, Literal.of(pattern));
    }

    private static Optional<String> specifier(List<String> codes, int index) {
        String code = codes.get(index);
        int length = code.length();
        String number = length == 1 ? "%-" : "%";
        return Optional.ofNullable(
                switch (code.isEmpty() ? ' ' : code.charAt(0)) {
                    case 'y' -> length > 2 ? "%Y" : "%y";
                    case 'm' -> length > 3 ? "%B" : length == 3 ? "%b" : number + (isMinute(codes, index) ? "M" : "m");
                    case 'd' -> length > 3 ? "%A" : length == 3 ? "%a" : number + "d";
                    case 'h' -> number + (codes.contains("am/pm") ? "I" : "H");
                    case 's' -> number + "S";
                    case 'a' -> length > 1 ? "%p" : null;
                    default -> null;
                });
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
