package wigeon.ui.convert;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.layout.FlowPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Picker;

/** A box of chosen things, in order, each of which can be removed, followed by a picker that adds one more. */
final class Chips<T> extends FlowPane {
    private final Function<T, String> naming;
    private final Consumer<List<T>> onChange;
    private final Picker<T> picker;
    private List<T> chosen = List.of();

    Chips(String prompt, Function<T, String> naming, Consumer<List<T>> onChange) {
        this.naming = naming;
        this.onChange = onChange;
        getStyleClass().add("chips");
        picker = new Picker<>(prompt, List.of(), naming);
        picker.onPick(choice -> onChange.accept(
                Stream.concat(chosen.stream(), Stream.of(choice)).toList()));
        getChildren().add(picker);
        setOnMouseClicked(event -> picker.fire());
    }

    void show(List<T> newChosen, List<T> choices) {
        chosen = newChosen;
        picker.setChoices(
                choices.stream().filter(choice -> !chosen.contains(choice)).toList());
        picker.showing(null);
        getChildren().remove(0, getChildren().size() - 1);
        getChildren().addAll(0, chosen.stream().map(this::chip).toList());
    }

    private Node chip(T item) {
        Button chip = Controls.button(
                naming.apply(item),
                () -> {
                    picker.requestFocus();
                    onChange.accept(
                            chosen.stream().filter(other -> !other.equals(item)).toList());
                },
                "chip");
        chip.setGraphic(new FontIcon(Feather.X));
        chip.setContentDisplay(ContentDisplay.RIGHT);
        return Controls.described(chip, "Remove " + naming.apply(item));
    }
}
