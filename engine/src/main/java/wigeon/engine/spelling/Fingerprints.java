package wigeon.engine.spelling;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import wigeon.engine.expression.Cleanups;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Operation;

/** What is left of a text without its capitals, spaces, accents and punctuation. */
public final class Fingerprints {
    private static final String NO_LETTER = "[^\\p{L}\\p{M}\\p{N}]+";
    private static final Pattern NO_LETTERS = Pattern.compile(NO_LETTER);
    private static final Pattern ACCENTS = Pattern.compile("[\\x{300}-\\x{36F}]+");
    private static final Pattern SILENT = Pattern.compile("['’`´\\p{Cf}]");

    /** Signs that bear meaning stay: C++ is not C#, A- is not A, and 1.5 is neither 15 nor -1.5. */
    private static final Pattern WORD = Pattern.compile(
            "(?:(?<![\\p{L}\\p{N}])[-.](?=\\d))?"
                    + "[\\p{L}\\p{M}\\p{N}\\p{S}#%*]++(?:(?<=\\d)[\\s\\p{P}]+\\d[\\p{L}\\p{M}\\p{N}\\p{S}#%*]*+)*+(?:-\\s*\\z)?");

    private static final Map<String, String> LETTERS =
            Map.of("ß", "ss", "ø", "o", "æ", "ae", "œ", "oe", "ł", "l", "đ", "d", "ı", "i", "ς", "σ");

    private Fingerprints() {}

    /** The words, in small letters without accents. Spellings with the same words, run together, are the same. */
    static List<String> words(String text) {
        String plain = SILENT.matcher(folded(text, Normalizer.Form.NFKD)).replaceAll("");
        for (Map.Entry<String, String> letter : LETTERS.entrySet()) {
            plain = plain.replace(letter.getKey(), letter.getValue());
        }
        return WORD.matcher(plain).results().map(MatchResult::group).toList();
    }

    /** A rougher fingerprint, of letters and digits alone, which a query can work out too. */
    public static String letters(String text) {
        String plain = Normalizer.normalize(folded(text, Normalizer.Form.NFD), Normalizer.Form.NFC);
        return NO_LETTERS.matcher(plain).replaceAll("");
    }

    public static Expression letters(Expression text) {
        return Cleanups.replaceMatches(Operation.LOWER.of(Operation.WITHOUT_ACCENTS.of(text)), NO_LETTER, "");
    }

    private static String folded(String text, Normalizer.Form form) {
        return ACCENTS.matcher(Normalizer.normalize(text, form)).replaceAll("").toLowerCase(Locale.ROOT);
    }
}
