package wigeon.engine.step.input;

import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;

/** A step names a column that is not in its input. */
public final class ColumnGone extends Problem {
    private final String column;

    public ColumnGone(String column) {
        super("There is no column " + Words.quoted(column) + " at this step.");
        this.column = column;
    }

    public String column() {
        return column;
    }
}
