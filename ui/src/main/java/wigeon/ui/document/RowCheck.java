package wigeon.ui.document;

import wigeon.engine.problem.Problem;

/** How the check of every row stands. It runs beside the user's queries, which it never holds up. */
public sealed interface RowCheck {
    /** Done, cancelled or not needed: the dataset says which. */
    record Idle() implements RowCheck {}

    record Running() implements RowCheck {}

    record Failed(Problem problem) implements RowCheck {}
}
