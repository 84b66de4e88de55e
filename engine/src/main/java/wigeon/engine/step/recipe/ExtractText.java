package wigeon.engine.step.recipe;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import wigeon.engine.expression.Cleanups;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.problem.Problem;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/**
 * A piece of a text, without spaces at its ends unless a pattern took them. Missing where the marks are not found.
 *
 * @param mark the first mark, the separator or the regular expression
 * @param end the second mark, for {@link Piece#BETWEEN}
 * @param part for {@link Piece#PART}: 1 is the first and -1 the last
 */
public record ExtractText(
        String column,
        Piece piece,
        String mark,

        @JsonInclude(JsonInclude.Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
        String end,

        @JsonInclude(JsonInclude.Include.NON_DEFAULT) int part)
        implements Recipe {
    /** What Java's regular expressions have, and the databases' do not. */
    private static final Pattern BACKTRACKING = Pattern.compile("\\(\\?(<?[=!]|>)|\\\\[1-9k]|[*+?}]\\+");

    /** Which piece is taken. A mark is looked for from the start. */
    public enum Piece {
        BEFORE("the text before"),
        AFTER("the text after"),
        BETWEEN("the text between"),
        PART("one part, split at"),
        /** The first match's first group, or all of it if the pattern has no group. */
        PATTERN("what matches the pattern");

        private final String label;

        Piece(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    public ExtractText {
        Objects.requireNonNull(column, "column");
        Objects.requireNonNull(piece, "piece");
        Objects.requireNonNull(mark, "mark");
        Objects.requireNonNull(end, "end");
    }

    public static ExtractText of(String column, Piece piece, String mark) {
        return new ExtractText(column, piece, mark, "", 1);
    }

    public static String partLabel(int part) {
        return part == -1 ? "last part" : "part " + part;
    }

    @Override
    public String title() {
        return "Extract text";
    }

    @Override
    public Expression value(Input input) {
        Expression text = input.value(column);
        Unfinished.unless(
                !mark.isEmpty(), piece == Piece.PATTERN ? "Enter the pattern." : "Enter the mark to look for.");
        Unfinished.unless(piece != Piece.BETWEEN || !end.isEmpty(), "Enter the mark at the end.");
        Unfinished.unless(piece != Piece.PART || part != 0, "Choose the part.");
        return switch (piece) {
            case BEFORE -> trimmed(match(text, "(?s)^(.*?)" + plain(mark), 1));
            case AFTER -> trimmed(match(text, "(?s)" + plain(mark) + "(.*)", 1));
            case BETWEEN -> trimmed(match(text, "(?s)" + plain(mark) + "(.*?)" + plain(end), 1));
            case PART -> trimmed(Operation.SPLIT_PART.of(text, Literal.of(mark), Literal.of(part)));
            case PATTERN -> match(text, mark, Math.min(1, groups()));
        };
    }

    private int groups() {
        try {
            int groups = Pattern.compile(mark).matcher("").groupCount();
            // An escaped character, or one in a class, has no special meaning.
            String signs =
                    mark.replaceAll("\\\\[pPx]\\{[^}]*}|\\\\[^1-9k]", "a").replaceAll("\\[[^]]+]", "a");
            if (BACKTRACKING.matcher(signs).find()) {
                throw new Problem(
                        "A pattern cannot look ahead, look behind or refer back. Put ( ) around the piece to take instead.");
            }
            return groups;
        } catch (PatternSyntaxException mistake) {
            throw new Unfinished(
                    "Finish the pattern: " + mistake.getDescription().toLowerCase(Locale.ROOT) + ".");
        }
    }

    private static Expression match(Expression text, String pattern, int group) {
        return Operation.EXTRACT_MATCH.of(text, Literal.of(pattern), Literal.of(group));
    }

    private static String plain(String mark) {
        return mark.replaceAll("[\\\\^$.|?*+()\\[\\]{}]", "\\\\$0");
    }

    private static Expression trimmed(Expression text) {
        return Cleanups.replaceMatches(text, "^\\p{Zs}+|\\p{Zs}+$", "");
    }

    @Override
    public String sentence() {
        String source = Phrases.column(column);
        return piece == Piece.PART
                ? partLabel(part) + " of " + source + ", split at " + Words.quoted(mark)
                : piece.label() + " " + Words.quoted(mark) + (piece == Piece.BETWEEN ? " and " + Words.quoted(end) : "")
                        + " in " + source;
    }

    @Override
    public String suggestedName() {
        return (column.isEmpty() ? "text" : column) + "_"
                + (piece != Piece.PART ? "part" : part == -1 ? "last" : String.valueOf(part));
    }

    @Override
    public Recipe renamed(Rename rename) {
        return new ExtractText(rename.apply(column), piece, mark, end, part);
    }
}
