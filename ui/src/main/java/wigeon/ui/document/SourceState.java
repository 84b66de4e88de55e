package wigeon.ui.document;

import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import wigeon.engine.Engine;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.SourceSpec;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** Keeps the project's data open and checked. While new settings fail to open, the last dataset stays. */
public final class SourceState {
    private final Engine engine;
    private final Lane opening;
    private final Lane checking;
    private final Lane watching;
    private final ReadOnlyObjectWrapper<Dataset> dataset;
    private final ReadOnlyObjectWrapper<Optional<Problem>> problem = new ReadOnlyObjectWrapper<>(Optional.empty());
    private SourceSpec wanted;
    private boolean current = true;
    private Runnable onDataset = () -> {};

    SourceState(Engine engine, Function<Urgency, Lane> lanes, Dataset first) {
        this.engine = engine;
        opening = lanes.apply(Urgency.URGENT);
        checking = lanes.apply(Urgency.URGENT);
        watching = lanes.apply(Urgency.PATIENT);
        dataset = new ReadOnlyObjectWrapper<>(first);
        wanted = first.spec();
    }

    public ReadOnlyObjectProperty<Dataset> dataset() {
        return dataset.getReadOnlyProperty();
    }

    /** Why the data could not be opened or checked as the project now describes it. */
    public ReadOnlyObjectProperty<Optional<Problem>> problem() {
        return problem.getReadOnlyProperty();
    }

    public ReadOnlyBooleanProperty opening() {
        return opening.busy();
    }

    public ReadOnlyBooleanProperty checking() {
        return checking.busy();
    }

    /** Checks every value, unless that is done or under way. */
    public void check() {
        Dataset unchecked = dataset.get();
        if (!unchecked.checked() && !checking.busy().get()) {
            problem.set(Optional.empty());
            checking.run(
                    "Checking every row",
                    job -> engine.fastCopies().use(engine.sources().check(unchecked, job), job),
                    this::arrived,
                    this::report);
        }
    }

    /** Reads the data afresh. */
    public void reopen() {
        SourceSpec spec = wanted;
        current = false;
        checking.abandon();
        watching.abandon();
        opening.run(
                "Opening " + spec.name(),
                job -> engine.explore(spec, job),
                opened -> {
                    problem.set(Optional.empty());
                    current = true;
                    arrived(opened);
                    check();
                },
                failure -> problem.set(Optional.of(failure)));
    }

    /** Reads the data afresh if its files have changed on disk. */
    public void reopenIfChanged() {
        Dataset known = dataset.get();
        watching.run(
                "Looking for changed files",
                job -> engine.outOfDate(known, job),
                changed -> {
                    if (changed) {
                        reopen();
                    }
                },
                this::report);
    }

    /** Runs even when the dataset comes back the same, since a file that a step brings in may be what changed. */
    void onDataset(Runnable action) {
        onDataset = action;
    }

    private void report(Problem failure) {
        if (!(failure instanceof Cancelled)) {
            problem.set(Optional.of(failure));
        }
    }

    private void arrived(Dataset next) {
        dataset.set(next);
        onDataset.run();
    }

    /** False from when the data starts to be read afresh until that has worked. */
    boolean isCurrent() {
        return current;
    }

    void follow(SourceSpec spec) {
        if (!spec.equals(wanted)) {
            wanted = spec;
            reopen();
        }
    }
}
