package wigeon.engine.render.sql;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.Output;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/**
 * Joining and replacing can multiply a text's length again and again, and DuckDB can neither cancel one call nor keep
 * its value within the memory limit. Once the steps could have made texts very long, each such call first checks what
 * it is about to add. Until then the SQL stays plain.
 */
final class TextGrowth {
    private static final int MOST_ADDED = 100_000;
    private static final int USUAL_LENGTH = 1000;
    private static final int LONGEST_NUMBER = 40;
    private static final String REFUSAL = "error("
            + Sql.text("A step would add more than " + Words.count(MOST_ADDED, "character") + " to one text.")
            + ")";

    /** How long a text may be by now, if those in the data are of the usual length. */
    private double longest = USUAL_LENGTH;

    /** Takes in one more step's columns, and says whether their calls need the check. */
    boolean mayRunAway(List<Output> outputs) {
        double given = longest;
        outputs.forEach(output -> length(output.value(), given));
        return longest > MOST_ADDED;
    }

    /** For rows of which nothing is known. */
    void assumeLong() {
        longest = Math.max(longest, MOST_ADDED);
    }

    private double length(Expression value, double given) {
        double[] parts = value.children().stream()
                .mapToDouble(part -> length(part, given))
                .toArray();
        double length;
        if (value.kind() != ColumnType.TEXT && value.kind() != ColumnType.OTHER) {
            length = LONGEST_NUMBER;
        } else if (value instanceof Reference) {
            length = given;
        } else if (value instanceof Literal) {
            length = Literal.text(value).orElse("").length();
        } else {
            length = value instanceof Call call
                    ? length(call, parts)
                    : DoubleStream.of(parts).max().orElse(0);
        }
        longest = Math.max(longest, length);
        return length;
    }

    private static double length(Call call, double[] parts) {
        return switch (call.operation()) {
            case CONCATENATE, REPLACE_ONE -> DoubleStream.of(parts).sum();
            case JOIN_TEXT -> DoubleStream.of(parts).sum() + parts[0] * parts.length;
            case REPLACE ->
                parts[0]
                        * Math.max(
                                1,
                                parts[2]
                                        / Math.max(
                                                1,
                                                Literal.text(call.argument(1))
                                                        .orElse("")
                                                        .length()));
            default -> DoubleStream.of(parts).max().orElse(0);
        };
    }

    /** The call with its check; empty if it cannot multiply a text's length. */
    static Optional<Fragment> checked(Call call, ExpressionSql sql) {
        return Optional.ofNullable(
                switch (call.operation()) {
                    case CONCATENATE, JOIN_TEXT -> joined(call, sql);
                    // Around the whole call, the check would not keep DuckDB from working out one of constants.
                    case REPLACE ->
                        filled(
                                "replace("
                                        + unless(
                                                "(length($1) - length(replace($1, $2, ''))) * (length($3) - length($2)) / greatest(length($2), 1)",
                                                "$1")
                                        + ", $2, $3)",
                                call.arguments(),
                                sql);
                    case REPLACE_ONE ->
                        filled(unless("length($3) - length($2)", OperationSql.REPLACE_ONE), call.arguments(), sql);
                    default -> null;
                });
    }

    /** All the pieces count as added but the longest that comes from the rows. */
    private static Fragment joined(Call call, ExpressionSql sql) {
        boolean separated = call.operation() == Operation.JOIN_TEXT;
        List<Expression> given = separated ? call.arguments() : pieces(call).toList();
        List<Expression> different = given.stream().distinct().toList();
        List<String> places = given.stream()
                .map(piece -> "$" + (different.indexOf(piece) + 1))
                .toList();
        List<String> pieces = places.subList(separated ? 1 : 0, places.size());
        String fromRows = IntStream.range(0, different.size())
                .filter(place -> !(different.get(place) instanceof Literal))
                .mapToObj(place -> ", length($" + (place + 1) + ")")
                .collect(Collectors.joining());
        String added = pieces.stream()
                        .map(piece -> "length(" + piece + ")")
                        .collect(Collectors.joining(", ", "list_sum([", "])"))
                + (separated ? " + length($1) * " + (pieces.size() - 1) : "")
                + " - greatest(0" + fromRows + ")";
        String all = String.join(", ", places);
        return filled(
                unless(
                        added,
                        separated
                                ? "CASE WHEN coalesce(" + String.join(", ", pieces) + ") IS NOT NULL THEN concat_ws("
                                        + all + ") END"
                                : "concat(" + all + ")"),
                different,
                sql);
    }

    /** A chain of joins is checked as one. */
    private static Stream<Expression> pieces(Expression text) {
        return text instanceof Call call && call.operation() == Operation.CONCATENATE
                ? call.arguments().stream().flatMap(TextGrowth::pieces)
                : Stream.of(text);
    }

    private static String unless(String added, String value) {
        return "CASE WHEN " + added + " > " + MOST_ADDED + " THEN " + REFUSAL + " ELSE " + value + " END";
    }

    private static Fragment filled(String template, List<Expression> arguments, ExpressionSql sql) {
        return Fragment.template(template, arguments.stream().map(sql::value).toArray(Fragment[]::new));
    }
}
