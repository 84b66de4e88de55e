package wigeon.engine.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import wigeon.engine.expression.Calculations;
import wigeon.engine.expression.Comparisons;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Parameter;
import wigeon.engine.expression.Reference;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.words.Words;

/** Reads a formula as an expression. */
public final class Formula {
    static final int DEEPEST_NESTING = 40;
    static final int LONGEST = 10_000;
    /** Written out in full. DuckDB takes seconds to plan so many, and cannot be cancelled meanwhile. */
    public static final int MOST_PARTS = 20_000;

    private static final int LONGEST_CHAIN = 200;
    private static final List<List<String>> LOOSEST_FIRST = List.of(
            List.of("OR"),
            List.of("AND"),
            List.of("=", "<>", "<", "<=", ">", ">="),
            List.of("&"),
            List.of("+", "-"),
            List.of("*", "/"));
    private static final int COMPARISONS = 2;

    private final List<Token> tokens;
    private final Function<String, Column> columns;
    private int position;
    private int depth;
    private int chained;

    private Formula(List<Token> tokens, Function<String, Column> columns) {
        this.tokens = tokens;
        this.columns = columns;
    }

    /** Throws a {@link FormulaError} for whatever is wrong, except that {@code columns} reports unknown names itself. */
    public static Expression parse(String text, Function<String, Column> columns) {
        if (text.length() > LONGEST) {
            throw new FormulaError(
                    "A formula can have at most " + Words.count(LONGEST, "character")
                            + ". Split it over several steps.",
                    LONGEST,
                    text.length());
        }
        Formula formula = new Formula(Token.split(text), columns);
        formula.accept("=");
        Expression value = formula.expression();
        if (formula.position < formula.tokens.size()) {
            throw formula.unexpected("an operator such as + or &");
        }
        return value.type().equals(DataType.NONE) ? value.asText() : value;
    }

    /** The formula with each column's name changed, and the rest of it as it was typed. */
    public static String renamed(String text, UnaryOperator<String> rename) {
        StringBuilder result = new StringBuilder();
        int copied = 0;
        for (Token token : Token.split(text)) {
            if (token.kind() == Token.Kind.COLUMN
                    && !rename.apply(token.value()).equals(token.value())) {
                String name = rename.apply(token.value());
                boolean bracketed =
                        text.charAt(token.start()) == '[' && Token.spell(name).equals(name);
                result.append(text, copied, token.start()).append(bracketed ? "[" + name + "]" : Token.spell(name));
                copied = token.end();
            }
        }
        return result.append(text, copied, text.length()).toString();
    }

    private Expression expression() {
        return nested(() -> binary(0));
    }

    private Expression nested(Supplier<Expression> inner) {
        if (++depth > DEEPEST_NESTING) {
            throw marked(
                    "This formula is nested more than " + DEEPEST_NESTING + " deep. Split it over several steps.",
                    position - 1);
        }
        Expression value = inner.get();
        depth--;
        return value;
    }

    private Expression binary(int level) {
        if (level == LOOSEST_FIRST.size()) {
            return signed();
        }
        int first = position;
        if (level == COMPARISONS && accept("NOT")) {
            Expression test = nested(() -> binary(COMPARISONS));
            return built(first, () -> Operation.NOT.of(Parameter.TEST.accept(test, "NOT")));
        }
        Expression result = binary(level + 1);
        while (position < tokens.size() && LOOSEST_FIRST.get(level).stream().anyMatch(tokens.get(position)::is)) {
            countOperator();
            String sign = tokens.get(position++).value();
            Expression left = result;
            Expression right = binary(level + 1);
            result = built(first, () -> apply(sign, left, right));
        }
        return result;
    }

    private void countOperator() {
        if (++chained > LONGEST_CHAIN) {
            throw marked(
                    "This formula has more than " + LONGEST_CHAIN + " operators. Split it over several steps.",
                    Math.min(position, tokens.size() - 1));
        }
    }

    private static Expression apply(String sign, Expression left, Expression right) {
        return switch (sign) {
            case "+" -> Calculations.plus(left, right);
            case "-" -> Calculations.minus(left, right);
            case "*" -> Calculations.times(left, right);
            case "/" -> Calculations.dividedBy(left, right);
            case "&" -> Operation.CONCATENATE.of(left, right);
            case "AND", "OR" -> Functions.find(sign).orElseThrow().call(List.of(left, right));
            case "<>" -> Operation.NOT.of(compared(Operation.EQUAL, left, right));
            case "<" -> compared(Operation.LESS, left, right);
            case "<=" -> compared(Operation.AT_MOST, left, right);
            case ">" -> compared(Operation.MORE, left, right);
            case ">=" -> compared(Operation.AT_LEAST, left, right);
            default -> compared(Operation.EQUAL, left, right);
        };
    }

