package wigeon.ui.fastcopy;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableLongValue;
import wigeon.engine.fastcopy.FastCopies;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Dataset;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.document.Message;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** Offers a fast copy once a question has been slow, and makes it on request. */
public final class FastCopyModel {
    private static final Duration SLOW = Duration.ofMillis(1500);

    /** The size of the copy on offer. */
    final ObjectProperty<OptionalLong> offer = new SimpleObjectProperty<>(OptionalLong.empty());

    final ObjectProperty<Optional<Problem>> problem = new SimpleObjectProperty<>(Optional.empty());
    final Lane making;

    private final Document document;
    private final FastCopies copies;
    private final ObservableLongValue cap;
    private final Duration slow;
    private final Lane asking;
    private boolean wasSlow;
    private boolean answered;

    FastCopyModel(Document document, ObservableLongValue cap, Duration slow) {
        this.document = document;
        this.cap = cap;
        this.slow = slow;
        copies = document.engine().fastCopies();
        asking = document.lane(Urgency.BRIEF);
        making = document.lane(Urgency.WRITING);
        document.onClose(making::abandon);
        document.preview().result().subscribe(result -> consider());
        document.source().dataset().subscribe(() -> {
            offer.set(OptionalLong.empty());
            asking.abandon();
            consider();
        });
    }

    public static void post(Document document, ObservableLongValue cap, Runnable showSettings) {
        FastCopyModel model = new FastCopyModel(document, cap, SLOW);
        document.notices()
                .post(
                        () -> model.messages(showSettings),
                        model.offer,
                        model.problem,
                        model.making.busy(),
                        document.source().dataset());
    }

    private List<Message> messages(Runnable showSettings) {
        if (problem.get().isPresent()) {
            return List.of(Message.of(problem.get().get())
                    .with("Settings", showSettings)
                    .onDismiss(() -> problem.set(Optional.empty())));
        }
        if (inUse()) {
            return List.of(Message.of(
                            Message.Rank.NOTE,
                            "Using a fast copy of this data. It is dropped as soon as the original or its settings change.")
                    .with("Manage copies", showSettings));
        }
        if (making.busy().get()) {
            return List.of(Message.of(Message.Rank.OFFER, "Making a fast copy. You can keep working."));
        }
        return offer.get().stream()
                .mapToObj(bytes -> Message.of(
                                Message.Rank.OFFER,
                                "Questions on this data take seconds. A private Parquet copy, about "
                                        + Words.size(bytes) + " on disk, makes them much faster.")
                        .with("Speed up this file", this::accept)
                        .onDismiss(this::decline))
                .toList();
    }

    boolean inUse() {
        return copies.inUse(document.source().dataset().get());
    }

    void accept() {
        Dataset dataset = document.source().dataset().get();
        long bytes = offer.get().orElseThrow();
        long allowed = cap.get();
        problem.set(Optional.empty());
        making.run(
                "Making a fast copy",
                job -> {
                    copies.make(dataset, bytes, allowed, job);
                    return dataset;
                },
                made -> {
                    wasSlow = false;
                    offer.set(OptionalLong.empty());
                    document.source().reopen();
                },
                failure -> problem.set(failure.unlessCancelled()));
    }

    void decline() {
        Dataset dataset = document.source().dataset().get();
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

    private void consider() {
        wasSlow |= document.preview()
                .result()
                .get()
                .filter(result -> result.cost().time().compareTo(slow) >= 0)
                .isPresent();
        Dataset dataset = document.source().dataset().get();
        if (wasSlow && !answered && offer.get().isEmpty() && !asking.busy().get()) {
            asking.run("Sizing a fast copy", job -> copies.offer(dataset, job), offer::set, failure -> answered = true);
        }
    }
}
