package wigeon.ui.connect;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import wigeon.engine.remote.server.Table;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Controls;

/** A database's tables beside the columns of the selected one. */
final class TableChooser extends HBox {
    TableChooser(ServerModel model) {
        getStyleClass().add("side-by-side");
        getChildren().addAll(tables(model), columns(model));
    }

    private static Node tables(ServerModel model) {
        TextField search = Controls.searchBox("Find a table");
        FilteredList<Table> found = new FilteredList<>(model.tables);

        ListView<Table> list = list(
                "Tables",
                found,
                table -> Controls.row(
                        Controls.growing(Controls.label(table.label())),
                        detail(
                                table.estimatedRows() > 0
                                        ? "about " + Words.roughCount(table.estimatedRows(), "row")
                                        : "")));
        Label none = Controls.label("No table has that in its name.", Styles.TEXT_MUTED);
        list.setPlaceholder(
                Controls.column(Controls.shownWhen(none, search.textProperty().isNotEmpty())));
        list.getSelectionModel().selectedItemProperty().addListener((property, before, table) -> {
            if (table != null
                    && model.login.get().isPresent()
                    && !model.table.get().equals(Optional.of(table))) {
                model.choose(table);
            }
        });
        // Enter opens the chosen table, so that must be one of those on show.
        search.textProperty().subscribe(text -> {
            found.setPredicate(table ->
                    table.label().toLowerCase(Locale.ROOT).contains(text.strip().toLowerCase(Locale.ROOT)));
            model.table
                    .get()
                    .filter(found::contains)
                    .or(() -> found.stream().findFirst())
                    .ifPresent(list.getSelectionModel()::select);
        });
        model.table.subscribe(table -> table.ifPresent(list.getSelectionModel()::select));
        model.login.subscribe(login -> login.ifPresent(signedIn -> Platform.runLater(search::requestFocus)));
        return half(Controls.row(Controls.label("Table", "strong"), Controls.growing(search)), list);
    }

    private static Node columns(ServerModel model) {
        ListView<ServerModel.Choice> list = list("Columns", model.columns, choice -> {
            CheckBox box = new CheckBox(choice.column().name());
            box.setMnemonicParsing(false);
            box.setFocusTraversable(false);
            box.selectedProperty().bindBidirectional(choice.wanted());
            return Controls.row(
                    Controls.growing(box), detail(choice.column().type().label()));
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            ServerModel.Choice choice = list.getSelectionModel().getSelectedItem();
            if (key.getCode() == KeyCode.SPACE && choice != null) {
                choice.wanted().set(!choice.wanted().get());
                key.consume();
            }
        });
        Label title = Controls.growing(Controls.label("", "strong"));
        title.textProperty()
                .bind(model.table.map(
                        table -> "Columns of " + table.map(Table::label).orElse("")));
        return half(
                Controls.row(
                        title,
                        Controls.link("All", () -> model.tickAll(true)),
                        Controls.link("None", () -> model.tickAll(false))),
                list);
    }

    private static Label detail(String text) {
        Label label = Controls.label(text, Styles.TEXT_MUTED);
        label.setMinWidth(USE_PREF_SIZE);
        return label;
    }

    private static <T> ListView<T> list(String name, ObservableList<T> items, Function<T, HBox> line) {
        ListView<T> list = new ListView<>(items);
        list.setAccessibleText(name);
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable T item, boolean empty) {
                super.updateItem(item, empty);
                HBox shown = item == null ? null : line.apply(item);
                setPrefWidth(0);
                setGraphic(shown);
                setAccessibleText(
                        shown != null && shown.getChildren().get(0) instanceof Labeled first ? first.getText() : null);
            }
        });
        return list;
    }

    private static Node half(HBox heading, ListView<?> list) {
        VBox half = Controls.growing(Controls.column(Controls.styled(heading, "list-heading"), Controls.growing(list)));
        half.setPrefWidth(0);
        return half;
    }
}
