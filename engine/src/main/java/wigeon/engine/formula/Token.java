package wigeon.engine.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One word or sign of a formula.
 *
 * @param value without its quotation marks or square brackets
 */
public record Token(Kind kind, String value, int start, int end) {
    private static final Set<String> KEYWORDS = Set.of("AND", "OR", "NOT", "TRUE", "FALSE", "MISSING");
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*+");
    private static final Pattern NUMBER = Pattern.compile("(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");
    private static final Pattern SIGN = Pattern.compile("<>|!=|<=|>=|==|[-+*/^%&=<>(),;×÷−]");
    private static final Pattern CALL = Pattern.compile("\\s*+\\(");

    /** What a token is. */
    public enum Kind {
        NUMBER,
        TEXT,
        COLUMN,
        FUNCTION,
        /** An operator, a bracket or a keyword, in its standard spelling. */
        SIGN,
        /** A stray character, or a quotation mark or square bracket that is never closed. */
        UNREADABLE
    }

    /** Splits any text, however broken, so that an editor can colour it while it is typed. */
    public static List<Token> split(String formula) {
        List<Token> tokens = new ArrayList<>();
        int at = 0;
        while (at < formula.length()) {
            char next = formula.charAt(at);
            if (Character.isWhitespace(next) || Character.isSpaceChar(next)) {
                at++;
            } else {
                Token token = read(formula, at);
                tokens.add(token);
                at = token.end;
            }
        }
        return tokens;
    }

    /** How a column is written in a formula: bare if its name is one plain word, otherwise in square brackets. */
    public static String spell(String column) {
        boolean plain = WORD.matcher(column).matches() && !KEYWORDS.contains(column.toUpperCase(Locale.ROOT));
        return plain ? column : "[" + column.replace("]", "]]") + "]";
    }

    public boolean is(String sign) {
        return kind == Kind.SIGN && value.equals(sign);
    }

    private static Token read(String formula, int at) {
        char first = formula.charAt(at);
        int opener = "\"'“‘[".indexOf(first);
        if (opener >= 0) {
            return enclosed(formula, at, "\"'”’]".charAt(opener), first == '[' ? Kind.COLUMN : Kind.TEXT);
        }
        Matcher matcher = NUMBER.matcher(formula).region(at, formula.length());
        if (matcher.lookingAt()) {
            return new Token(Kind.NUMBER, matcher.group(), at, matcher.end());
        }
        if (matcher.usePattern(SIGN).lookingAt()) {
            return new Token(Kind.SIGN, standard(matcher.group()), at, matcher.end());
        }
        if (!matcher.usePattern(WORD).lookingAt()) {
            return new Token(
                    Kind.UNREADABLE,
                    Character.toString(formula.codePointAt(at)),
                    at,
                    formula.offsetByCodePoints(at, 1));
        }
        String word = matcher.group();
        String capitals = word.toUpperCase(Locale.ROOT);
        int end = matcher.end();
        if (KEYWORDS.contains(capitals)) {
            return new Token(Kind.SIGN, capitals, at, end);
        }
        boolean called = CALL.matcher(formula).region(end, formula.length()).lookingAt();
        return new Token(called ? Kind.FUNCTION : Kind.COLUMN, word, at, end);
    }

    /** The closing character stands for itself when doubled. */
    private static Token enclosed(String formula, int start, char closer, Kind kind) {
        StringBuilder value = new StringBuilder();
        int at = start + 1;
        while (at < formula.length()) {
            char next = formula.charAt(at++);
            if (next == closer) {
                if (at == formula.length() || formula.charAt(at) != closer) {
                    return new Token(kind, value.toString(), start, at);
                }
                at++;
            }
            value.append(next);
        }
        return new Token(Kind.UNREADABLE, formula.substring(start), start, formula.length());
    }

    private static String standard(String sign) {
        return switch (sign) {
            case "!=" -> "<>";
            case "==" -> "=";
            case ";" -> ",";
            case "×" -> "*";
            case "÷" -> "/";
            case "−" -> "-";
            default -> sign;
        };
    }
}
