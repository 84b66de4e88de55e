package wigeon.ui.kit;

import impl.org.controlsfx.skin.AutoCompletePopup;
import impl.org.controlsfx.skin.AutoCompletePopupSkin;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.Bounds;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Skin;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.textfield.AutoCompletionBinding;
import org.jspecify.annotations.Nullable;

/** Offers options under a text field as the user types in it. Enter, Tab or a click takes one. */
public final class AutoComplete<T> extends AutoCompletionBinding<Option<T>> {
    private static final int MOST_VISIBLE = 6;

    private final TextField field;
    private final Consumer<T> picked;

    private AutoComplete(TextField field, Function<String, List<Option<T>>> options, Consumer<T> picked) {
        super(field, request -> options.apply(request.getUserText()), null);
        this.field = field;
        this.picked = picked;
    }

    /** {@code options} is called off the UI thread, with what has been typed. */
    public static <T> void offer(TextField field, Function<String, List<Option<T>>> options, Consumer<T> picked) {
        AutoComplete<T> suggestions = new AutoComplete<>(field, options, picked);
        suggestions.setDelay(0);
        suggestions.getAutoCompletionPopup().setConsumeAutoHidingEvents(false);
        field.textProperty().addListener((property, before, typed) -> {
            // Until the next list arrives, Enter must not take from the last one.
            suggestions.hidePopup();
            suggestions.setUserInput(typed);
        });
        field.focusedProperty().addListener((property, before, focused) -> suggestions.hidePopup());
    }

    @Override
    protected void showPopup() {
        if (!field.equals(field.getScene().getFocusOwner())) {
            return;
        }
        ListView<?> list = list();
        double em = field.getFont().getSize();
        Theme.sizeLike(field, list);
        list.setFixedCellSize(Math.rint(em * 2.15));
        list.setPrefHeight(Math.min(MOST_VISIBLE, list.getItems().size()) * list.getFixedCellSize() + 4);
        setPrefWidth(Math.max(field.getWidth(), em * 19));
        super.showPopup();
        // With no room below, it has been slid up over what the user is typing.
        AutoCompletePopup<Option<T>> popup = getAutoCompletionPopup();
        Bounds place = field.localToScreen(field.getLayoutBounds());
        if (popup.getY() < place.getCenterY()) {
            popup.setY(place.getMinY() - list.getPrefHeight());
        }
    }

    /** Tab moves on as well, as it does when there is nothing to suggest. */
    private void tabOn(KeyEvent key, int selected) {
        if (key.getCode() == KeyCode.TAB) {
            key.consume();
            if (selected >= 0 && !key.isShiftDown()) {
                completeUserInput(getAutoCompletionPopup().getSuggestions().get(selected));
            }
            hidePopup();
            field.fireEvent(key.copyFor(field, field));
        }
    }

    /** ControlsFX's own height and colours suit one size of text and one theme. */
    private ListView<?> list() {
        AutoCompletePopup<Option<T>> popup = getAutoCompletionPopup();
        if (popup.getSkin() == null) {
            Skin<?> skin = new AutoCompletePopupSkin<>(popup, view -> new SuggestionCell<>());
            ListView<?> list = (ListView<?>) skin.getNode();
            list.prefHeightProperty().unbind();
            list.getStylesheets().clear();
            list.getStyleClass().add("suggestions");
            list.addEventFilter(
                    KeyEvent.KEY_PRESSED,
                    key -> tabOn(key, list.getSelectionModel().getSelectedIndex()));
            popup.setSkin(skin);
        }
        return (ListView<?>) popup.getSkin().getNode();
    }

    @Override
    protected void completeUserInput(Option<T> option) {
        picked.accept(option.value());
    }

    @Override
    public void dispose() {}

    private static final class SuggestionCell<T> extends ListCell<Option<T>> {
        SuggestionCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Option<T> option, boolean empty) {
            super.updateItem(option, empty);
            setGraphic(option == null ? null : option.row());
            setAccessibleText(option == null ? null : option.label());
        }
    }
}
