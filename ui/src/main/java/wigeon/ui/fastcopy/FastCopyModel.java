package wigeon.ui.fastcopy;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableLongValue;
import wigeon.engine.fastcopy.FastCopies;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.document.Message;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** Makes fast copies of a document's slow data: by itself where that is cheap, and otherwise once the user accepts. */
public final class FastCopyModel {
    private static final Duration SLOW = Duration.ofMillis(1500);

    /** A copy of less than this is made again too quickly to be worth keeping. */
    private static final long WORTH_KEEPING_BYTES = 200_000_000;

    /** What there is of a copy of the main data. */
    enum State {
        NONE,
        TEMPORARY,
        KEPT
    }

    final ObjectProperty<State> state = new SimpleObjectProperty<>(State.NONE);

    /** The size of the copy on offer. */
    final ObjectProperty<OptionalLong> offer = new SimpleObjectProperty<>(OptionalLong.empty());

    final ObjectProperty<Optional<Problem>> problem = new SimpleObjectProperty<>(Optional.empty());

    private final Document document;
    private final FastCopies copies;
    private final ObservableLongValue cap;
    private final Duration slow;
    private final Predicate<Dataset> unasked;
    private final Lane looking;
    private final Lane asking;
    private final Lane copying;
    private final Lane keeping;

    /** The fingerprints of the datasets whose copy was passed over, cancelled or failed, and is not tried again. */
    private final Set<String> givenUp = new HashSet<>();

    private boolean wasSlow;
    private boolean answered;

    FastCopyModel(Document document, ObservableLongValue cap, Duration slow, Predicate<Dataset> unasked) {
        this.document = document;
        this.cap = cap;
        this.slow = slow;
        this.unasked = unasked;
        copies = document.engine().fastCopies();
        looking = document.lane(Urgency.BRIEF);
        asking = document.lane(Urgency.BRIEF);
        copying = document.lane(Urgency.PATIENT);
        keeping = document.lane(Urgency.WRITING);
        document.onClose(keeping::abandon);
        document.plan().map(Plan::datasets).subscribe(datasets -> {
            offer.set(OptionalLong.empty());
            asking.abandon();
            copyNext();
        });
        document.preview().result().subscribe(result -> look());
    }

    public static void post(Document document, ObservableLongValue cap, Runnable showSettings) {
        FastCopyModel model = new FastCopyModel(document, cap, SLOW, FastCopies::isWorthCopyingUnasked);
        document.notices()
                .post(
                        () -> model.messages(showSettings),
                        model.offer,
                        model.problem,
                        model.state,
                        model.keeping.busy());
    }

    private List<Message> messages(Runnable showSettings) {
        if (problem.get().isPresent()) {
            return List.of(Message.of(problem.get().get())
                    .with("Settings", showSettings)
                    .onDismiss(() -> problem.set(Optional.empty())));
        }
        if (keeping.busy().get()) {
            return List.of(Message.of(Message.Rank.OFFER, "Making a fast copy. You can keep working."));
        }
        return switch (state.get()) {
            case KEPT ->
                List.of(Message.of(
                                Message.Rank.NOTE,
                                "Using a fast copy of this data. It is dropped as soon as the original or its settings change.")
                        .with("Manage copies", showSettings));
            case TEMPORARY ->
                data().bytes() < WORTH_KEEPING_BYTES
                        ? List.of()
                        : List.of(Message.of(
                                        Message.Rank.NOTE,
                                        "A fast copy now answers your questions. It is deleted when you close this data.")
                                .with("Keep it for next time", this::keep));
            case NONE ->
                offer.get().stream()
                        .mapToObj(bytes -> Message.of(
                                        Message.Rank.OFFER,
                                        "Questions on this data take seconds. A private Parquet copy, about "
                                                + Words.size(bytes) + " on disk, makes them much faster.")
                                .with("Speed up this file", this::keep)
                                .onDismiss(this::decline))
                        .toList();
        };
    }

    void keep() {
        Dataset dataset = data();
        long allowed = cap.get();
        problem.set(Optional.empty());
        keeping.run(
                "Making a fast copy",
                job -> {
                    copies.keep(dataset, allowed, job);
                    return State.KEPT;
                },
                kept -> copied(),
                failure -> problem.set(failure.unlessCancelled()));
    }

    void decline() {
        Dataset dataset = data();
        answered = true;
        offer.set(OptionalLong.empty());
        problem.set(Optional.empty());
        asking.run(
                "Saving",
                job -> {
                    copies.decline(dataset);
                    return dataset;
                },
                saved -> {},
                failure -> problem.set(Optional.of(failure)));
    }

    private Dataset data() {
        return document.plan().get().dataset();
    }

    /** Nobody has asked for this work, so its failure is no news: the original goes on answering. */
    private void copyNext() {
        Optional<Dataset> next = document.plan().get().datasets().stream()
                .filter(dataset -> dataset.checked() && !givenUp.contains(dataset.fingerprint()))
                .filter(dataset -> !dataset.hasFastCopy() && unasked.test(dataset))
                .findFirst();
        if (next.isEmpty()) {
            copying.abandon();
            look();
            return;
        }
        Dataset dataset = next.get();
        long allowed = cap.get();
        Runnable giveUp = () -> {
            givenUp.add(dataset.fingerprint());
            copyNext();
        };
        copying.run(
                "Making a fast copy",
                job -> {
                    copies.makeTemporary(dataset, allowed, job);
                    return dataset.hasFastCopy();
                },
                made -> (made ? (Runnable) this::copied : giveUp).run(),
                failure -> giveUp.run());
    }

    private void copied() {
        wasSlow = false;
        offer.set(OptionalLong.empty());
        document.allowQuickScans();
        copyNext();
    }

    private void look() {
        Dataset dataset = data();
        looking.run(
                "Looking for a fast copy",
                job -> {
                    copies.noteOpened(dataset);
                    return copies.isKept(dataset)
                            ? State.KEPT
                            : dataset.checked() && dataset.hasFastCopy() ? State.TEMPORARY : State.NONE;
                },
                found -> {
                    state.set(found);
                    offerIfSlow(dataset);
                },
                failure -> state.set(State.NONE));
    }

    private void offerIfSlow(Dataset dataset) {
        wasSlow |= document.preview()
                .result()
                .get()
                .filter(result -> result.cost().time().compareTo(slow) >= 0)
                .isPresent();
        if (wasSlow
                && !answered
                && offer.get().isEmpty()
                && !asking.busy().get()
                && !copying.busy().get()) {
            asking.run("Sizing a fast copy", job -> copies.offer(dataset, job), offer::set, failure -> answered = true);
        }
    }
}
