package wigeon.engine.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Literals;
import wigeon.engine.sql.Term;
import wigeon.engine.words.Words;

/** Reads a formula and builds its SQL piece by piece, so that none of the user's text is ever pasted in. */
public final class Formula {
    static final int DEEPEST_NESTING = 40;
    static final int LONGEST = 10_000;
    private static final int LONGEST_SQL = 100_000;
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
    public static Term compile(String text, Function<String, Column> columns) {
        if (text.length() > LONGEST) {
            throw new FormulaError(
                    "A formula can have at most " + Words.count(LONGEST, "character")
                            + ". Split it over several steps.",
                    LONGEST,
                    text.length());
        }
        Formula formula = new Formula(Token.split(text), columns);
        formula.accept("=");
        Term term = formula.expression();
        if (formula.position < formula.tokens.size()) {
            throw formula.unexpected("an operator such as + or &");
        }
        return term.isUntyped() ? term.cast("VARCHAR") : term;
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

    private Term expression() {
        return nested(() -> binary(0));
    }

    private Term nested(Supplier<Term> inner) {
        if (++depth > DEEPEST_NESTING) {
            throw marked(
                    "This formula is nested more than " + DEEPEST_NESTING + " deep. Split it over several steps.",
                    position - 1);
        }
        Term term = inner.get();
        depth--;
        return term;
    }

    private Term binary(int level) {
        if (level == LOOSEST_FIRST.size()) {
            return signed();
        }
        int first = position;
        if (level == COMPARISONS && accept("NOT")) {
            Term test = nested(() -> binary(COMPARISONS));
            return built(first, () -> Functions.call("NOT", test));
        }
        Term result = binary(level + 1);
        while (position < tokens.size() && LOOSEST_FIRST.get(level).stream().anyMatch(tokens.get(position)::is)) {
            if (++chained > LONGEST_CHAIN) {
                throw marked(
                        "This formula has more than " + LONGEST_CHAIN + " operators. Split it over several steps.",
                        position);
            }
            String sign = tokens.get(position++).value();
            Term left = result;
            Term right = binary(level + 1);
            result = built(first, () -> Operations.apply(sign, left, right));
        }
        return result;
    }

    private Term signed() {
        int first = position;
        if (accept("-")) {
            Term number = nested(this::signed);
            return built(first, () -> Operations.negated(number));
        }
        if (accept("+")) {
            return nested(this::signed);
        }
        Term base = operand();
        if (!accept("^")) {
            return base;
        }
        Term exponent = nested(this::signed);
        return built(first, () -> Functions.call("POWER", base, exponent));
    }

    private Term operand() {
        int first = position;
        if (accept("(")) {
            Term inner = expression();
            expect(")", "a closing bracket");
            return inner;
        }
        if (accept("MISSING")) {
            return Term.MISSING;
        }
        if (accept("TRUE") || accept("FALSE")) {
            return new Term(tokens.get(first).is("TRUE") ? "true" : "false", ColumnType.YES_NO);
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
            return Term.of(columns.apply(token.value()));
        }
        return built(
                first,
                () -> token.kind() == Token.Kind.TEXT ? Term.text(token.value()) : Literals.number(token.value()));
    }

    private Term call(int first, String name) {
        FormulaFunction function = Functions.find(name).orElseThrow(() -> marked(Functions.unknown(name), first));
        expect("(", "an opening bracket");
        List<Term> arguments = new ArrayList<>();
        if (!accept(")")) {
            do {
                arguments.add(expression());
            } while (accept(","));
            expect(")", "a comma or a closing bracket");
        }
        return built(first, () -> function.call(arguments));
    }

    /** Builds the part that began at token {@code first} and ends here, and marks it if that fails. */
    private Term built(int first, Supplier<Term> part) {
        try {
            Term term = part.get();
            if (term.sql().length() > LONGEST_SQL) {
                throw new Problem("This formula is too complicated. Split it over several steps.");
            }
            return term;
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
