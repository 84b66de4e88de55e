package wigeon.ui.steps.form;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Database;
import wigeon.engine.schema.Column;
import wigeon.engine.sql.Query;
import wigeon.engine.step.ValueCount;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.TypeBadge;

/** A searchable list of a column's real values with their counts, and of other columns that could stand in for one. */
public final class ValuesPopup {
    private static final int MOST_VALUES = 500;

    /** A value, or if {@code column} is set, that column. */
    public record Entry(
            @Nullable String value, String detail, @Nullable Column column) {
        String label() {
            return column != null ? column.name() : shown(value);
        }
    }

    private final Form form;
    private final @Nullable Column source;
    private final List<Column> columns;
    private final Popup popup = new Popup();
    private final TextField search = new TextField();
    private final ListView<Entry> list = new ListView<>();
    private final Label footer = Controls.paragraph("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    private List<ValueCount> commonest = List.of();
    private boolean complete;
    private Consumer<Entry> onPick = entry -> {};
    private @Nullable Supplier<List<@Nullable String>> ticked;

    /** Lists the values of {@code source} unless it is null. */
    public ValuesPopup(Form form, @Nullable Column source, List<Column> columns) {
        this.form = form;
        this.source = source;
        this.columns = columns;
    }

    public static String shown(@Nullable String value) {
        return value == null ? "(missing)" : value.isEmpty() ? "(empty text)" : value.replaceAll("\\R", " ");
    }

    /** Closes once the user has picked an entry. */
    public void pickOne(Region anchor, Consumer<Entry> picked) {
        onPick = entry -> {
            popup.hide();
            picked.accept(entry);
        };
        show(anchor);
    }

    /** Stays open while the user ticks and unticks values. */
    public void tickMany(Region anchor, Supplier<List<@Nullable String>> chosen, Consumer<@Nullable String> toggle) {
        ticked = chosen;
        onPick = entry -> {
            toggle.accept(entry.value());
            list.refresh();
        };
        show(anchor);
    }

    private void show(Region anchor) {
        double em = form.tools().shell().theme().textSize().get();
        search.setPromptText("Search");
        search.setAccessibleText("Search");
        list.setAccessibleText("Values");
        search.textProperty().addListener((property, before, text) -> load());
        list.setFixedCellSize(Math.rint(em * 2.15));
        list.setPrefHeight((source == null ? Math.max(2, Math.min(9, columns.size())) : 9) * list.getFixedCellSize()
                + 2);
        list.setPlaceholder(new Label());
        list.setCellFactory(view -> new EntryCell());
        VBox box = Controls.styled(
                new VBox(
                        search,
                        list,
                        Controls.shownWhen(footer, footer.textProperty().isNotEmpty())),
                "picker-popup");
        box.setStyle("-fx-font-size: " + em + "px;");
        box.setPrefWidth(em * 22);
        box.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        popup.getContent().add(box);

        popup.setOnHidden(hidden -> form.tools().lane().abandon());
        form.onClose(popup::hide);
        Controls.dropDown(popup, anchor);
        search.requestFocus();
        load();
    }

    private void load() {
        String text = search.getText();
        Column column = source;
        fill(commonest);
        if (column == null || complete) {
            return;
        }
        footer.setText("Reading the values…");
        Query rows = form.rows();
        Database database = form.tools().document().engine().database();
        form.tools()
                .lane()
                .runSoon(
                        "Listing values",
                        job -> ValueCount.commonest(rows, column, text, MOST_VALUES + 1, database, job),
                        found -> {
                            boolean all = found.size() <= MOST_VALUES;
                            commonest = found.subList(0, Math.min(MOST_VALUES, found.size()));
                            complete = all && text.isEmpty();
                            footer.setText(all ? "" : "The " + MOST_VALUES + " commonest. Search to find others.");
                            fill(commonest);
                        },
                        failure -> footer.setText(failure.getMessage()));
    }

    private void fill(List<ValueCount> values) {
        List<Entry> entries = new ArrayList<>();
        if (ticked != null) {
            ticked.get().stream()
                    .filter(value -> values.stream().noneMatch(found -> Objects.equals(found.value(), value)))
                    .forEach(value -> entries.add(new Entry(value, "", null)));
        }
        values.forEach(found -> entries.add(new Entry(found.value(), Words.number(found.rows()), null)));
        columns.forEach(column -> entries.add(new Entry(null, source == null ? "" : "column", column)));
        // A box can hold neither of these; "is missing" and "is one of" find them.
        entries.removeIf(entry -> ticked == null
                && entry.column() == null
                && Objects.toString(entry.value(), "").isEmpty());
        String wanted = search.getText().toLowerCase(Locale.ROOT);
        entries.removeIf(entry -> !entry.label().toLowerCase(Locale.ROOT).contains(wanted));
        list.getItems().setAll(entries);
        list.getSelectionModel()
                .select(Math.max(
                        0,
                        entries.stream()
                                .map(entry -> entry.label().toLowerCase(Locale.ROOT))
                                .toList()
                                .indexOf(wanted)));
    }

    private void steer(KeyEvent key) {
        MultipleSelectionModel<Entry> selection = list.getSelectionModel();
        if (key.getCode() == KeyCode.DOWN || key.getCode() == KeyCode.UP) {
            selection.select(Math.max(0, selection.getSelectedIndex() + (key.getCode() == KeyCode.UP ? -1 : 1)));
            list.scrollTo(Math.max(0, selection.getSelectedIndex() - 4));
            key.consume();
        } else if (key.getCode() == KeyCode.ENTER && !selection.isEmpty()) {
            onPick.accept(selection.getSelectedItem());
            key.consume();
        } else if (key.getCode() == KeyCode.ESCAPE) {
            popup.hide();
            key.consume();
        }
    }

    private final class EntryCell extends ListCell<Entry> {
        EntryCell() {
            setPrefWidth(0);
            setOnMouseClicked(click -> Optional.ofNullable(getItem()).ifPresent(onPick));
        }

        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            if (entry == null) {
                setGraphic(null);
                return;
            }
            Label detail = Form.word(entry.detail());
            detail.setMinWidth(USE_PREF_SIZE);
            HBox row = Controls.row(Controls.growing(new Label(entry.label())), detail);
            Column column = entry.column();
            if (column != null) {
                row.getChildren().add(0, new TypeBadge(column.type()));
            } else if (ticked != null) {
                CheckBox box = new CheckBox();
                box.setSelected(ticked.get().contains(entry.value()));
                box.setFocusTraversable(false);
                row.getChildren().add(0, box);
            }
            row.setMouseTransparent(true);
            setAccessibleText(entry.label() + " " + entry.detail());
            setGraphic(row);
        }
    }
}
