package wigeon.engine.render.script;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites a regular expression of DuckDB's (RE2) so that it matches the same in R's (ICU) or in Polars' (Rust). */
public enum Regex {
    ICU,
    RUST;

    private static final String WORD = "0-9A-Za-z_";
    private static final Map<String, String> CLASSES = Map.ofEntries(
            Map.entry("d", "0-9"),
            Map.entry("w", WORD),
            Map.entry("s", "\\t\\n\\f\\r "),
            Map.entry("alpha", "A-Za-z"),
            Map.entry("alnum", "0-9A-Za-z"),
            Map.entry("digit", "0-9"),
            Map.entry("upper", "A-Z"),
            Map.entry("lower", "a-z"),
            Map.entry("word", WORD),
            Map.entry("xdigit", "0-9A-Fa-f"),
            Map.entry("blank", "\\t "),
            Map.entry("space", "\\t-\\r "),
            Map.entry("punct", "!-/\\:-@\\[-`\\{-~"));
    private static final Pattern TOKEN = Pattern.compile(
            "(?s)\\\\Q.*?(\\\\E|\\z)|\\\\[pPx]\\{[^}]*}|\\\\[pP].|\\\\x..|\\\\.|\\[:\\^?[a-z]+:]|\\(\\?P?<\\w+>"
                    + "|\\(\\?[a-zA-Z-]+[:)]|\\{\\d+(,\\d*)?}|\\[\\^?]?|.");

    public String of(String pattern) {
        StringBuilder written = new StringBuilder();
        boolean inClass = false;
        String flags = "";
        Matcher tokens = TOKEN.matcher(pattern);
        for (int at = 0; at < pattern.length() && tokens.find(at); ) {
            String token = inClass && tokens.group().matches("(?s)([({].*|\\[\\^?]?)")
                    ? tokens.group().substring(0, 1)
                    : tokens.group();
            at += token.length();
            if (token.startsWith("\\")) {
                written.append(escape(token, inClass));
            } else if (inClass) {
                inClass = !token.equals("]");
                written.append(token.length() > 2 ? named(token) : token.replaceAll("[\\[&~:{}$]", "\\\\$0"));
            } else if (token.startsWith("[")) {
                inClass = !token.endsWith(":]");
                written.append(token.replaceFirst("^(\\[\\^?)]", "$1\\\\]").replace(":", "\\:"));
            } else if (token.matches("\\(\\?[a-zA-Z-]+[:)]")) {
                if (this == ICU
                        && !(token.matches("\\(\\?-?i[:)]")
                                || (token.matches("\\(\\?[ims]+\\)") && at == token.length()))) {
                    throw new Inexpressible("Its regular expressions have no " + token + " there.");
                }
                flags += token;
                written.append(this == ICU ? token.replace("m", "md") : token);
            } else {
                written.append(outside(token, flags));
            }
        }
        return written.toString();
    }

    /** For testing all of a text. */
    public String whole(String pattern) {
        return "\\A(?:" + of(pattern) + ")\\z";
    }

    /** For finding each match. ICU alone would also find an empty one straight after another. */
    public String each(String pattern) {
        boolean mayBeEmpty = Pattern.compile("[*?]|\\{0|\\\\[bB]|[|(]\\$|\\|[|)]|\\(\\||^\\||\\|$")
                        .matcher(pattern)
                        .find()
                && !(pattern.startsWith("^") && !pattern.contains("|"));
        return this == ICU && mayBeEmpty ? "(?:" + of(pattern) + ")(?!\\G(?<=[\\s\\S]))" : of(pattern);
    }

    private String outside(String token, String flags) {
        if (token.startsWith("(?")) {
            return "(";
        }
        return switch (token) {
            case "." -> this == ICU && !flags.contains("s") ? "[^\\n]" : token;
            case "$" -> this == ICU && !flags.contains("m") ? "\\z" : token;
            case "{", "}", "]" -> "\\" + token;
            default -> token;
        };
    }

    private static String named(String token) {
        String members = CLASSES.get(token.replaceAll("[^a-z]", ""));
        if (members == null) {
            throw new Inexpressible("Its regular expressions have no " + token + ".");
        }
        return token.contains("^") ? "[^" + members + "]" : members;
    }

    private String escape(String token, boolean inClass) {
        char letter = token.charAt(Math.min(1, token.length() - 1));
        String members = CLASSES.get(String.valueOf(Character.toLowerCase(letter)));
        if (members != null) {
            return Character.isUpperCase(letter) ? "[^" + members + "]" : inClass ? members : "[" + members + "]";
        }
        return switch (letter) {
            case 'Q' -> token.replaceAll("^\\\\Q|\\\\E\\z", "").replaceAll("[\\p{Punct}&&[^<>_]]", "\\\\$0");
            case 'p', 'P' ->
                token.contains("{^")
                        ? (letter == 'p' ? "\\P{" : "\\p{") + token.substring(4)
                        : token.length() == 3 ? "\\" + letter + "{" + token.charAt(2) + "}" : token;
            case 'b' -> this == RUST ? "(?-u:\\b)" : "(?:(?<=[W])(?![W])|(?<![W])(?=[W]))".replace("W", WORD);
            case 'v' -> "\\x0B";
            case '<', '>', '_' -> token.substring(1);
            case 'x', 'A', 'z', 'a', 'f', 'n', 'r', 't' -> token;
            default -> {
                if (Character.isLetterOrDigit(letter)) {
                    throw new Inexpressible("Its regular expressions have no such " + token + " as Wigeon’s.");
                }
                yield token;
            }
        };
    }
}
