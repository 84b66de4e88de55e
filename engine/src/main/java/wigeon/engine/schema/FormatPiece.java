package wigeon.engine.schema;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;

/** A piece of one of Excel's format codes: a code such as "mm" or "0", or text that stands as it is. */
public record FormatPiece(String text, boolean plain) {
    private static final Pattern PIECE = Pattern.compile(
            "(?is)\"([^\"]*+)\"|\\\\(.)|\\[\\$([^-\\]]*+)[^\\]]*+]|(AM/PM|A/P|y++|m++|d++|h++|s++|e[+-]|.)");

    public static List<FormatPiece> split(String format) {
        return PIECE.matcher(format)
                .results()
                .map(match -> IntStream.rangeClosed(1, match.groupCount())
                        .filter(group -> match.group(group) != null)
                        .mapToObj(group -> new FormatPiece(match.group(group), group < match.groupCount()))
                        .findFirst()
                        .orElseThrow())
                .toList();
    }

    /** The code in small letters; empty for plain text. */
    public String code() {
        return plain ? "" : text.toLowerCase(Locale.ROOT);
    }

    public static Problem unknown(String format, String examples) {
        return new Problem("Wigeon does not know the format " + Words.quoted(format) + " for this value. Write it like "
                + examples + ", with any words in quotation marks of their own.");
    }

    /** Text that Excel shows as it is. */
    static String quoted(String text) {
        return text.isBlank() ? text : '"' + text.replace("\"", "\"\\\"\"") + '"';
    }

    /** Excel refuses a workbook with a long format code. */
    static void requireShort(String text, int longest, String what) {
        if (text.length() > longest
                || text.codePoints().anyMatch(each -> Character.isISOControl(each) || !Character.isDefined(each))) {
            throw new Problem(what + " has at most " + longest + " characters, on one line.");
        }
    }
}
