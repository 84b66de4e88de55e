package wigeon.ui.table.rowpanel;

import atlantafx.base.theme.Styles;
import java.util.Objects;
import java.util.function.LongConsumer;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Controls;
import wigeon.ui.table.grid.Grid;
import wigeon.ui.table.rows.Selection;
import wigeon.ui.table.rows.TableModel;

/** One whole row, a column a line, over the full text of the chosen value. */
public final class RowPanel extends VBox {
    private static final int LONGEST_LINE = 120;

    private final ListView<RowModel.Field> list = new ListView<>();
    private final Label name = Controls.label("", "strong");
    private final Label note = Controls.paragraph("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    private final TextArea whole = new TextArea();
    private boolean following;

    public RowPanel(RowModel row, TableModel table, Grid grid) {
        getStyleClass().add("row-panel");
        Label title = Controls.paragraph("", "strong");
        Runnable close = () -> {
            row.open().set(false);
            grid.requestFocus();
        };
        LongConsumer move = by -> {
            Selection now = table.selection().get();
            table.select(Selection.cell(now.row() + by, now.column()));
            grid.reveal(true, false);
        };
        HBox top = Controls.row(
                Controls.growing(title),
                Controls.iconButton(Feather.CHEVRON_UP, "Previous row", () -> move.accept(-1), Styles.FLAT),
                Controls.iconButton(Feather.CHEVRON_DOWN, "Next row", () -> move.accept(1), Styles.FLAT),
                Controls.iconButton(Feather.X, "Close the row panel", close, Styles.FLAT));
        list.setCellFactory(view -> new FieldCell());
        list.setAccessibleText("Values of the row");
        list.setPrefHeight(0);
        whole.setEditable(false);
        whole.setWrapText(true);
        whole.setAccessibleText("The whole value");
        getChildren()
                .addAll(
                        Controls.styled(top, "row-panel-top"),
                        Controls.growing(list),
                        Controls.styled(Controls.column(name, whole, note), "row-panel-value"));

        row.shown().subscribe(shown -> {
            title.setText(shown.title());
            following = true;
            list.getItems().setAll(shown.fields());
            following = false;
            choose(table.selection().get().column());
        });
        table.selection().subscribe((before, after) -> choose(after.column()));
        list.getSelectionModel().selectedIndexProperty().subscribe((before, index) -> {
            if (!following && index.intValue() >= 0) {
                table.select(Selection.cell(table.selection().get().row(), index.intValue()));
                grid.reveal(false, true);
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                close.run();
            }
        });
    }

    private void choose(int column) {
        if (column >= list.getItems().size()) {
            name.setText("");
            whole.clear();
            note.setText("");
            return;
        }
        following = true;
        list.getSelectionModel().select(column);
        following = false;
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow && flow.getHeight() > 0) {
            flow.scrollTo(column);
        } else {
            list.scrollTo(Math.max(0, column - 2));
        }
        RowModel.Field field = list.getItems().get(column);
        String text = Objects.requireNonNullElse(field.text(), "");
        name.setText(CellFormat.oneLine(field.column().name()));
        whole.setText(field.column().type() == ColumnType.OTHER ? Outline.of(text) : text);
        note.setText(field.column().typeLabel() + about(field));
    }

    private static String about(RowModel.Field field) {
        if (field.text() == null) {
            return " · missing";
        }
        if (field.length() > RowModel.MOST_CHARACTERS) {
            return " · the first " + Words.number(RowModel.MOST_CHARACTERS) + " of "
                    + Words.count(field.length(), "character") + ". Copy the cell to get them all.";
        }
        return field.column().type() == ColumnType.TEXT
                ? " · " + Words.count(field.text().codePoints().count(), "character")
                : "";
    }

    private static final class FieldCell extends ListCell<RowModel.Field> {
        private final Label name = Controls.label("", "field-name");
        private final Label value = Controls.label("", "field-value");
        private final HBox line = Controls.row(name, Controls.growing(value));

        FieldCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(RowModel.@Nullable Field field, boolean empty) {
            super.updateItem(field, empty);
            setGraphic(field == null ? null : line);
            if (field != null) {
                String text = Objects.requireNonNullElse(field.text(), CellFormat.MISSING);
                name.setText(CellFormat.oneLine(field.column().name()));
                value.setText(CellFormat.oneLine(text.substring(0, Math.min(LONGEST_LINE, text.length()))));
                value.pseudoClassStateChanged(PseudoClass.getPseudoClass("missing"), field.text() == null);
                setAccessibleText(name.getText() + ": " + value.getText());
            }
        }
    }
}
