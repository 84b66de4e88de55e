package wigeon.ui.columns;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.DoubleBinding;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.column.SourceColumn;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.TypeBadge;

/** Every column with its type and some of its values. Space shows or hides the selected one. */
final class ColumnList extends TableView<SourceColumn> {
    private final ColumnsModel model;

    ColumnList(ColumnsModel model, DoubleProperty textSize) {
        this.model = model;
        setId("column-list");
        setAccessibleText("Columns");
        getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, Styles.DENSE, "column-list");
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        setPlaceholder(Controls.label("No column matches.", Styles.TEXT_MUTED));
        add("Show", 0.09, this::shown);
        add("Name", 0.28, column -> Controls.label(column.column().name(), "strong"));
        add("Type", 0.3, this::type);
        add("Examples", 0.35, this::examples);
        getColumns().get(0).minWidthProperty().bind(textSize.multiply(4.2));
        getColumns().get(0).maxWidthProperty().bind(textSize.multiply(4.2));
        getColumns().get(1).minWidthProperty().bind(textSize.multiply(10));
        // With large text the names come first; the editor shows the rest for the selected column.
        showFrom(2, textSize.multiply(24));
        showFrom(3, textSize.multiply(40));
        setItems(model.list.matching());
        model.list.examples().addListener((property, before, after) -> refresh());
        model.list.searched().addListener((property, before, after) -> refresh());
        model.problem().addListener((property, before, after) -> refresh());
        model.list.selected().subscribe(this::follow);
        model.list.matching().addListener((InvalidationListener) list -> Platform.runLater(this::follow));
        follow();
        getSelectionModel()
                .selectedIndexProperty()
                .addListener((property, before, index) -> Platform.runLater(this::report));
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.SPACE) {
                model.list
                        .selected()
                        .get()
                        .ifPresent(column ->
                                model.setHidden(column, !model.editOf(column).hidden()));
                event.consume();
            }
        });
    }

    private void showFrom(int column, DoubleBinding width) {
        getColumns()
                .get(column)
                .visibleProperty()
                .bind(widthProperty().isEqualTo(0, 1).or(widthProperty().greaterThan(width)));
    }

    /** After the event, because replacing the rows moves the table's selection for a moment. */
    private void report() {
        SourceColumn column = getSelectionModel().getSelectedItem();
        if (column != null && model.list.matching().contains(column)) {
            model.list.select(column);
        }
    }

    private void follow() {
        model.list
                .selected()
                .get()
                .ifPresent(column ->
                        getSelectionModel().select(model.list.matching().indexOf(column)));
    }

    private void add(String title, double share, Function<SourceColumn, Node> content) {
        TableColumn<SourceColumn, SourceColumn> column = new TableColumn<>(title);
        column.setSortable(false);
        column.setReorderable(false);
        column.setPrefWidth(share * 680);
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
        column.setCellFactory(table -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable SourceColumn item, boolean empty) {
                super.updateItem(item, empty);
                Node graphic = empty || item == null ? null : content.apply(item);
                setGraphic(graphic);
                pseudoClassStateChanged(
                        PseudoClass.getPseudoClass("left-out"),
                        item != null && item.hidden() && !(graphic instanceof CheckBox));
            }
        });
        getColumns().add(column);
    }

    private Node shown(SourceColumn column) {
        CheckBox box = new CheckBox();
        box.setSelected(!column.hidden());
        box.setFocusTraversable(false);
        box.setAccessibleText("Show " + column.column().name());
        box.setOnAction(event -> model.setHidden(column, !box.isSelected()));
        // A check box takes no click while Shift is down.
        box.setOnMouseClicked(click -> {
            if (click.isShiftDown()) {
                model.setHiddenUpTo(column, !column.hidden());
            }
        });
        return box;
    }

    private Node type(SourceColumn column) {
        HBox row = Controls.row(
                new TypeBadge(column.column().type()),
                Controls.label(column.column().typeLabel()));
        if (column.doubt() != null && column.column().type() == ColumnType.TEXT) {
            Label warning =
                    Controls.described(new Label("", new FontIcon(Feather.ALERT_TRIANGLE)), "Kept as text for now");
            row.getChildren().add(Controls.styled(warning, "doubt"));
        }
        return row;
    }

    private Node examples(SourceColumn column) {
        List<String> values = model.list.examples().get().get(column.original());
        if (values == null || values.isEmpty()) {
            String none = model.list.searched().get() ? "always empty" : "none in the first rows";
            return Controls.label(values == null ? "" : none, Styles.TEXT_SUBTLE, Styles.TEXT_ITALIC);
        }
        return Controls.label(inOneLine(values), Styles.TEXT_MUTED);
    }

    static String inOneLine(List<String> values) {
        return values.stream()
                .map(value -> (value.length() > 60 ? value.substring(0, 60) + "…" : value).replaceAll("\\s+", " "))
                .collect(Collectors.joining("  ·  "));
    }
}
