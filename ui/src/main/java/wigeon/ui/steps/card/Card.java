package wigeon.ui.steps.card;

import atlantafx.base.theme.Styles;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Controls;

/** A box in the list that is selected by a click or by Enter, and whose selection moves with the arrow keys. */
abstract class Card extends VBox {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final Document document;
    private final int number;
    private final Label rows = Controls.label("", Styles.TEXT_MUTED);
    private final Hyperlink count;

    /** The card shows the data after {@code number} steps. */
    Card(Document document, int number) {
        this.document = document;
        this.number = number;
        count = Controls.described(
                Controls.link("Count", document::allowScans), "Count the rows, which reads all the data");
        rows.setMinWidth(USE_PREF_SIZE);
        getStyleClass().setAll("step-card");
        setId("card-" + number);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.LIST_ITEM);
        setOnMouseClicked(click -> {
            if (click.isStillSincePress() && !selected()) {
                requestFocus();
                document.select(number);
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (isFocused() && !key.isShortcutDown() && !key.isAltDown() && pressed(key.getCode())) {
                key.consume();
            }
        });
    }

    /** Returns whether the key meant something here. */
    boolean pressed(KeyCode key) {
        if (key == KeyCode.UP || key == KeyCode.DOWN) {
            document.select(number + (key == KeyCode.UP ? -1 : 1));
            getScene().lookup("#card-" + document.selected().get()).requestFocus();
        } else if (key == KeyCode.ENTER || key == KeyCode.SPACE) {
            document.select(number);
        } else {
            return false;
        }
        return true;
    }

    final boolean selected() {
        return document.selected().get() == number;
    }

    /** The number of rows, or the link that asks for it. */
    final Node rowCount() {
        return Controls.row(rows, count);
    }

    /** {@code instead} is shown in place of the number of rows unless it is empty. */
    final void showState(String instead) {
        pseudoClassStateChanged(SELECTED, selected());
        Long known = document.rowCounts().known().get(number);
        boolean ask =
                instead.isEmpty() && known == null && !document.scansAllowed().get();
        String counted = known == null
                ? (document.rowCounts().counting().get() ? "counting…" : "")
                : known < 1_000_000_000 ? Words.count(known, "row") : Words.roughCount(known, "row");
        rows.setText(instead.isEmpty() ? counted : instead);
        count.setVisible(ask);
        count.setManaged(ask);
    }
}
