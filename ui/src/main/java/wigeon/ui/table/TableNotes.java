package wigeon.ui.table;

import atlantafx.base.theme.Styles;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Controls;
import wigeon.ui.table.profile.ProfilesModel;
import wigeon.ui.table.rows.TableModel;

/** Words over the grid: why it has no rows, or the offer to work out profiles that would take a while. */
final class TableNotes extends StackPane {

    TableNotes(Document document, TableModel model, ProfilesModel profiles) {
        setPickOnBounds(false);
        setMinSize(0, 0);
        getStyleClass().add("table-notes");
        Label empty = Controls.paragraph("", Styles.TEXT_MUTED, "table-empty");
        empty.setMouseTransparent(true);
        empty.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> whyEmpty(document, model),
                        model.sheet(),
                        model.rows(),
                        document.state(),
                        document.preview().paused()));
        Label why = Controls.label("", Styles.TEXT_MUTED);
        Hyperlink ask = Controls.link("Show column profiles", profiles::ask);
        HBox offer = Controls.styled(Controls.row(ask, why), "profile-offer");
        offer.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setAlignment(offer, Pos.TOP_CENTER);
        profiles.changes().subscribe(change -> {
            offer.setVisible(profiles.waitsToBeAsked());
            why.setText(profiles.problem()
                    .flatMap(Problem::unlessCancelled)
                    .map(problem -> Words.quoted(problem.getMessage()))
                    .orElse("This reads all the data."));
        });
        getChildren().addAll(empty, offer);
    }

    private static String whyEmpty(Document document, TableModel model) {
        if (model.sheet().get().isEmpty()) {
            return document.state().get().rowsProblem().isEmpty()
                            && !document.preview().paused().get()
                    ? "Reading rows…"
                    : "";
        }
        if (model.rows().get() > 0 || model.stale().get()) {
            return "";
        }
        return document.selected().get() == 0
                ? "This data has columns but no rows."
                : "No rows are left after step " + document.selected().get()
                        + ".\nSelect an earlier step to see where they went.";
    }
}
