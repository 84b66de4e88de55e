package wigeon.engine.formula;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;

/** A column or function that could finish the word at the caret: {@code text} replaces {@code start} to {@code end}. */
public record Completion(
        String text,
        int start,
        int end,
        @Nullable Column column,
        @Nullable FormulaFunction function) {
    /** Columns, then functions; those that start with the word before those that only hold it. */
    public static List<Completion> at(String formula, int caret, Schema schema) {
        Token word = Token.split(formula).stream()
                .filter(token -> token.start() < caret && caret <= token.end())
                .findFirst()
                .orElse(null);
        if (word == null
                || !(formula.charAt(word.start()) == '['
                        || Character.isLetter(formula.codePointAt(word.start()))
                        || word.kind() == Token.Kind.COLUMN)) {
            return List.of();
        }
        boolean bracketed = formula.charAt(word.start()) == '[';
        String typed = formula.substring(word.start() + (bracketed ? 1 : 0), caret);
        int end = word.kind() == Token.Kind.UNREADABLE ? caret : word.end();
        Stream<Completion> columns = schema.columns().stream()
                .map(column -> new Completion(Token.spell(column.name()), word.start(), end, column, null));
        Stream<Completion> functions = Functions.all().stream()
                .filter(function -> !bracketed)
                .map(function -> new Completion(
                        function.name() + (word.kind() == Token.Kind.FUNCTION ? "" : "("),
                        word.start(),
                        end,
                        null,
                        function));
        List<Completion> found = Stream.concat(columns, functions)
                .filter(completion ->
                        completion.place(typed) == 0 || (completion.column != null && completion.place(typed) > 0))
                .sorted(Comparator.comparing(completion -> completion.place(typed) > 0))
                .toList();
        boolean complete = word.kind() == Token.Kind.SIGN
                || (!bracketed && schema.find(word.value()).isPresent() && found.size() == 1);
        return complete ? List.of() : found;
    }

    /** The function between whose brackets the caret is. */
    public static Optional<FormulaFunction> enclosing(String formula, int caret) {
        Deque<String> open = new ArrayDeque<>();
        String previous = "";
        for (Token token : Token.split(formula.substring(0, caret))) {
            if (token.is("(")) {
                open.push(previous);
            } else if (token.is(")")) {
                open.poll();
            }
            previous = token.kind() == Token.Kind.FUNCTION ? token.value() : "";
        }
        return open.stream().flatMap(name -> Functions.find(name).stream()).findFirst();
    }

    private int place(String typed) {
        return (column == null ? text : column.name()).toLowerCase(Locale.ROOT).indexOf(typed.toLowerCase(Locale.ROOT));
    }
}
