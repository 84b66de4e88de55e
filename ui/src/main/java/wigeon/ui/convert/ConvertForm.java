package wigeon.ui.convert;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import wigeon.engine.convert.Destination;
import wigeon.engine.convert.SplitKey;
import wigeon.engine.convert.forecast.Suggestion;
import wigeon.engine.format.OutputFormat;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Picker;

/** The left half of the Convert window. */
final class ConvertForm extends VBox {
    private final ConvertModel model;

    ConvertForm(ConvertModel model) {
        this.model = model;
        getStyleClass().add("convert-form");
        // What is added to a folder takes that folder's format and levels.
        BooleanBinding fresh = model.place.append.not();
        BooleanBinding splits =
                Bindings.createBooleanBinding(() -> model.layout.get().format().splits(), model.layout);
        getChildren()
                .addAll(
                        what(),
                        Controls.shownWhen(format(), fresh),
                        Controls.shownWhen(split(), fresh.and(splits)),
                        place(),
                        Controls.shownWhen(
                                tableName(model.table),
                                model.layout.map(layout -> layout.format().holdsTables())),
                        new AdvancedChoices(model));
    }

    static VBox section(String title, Node... content) {
        Label label = Controls.label(title, "strong");
        label.setLabelFor(content[0]);
        VBox section = Controls.styled(new VBox(label), "form-section");
        section.getChildren().addAll(content);
        return section;
    }

    static Node tableName(StringProperty name) {
        TextField field = new TextField();
        field.textProperty().bindBidirectional(name);
        return section("Table name", field);
    }

    /** Two radio buttons for a yes-or-no choice. */
    private static List<RadioButton> either(BooleanProperty choice, String no, String yes) {
        ToggleGroup group = new ToggleGroup();
        List<RadioButton> buttons = List.of(new RadioButton(no), new RadioButton(yes));
        group.getToggles().addAll(buttons);
        choice.subscribe(chosen -> group.selectToggle(buttons.get(chosen ? 1 : 0)));
        buttons.get(1).selectedProperty().subscribe((before, selected) -> choice.set(selected));
        return buttons;
    }

    private Node what() {
        List<RadioButton> choices = either(model.ofResult, "All the data", "The result of my steps");
        choices.get(1).disableProperty().bind(model.hasSteps.not());
        HBox row = Controls.styled(new HBox(), "what");
        for (boolean result : new boolean[] {false, true}) {
            Label rows = Controls.label("", Styles.TEXT_MUTED, "row-count");
            rows.textProperty()
                    .bind(Bindings.createStringBinding(
                            () -> rowCount(result), model.forecasts.rows, model.hasSteps, model.sourceLine));
            row.getChildren().add(new VBox(choices.get(result ? 1 : 0), rows));
        }
        return section("What", row);
    }

    private String rowCount(boolean result) {
        if (result && !model.hasSteps.get()) {
            return "no steps yet";
        }
        return model.rowCount(result).map(rows -> Words.roughCount(rows, "row")).orElse("not counted yet");
    }

    private Node format() {
        Picker<OutputFormat> picker = new Picker<>(
                "Format",
                model.formats(),
                format -> format.name() + (format.name().equals("Parquet") ? " (recommended)" : ""));
        picker.onPick(model::setFormat).setMaxWidth(Double.MAX_VALUE);
        Label hint = Controls.paragraph("", Styles.TEXT_MUTED);
        model.layout.subscribe(layout -> {
            picker.showing(layout.format());
            hint.setText(layout.format().hint());
        });
        return section("Format", picker, hint);
    }

    private Node split() {
        Chips<SplitKey> chips =
                new Chips<>("Add a column…", SplitKey::label, keys -> model.edit(layout -> layout.splitBy(keys)));
        Runnable show = () -> chips.show(model.layout.get().split(), SplitKey.choices(model.schema.get()));
        model.layout.subscribe(layout -> show.run());
        model.schema.subscribe(schema -> show.run());
        FlowPane suggested = Controls.styled(new FlowPane(), "suggested");
        model.forecasts.suggestions.subscribe(found ->
                suggested.getChildren().setAll(found.map(this::suggestions).orElse(List.of())));
        return section(
                "Split into folders by",
                chips,
                Controls.paragraph(
                        "Each value gets a folder, or “partition”, that filters can skip.", Styles.TEXT_MUTED),
                suggested);
    }

    private List<Node> suggestions(List<Suggestion> found) {
        List<Node> nodes = new ArrayList<>(List.of(Controls.label("Suggested:", Styles.TEXT_MUTED)));
        for (Suggestion suggestion : found) {
            nodes.add(new HBox(
                    Controls.link(suggestion.label(), () -> model.edit(layout -> layout.splitBy(suggestion.keys()))),
                    Controls.label(" (" + suggestion.reason() + ")", Styles.TEXT_MUTED)));
        }
        if (found.isEmpty()) {
            nodes.add(Controls.link("do not split", () -> model.edit(layout -> layout.splitBy(List.of()))));
        }
        return nodes;
    }

    private Node place() {
        PlaceModel place = model.place;
        TextField path = Controls.growing(new TextField());
        path.setId("save-to");
        path.setAccessibleText("Save to");
        path.textProperty().bindBidirectional(place.text);
        // The end of a long path is the part that matters.
        Runnable showEnd = () -> Platform.runLater(() -> {
            if (!path.isFocused()) {
                path.home();
                path.end();
            }
        });
        place.text.subscribe(text -> showEnd.run());
        path.focusedProperty().subscribe(focused -> showEnd.run());
        path.widthProperty().subscribe(width -> showEnd.run());
        path.disabledProperty().subscribe(disabled -> showEnd.run());
        List<RadioButton> existing = either(place.append, "Replace that folder", "Add to that folder");
        ObservableValue<Boolean> occupied = Bindings.createBooleanBinding(
                () -> place.append.get()
                        || model.forecasts
                                .outlook
                                .get()
                                .filter(outlook -> outlook.occupant() == Destination.Occupant.WIGEON_FOLDER)
                                .isPresent(),
                place.append,
                model.forecasts.outlook);
        return section(
                "Save to",
                Controls.row(path, Controls.button("Choose…", place::choose)),
                Controls.shownWhen(Controls.styled(new HBox(existing.get(0), existing.get(1)), "what"), occupied),
                Controls.shownWhen(
                        Controls.link("Add to a folder that you made earlier…", place::chooseFolderToAddTo),
                        occupied.map(is -> !is)));
    }
}
