package wigeon.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.collections.transformation.FilteredList;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wigeon.engine.schema.Column;

/** A drop-down list that can be searched by typing. It reports the user's picks and nothing else. */
public final class Picker<T> extends Button {
    private static final int SEARCH_FROM = 9;
    private static final int MOST_VISIBLE = 12;

    private final String prompt;
    private final Function<T, String> naming;
    private final Label shown = new Label();
    private final List<T> choices;
    private Function<T, @Nullable Node> badge = choice -> null;
    private Consumer<T> onPick = choice -> {};
    private @Nullable T value;

    /** {@code prompt} shows while nothing is chosen, and names the control for screen readers. */
    public Picker(String prompt, List<T> choices, Function<T, String> naming) {
        this.prompt = prompt;
        this.naming = naming;
        this.choices = new ArrayList<>(choices);
        HBox face = Controls.row(Controls.growing(shown), new FontIcon(Feather.CHEVRON_DOWN));
        face.setMinWidth(0);
        setGraphic(face);
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        setMinWidth(56);
        getStyleClass().add("picker");
        setAccessibleRole(AccessibleRole.COMBO_BOX);
        setOnAction(event -> open());
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.DOWN && key.isAltDown()) {
                open();
                key.consume();
            }
        });
        showing(null);
    }

    /** Picks among columns, each with the sign of its type. */
    public static Picker<Column> ofColumns(String prompt, List<Column> columns) {
        return new Picker<>(prompt, columns, Column::name).badged(column -> new TypeBadge(column.type()));
    }

    /** Puts a sign before each choice in the list. */
    public Picker<T> badged(Function<T, @Nullable Node> sign) {
        badge = sign;
        return this;
    }

    /** Shows a choice without reporting it. */
    public Picker<T> showing(@Nullable T choice) {
        value = choice;
        shown.setText(choice == null ? prompt : naming.apply(choice));
        pseudoClassStateChanged(PseudoClass.getPseudoClass("empty"), choice == null);
        setAccessibleText(choice == null ? prompt : prompt + ": " + shown.getText());
        return this;
    }

    public Picker<T> onPick(Consumer<T> action) {
        onPick = action;
        return this;
    }

    public void setChoices(List<T> newChoices) {
        choices.clear();
        choices.addAll(newChoices);
    }

    public Optional<T> value() {
        return Optional.ofNullable(value);
    }

    @Override
    protected void layoutChildren() {
        // A button centres its graphic at the preferred size; this one fills it, so that the arrow sits at the edge.
        getGraphic()
                .resizeRelocate(
                        snappedLeftInset(),
                        snappedTopInset(),
                        getWidth() - snappedLeftInset() - snappedRightInset(),
                        getHeight() - snappedTopInset() - snappedBottomInset());
    }

    private void open() {
        Popup popup = new Popup();
        FilteredList<T> matching = new FilteredList<>(FXCollections.observableArrayList(choices));
        ListView<T> list = new ListView<>(matching);
        Consumer<@Nullable T> pick = choice -> {
            if (choice != null) {
                popup.hide();
                showing(choice);
                onPick.accept(choice);
            }
        };
        double em = shown.getFont().getSize();
        list.setFixedCellSize(Math.rint(em * 2.15));
        list.setPrefHeight(Math.max(1, Math.min(MOST_VISIBLE, choices.size())) * list.getFixedCellSize() + 2);
        list.setPlaceholder(
                Controls.label(choices.isEmpty() ? "Nothing to choose" : "Nothing matches", Styles.TEXT_MUTED));
        list.setCellFactory(view -> new ChoiceCell(pick));
        list.getSelectionModel().select(Math.max(0, choices.indexOf(value)));
        list.scrollTo(Math.max(0, choices.indexOf(value) - MOST_VISIBLE / 2));

        TextField search = new TextField();
        search.setPromptText("Search");
        search.setAccessibleText("Search");
        list.setAccessibleText(prompt);
        search.textProperty().addListener((property, before, text) -> {
            String wanted = text.toLowerCase(Locale.ROOT);
            // Word by word, so that "dep delay" finds dep_delay.
            matching.setPredicate(choice -> Stream.of(wanted.split(" ", -1))
                    .allMatch(naming.apply(choice).toLowerCase(Locale.ROOT)::contains));
            list.getSelectionModel()
                    .select(Math.max(
                            0,
                            matching.stream()
                                    .map(choice -> naming.apply(choice).toLowerCase(Locale.ROOT))
                                    .toList()
                                    .indexOf(wanted)));
        });

        // A short list hides its search box until the user types, lest Enter pick what they did not spell.
        search.setVisible(choices.size() >= SEARCH_FROM);
        search.managedProperty().bind(search.visibleProperty());
        VBox box = Controls.styled(new VBox(search, list), "picker-popup");
        box.addEventFilter(KeyEvent.KEY_TYPED, key -> {
            if (!search.isFocused() && key.getCharacter().matches("[\\p{L}\\p{N}_]")) {
                search.setVisible(true);
                search.requestFocus();
                search.appendText(key.getCharacter());
                key.consume();
            }
        });
        box.setStyle("-fx-font-size: " + em + "px;");
        int longest = choices.stream()
                .mapToInt(choice -> naming.apply(choice).length())
                .max()
                .orElse(12);
        box.setPrefWidth(Math.ceil(Math.max(getWidth(), em * Math.min(32, 7 + longest * 0.6))));
        box.addEventFilter(KeyEvent.KEY_PRESSED, key -> steer(key, list, pick, popup));
        popup.getContent().add(box);
        Controls.dropDown(popup, this);
        (search.isVisible() ? search : list).requestFocus();
    }

    private void steer(KeyEvent key, ListView<T> list, Consumer<@Nullable T> pick, Popup popup) {
        MultipleSelectionModel<T> selection = list.getSelectionModel();
        if (key.getCode() == KeyCode.ENTER) {
            pick.accept(selection.getSelectedItem());
        } else if (key.getCode() == KeyCode.ESCAPE) {
            popup.hide();
        } else if (key.getCode() == KeyCode.DOWN || key.getCode() == KeyCode.UP) {
            selection.select(Math.max(0, selection.getSelectedIndex() + (key.getCode() == KeyCode.DOWN ? 1 : -1)));
            list.scrollTo(Math.max(0, selection.getSelectedIndex() - MOST_VISIBLE / 2));
        } else {
            return;
        }
        key.consume();
    }

    private final class ChoiceCell extends ListCell<T> {
        ChoiceCell(Consumer<@Nullable T> pick) {
            setOnMouseClicked(event -> pick.accept(getItem()));
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable T choice, boolean empty) {
            super.updateItem(choice, empty);
            setText(choice == null ? null : naming.apply(choice));
            setGraphic(choice == null ? null : badge.apply(choice));
        }
    }
}
