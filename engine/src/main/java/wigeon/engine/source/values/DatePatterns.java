package wigeon.engine.source.values;

import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;

/** Patterns of dates and times: {@code strptime}'s in SQL, and letters such as {@code dd/mm/yyyy} for people. */
final class DatePatterns {
    /** The +1 of GMT+1, which {@code strptime} reads only with a second digit. */
    static final String SHORT_OFFSET = "%o";

    /** The name in brackets that JavaScript adds to an offset. */
    static final String ZONE_NAME = "%v";

    /** A month’s name in another language than English. */
    static final String LOCAL_MONTH = "%L";

    private static final Pattern PIECE = Pattern.compile("%?.");
    private static final Pattern LETTERS = Pattern.compile("am/pm|([a-z])\\1*|.", Pattern.CASE_INSENSITIVE);
    private static final Pattern CASTABLE =
            Pattern.compile("%Y-%m-%d([T ]%H:%M(:%S(\\.%[fn])?(%z|%Z)?)?)?|%H:%M(:%S(\\.%f)?)?");
    private static final Map<String, Part> PARTS = Map.ofEntries(
            Map.entry("%Y", new Part("yyyy", "\\d{4}")),
            Map.entry("%y", new Part("yy", "\\d\\d")),
            Map.entry("%m", new Part("mm", "\\d\\d?")),
            Map.entry("%b", new Part("mmm", "[A-Za-z]{3}")),
            Map.entry("%B", new Part("mmmm", "[A-Za-z]+")),
            Map.entry(LOCAL_MONTH, new Part("mmmm", "[\\pL\\pM]+")),
            Map.entry("%d", new Part("dd", "\\d\\d?")),
            Map.entry("%a", new Part("ddd", "[A-Za-z]{3}")),
            Map.entry("%A", new Part("dddd", "[A-Za-z]+")),
            Map.entry("%H", new Part("hh", "\\d\\d?")),
            Map.entry("%I", new Part("hh", "\\d\\d?")),
            Map.entry("%M", new Part("mm", "\\d\\d")),
            Map.entry("%S", new Part("ss", "\\d\\d")),
            Map.entry("%f", new Part("fff", "\\d{1,6}")),
            Map.entry("%n", new Part("fff", "\\d{1,6}0*")),
            Map.entry("%p", new Part("am/pm", "[AaPp][Mm]")),
            Map.entry("%z", new Part("+hh:mm", "[-+]\\d\\d(:?\\d\\d)?")),
            Map.entry(SHORT_OFFSET, new Part("+h", "[-+]\\d(:\\d\\d)?")),
            Map.entry(ZONE_NAME, new Part("", " \\([^()]*\\)")),
            Map.entry("%Z", new Part("Z", "(Z|UTC|GMT)")));

    private DatePatterns() {}

    private record Part(String letters, String regex) {}

    static boolean hasDate(String pattern) {
        return pattern.contains("%Y") || pattern.contains("%y") || pattern.contains("%3");
    }

    static boolean hasTime(String pattern) {
        return pattern.contains("%H") || pattern.contains("%I");
    }

    static boolean hasOffset(String pattern) {
        return pattern.contains("%z") || pattern.contains("%Z") || pattern.contains(SHORT_OFFSET);
    }

    /** Whether a plain cast reads it. */
    static boolean isIso(String pattern) {
        return CASTABLE.matcher(pattern).matches();
    }

    /** What a value must match; {@code strptime} alone would read 22 as a four-digit year. */
    static String regex(String pattern) {
        return spell(pattern, Part::regex, literal -> literal.replaceAll("[\\\\.\\[\\]{}()*+?^$|]", "\\\\$0"));
    }

    static String toLetters(String pattern) {
        return spell(pattern, Part::letters, literal -> literal);
    }

    private static String spell(String pattern, Function<Part, String> ofPart, UnaryOperator<String> ofLiteral) {
        return PIECE.matcher(pattern)
                .results()
                .map(MatchResult::group)
                .map(piece -> PARTS.containsKey(piece) ? ofPart.apply(PARTS.get(piece)) : ofLiteral.apply(piece))
                .collect(Collectors.joining());
    }

    /** As in a spreadsheet, mm means minutes after hours and the month elsewhere. */
    static String fromLetters(String letters) {
        boolean twelveHours = letters.toLowerCase(Locale.ROOT).contains("am/pm");
        StringBuilder pattern = new StringBuilder();
        String previous = "";
        for (String piece : LETTERS.matcher(letters.strip())
                .results()
                .map(MatchResult::group)
                .toList()) {
            String part = switch (piece.toLowerCase(Locale.ROOT)) {
                case "yyyy" -> "%Y";
                case "yy" -> "%y";
                case "m", "mm" -> hasTime(previous) ? "%M" : "%m";
                case "mmm" -> "%b";
                case "mmmm" -> "%B";
                case "d", "dd" -> "%d";
                case "ddd" -> "%a";
                case "dddd" -> "%A";
                case "h", "hh" -> twelveHours ? "%I" : "%H";
                case "s", "ss" -> "%S";
                case "f", "fff" -> "%f";
                case "am/pm" -> "%p";
                case "%" -> throw unusable(letters);
                default -> piece;
            };
            previous = part.startsWith("%") ? part : previous;
            pattern.append(part);
        }
        if (!hasDate(pattern.toString()) && !hasTime(pattern.toString())) {
            throw unusable(letters);
        }
        return pattern.toString();
    }

    private static Problem unusable(String letters) {
        return new Problem(
                Words.quoted(letters)
                        + " is not a date pattern. Write one with a year or an hour, such as dd.mm.yyyy, mmm yyyy or yyyymmdd hh:mm.");
    }
}
