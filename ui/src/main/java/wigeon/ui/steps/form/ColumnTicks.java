package wigeon.ui.steps.form;

import atlantafx.base.theme.Styles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.input.Names;
import wigeon.engine.step.input.Rename;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.TypeBadge;

/** A searchable list of columns to tick, which may also be renamed and put in another order. */
public final class ColumnTicks extends VBox {
    private static final int MOST_VISIBLE = 9;

    private record Item(String column, ColumnType type, String name, boolean ticked) {
        Item toggled(Names inUse) {
            return with(ticked ? name : inUse.claim(name), !ticked);
        }

        Item with(String newName, boolean nowTicked) {
            return new Item(column, type, newName, nowTicked);
        }
    }

    private final Draft<List<Rename>> chosen;
    private final ObservableList<Item> items = FXCollections.observableArrayList();
    private final FilteredList<Item> matching = new FilteredList<>(items);
    private final ListView<Item> list = Controls.styled(new ListView<>(matching), "column-ticks");
    private final HBox tools;
    private List<String> reserved = List.of();

    /** Each chosen column is given with the name that it gets. */
    public ColumnTicks(Schema schema, Draft<List<Rename>> chosen) {
        this.chosen = chosen;
        Map<String, Column> rest = new LinkedHashMap<>();
        schema.columns().forEach(column -> rest.put(column.name().toLowerCase(Locale.ROOT), column));
        for (Rename choice : chosen.get()) {
            Column column = rest.remove(choice.from().toLowerCase(Locale.ROOT));
            items.add(new Item(choice.from(), column == null ? ColumnType.OTHER : column.type(), choice.to(), true));
        }
        rest.values().forEach(column -> items.add(new Item(column.name(), column.type(), column.name(), false)));
        TextField search = Controls.growing(new TextField());
        search.setPromptText("Search");
        search.setAccessibleText("Search the columns");
        search.setPrefColumnCount(4);
        search.textProperty()
                .addListener(
                        (property, before, text) -> matching.setPredicate(item -> (item.column() + "\n" + item.name())
                                .toLowerCase(Locale.ROOT)
                                .contains(text.toLowerCase(Locale.ROOT))));
        tools = Controls.row(
                search, Controls.link("All", () -> tickShown(true)), Controls.link("None", () -> tickShown(false)));
        list.setCellFactory(view -> new ItemCell());
        list.setAccessibleText("Columns");
        list.setStyle("-fx-pref-height: " + (Math.min(MOST_VISIBLE, items.size()) * 2.1 + 0.3) + "em;");
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        getStyleClass().add("stack");
        getChildren().addAll(tools, list);
        if (items.size() <= 3) {
            getChildren().remove(tools);
        }
    }

    /** {@code namesInUse} are names from elsewhere that no column here may take. */
    public ColumnTicks withRenamingAndMoving(List<String> namesInUse) {
        reserved = namesInUse;
        list.setEditable(true);
        getChildren()
                .add(Controls.paragraph(
                        "Double-click a name to change it, or drag it to move it.",
                        Styles.TEXT_MUTED,
                        Styles.TEXT_SMALL));
        tools.getChildren()
                .addAll(
                        Controls.iconButton(
                                Feather.ARROW_UP,
                                "Move the selected column up (Alt+Up)",
                                () -> moveSelected(-1),
                                Styles.FLAT,
                                "quiet"),
                        Controls.iconButton(
                                Feather.ARROW_DOWN,
                                "Move the selected column down (Alt+Down)",
                                () -> moveSelected(1),
                                Styles.FLAT,
                                "quiet"));
        return this;
    }

    private void pressed(KeyEvent key) {
        Item item = list.getSelectionModel().getSelectedItem();
        if (item == null || list.getEditingIndex() >= 0) {
            return;
        }
        if (key.getCode() == KeyCode.SPACE) {
            toggle(item);
            key.consume();
        } else if (key.isAltDown()
                && list.isEditable()
                && (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN)) {
            moveSelected(key.getCode() == KeyCode.UP ? -1 : 1);
            key.consume();
        }
    }

