package wigeon.engine.formula;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;

/** A piece of one of Excel's format codes: a code such as "mm" or "0", or text that stands as it is. */
record FormatPiece(String text, boolean plain) {
    private static final Pattern PIECE = Pattern.compile(
            "(?is)\"([^\"]*+)\"|\\\\(.)|\\[\\$([^-\\]]*+)[^\\]]*+]|(AM/PM|A/P|y++|m++|d++|h++|s++|e[+-]|.)");

    static List<FormatPiece> split(String format) {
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
    String code() {
        return plain ? "" : text.toLowerCase(Locale.ROOT);
    }

    static Problem unknown(String format, String examples) {
        return new Problem("Wigeon does not know the format " + Words.quoted(format) + " for this value. Write it like "
                + examples + ", with any words in quotation marks of their own.");
    }
}
