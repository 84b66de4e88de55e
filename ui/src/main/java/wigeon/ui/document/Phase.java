package wigeon.ui.document;

import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;

/** How far the rows have caught up with the project: its data is opened, its steps planned, and then answered. */
public sealed interface Phase {
    /** The data is being read afresh. */
    record Opening() implements Phase {}

    /** The data cannot be opened as the project describes it. */
    record Unopened(Problem problem) implements Phase {}

    /** Many edits change no row, so the answer stands until the new plan shows otherwise. */
    record Planning(Answer meanwhile) implements Phase {}

    record Unplanned(Problem problem) implements Phase {}

    /** The plan is the project's, and this is how its rows stand. */
    sealed interface Answer extends Phase {}

    /** No rows are on their way, as while refreshing is paused. */
    record Unasked() implements Answer {}

    record Running(RowRequest request) implements Answer {}

    /** A step cannot run until the user mends it. */
    record Blocked(Problem problem) implements Answer {}

    /** The problem is a {@link Cancelled} if the user stopped the query. */
    record Failed(RowRequest request, Problem problem) implements Answer {}

    record Ready(RowRequest request) implements Answer {}
}
