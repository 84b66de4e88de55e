package wigeon.engine.step.match;

import java.util.List;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/**
 * Every one of the other rows, whatever the keys. Both tables are counted before any pair is made.
 *
 * @param large whether the user has agreed to more than {@link #USUAL_MOST} rows
 */
public record EveryPairing(boolean large) implements JoinMatch {
    public static final long USUAL_MOST = 1_000_000;
    private static final long MOST = 10_000_000_000L;

    @Override
    public Sides sides(Input input, OtherRows other, List<JoinNode.Key> equal, JoinNode.Kind kind) {
        long mine = count(input.rows(), input);
        long theirs = count(other.rows(), input);
        String size = Words.count(mine, "row") + " paired with " + Words.count(theirs, "row") + " make ";
        if ((double) mine * theirs > MOST) {
            throw new Problem(
                    size + "more than " + Words.count(MOST, "row") + ", which is too many. Filter or summarise first.");
        }
        size += Words.count(mine * theirs, "row") + ".";
        Unfinished.unless(
                large || mine * theirs <= USUAL_MOST, size + " Tick “Allow over a million rows” to go ahead.");
        input.note(size);
        return new Sides(other.rows(), List.of());
    }

    private static long count(Relation rows, Input input) {
        return rows.bounds()
                .exact()
                .orElseGet(() -> input.lookups()
                        .rows(new AggregateNode(
                                rows, List.of(), List.of(new Output("rows", AggregateFunction.ROWS.of()))))
                        .get(0)
                        .whole(0));
    }

    @Override
    public String phrase() {
        return "every pairing";
    }

    @Override
    public int fewestKeys() {
        return 0;
    }
}
