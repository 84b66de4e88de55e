package wigeon.ui.document;

import java.time.Duration;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectProperty;
import wigeon.engine.Engine;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** Keeps the project's data open and checked. While new settings fail to open, the last dataset stays. */
public final class SourceReader {
    private static final long LONG_CHECK_BYTES = 100_000_000;
    private static final Duration FIRST_FRAMES = Duration.ofMillis(150);

    private final Engine engine;
    private final StateStore state;
    private final Lane openingLane;
    private final Lane checkingLane;
    private final Lane watchingLane;
    private final Runnable onDataset;
    private final ReadOnlyObjectProperty<Dataset> dataset;
    private final ReadOnlyObjectProperty<Boolean> opening;
    private final ReadOnlyObjectProperty<Boolean> checking;
    private SourceSpec wanted;

    /** {@code onDataset} runs even if the dataset comes back the same: a file that a step brings in may have changed. */
    SourceReader(Engine engine, Function<Urgency, Lane> lanes, StateStore state, Runnable onDataset) {
        this.engine = engine;
        this.state = state;
        this.onDataset = onDataset;
        openingLane = lanes.apply(Urgency.URGENT);
        checkingLane = lanes.apply(Urgency.URGENT);
        watchingLane = lanes.apply(Urgency.PATIENT);
        dataset = state.part(DocumentState::dataset);
        opening = state.part(now -> now.phase() instanceof Phase.Opening);
        checking = state.part(now -> now.check() instanceof RowCheck.Running);
        wanted = dataset.get().spec();
    }

    public ReadOnlyObjectProperty<Dataset> dataset() {
        return dataset;
    }

    public ReadOnlyObjectProperty<Boolean> opening() {
        return opening;
    }

    public ReadOnlyObjectProperty<Boolean> checking() {
        return checking;
    }

    /** Checks every value, unless that is done or under way. */
    public void check() {
        check(Duration.ZERO);
    }

    /** A long check takes every core, so it lets a new document's first frames go before it. */
    void checkOnceShown() {
        check(dataset.get().bytes() > LONG_CHECK_BYTES ? FIRST_FRAMES : Duration.ZERO);
    }

    private void check(Duration delay) {
        Dataset unchecked = dataset.get();
        if (state.get().isOpen() && !unchecked.checked() && !checking.get()) {
            checkingLane.run(
                    "Checking every row",
                    job -> {
                        job.pause(delay);
                        return engine.sources().check(unchecked, job);
                    },
                    this::arrived,
                    failure -> state.update(now -> now.with(
                            failure instanceof Cancelled ? new RowCheck.Idle() : new RowCheck.Failed(failure))));
            state.update(now -> now.with(new RowCheck.Running()));
        }
    }

    /** Reads the data afresh. */
    public void reopen() {
        SourceSpec spec = wanted;
        checkingLane.abandon();
        watchingLane.abandon();
        openingLane.run(
                "Opening " + spec.name(),
                job -> engine.sources().open(spec, job),
                opened -> {
                    arrived(opened);
                    check();
                },
                failure -> state.update(now -> now.in(new Phase.Unopened(failure))));
        state.update(DocumentState::opening);
    }

    /** Reads the data afresh if its files have changed on disk, or cannot be looked at. */
    public void reopenIfChanged() {
        Dataset known = dataset.get();
        watchingLane.run(
                "Looking for changed files",
                known::changed,
                changed -> {
                    if (changed) {
                        reopen();
                    }
                },
                failure -> failure.unlessCancelled().ifPresent(problem -> reopen()));
    }

    void follow(SourceSpec spec) {
        if (!spec.equals(wanted)) {
            wanted = spec;
            reopen();
        }
    }

    private void arrived(Dataset next) {
        state.update(now -> now.read(next));
        onDataset.run();
    }
}
