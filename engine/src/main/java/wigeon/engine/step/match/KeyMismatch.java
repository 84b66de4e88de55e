package wigeon.engine.step.match;

import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.words.Words;

/** Two columns that must match hold different kinds of value. */
public final class KeyMismatch extends Problem {
    private final transient Column mine;
    private final transient Column theirs;

    KeyMismatch(Column mine, Column theirs, String otherName) {
        super("The type of " + Words.quoted(mine.name()) + " is " + mine.type().label() + ", but that of "
                + Words.quoted(theirs.name()) + " in " + otherName + " is "
                + theirs.type().label()
                + ", so they cannot match. Choose other columns, or change the type of one.");
        this.mine = mine;
        this.theirs = theirs;
    }

    public Column mine() {
        return mine;
    }

    public Column theirs() {
        return theirs;
    }
}
