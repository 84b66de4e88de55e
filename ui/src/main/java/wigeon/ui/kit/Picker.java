package wigeon.ui.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wigeon.engine.schema.Column;

/** A drop-down list that can be searched by typing. It reports the user's picks and nothing else. */
public final class Picker<T> extends Button {
    private static final int SEARCH_FROM = 9;

    private final String prompt;
    private final Function<T, String> naming;
    private final Label shown = new Label();
    private final List<T> choices;
    private Function<T, @Nullable Node> badge = choice -> null;
    private final List<Supplier<List<Option<Runnable>>>> offers = new ArrayList<>();
    private Function<T, String> synonyms = choice -> "";
    private Consumer<T> onPick = choice -> {};
    private List<String> groups = List.of();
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

    /** A menu that can be searched. */
    public static Picker<String> ofActions(String prompt, Supplier<List<Option<Runnable>>> actions) {
        return new Picker<>(prompt, List.<String>of(), Function.identity()).offering(actions);
    }

    /** A long menu that shows one section at a time. {@code groups} names the sections. */
    public static Picker<String> ofGroups(
            String prompt, List<String> groups, Supplier<List<Option<Runnable>>> actions) {
        Picker<String> picker = ofActions(prompt, actions);
        picker.groups = groups;
        return picker;
    }

    /** Puts a sign before each choice in the list. */
    public Picker<T> badged(Function<T, @Nullable Node> sign) {
        badge = sign;
        return this;
    }

    /** Gives other words by which a search finds each choice, with commas between them. */
    public Picker<T> alsoCalled(Function<T, String> words) {
        synonyms = words;
        return this;
    }

    /** Adds lines that do something other than pick a choice. The choices are section 0. */
    public Picker<T> offering(Supplier<List<Option<Runnable>>> more) {
        offers.add(more);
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
        List<Option<Runnable>> options = new ArrayList<>();
        for (T choice : choices) {
            Runnable pick = () -> {
                showing(choice);
                onPick.accept(choice);
            };
            options.add(
                    new Option<>(pick, naming.apply(choice), synonyms.apply(choice), "", () -> badge.apply(choice), 0));
        }
        offers.forEach(more -> options.addAll(more.get()));
        int rows = Option.matching(options, "").size();
        OptionList<Runnable> list = new OptionList<>(prompt, Runnable::run);
        list.setOptions(options);
        if (rows < SEARCH_FROM) {
            list.hideSearch();
        }
        list.showAt(this, groups.isEmpty() ? rows : list.group(groups), 4);
        if (!choices.isEmpty()) {
            list.select(options.get(Math.max(0, choices.indexOf(value))));
        }
    }
}
