package wigeon.engine.step.input;

import wigeon.engine.problem.Problem;

/** A step still has a blank to fill in; the message says which. */
public final class Unfinished extends Problem {
    public Unfinished(String whatToDo) {
        super(whatToDo);
    }

    public static void unless(boolean filledIn, String whatToDo) {
        if (!filledIn) {
            throw new Unfinished(whatToDo);
        }
    }
}
