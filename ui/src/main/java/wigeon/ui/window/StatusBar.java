package wigeon.ui.window;

import atlantafx.base.theme.Styles;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.job.Activity;
import wigeon.ui.job.Jobs;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Ticker;

/** The size and cost of the result on the left; on the right, whatever has been running for half a second. */
final class StatusBar extends HBox {
    private static final Duration NOTICEABLE = Duration.ofMillis(500);
    private static final List<Urgency> PROMINENCE =
            List.of(Urgency.WRITING, Urgency.URGENT, Urgency.BRIEF, Urgency.PATIENT);

    private final Jobs jobs;
    private final HBox summary = Controls.row();
    private final Label doing = Controls.label("", Styles.TEXT_MUTED);
    private final ProgressBar bar = new ProgressBar();
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private final BooleanProperty working = new SimpleBooleanProperty();

    StatusBar(Jobs jobs) {
        this.jobs = jobs;
        getStyleClass().addAll("row", "status-bar");
        bar.setAccessibleText("Progress");
        HBox activity = Controls.row(doing, bar, Controls.link("Cancel", () -> shown().ifPresent(Activity::cancel)));
        getChildren().addAll(summary, Controls.spacer(), Controls.shownWhen(activity, busy));
        Ticker.runWhile(working, 100, this::tick);
        jobs.running().subscribe(() -> {
            working.set(!jobs.running().isEmpty());
            tick();
        });
    }

    void showNothing() {
        summary.getChildren().clear();
    }

    void show(Document document) {
        Label size = Controls.label("");
        size.setId("result-size");
        Label cost = Controls.label("", Styles.TEXT_MUTED);
        ResultSummary model = new ResultSummary(document);
        size.textProperty().bind(model.size());
        cost.textProperty().bind(model.cost());
        Label selected = Controls.label("");
        selected.setId("selection-status");
        document.tab()
                .subscribe(tab ->
                        selected.getStyleClass().setAll("label", tab == TabName.TABLE ? "strong" : Styles.TEXT_MUTED));
        selected.textProperty().bind(document.tab().flatMap(document.notices()::status));
        HBox rows = Controls.row(
                size,
                Controls.shownWhen(Controls.link("Count rows", document::allowScans), model.canCount()),
                Controls.shownWhen(cost, selected.textProperty().isEmpty()));
        summary.getChildren().setAll(Controls.shownWhen(rows, document.tab().isNotEqualTo(TabName.REPORT)), selected);
    }

    private Optional<Activity> shown() {
        return jobs.running().stream()
                .filter(activity -> activity.age().compareTo(NOTICEABLE) > 0)
                .min(Comparator.<Activity>comparingInt(activity -> PROMINENCE.indexOf(activity.urgency()))
                        .thenComparing(Activity::age));
    }

    private void tick() {
        Optional<Activity> activity = shown();
        busy.set(activity.isPresent());
        // An indeterminate bar animates even while hidden.
        bar.setProgress(activity.map(shown -> shown.progress().fraction().orElse(ProgressBar.INDETERMINATE_PROGRESS))
                .orElse(0.0));
        activity.ifPresent(shown -> doing.setText(
                shown.progress().stage().isEmpty()
                        ? shown.label()
                        : shown.progress().stage()));
    }
}
