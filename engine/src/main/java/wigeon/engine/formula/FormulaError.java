package wigeon.engine.formula;

import wigeon.engine.problem.Problem;

/** What is wrong with a formula, and which characters to mark. */
public final class FormulaError extends Problem {
    private final int start;
    private final int end;

    FormulaError(String message, int start, int end) {
        super(message);
        this.start = start;
        this.end = end;
    }

    public int start() {
        return start;
    }

    /** The place after the last marked character. */
    public int end() {
        return end;
    }
}
