package wigeon.ui.steps;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import wigeon.engine.duckdb.Row;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Sheet;
import wigeon.ui.kit.Shell;

/** Lists the rows that a finding is about. */
public final class FindingWindow {
    private FindingWindow() {}

    public static void show(String heading, String message, Relation rows, FindingsModel model, Shell shell) {
        TableView<Row> table = Controls.styled(new TableView<>(), Styles.DENSE);
        table.setAccessibleText(message);
        table.setPlaceholder(Controls.label("Finding the rows…", Styles.TEXT_MUTED));
        Label note = Controls.label("", Styles.TEXT_MUTED);
        Button close = new Button("Close");
        close.setDefaultButton(true);
        Sheet sheet = new Sheet(heading, message, new Region(), note, close);
        sheet.setCenter(table);
        Stage window = shell.popup(heading, sheet, 760, 440);
        close.setOnAction(event -> window.close());
        window.addEventHandler(WindowEvent.WINDOW_HIDDEN, hidden -> model.stopListing());
        model.list(
                rows,
                found -> {
                    table.setPlaceholder(Controls.label("There are none.", Styles.TEXT_MUTED));
                    table.getItems().setAll(found.subList(0, Math.min(found.size(), FindingsModel.MOST_ROWS)));
                    // A column takes its width from the rows that there are when it is added.
                    List<Column> columns = rows.schema().columns();
                    IntStream.range(0, columns.size())
                            .forEach(place -> table.getColumns().add(column(columns.get(place), place)));
                    note.setText((found.size() > FindingsModel.MOST_ROWS ? "The first " : "")
                            + Words.count(table.getItems().size(), "row"));
                },
                failure -> table.setPlaceholder(Banner.of(failure)));
        window.show();
    }

    private static TableColumn<Row, String> column(Column shown, int place) {
        TableColumn<Row, String> column = new TableColumn<>(shown.name());
        column.setSortable(false);
        column.setCellValueFactory(cell -> new SimpleStringProperty(
                CellFormat.inWords(shown, cell.getValue().cell(place))));
        return column;
    }
}
