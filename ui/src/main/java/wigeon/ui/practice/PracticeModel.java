package wigeon.ui.practice;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import wigeon.engine.Engine;
import wigeon.engine.disk.Places;
import wigeon.engine.practice.PracticeData;
import wigeon.engine.practice.PracticeKind;
import wigeon.engine.practice.PracticeSize;
import wigeon.engine.problem.Problem;
import wigeon.ui.job.Jobs;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** The choices for practice data, and the work of making it. */
final class PracticeModel {
    final ObjectProperty<PracticeKind> kind = new SimpleObjectProperty<>(PracticeKind.CHECKOUTS);
    final ObjectProperty<PracticeSize> size = new SimpleObjectProperty<>(PracticeSize.WORKSHOP);
    /** Empty for the moment that it takes to find the user's documents. */
    final ObjectProperty<Optional<Path>> folder = new SimpleObjectProperty<>(Optional.empty());

    final ObjectProperty<Optional<Problem>> problem = new SimpleObjectProperty<>(Optional.empty());
    final Lane lane;

    private final Supplier<Engine> engine;

    PracticeModel(Supplier<Engine> engine, Jobs jobs) {
        this.engine = engine;
        lane = jobs.lane(Urgency.WRITING);
        jobs.lane(Urgency.BRIEF)
                .run(
                        "Finding a place to save",
                        job -> Places.documents().resolve("Wigeon practice"),
                        usual -> folder.set(Optional.of(folder.get().orElse(usual))),
                        failure -> problem.set(Optional.of(failure)));
    }

    void make(Consumer<Path> made) {
        PracticeKind chosen = kind.get();
        long bytes = size.get().bytes();
        Path where = folder.get().orElseThrow();
        problem.set(Optional.empty());
        lane.run(
                "Making practice data",
                job -> new PracticeData(engine.get().database()).make(chosen, bytes, where, job),
                made,
                failure -> problem.set(failure.unlessCancelled()));
    }
}
