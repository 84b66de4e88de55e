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
import wigeon.engine.words.Words;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Sheet;
import wigeon.ui.kit.Shell;

/** Lists the rows that a finding is about. */
public final class FindingWindow {
    private FindingWindow() {}

    public static void show(String heading, String message, Relation rows, FindingsModel model, Shell shell) {
        TableView<Row> table = Controls.styled(new TableView<>(), Styles.DENSE, "finding-rows");
        table.setAccessibleText(message);
        table.setPlaceholder(Controls.label("Finding the rows…", Styles.TEXT_MUTED));
        List<String> names = rows.schema().names();
        IntStream.range(0, names.size()).forEach(place -> table.getColumns().add(column(names.get(place), place)));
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
                    note.setText((found.size() > FindingsModel.MOST_ROWS ? "The first " : "")
                            + Words.count(table.getItems().size(), "row"));
                },
                failure -> table.setPlaceholder(Banner.of(failure)));
        window.show();
    }

    private static TableColumn<Row, String> column(String name, int place) {
        TableColumn<Row, String> column = new TableColumn<>(name);
        column.setSortable(false);
        column.setCellValueFactory(
                cell -> new SimpleStringProperty(cell.getValue().cell(place)));
        return column;
    }
}