    private void tickShown(boolean ticked) {
        Set<Item> shown = Set.copyOf(matching);
        Names names = namesInUse();
        items.setAll(items.stream()
                .map(item -> shown.contains(item) && item.ticked() != ticked ? item.toggled(names) : item)
                .toList());
        write();
    }

    private void toggle(Item item) {
        change(item, item.toggled(namesInUse()));
    }

    private Names namesInUse() {
        return new Names(Stream.concat(
                        reserved.stream(), items.stream().filter(Item::ticked).map(Item::name))
                .toList());
    }

    private void change(Item before, Item after) {
        items.set(items.indexOf(before), after);
        list.getSelectionModel().select(after);
        write();
    }

    private void moveSelected(int offset) {
        int from = list.getSelectionModel().getSelectedIndex();
        if (from >= 0) {
            move(from, from + offset);
            list.scrollTo(Math.max(0, from + offset - MOST_VISIBLE / 2));
        }
    }

    private void move(int from, int wanted) {
        int to = Math.max(0, Math.min(matching.size() - 1, wanted));
        Item item = matching.get(from);
        int place = matching.getSourceIndex(to);
        items.remove(item);
        items.add(place, item);
        list.getSelectionModel().select(item);
        write();
    }

    private void write() {
        chosen.type(
                items.stream()
                        .filter(Item::ticked)
                        .map(item -> new Rename(item.column(), item.name()))
                        .toList(),
                new Object());
    }

    private final class ItemCell extends ListCell<Item> {
        ItemCell() {
            setPrefWidth(0);
            setOnMouseReleased(release -> {
                int rows = (int) Math.floor(release.getY() / getHeight());
                if (list.isEditable() && !isEmpty() && !isEditing() && rows != 0) {
                    move(getIndex(), getIndex() + rows);
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Item item, boolean empty) {
            super.updateItem(item, empty);
            setGraphic(item == null ? null : row(item));
            setAccessibleText(item == null ? null : item.name() + (item.ticked() ? ", ticked" : ", not ticked"));
        }

        private Node row(Item item) {
            CheckBox tick = new CheckBox();
            tick.setSelected(item.ticked());
            tick.setFocusTraversable(false);
            tick.setOnAction(event -> toggle(item));
            Label name = Controls.growing(
                    new Label(item.name().equals(item.column()) ? item.name() : item.column() + " → " + item.name()));
            HBox row = Controls.row(tick, new TypeBadge(item.type()), name);
            if (list.isEditable()) {
                Button rename = Controls.iconButton(
                        Feather.EDIT_2, "Rename (F2)", () -> list.edit(getIndex()), Styles.FLAT, "quiet");
                rename.setFocusTraversable(false);
                rename.visibleProperty().bind(row.hoverProperty().or(selectedProperty()));
                row.getChildren().add(rename);
            }
            return row;
        }

        @Override
        public void startEdit() {
            super.startEdit();
            Item item = getItem();
            if (!isEditing() || item == null) {
                return;
            }
            TextField field = new TextField(item.name());
            Runnable accept = () -> {
                String name = field.getText().isBlank()
                        ? item.column()
                        : field.getText().strip();
                boolean inUse = Stream.concat(
                                reserved.stream(),
                                items.stream()
                                        .filter(other -> other.ticked() && !other.equals(item))
                                        .map(Item::name))
                        .anyMatch(name::equalsIgnoreCase);
                field.pseudoClassStateChanged(Styles.STATE_DANGER, inUse);
                if (!inUse && !name.equals(item.name()) && items.contains(item)) {
                    change(item, item.with(name, true));
                }
                if (!inUse) {
                    cancelEdit();
                }
            };
            field.setOnAction(event -> {
                accept.run();
                (isEditing() ? field : list).requestFocus();
            });
            field.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
                if (key.getCode() == KeyCode.ESCAPE) {
                    field.setText(item.name());
                    list.requestFocus();
                }
            });
            field.focusedProperty().addListener((property, was, focused) -> {
                if (!focused) {
                    Platform.runLater(accept);
                }
            });
            setGraphic(field);
            field.requestFocus();
            field.selectAll();
        }

        @Override
        public void cancelEdit() {
            super.cancelEdit();
            updateItem(getItem(), isEmpty());
        }
    }
}
