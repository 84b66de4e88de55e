package wigeon.ui.window;

import java.util.Optional;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.server.FetchNeeded;
import wigeon.engine.remote.server.NotConnected;
import wigeon.engine.source.Unreadable;
import wigeon.engine.source.folder.MissingData;
import wigeon.ui.document.Document;
import wigeon.ui.document.DocumentState;
import wigeon.ui.document.Message;
import wigeon.ui.document.Phase;
import wigeon.ui.document.Preview;
import wigeon.ui.document.RowCheck;

/** Says why the rows on show are not the answer to the steps, and what to do about it. */
record ProgressNotices(Document document, Runnable locateData) {
    void post() {
        document.notices()
                .post(
                        () -> message().stream().toList(),
                        document.state(),
                        document.preview().paused());
    }

    private Optional<Message> message() {
        DocumentState state = document.state().get();
        // Rows that cannot be read are explained, with their fixes, among the notices about reading.
        if (state.dataProblem().filter(Unreadable.class::isInstance).isPresent()) {
            return Optional.empty();
        }
        return state.dataProblem()
                .or(state::rowsProblem)
                .filter(problem -> !(problem instanceof NotConnected))
                .map(problem -> explain(problem, state))
                .or(this::paused);
    }

    private Message explain(Problem problem, DocumentState state) {
        if (problem instanceof Cancelled) {
            return Message.of(Message.Rank.HELD_UP, "Stopped. Any rows below are from before your last change.")
                    .with("Run again", document::retry);
        }
        if (problem instanceof FetchNeeded
                || (state.dataProblem().isEmpty() && state.answer() instanceof Phase.Blocked)) {
            return Message.of(problem);
        }
        if (problem instanceof MissingData) {
            return Message.of(problem).with("Locate the data…", locateData).with("Try again", document::retry);
        }
        if (state.check() instanceof RowCheck.Running) {
            return Message.of(
                    Message.Rank.HELD_UP,
                    "The first rows are not enough for this. The result will follow once every row has been checked.");
        }
        return Message.of(problem).with("Try again", document::retry);
    }

    private Optional<Message> paused() {
        Preview preview = document.preview();
        if (!preview.paused().get()) {
            return Optional.empty();
        }
        Message paused = Message.of(Message.Rank.HELD_UP, "Refreshing is paused.");
        return Optional.of((preview.stale().get() ? paused.with("Refresh now", preview::refresh) : paused)
                .with("Resume", () -> preview.paused().set(false)));
    }
}
