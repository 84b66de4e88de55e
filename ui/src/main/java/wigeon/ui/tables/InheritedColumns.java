package wigeon.ui.tables;

import atlantafx.base.theme.Styles;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.source.TableReference;
import wigeon.engine.step.ChooseColumns;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Option;
import wigeon.ui.kit.Theme;
import wigeon.ui.kit.WrappingRow;

/** The Columns tab of a table that starts from another. Its columns are changed there, or here by a step. */
public final class InheritedColumns extends BorderPane {
    private InheritedColumns(Document document) {
        Label where = Controls.paragraph("", Styles.TEXT_MUTED);
        Button there = Controls.button("", () -> document.showTable(start(document)));
        Button here = Controls.button("Rename or hide here", () -> {
            document.select(0);
            document.addStep(
                    ChooseColumns.of(document.plan().get().after(0).schema().names()));
            document.tab().set(TabName.TABLE);
        });
        ListView<Column> columns = new ListView<>();
        columns.setAccessibleText("The columns that this table starts with");
        columns.setCellFactory(list -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Column column, boolean empty) {
                super.updateItem(column, empty);
                setGraphic(
                        column == null
                                ? null
                                : Option.of(column, column)
                                        .detailed(column.typeLabel())
                                        .row());
                setAccessibleText(column == null ? null : column.name() + ", " + column.typeLabel());
            }
        });
        document.project().subscribe(project -> {
            where.setText("This table starts with the columns of " + Words.quoted(start(document))
                    + ". A change there reaches every table that uses it.");
            there.setText("Go to " + start(document));
        });
        document.plan()
                .subscribe(
                        plan -> columns.getItems().setAll(plan.after(0).schema().columns()));
        Theme.style(this, "tables.css");
        getStyleClass().add("inherited-columns");
        setTop(Controls.column(where, new WrappingRow(there, here)));
        setCenter(columns);
    }

    /** The tab for whichever table is current. {@code ofData} is for those that start from data. */
    public static Node or(Node ofData, Document document) {
        Node inherited = new InheritedColumns(document);
        StackPane tab = new StackPane();
        tab.setMinSize(0, 0);
        document.project()
                .map(project -> project.table().start() instanceof TableReference)
                .subscribe(branch -> tab.getChildren().setAll(branch ? inherited : ofData));
        return tab;
    }

    private static String start(Document document) {
        return document.project().get().table().start().name();
    }
}
