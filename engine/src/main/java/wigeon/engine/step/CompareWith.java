package wigeon.engine.step;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.source.RowSource;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.step.match.Differences;
import wigeon.engine.step.match.OtherRows;

/**
 * The rows that were added, removed or changed between this table and another, with old and new values. Columns are
 * paired by name, and missing equals missing. This table's rows come first, then those that only the other has.
 *
 * @param other null until it is chosen
 * @param ignored columns that are neither compared nor shown
 */
public record CompareWith(
        @Nullable RowSource other,
        List<Join.Key> keys,
        boolean otherIsOlder,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> ignored)
        implements Step, TwoTableStep {
    public CompareWith {
        keys = List.copyOf(keys);
        ignored = List.copyOf(ignored);
    }

    @Override
    public String title() {
        return "Compare with";
    }

    @Override
    public String sentence() {
        if (other == null) {
            return "Find what differs from another table";
        }
        return "What changed from " + (otherIsOlder ? other.name() + " to this table" : "this table to " + other.name())
                + ", by " + Phrases.few(keys.stream().map(Join.Key::phrase).toList());
    }

    @Override
    public Relation apply(Input input) {
        if (other == null) {
            throw new Unfinished("Choose the table or file to compare with.");
        }
        OtherRows rows = OtherRows.read(other, input);
        Unfinished.unless(!keys.isEmpty(), "Choose the columns that must match.");
        List<JoinNode.Key> pairs = keys.stream()
                .map(key -> rows.key(input, key.column(), key.otherColumn()))
                .distinct()
                .toList();
        return Differences.of(input, rows, pairs, ignored, otherIsOlder);
    }

    @Override
    public CompareWith withOther(@Nullable RowSource newOther) {
        return new CompareWith(newOther, keys, otherIsOlder, ignored);
    }

    public CompareWith withKeys(List<Join.Key> newKeys) {
        return new CompareWith(other, newKeys, otherIsOlder, ignored);
    }

    @Override
    public Step renamed(Rename rename) {
        return new CompareWith(
                other,
                keys.stream()
                        .map(key -> key.renamed(rename::apply, name -> name))
                        .toList(),
                otherIsOlder,
                rename.apply(ignored));
    }

    @Override
    public Step renamedInOther(Rename rename) {
        return withKeys(keys.stream()
                .map(key -> key.renamed(name -> name, rename::apply))
                .toList());
    }
}
