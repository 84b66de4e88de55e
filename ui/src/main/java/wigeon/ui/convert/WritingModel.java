package wigeon.ui.convert;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import wigeon.engine.convert.Conversion;
import wigeon.engine.convert.Converter;
import wigeon.engine.convert.NeedsConsent;
import wigeon.engine.convert.Outcome;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.server.FetchNeeded;
import wigeon.engine.step.Step;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.job.Activity;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;

/** Runs one conversion at a time, asking whatever it needs agreed, and keeps what came of it. */
final class WritingModel {
    private static final Duration ENOUGH_TO_JUDGE = Duration.ofSeconds(2);

    private final Converter converter;
    private final Dialogs dialogs;
    private final Lane lane;
    private final ObjectProperty<Optional<Outcome>> outcome = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Problem>> problem = new SimpleObjectProperty<>(Optional.empty());

    private List<Step> steps = List.of();

    WritingModel(Document document, Dialogs dialogs) {
        this.dialogs = dialogs;
        converter = document.engine().converter();
        lane = document.lane(Urgency.WRITING);
    }

    ReadOnlyBooleanProperty running() {
        return lane.busy();
    }

    ReadOnlyObjectProperty<Optional<Outcome>> outcome() {
        return outcome;
    }

    ReadOnlyObjectProperty<Optional<Problem>> problem() {
        return problem;
    }

    /** The steps of the conversion that was started last, which may since have been edited. */
    List<Step> steps() {
        return steps;
    }

    void start(Conversion conversion) {
        forget();
        steps = conversion.project().steps();
        lane.run(
                "Writing " + conversion.destination().getFileName(),
                job -> converter.convert(conversion, job),
                done -> outcome.set(Optional.of(done)),
                failure -> {
                    if (failure instanceof NeedsConsent question) {
                        agreed(conversion, question).ifPresent(this::start);
                    } else if (failure instanceof FetchNeeded) {
                        dialogs.show(failure, () -> start(conversion));
                    } else {
                        problem.set(Optional.of(failure));
                    }
                });
    }

    /** The conversion with the consent, if the user gives it. */
    Optional<Conversion> agreed(Conversion conversion, NeedsConsent question) {
        return dialogs.confirm(
                        question.question(),
                        question.getMessage(),
                        question.consent().answer())
                ? Optional.of(conversion.allowing(question.consent()))
                : Optional.empty();
    }

    void cancel() {
        lane.activity().ifPresent(Activity::cancel);
    }

    void forget() {
        outcome.set(Optional.empty());
        problem.set(Optional.empty());
    }

    Optional<Activity> activity() {
        return lane.activity();
    }

    /** "42% · about 1 min 10 s left". */
    static String progressText(double fraction, Duration elapsed) {
        String percent = (int) (100 * fraction) + "%";
        if (fraction < 0.02 || elapsed.compareTo(ENOUGH_TO_JUDGE) < 0) {
            return percent;
        }
        double seconds = (double) elapsed.toMillis() / 1000 * (1 - fraction) / fraction;
        long step = seconds < 20 ? 1 : 5;
        return percent + " · about "
                + Words.time(Duration.ofSeconds(step * (long) Math.ceil(Math.max(1, seconds) / (double) step)))
                + " left";
    }
}
