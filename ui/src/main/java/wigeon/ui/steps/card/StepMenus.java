package wigeon.ui.steps.card;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.Step;
import wigeon.engine.step.SwitchedOff;
import wigeon.ui.kit.Controls;
import wigeon.ui.steps.StepsModel;
import wigeon.ui.steps.editor.NewColumnEditor;
import wigeon.ui.steps.editor.StepKind;
import wigeon.ui.steps.recipe.RecipeKind;

/** The menus that add steps and act on them. */
final class StepMenus {
    private final StepsModel model;
    private final BiConsumer<Integer, Step> add;
    private final Runnable focusSelected;
    private final List<MenuItem> forSelected = new ArrayList<>();

    StepMenus(StepsModel model, BiConsumer<Integer, Step> add, Runnable focusSelected) {
        this.model = model;
        this.add = add;
        this.focusSelected = focusSelected;
    }

    /** New steps go after the selected one. */
    List<MenuItem> forMenuBar() {
        IntSupplier place = () -> model.selected() + 1;
        List<MenuItem> items = new ArrayList<>();
        Set<StepKind> others = EnumSet.noneOf(StepKind.class);
        for (StepKind kind : StepKind.values()) {
            if (kind.shortcut().isEmpty()) {
                others.add(kind);
            } else {
                items.add(Controls.item(kind.label(), kind.shortcut(), adding(kind, place)));
            }
        }
        items.add(new Menu("Other steps", null, kinds(others, place).toArray(MenuItem[]::new)));
        forSelected.addAll(actions(model::selected, "Switch step on or off"));
        List<String> shortcuts = List.of(
                "Shortcut+Shift+X", "Shortcut+D", "Shortcut+Shift+Up", "Shortcut+Shift+Down", "Shortcut+Shift+D");
        for (int index = 0; index < shortcuts.size(); index++) {
            forSelected.get(index).setAccelerator(KeyCombination.keyCombination(shortcuts.get(index)));
        }
        items.add(new SeparatorMenuItem());
        items.add(Controls.item("Select previous step", "Shortcut+Open Bracket", () -> selectNeighbour(-1)));
        items.add(Controls.item("Select next step", "Shortcut+Close Bracket", () -> selectNeighbour(1)));
        items.addAll(forSelected);
        return items;
    }

    void enable() {
        forSelected.forEach(item -> item.setDisable(model.selected() < 0));
    }

    void selectNeighbour(int offset) {
        model.select(model.selected() + offset);
        focusSelected.run();
    }

    List<MenuItem> forCard(int index) {
        List<MenuItem> items = new ArrayList<>(
                actions(() -> index, model.steps().get(index) instanceof SwitchedOff ? "Switch on" : "Switch off"));
        items.get(2).setDisable(index == 0);
        items.get(3).setDisable(index == model.steps().size() - 1);
        items.addAll(
                0,
                List.of(
                        insertion("Insert before", index),
                        insertion("Insert after", index + 1),
                        new SeparatorMenuItem()));
        return items;
    }

    List<MenuItem> kinds(Set<StepKind> kinds, IntSupplier place) {
        List<MenuItem> items = new ArrayList<>();
        for (StepKind kind : kinds) {
            if (kind.startsSection() && !items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            items.add(Controls.item(kind.label(), adding(kind, place)));
        }
        return items;
    }

    List<MenuItem> recipes(IntSupplier place) {
        List<MenuItem> items = new ArrayList<>();
        for (RecipeKind kind : RecipeKind.values()) {
            if (kind.startsSection()) {
                items.add(new SeparatorMenuItem());
            }
            items.add(Controls.item(kind.label(), () -> {
                int index = place.getAsInt();
                Schema columns = model.columnsBefore(index);
                add.accept(index, NewColumnEditor.named(kind.blank(columns), columns, model.namesAfter(index - 1)));
            }));
        }
        return items;
    }

    private Runnable adding(StepKind kind, IntSupplier place) {
        return () -> add.accept(place.getAsInt(), kind.blank(model.columnsBefore(place.getAsInt())));
    }

    private Menu insertion(String text, int index) {
        Menu menu = new Menu(text);
        menu.getItems().setAll(kinds(EnumSet.allOf(StepKind.class), () -> index));
        return menu;
    }

    private List<MenuItem> actions(IntSupplier step, String switchText) {
        return List.of(
                action(switchText, step, model::switchOnOrOff),
                action("Duplicate step", step, model::duplicate),
                action("Move step up", step, index -> model.move(index, index - 1)),
                action("Move step down", step, index -> model.move(index, index + 1)),
                action("Delete step", step, model::delete));
    }

    private MenuItem action(String text, IntSupplier step, IntConsumer action) {
        return Controls.item(text, () -> {
            action.accept(step.getAsInt());
            focusSelected.run();
        });
    }
}
