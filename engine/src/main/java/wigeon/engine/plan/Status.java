package wigeon.engine.plan;

import java.util.List;
import wigeon.engine.problem.Problem;
import wigeon.engine.step.input.Probe;

/** How one step of a plan stands. */
public sealed interface Status {
    /** It is part of the result; {@code notes} are what the user should know about its outcome. */
    record Fine(List<String> notes, List<Probe> probes) implements Status {
        public Fine(List<String> notes) {
            this(notes, List.of());
        }
    }

    record Off() implements Status {}

    /** It is left out of the preview until a blank is filled in. */
    record Incomplete(String whatToDo) implements Status {}

    /** It needs something from the data that is still to be read; {@code what} is like "Reading shops.csv". */
    record Pending(String what) implements Status {}

    /** It cannot work, so no step after it runs. */
    record Broken(Problem problem) implements Status {}

    /** It cannot run until the step with this number, counted from 1, is mended or finished; 0 is the table that it starts from. */
    record Waiting(int forStep) implements Status {}
}
