package wigeon.ui.fastcopy;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableLongValue;
import wigeon.engine.fastcopy.FastCopies;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Dataset;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** Offers a fast copy once a question has been slow, and makes it on request. */
final class FastCopyModel {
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
