package wigeon.engine.step.match;

import wigeon.engine.problem.Problem;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.source.RowSource;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/** The rows that a step brings in, and what messages call them. */
public record OtherRows(String name, Relation rows) {
    public static OtherRows read(RowSource other, Input input) {
        return new OtherRows(other.name(), input.read(other));
    }

    public Column column(String wanted) {
        Unfinished.unless(!wanted.isEmpty(), "Choose the columns that must match.");
        return rows.schema()
                .find(wanted)
                .orElseThrow(() -> new Problem(name + " has no column " + Words.quoted(wanted) + ". Choose another."));
    }

    /** A column of mine and one of these, which must be of one kind. */
    public JoinNode.Key key(Input input, String mine, String theirs) {
        Unfinished.unless(!mine.isEmpty(), "Choose the columns that must match.");
        Column left = input.column(mine);
        Column right = column(theirs);
        if (!left.type().goesWith(right.type())) {
            throw new KeyMismatch(left, right, name);
        }
        return new JoinNode.Key(left, right);
    }
}
