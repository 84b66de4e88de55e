package wigeon.ui.sql;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Theme;

/** The SQL behind the selected step, to read and to copy. */
public final class SqlTab extends VBox {
    private final ListView<SqlText.Line> lines = Controls.growing(new ListView<>());

    public SqlTab(Document document) {
        SqlModel model = new SqlModel(document);
        lines.setId("sql-text");
        lines.setAccessibleText("The SQL for your steps");
        lines.getStyleClass().addAll("code", Tweaks.EDGE_TO_EDGE);
        lines.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        lines.setCellFactory(view -> new LineCell());
        lines.setPlaceholder(new Label());
        lines.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.isShortcutDown() && key.getCode() == KeyCode.C) {
                copySelectedLines();
                key.consume();
            }
        });

        Label about = Controls.growing(Controls.paragraph("", Styles.TEXT_MUTED));
        about.textProperty().bind(model.about);
        Button copy = Controls.button("Copy SQL", () -> {});
        copy.setOnAction(event -> {
            model.sql.get().ifPresent(Controls::copy);
            copy.setGraphic(new FontIcon(Feather.CHECK));
        });
        model.sql.subscribe(sql -> {
            copy.setDisable(sql.isEmpty());
            copy.setGraphic(null);
            show(sql.map(SqlText::lines).orElse(List.of()));
        });
        getChildren().addAll(Controls.styled(Controls.row(about, copy), "tab-bar"), lines);
        Theme.style(this, "sql.css");
    }

    /** The steps come after the long list of how the data is read, so the view starts at the last of them. */
    private void show(List<SqlText.Line> text) {
        lines.getItems().setAll(text);
        text.stream()
                .filter(SqlText.Line::isHeading)
                .skip(1)
                .reduce((earlier, later) -> later)
                .ifPresent(lines::scrollTo);
    }

    private void copySelectedLines() {
        List<SqlText.Line> selected = lines.getSelectionModel().getSelectedItems();
        Controls.copy((selected.isEmpty() ? lines.getItems() : selected)
                .stream().map(SqlText.Line::text).collect(Collectors.joining("\n")));
    }

    private static final class LineCell extends ListCell<SqlText.Line> {
        @Override
        protected void updateItem(SqlText.@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            setAccessibleText(line == null ? null : line.text());
            setGraphic(line == null ? null : coloured(line));
        }

        private static Node coloured(SqlText.Line line) {
            HBox pieces = new HBox(Controls.label(String.valueOf(line.number()), "line-number"));
            pieces.setAlignment(Pos.BASELINE_LEFT);
            for (SqlText.Piece piece : line.pieces()) {
                pieces.getChildren()
                        .add(Controls.styled(
                                new Text(piece.text()),
                                "sql-" + piece.kind().name().toLowerCase(Locale.ROOT)));
            }
            return pieces;
        }
    }
}
