package wigeon.engine.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Cleanups;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.FormatPiece;

/** Writes numbers by one of Excel's format codes, such as {@code £#,##0.00;(£#,##0.00)}. */
final class NumberFormatCode {
    private static final Pattern DIGITS = Pattern.compile("([#0,]*?)(,*)(?:(\\.)(0*)(#*)(,*))?");
    private static final Pattern UNKNOWN = Pattern.compile("[?\\[*_/@\"]|[ymdhs]+|e.?|a.+");
    private static final Expression ZERO = Literal.of(0);
    private static final int MOST_PLACES = 20;

    private final String format;

    private NumberFormatCode(String format) {
        this.format = format;
    }

    /** Up to three sections between semicolons are for positive numbers, negative ones and zero. */
    static Expression apply(String format, Expression given) {
        if (format.equalsIgnoreCase("General") || format.equals("@")) {
            return given.asText();
        }
        List<List<FormatPiece>> sections = new ArrayList<>(List.of(new ArrayList<>()));
        for (FormatPiece piece : FormatPiece.split(format)) {
            if (piece.code().equals(";")) {
                sections.add(new ArrayList<>());
            } else {
                sections.get(sections.size() - 1).add(piece);
            }
        }
        NumberFormatCode code = new NumberFormatCode(format);
        Expression number = Operation.FINITE.of(given);
        Expression positive = code.section(sections.get(0), number, sections.size() == 1);
        List<Expression> tests = new ArrayList<>(List.of(Operation.IS_MISSING.of(number)));
        List<Expression> values = new ArrayList<>(List.of(Literal.MISSING));
        for (int index = 1; index < Math.min(3, sections.size()); index++) {
            tests.add((index == 1 ? Operation.LESS : Operation.EQUAL).of(number, ZERO));
            values.add(code.section(sections.get(index), number, false));
        }
        values.add(positive);
        return Case.of(tests, values);
    }

    private Expression section(List<FormatPiece> pieces, Expression number, boolean signed) {
        List<Integer> places = IntStream.range(0, pieces.size())
                .filter(index -> pieces.get(index).code().matches("[#0]"))
                .boxed()
                .toList();
        if (pieces.stream().map(FormatPiece::code).anyMatch(UNKNOWN.asMatchPredicate())) {
            throw unknown();
        }
        if (places.isEmpty()) {
            return Literal.of(text(pieces));
        }
        int first = places.get(0);
        first -= first > 0 && pieces.get(first - 1).code().equals(".") ? 1 : 0;
        int end = places.get(places.size() - 1) + 1;
        while (end < pieces.size() && pieces.get(end).code().matches("[,.]")) {
            end++;
        }
        Matcher digits = DIGITS.matcher(text(pieces.subList(first, end)));
        if (!digits.matches()) {
            throw unknown();
        }
        int percents =
                (int) pieces.stream().filter(piece -> piece.code().equals("%")).count();
        int shift = 2 * percents - 3 * (digits.group(2).length() + length(digits.group(6)));
        int mostPlaces = length(digits.group(4)) + length(digits.group(5));
        if (mostPlaces > MOST_PLACES) {
            throw unknown();
        }
        Expression scaled = shift == 0 ? number : Operation.MULTIPLY.of(number, Literals.number("1e" + shift));
        Expression rounded = Operation.ROUND.of(scaled, Literal.of(mostPlaces));
        List<Expression> parts = new ArrayList<>();
        if (signed) {
            parts.add(Case.when(Operation.LESS.of(rounded, ZERO), Literal.of("-")));
        }
        parts.add(Literal.of(text(pieces.subList(0, first))));
        parts.addAll(written(Operation.FIXED_POINT.of(Operation.ABSOLUTE.of(rounded), Literal.of(mostPlaces)), digits));
        parts.add(Literal.of(text(pieces.subList(end, pieces.size()))));
        parts.removeIf(Literal.of("")::equals);
        return Operation.CONCATENATE.of(parts);
    }

    /** The digits before the point, then the point and those after it. */
    private static List<Expression> written(Expression fixed, Matcher digits) {
        String wholeCode = digits.group(1).replace(",", "");
        int fewest = wholeCode.contains("0") ? wholeCode.length() - wholeCode.indexOf('0') : 0;
        Expression whole = Cleanups.replaceMatches(
                Operation.CONCATENATE.of(Literal.of("0".repeat(fewest)), fixed),
                "^0*(\\d{" + fewest + ",})(\\..*)?$",
                "\\1");
        List<Expression> parts =
                new ArrayList<>(List.of(digits.group(1).contains(",") ? Operation.GROUP_DIGITS.of(whole) : whole));
        if (digits.group(3) != null) {
            parts.add(Literal.of("."));
            parts.add(Cleanups.replaceMatches(fixed, "^\\d*\\.?(\\d{" + length(digits.group(4)) + "}\\d*?)0*$", "\\1"));
        }
        return parts;
    }

    private static int length(@Nullable String group) {
        return group == null ? 0 : group.length();
    }

    private static String text(List<FormatPiece> pieces) {
        return pieces.stream().map(FormatPiece::text).collect(Collectors.joining());
    }

    private Problem unknown() {
        return FormatPiece.unknown(format, "\"0.00\", \"#,##0\", \"0.0%\" or \"00000\"");
    }
}
