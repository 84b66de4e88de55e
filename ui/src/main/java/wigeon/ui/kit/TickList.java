package wigeon.ui.kit;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.collections.FXCollections;
import javafx.event.EventHandler;
import javafx.scene.AccessibleAttribute;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.cell.CheckBoxListCell;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.controlsfx.control.CheckListView;
import org.jspecify.annotations.Nullable;

/** A check list in which Shift-click ticks a range. Its owner keeps the ticks, so they outlast a search or a move. */
public final class TickList<T> extends CheckListView<T> {
    private final Predicate<T> ticked;
    private final BiConsumer<List<T>, Boolean> onTick;
    private int lastTicked = -1;
    private boolean quiet;

    public TickList(Predicate<T> ticked, BiConsumer<List<T>, Boolean> onTick) {
        this.ticked = ticked;
        this.onTick = onTick;
        getStyleClass().add("tick-list");
    }

    public void show(List<T> items) {
        lastTicked = -1;
        // The check model counts by position, and only a new list gives a new one.
        setItems(FXCollections.emptyObservableList());
        setItems(FXCollections.observableArrayList(items));
        for (int index = 0; index < items.size(); index++) {
            int place = index;
            BooleanProperty box = getItemBooleanProperty(index);
            box.set(ticked.test(items.get(index)));
            box.addListener((property, before, on) -> {
                if (!quiet) {
                    tick(place, place, on);
                }
            });
        }
        refresh();
    }

    /** Ticks or unticks the items at both places and those between them, as one change. */
    public void tick(int from, int to, boolean on) {
        List<T> range = List.copyOf(getItems().subList(Math.min(from, to), Math.max(from, to) + 1));
        quiet = true;
        range.forEach(item -> getItemBooleanProperty(item).set(on));
        quiet = false;
        lastTicked = to;
        onTick.accept(range, on);
    }

    public void toggle(int index) {
        tick(index, index, !getItemBooleanProperty(index).get());
    }

    /** A tick box, then whatever {@code row} makes of the item. */
    public static class TickCell<T> extends CheckBoxListCell<T> {
        private final Function<T, Region> row;

        public TickCell(TickList<T> list, Function<T, Region> row) {
            super(list::getItemBooleanProperty);
            this.row = row;
            setPrefWidth(0);
            setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
            EventHandler<MouseEvent> tickRange = mouse -> {
                if (mouse.isShiftDown() && list.lastTicked >= 0 && !isEmpty() && !isEditing()) {
                    if (mouse.getEventType() == MouseEvent.MOUSE_CLICKED) {
                        list.tick(
                                list.lastTicked,
                                getIndex(),
                                list.getItemBooleanProperty(list.lastTicked).get());
                    }
                    mouse.consume();
                }
            };
            Stream.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED, MouseEvent.MOUSE_CLICKED)
                    .forEach(type -> addEventFilter(type, tickRange));
        }

        @Override
        public void updateItem(@Nullable T item, boolean empty) {
            super.updateItem(item, empty);
            if (item != null && getGraphic() instanceof CheckBox box) {
                box.setFocusTraversable(false);
                setGraphic(Controls.row(box, Controls.growing(row.apply(item))));
            }
        }

        @Override
        public @Nullable Object queryAccessibleAttribute(AccessibleAttribute attribute, Object... parameters) {
            return attribute == AccessibleAttribute.TEXT && !isEmpty() && getListView() instanceof TickList<T> list
                    ? getAccessibleText() + (list.getCheckModel().isChecked(getIndex()) ? ", ticked" : ", not ticked")
                    : super.queryAccessibleAttribute(attribute, parameters);
        }
    }
}
