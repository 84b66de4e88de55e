package wigeon.engine.pivot;

import wigeon.engine.problem.Problem;

/** The pivot cannot be made of these rows until one or the other is changed. */
public final class UnfitPivot extends Problem {
    UnfitPivot(String message) {
        super(message);
    }
}
