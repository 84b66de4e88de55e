package wigeon.ui.document;

import java.util.Optional;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.result.Result;
import wigeon.engine.source.dataset.Dataset;

/**
 * All that has been computed from a project, as one value. The dataset, plan and rows are the latest that there were,
 * and the phase says whether they are the project's.
 *
 * @param rows empty until the first arrive
 */
public record DocumentState(Dataset dataset, RowCheck check, Plan plan, Optional<Result> rows, Phase phase) {
    static DocumentState of(Plan plan) {
        return new DocumentState(plan.dataset(), new RowCheck.Idle(), plan, Optional.empty(), new Phase.Unasked());
    }

    /** Whether the rows are the project's, with no edit waiting to be planned. */
    public boolean settled() {
        return phase instanceof Phase.Ready;
    }

    /** The rows, unless they are known to be out of date. */
    public Optional<Result> currentRows() {
        return rows.filter(result -> answer() instanceof Phase.Ready);
    }

    /** Why the data cannot be opened or checked. */
    public Optional<Problem> dataProblem() {
        if (phase instanceof Phase.Unopened unopened) {
            return Optional.of(unopened.problem());
        }
        return check instanceof RowCheck.Failed failed ? Optional.of(failed.problem()) : Optional.empty();
    }

    /** Why the rows will stay out of date. */
    public Optional<Problem> rowsProblem() {
        if (phase instanceof Phase.Unopened unopened) {
            return Optional.of(unopened.problem());
        }
        if (phase instanceof Phase.Unplanned unplanned) {
            return Optional.of(unplanned.problem());
        }
        if (answer() instanceof Phase.Blocked blocked) {
            return Optional.of(blocked.problem());
        }
        return answer() instanceof Phase.Failed failed ? Optional.of(failed.problem()) : Optional.empty();
    }

    public Phase.Answer answer() {
        if (phase instanceof Phase.Planning planning) {
            return planning.meanwhile();
        }
        return phase instanceof Phase.Answer answer ? answer : new Phase.Unasked();
    }

    boolean isOpen() {
        return !(phase instanceof Phase.Opening || phase instanceof Phase.Unopened);
    }

    /** Another table's rows must not be taken for this one's, even dimmed. */
    DocumentState withoutRows() {
        return new DocumentState(
                dataset, check, plan, Optional.empty(), isOpen() ? new Phase.Planning(new Phase.Unasked()) : phase);
    }

    DocumentState opening() {
        return new DocumentState(dataset, new RowCheck.Idle(), plan, rows, new Phase.Opening());
    }

    DocumentState read(Dataset next) {
        return new DocumentState(next, new RowCheck.Idle(), plan, rows, new Phase.Planning(answer()));
    }

    DocumentState with(RowCheck next) {
        return new DocumentState(dataset, next, plan, rows, phase);
    }

    DocumentState in(Phase next) {
        return new DocumentState(dataset, check, plan, rows, next);
    }

    /** The cards follow the steps even while the data cannot be opened, so that the user can go on editing. */
    DocumentState planned(Plan next, Phase.Answer answer) {
        return new DocumentState(dataset, check, next, rows, isOpen() ? answer : phase);
    }

    DocumentState answered(Phase.Answer answer) {
        return in(phase instanceof Phase.Planning ? new Phase.Planning(answer) : answer);
    }

    DocumentState answered(RowRequest request, Result result) {
        return new DocumentState(dataset, check, plan, Optional.of(result), phase).answered(new Phase.Ready(request));
    }
}
