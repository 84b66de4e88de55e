package wigeon.ui.kit;

import java.util.List;
import java.util.Objects;
import javafx.animation.PauseTransition;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;

/** The names of a long menu's sections. Resting the mouse on one selects it, so a group costs no click. */
final class GroupList extends ListView<Integer> {
    static final double WIDTH_EM = 9;

    /** Long enough to cross a neighbour on the way to the entries. */
    private static final double REST_MILLIS = 130;

    private final PauseTransition resting = new PauseTransition(javafx.util.Duration.millis(REST_MILLIS));

    GroupList(List<String> names, List<Integer> sections, double rowEm) {
        getItems().setAll(sections);
        getSelectionModel().selectFirst();
        getStyleClass().add("group-list");
        setAccessibleText("Groups");
        setFocusTraversable(false);
        setStyle("-fx-fixed-cell-size: " + rowEm + "em; -fx-min-height: 0; -fx-min-width: " + WIDTH_EM
                + "em; -fx-max-width: " + WIDTH_EM + "em;");
        setCellFactory(view -> {
            ListCell<Integer> cell = new ListCell<>();
            cell.setPrefWidth(0);
            cell.textProperty().bind(cell.itemProperty().map(names::get));
            cell.setOnMouseEntered(entered -> {
                if (!cell.isEmpty()) {
                    resting.setOnFinished(rested -> getSelectionModel().select(cell.getIndex()));
                    resting.playFromStart();
                }
            });
            cell.setOnMouseExited(left -> resting.stop());
            return cell;
        });
    }

    int section() {
        return Objects.requireNonNullElse(
                getSelectionModel().getSelectedItem(), getItems().get(0));
    }

    /** False if there is no group that way. */
    boolean move(int by) {
        int next = getSelectionModel().getSelectedIndex() + by;
        if (next < 0 || next >= getItems().size()) {
            return false;
        }
        getSelectionModel().select(next);
        return true;
    }
}