    private static Expression compared(Operation sign, Expression left, Expression right) {
        if (left.type().equals(DataType.NONE) || right.type().equals(DataType.NONE)) {
            throw new Problem("Nothing can be compared with MISSING. Use ISMISSING(…) instead.");
        }
        return Comparisons.of(sign, left, right);
    }

    private Expression signed() {
        int first = position;
        if (accept("-")) {
            Expression number = nested(this::signed);
            return built(first, () -> Calculations.negated(number));
        }
        if (accept("+")) {
            return nested(this::signed);
        }
        Expression base = operand();
        while (accept("%")) {
            countOperator();
            Expression number = base;
            base = built(first, () -> Calculations.percent(number));
        }
        if (!accept("^")) {
            return base;
        }
        Expression exponent = nested(this::signed);
        List<Expression> both = List.of(base, exponent);
        return built(first, () -> Functions.find("POWER").orElseThrow().call(both));
    }

    private Expression operand() {
        int first = position;
        if (accept("(")) {
            Expression inner = expression();
            expect(")", "a closing bracket");
            return inner;
        }
        if (accept("MISSING")) {
            return Literal.MISSING;
        }
        if (accept("TRUE") || accept("FALSE")) {
            return tokens.get(first).is("TRUE") ? Literal.YES : Literal.NO;
        }
        if (position == tokens.size()) {
            throw unexpected("a value");
        }
        Token token = tokens.get(position);
        boolean call = token.kind() == Token.Kind.FUNCTION || token.is("AND") || token.is("OR");
        if (!call && (token.kind() == Token.Kind.SIGN || token.kind() == Token.Kind.UNREADABLE)) {
            throw unexpected("a value");
        }
        position++;
        if (call) {
            return call(first, token.value());
        }
        if (token.kind() == Token.Kind.COLUMN) {
            return new Reference(columns.apply(token.value()));
        }
        return built(
                first,
                () -> token.kind() == Token.Kind.TEXT ? Literal.of(token.value()) : Literals.number(token.value()));
    }

    private Expression call(int first, String name) {
        FormulaFunction function = Functions.find(name).orElseThrow(() -> marked(OtherNames.unknown(name), first));
        expect("(", "an opening bracket");
        List<Expression> arguments = new ArrayList<>();
        if (!accept(")")) {
            do {
                arguments.add(expression());
            } while (accept(","));
            expect(")", "a comma or a closing bracket");
        }
        return built(first, () -> function.call(arguments));
    }

    /** Builds the part that began at token {@code first} and ends here, and marks it if that fails. */
    private Expression built(int first, Supplier<Expression> part) {
        try {
            Expression value = part.get();
            if (value.parts().count() > MOST_PARTS) {
                throw new Problem("This formula is too complicated. Split it over several steps.");
            }
            return value;
        } catch (Problem problem) {
            throw new FormulaError(
                    problem.getMessage(),
                    tokens.get(first).start(),
                    tokens.get(position - 1).end());
        }
    }

    private boolean accept(String sign) {
        boolean found = position < tokens.size() && tokens.get(position).is(sign);
        position += found ? 1 : 0;
        return found;
    }

    private void expect(String sign, String description) {
        if (!accept(sign)) {
            throw unexpected(description);
        }
    }

    private FormulaError unexpected(String wanted) {
        if (position == tokens.size()) {
            String message = "The formula ends where it needs " + wanted + ".";
            return tokens.isEmpty() ? new FormulaError(message, 0, 0) : marked(message, position - 1);
        }
        Token token = tokens.get(position);
        if (token.kind() == Token.Kind.UNREADABLE
                && "\"'“‘[".indexOf(token.value().charAt(0)) >= 0) {
            return marked(
                    "This " + (token.value().startsWith("[") ? "square bracket" : "quotation mark")
                            + " is never closed.",
                    position);
        }
        return marked("The formula needs " + wanted + " here, not " + Words.quoted(token.value()) + ".", position);
    }

    private FormulaError marked(String message, int token) {
        return new FormulaError(
                message, tokens.get(token).start(), tokens.get(token).end());
    }
}
