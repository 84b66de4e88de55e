package wigeon.ui.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.server.FetchNeeded;

/**
 * Something to tell the user in the notice area.
 *
 * @param details the technical cause of a problem
 * @param dismissal what dismissing it does, where that is more than putting it away
 */
public record Message(
        Rank rank, String text, List<Action> actions, Optional<String> details, Optional<Runnable> dismissal) {
    /** Most serious first. */
    public enum Rank {
        PROBLEM,
        /** Why what is on show is not the answer to the steps. */
        HELD_UP,
        ROWS_LEFT_OUT,
        /** Help that the user has asked for. */
        REQUESTED,
        QUESTION,
        WARNING,
        GUIDE,
        OFFER,
        NOTE;

        public boolean castsDoubt() {
            return compareTo(WARNING) <= 0 && this != REQUESTED;
        }
    }

    public record Action(String label, Runnable run) {}

    public Message {
        actions = List.copyOf(actions);
    }

    public static Message of(Rank rank, String text) {
        return new Message(rank, text, List.of(), Optional.empty(), Optional.empty());
    }

    public static Message of(Problem problem) {
        if (problem instanceof FetchNeeded question) {
            return of(Rank.HELD_UP, question.getMessage()).with(FetchNeeded.ANSWER, question::agree);
        }
        Rank rank = problem instanceof Cancelled ? Rank.HELD_UP : Rank.PROBLEM;
        return new Message(rank, problem.getMessage(), List.of(), problem.details(), Optional.empty());
    }

    /** With a button that does the work again, having agreed to whatever it asked. */
    public static Message of(Problem problem, Runnable retry) {
        if (problem instanceof FetchNeeded question) {
            return of(Rank.HELD_UP, question.getMessage()).with(FetchNeeded.ANSWER, () -> {
                question.agree();
                retry.run();
            });
        }
        return of(problem).with("Try again", retry);
    }

    public Message with(String label, Runnable action) {
        List<Action> more = new ArrayList<>(actions);
        more.add(new Action(label, action));
        return new Message(rank, text, more, details, dismissal);
    }

    public Message onDismiss(Runnable action) {
        return new Message(rank, text, actions, details, Optional.of(action));
    }

    /** What makes the rows wrong or incomplete stays until it is mended. */
    public boolean canDismiss() {
        return dismissal.isPresent() || (rank != Rank.PROBLEM && rank != Rank.HELD_UP && rank != Rank.ROWS_LEFT_OUT);
    }
}
