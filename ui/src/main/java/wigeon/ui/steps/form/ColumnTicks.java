package wigeon.ui.steps.form;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Names;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.input.Rename;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.TickList;
import wigeon.ui.kit.TypeBadge;

/** A searchable list of columns to tick, which may also be renamed and put in another order. */
public final class ColumnTicks extends VBox {
    private static final int MOST_VISIBLE = 9;

    private final Schema schema;
    private final Draft<List<Rename>> chosen;
    private final List<String> order = new ArrayList<>();
    private final Set<String> ticked = new HashSet<>();
    private final Map<String, StringProperty> names = new HashMap<>();
    private final TickList<String> list = Controls.styled(new TickList<>(ticked::contains, this::tick), "column-ticks");
    private final TextField search = Controls.growing(Controls.searchBox("Search"));
    private final Label complaint = Controls.paragraph("", Styles.DANGER);
    private final Line tools;
    private List<String> reserved = List.of();

    /** Each chosen column is given with the name that it gets. */
    public ColumnTicks(Schema schema, Draft<List<Rename>> chosen) {
        this.schema = schema;
        this.chosen = chosen;
        for (Rename choice : chosen.get()) {
            String column = schema.find(choice.from()).map(Column::name).orElse(choice.from());
            ticked.add(column);
            add(column, choice.to());
        }
        schema.names().forEach(column -> add(column, column));
        search.setAccessibleText("Search the columns");
        search.setPrefColumnCount(4);
        search.textProperty().subscribe(this::filter);
        tools = new Line(
                search, Controls.link("All", () -> tickShown(true)), Controls.link("None", () -> tickShown(false)));
        list.setCellFactory(view -> new ColumnCell());
        list.setAccessibleText("Columns");
        list.setStyle("-fx-pref-height: " + (Math.min(MOST_VISIBLE, order.size()) * 2.1 + 0.3) + "em;");
        list.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        getStyleClass().add("stack");
        getChildren()
                .addAll(
                        tools,
                        list,
                        Controls.shownWhen(complaint, complaint.textProperty().isNotEmpty()));
        if (order.size() <= 3) {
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
        tools.add(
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

    private void add(String column, String name) {
        if (names.putIfAbsent(column, new SimpleStringProperty(name)) == null) {
            order.add(column);
        }
    }

    private StringProperty name(String column) {
        return Objects.requireNonNull(names.get(column));
    }

    private void filter(String text) {
        String wanted = text.toLowerCase(Locale.ROOT);
        list.show(order.stream()
                .filter(column -> (column + "\n" + name(column).get())
                        .toLowerCase(Locale.ROOT)
                        .contains(wanted))
                .toList());
    }

    private void pressed(KeyEvent key) {
        if (key.isAltDown() && list.isEditable() && (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN)) {
            moveSelected(key.getCode() == KeyCode.UP ? -1 : 1);
            key.consume();
        }
    }

    private void tickShown(boolean on) {
        if (!list.getItems().isEmpty()) {
            list.tick(0, list.getItems().size() - 1, on);
        }
    }

    private void tick(List<String> columns, boolean on) {
        Names inUse = namesInUse();
        for (String column : columns) {
            if (!on) {
                ticked.remove(column);
            } else if (ticked.add(column)) {
                name(column).set(inUse.claim(name(column).get()));
            }
        }
        write();
    }

    private Names namesInUse() {
        return new Names(Stream.concat(
                        reserved.stream(),
                        ticked.stream().map(column -> name(column).get()))
                .toList());
    }

    private void rename(String column, String wanted) {
        ticked.remove(column);
        name(column).set(wanted);
        int place = list.getItems().indexOf(column);
        if (place >= 0) {
            list.tick(place, place, true);
        } else {
            tick(List.of(column), true);
        }
        if (!name(column).get().equals(wanted)) {
            complaint.setText(NameField.inUse(name(column).get()));
        }
    }

    private void moveSelected(int offset) {
        int from = list.getSelectionModel().getSelectedIndex();
        if (from >= 0) {
            move(from, from + offset);
        }
    }

    private void move(int from, int wanted) {
        List<String> shown = list.getItems();
        int to = Math.max(0, Math.min(shown.size() - 1, wanted));
        int place = order.indexOf(shown.get(to));
        order.remove(shown.get(from));
        order.add(place, shown.get(from));
        filter(search.getText());
        list.getSelectionModel().select(to);
        list.scrollTo(Math.max(0, to - MOST_VISIBLE / 2));
        write();
    }

    private void write() {
        complaint.setText("");
        chosen.type(
                order.stream()
                        .filter(ticked::contains)
                        .map(column -> new Rename(column, name(column).get()))
                        .toList(),
                new Object());
    }

    private Region row(String column) {
        Label label = Controls.growing(new Label());
        label.textProperty().bind(name(column).map(name -> name.equals(column) ? name : column + " → " + name));
        HBox row =
                Controls.row(new TypeBadge(schema.find(column).map(Column::type).orElse(ColumnType.OTHER)), label);
        if (list.isEditable()) {
            row.getChildren()
                    .add(Controls.iconButton(
                            Feather.EDIT_2,
                            "Rename (F2)",
                            () -> list.edit(list.getItems().indexOf(column)),
                            Styles.FLAT,
                            "quiet",
                            "rename"));
            row.getChildren().forEach(node -> node.setFocusTraversable(false));
        }
        return row;
    }

    private final class ColumnCell extends TickList.TickCell<String> {
        ColumnCell() {
            super(list, ColumnTicks.this::row);
            accessibleTextProperty().bind(itemProperty().flatMap(ColumnTicks.this::name));
            setOnMouseReleased(release -> {
                int rows = (int) Math.floor(release.getY() / getHeight());
                if (list.isEditable() && !isEmpty() && !isEditing() && rows != 0) {
                    move(getIndex(), getIndex() + rows);
                }
            });
        }

        @Override
        public void startEdit() {
            super.startEdit();
            String column = getItem();
            if (!isEditing() || column == null) {
                return;
            }
            TextField field = new TextField(name(column).get());
            field.setAccessibleText("Name of the column");
            field.setOnAction(event -> list.requestFocus());
            // The list would take a space for a tick.
            field.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
                if (key.getCode() == KeyCode.SPACE) {
                    key.consume();
                }
            });
            field.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
                if (key.getCode() == KeyCode.ESCAPE) {
                    field.setText(name(column).get());
                    list.requestFocus();
                }
            });
            field.focusedProperty().addListener((property, was, focused) -> {
                if (!focused) {
                    Platform.runLater(() -> {
                        String wanted = field.getText().isBlank()
                                ? column
                                : field.getText().strip();
                        if (!wanted.equals(name(column).get())) {
                            rename(column, wanted);
                        }
                        cancelEdit();
                    });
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
