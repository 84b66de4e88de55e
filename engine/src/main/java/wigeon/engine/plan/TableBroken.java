package wigeon.engine.plan;

import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;

/** A table cannot be used until one of its own steps is mended or finished. */
public final class TableBroken extends Problem {
    private final String table;

    TableBroken(String table, Problem reason) {
        super("In the table " + Words.quoted(table) + ": " + reason.getMessage(), reason.getCause());
        this.table = table;
    }

    public String table() {
        return table;
    }
}
