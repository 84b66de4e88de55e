package wigeon.engine.render.script;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A piece of R or Python, and how tightly it holds together. */
public record Code(String text, Binding binding) {
    private static final Pattern PLACE = Pattern.compile("([$#])(\\d)");
    private static final int WIDTH = 84;

    /** Loosest first. */
    public enum Binding {
        OR,
        AND,
        NOT,
        COMPARISON,
        SUM,
        PRODUCT,
        SIGN,
        CLOSED,
        /** A bare number or text, which Polars does not take for an expression. */
        CONSTANT
    }

    public static Code closed(String text) {
        return new Code(text, Binding.CLOSED);
    }

    /** In brackets, unless it holds together at least so tightly. */
    public String within(Binding least) {
        boolean negative = binding == Binding.CONSTANT && least == Binding.CLOSED && text.startsWith("-");
        return binding.compareTo(least) < 0 || negative ? "(" + text + ")" : text;
    }

    public Code infix(String sign, Binding level, Code right) {
        Binding tighter = Binding.values()[level.ordinal() + 1];
        return new Code(
                within(level == Binding.COMPARISON ? tighter : level) + " " + sign + " " + right.within(tighter),
                level);
    }

    public Code bound(Binding level) {
        return new Code(text, level);
    }

    /**
     * Fills in a template. $1 stands for the first argument, and #1 for the same where a bare constant will do.
     *
     * @param lift makes an expression of what may be a constant
     */
    static Code fill(String template, IntFunction<Code> arguments, UnaryOperator<Code> lift) {
        return closed(PLACE.matcher(template).replaceAll(place -> {
            Code given = arguments.apply(Integer.parseInt(place.group(2)) - 1);
            Code argument = place.group(1).equals("$") ? lift.apply(given) : given;
            boolean alone = template.substring(0, place.start()).matches(".*(\\(|, | = |\\w=|~ )|")
                    && template.substring(place.end()).matches("([,)]| ~).*|");
            return Matcher.quoteReplacement(alone ? argument.text : argument.within(Binding.CLOSED));
        }));
    }

    /** Arguments between brackets: on one line if they fit, and otherwise one below the other. */
    public static String wrapped(String open, List<String> arguments, String close, String indent) {
        String line = open + String.join(", ", arguments) + close;
        if (line.length() <= WIDTH && !line.contains("\n")) {
            return line;
        }
        boolean brief = arguments.size() > 6 && arguments.stream().allMatch(each -> each.length() < 30);
        List<String> lines = new ArrayList<>();
        for (String argument : arguments) {
            int last = lines.size() - 1;
            if (brief && last >= 0 && lines.get(last).length() + argument.length() < WIDTH - 10) {
                lines.set(last, lines.get(last) + ", " + argument);
            } else {
                lines.add(argument);
            }
        }
        return open + "\n" + indented(String.join(",\n", lines), indent) + "\n" + close;
    }

    public static String indented(String text, String indent) {
        return indent + text.replace("\n", "\n" + indent);
    }

    /** A text between double quotes, which both languages spell alike. */
    public static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints()
                .forEach(character -> quoted.append(
                        switch (character) {
                            case '"', '\\' -> "\\" + (char) character;
                            case '\n' -> "\\n";
                            case '\r' -> "\\r";
                            case '\t' -> "\\t";
                            default ->
                                isUnseen(character) ? "\\u%04x".formatted(character) : Character.toString(character);
                        }));
        return quoted.append('"').toString();
    }

    /** On one line, so that none of it can be taken for code. */
    public static String comment(String words) {
        return "# " + words.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ");
    }

    private static boolean isUnseen(int character) {
        return character != ' '
                && Character.isBmpCodePoint(character)
                && (Character.isISOControl(character)
                        || Character.isSpaceChar(character)
                        || Character.getType(character) == Character.FORMAT);
    }
}
