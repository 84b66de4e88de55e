package wigeon.ui.start;

import java.nio.file.Path;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Drafts;
import wigeon.ui.job.Lane;

/** The unsaved work that earlier runs of Wigeon left behind. */
final class RecoveryModel {
    final ObservableList<Path> abandoned = FXCollections.observableArrayList();
    final ObjectProperty<Optional<Problem>> problem = new SimpleObjectProperty<>(Optional.empty());

    private final Drafts drafts;
    private final Lane lane;

    RecoveryModel(Drafts drafts, Lane lane) {
        this.drafts = drafts;
        this.lane = lane;
        lane.run("Looking for unsaved work", job -> drafts.abandoned(), abandoned::setAll, this::failed);
    }

    void discard(Path draft) {
        lane.run(
                "Discarding",
                job -> {
                    drafts.discard(draft);
                    return drafts.abandoned();
                },
                abandoned::setAll,
                this::failed);
    }

    private void failed(Problem failure) {
        problem.set(failure.unlessCancelled());
    }
}
