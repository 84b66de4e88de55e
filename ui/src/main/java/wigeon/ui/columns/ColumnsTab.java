package wigeon.ui.columns;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.FoldingRow;
import wigeon.ui.kit.Shell;
import wigeon.ui.kit.Theme;

/** The schema editor: the columns, or the options by which the files are read. */
public final class ColumnsTab extends BorderPane {
    public ColumnsTab(Document document, Shell shell) {
        Theme.style(this, "columns.css");
        ColumnsModel columns = new ColumnsModel(document);
        ReadingModel reading = new ReadingModel(document);
        ColumnList list = new ColumnList(columns, shell.theme().textSize());
        SidePanel editor = ColumnEditor.of(columns);
        list.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.F2) {
                Optional.ofNullable(editor.lookup("#column-name")).ifPresent(Node::requestFocus);
            }
        });
        BorderPane columnsView = new BorderPane(list, null, editor, null, null);
        Map<Boolean, Node> views = new HashMap<>(Map.of(false, columnsView));
        reading.showing.subscribe(
                showing -> setCenter(views.computeIfAbsent(showing, first -> new ReadingView(reading))));
        Region tools =
                new FoldingRow(Controls.shownWhen(searchTools(columns), reading.showing.not()), views(reading), 0.6);
        setMinSize(0, 0);
        setTop(Controls.styled(tools, "column-tools"));
    }

    private static Region searchTools(ColumnsModel model) {
        TextField search = Controls.searchBox("Search columns");
        search.setId("column-search");

        search.textProperty().bindBidirectional(model.list.search);
        Label summary = Controls.label("", Styles.TEXT_MUTED);
        summary.textProperty().bind(Bindings.createStringBinding(model.list::summary, model.list.matching()));
        return Controls.row(
                search,
                Controls.link("Show all", () -> model.setMatchingHidden(false)),
                Controls.link("Hide all", () -> model.setMatchingHidden(true)),
                summary);
    }

    private static Region views(ReadingModel reading) {
        return new HBox(
                view("Names and types", Styles.LEFT_PILL, reading, false),
                view("Reading options", Styles.RIGHT_PILL, reading, true));
    }

    private static Node view(String label, String pill, ReadingModel reading, boolean showsReading) {
        ToggleButton button = Controls.styled(new ToggleButton(label), pill);
        button.setMinWidth(USE_PREF_SIZE);
        reading.showing.subscribe(showing -> button.setSelected(showing == showsReading));
        button.setOnAction(event -> {
            reading.showing.set(showsReading);
            button.setSelected(true);
        });
        return button;
    }
}
