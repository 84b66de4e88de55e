package wigeon.engine.step.match;

import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;

/** The row whose value is the greatest that is not above mine, such as the price in force on a day. Of ties, the first. */
public record NearestEarlier(String column, String otherColumn) implements JoinMatch {
    public NearestEarlier {
        Objects.requireNonNull(column, "column");
        Objects.requireNonNull(otherColumn, "otherColumn");
    }

    @Override
    public Sides sides(Input input, OtherRows other, List<JoinNode.Key> equal, JoinNode.Kind kind) {
        JoinNode.Key pair = Compared.ordered(other.key(input, column, otherColumn));
        if (kind == JoinNode.Kind.FULL) {
            throw new Problem("The nearest earlier value cannot keep all rows of both. Choose other rows to keep.");
        }
        // Whether there is a nearest one is only whether there is any.
        JoinNode.Test test = kind.multiplies() ? JoinNode.Test.NEAREST : JoinNode.Test.AT_LEAST;
        List<JoinNode.Key> keys = Stream.concat(
                        equal.stream(), Stream.of(new JoinNode.Key(pair.left(), pair.right(), test)))
                .toList();
        return Compared.firstOfEach(other.rows(), keys);
    }

    @Override
    public String phrase() {
        return "the nearest " + Phrases.column(otherColumn) + " up to " + Phrases.column(column);
    }

    @Override
    public int fewestKeys() {
        return 0;
    }

    @Override
    public JoinMatch renamed(UnaryOperator<String> mine, UnaryOperator<String> theirs) {
        return new NearestEarlier(mine.apply(column), theirs.apply(otherColumn));
    }
}
