package wigeon.ui.steps.card;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.Step;
import wigeon.engine.step.SwitchedOff;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Option;
import wigeon.ui.kit.Picker;
import wigeon.ui.steps.StepsModel;
import wigeon.ui.steps.editor.NewColumnEditor;
import wigeon.ui.steps.editor.StepKinds;
import wigeon.ui.steps.form.EditorGroup;
import wigeon.ui.steps.form.EditorKind;
import wigeon.ui.steps.form.Line;
import wigeon.ui.steps.recipe.RecipeKinds;

/** The menus that add steps and act on them. */
final class StepMenus {
    private final StepsModel model;

    private final Runnable focusSelected;
    private final List<MenuItem> forSelected = new ArrayList<>();

    StepMenus(StepsModel model, Runnable focusSelected) {
        this.model = model;

        this.focusSelected = focusSelected;
    }

    /** New steps go after the selected one. */
    List<MenuItem> forMenuBar() {
        IntSupplier place = () -> model.selected() + 1;
        List<MenuItem> items = new ArrayList<>();
        EditorGroup.kinds(StepKinds.ALL)
                .filter(kind -> !kind.shortcut().isEmpty())
                .forEach(kind ->
                        items.add(Controls.item(kind.label(), kind.shortcut(), () -> add(kind, place.getAsInt()))));
        items.add(menu("Other steps", kind -> kind.shortcut().isEmpty(), place));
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
                        menu("Insert before", kind -> true, () -> index),
                        menu("Insert after", kind -> true, () -> index + 1),
                        new SeparatorMenuItem()));
        return items;
    }

    /** The buttons that add a step at the end. */
    Line addButtons() {
        return new Line(
                Controls.growing(Controls.button("+ Filter", () -> add(StepKinds.FILTER, end()))),
                Controls.growing(Controls.button("+ Summarise", () -> add(StepKinds.SUMMARISE, end()))),
                Controls.growing(Controls.styled(
                        Picker.ofGroups("+ Column", EditorGroup.names(RecipeKinds.ALL), this::columns), "no-arrow")),
                Controls.growing(Picker.ofGroups("More", EditorGroup.names(StepKinds.ALL), this::more)));
    }

    private List<Option<Runnable>> recipes() {
        return EditorKind.options(RecipeKinds.ALL, kind -> {
            Schema columns = model.columnsBefore(end());
            model.add(end(), NewColumnEditor.named(kind.blank().apply(columns), columns, List.of()));
        });
    }

    private List<Option<Runnable>> steps() {
        return EditorKind.options(StepKinds.ALL, kind -> add(kind, end()));
    }

    private List<Option<Runnable>> columns() {
        return withUnlisted(recipes().stream(), steps());
    }

    private List<Option<Runnable>> more() {
        return withUnlisted(
                steps().stream().map(option -> option.section() == 0 ? option.inSection(Option.UNLISTED) : option),
                recipes());
    }

    /** A search also finds what the other buttons add. */
    private static List<Option<Runnable>> withUnlisted(Stream<Option<Runnable>> own, List<Option<Runnable>> others) {
        return Stream.concat(own, others.stream().map(option -> option.inSection(Option.UNLISTED)))
                .toList();
    }

    private int end() {
        return model.steps().size();
    }

    private void add(EditorKind<Step> kind, int index) {
        model.add(index, kind.blank().apply(model.columnsBefore(index)));
    }

    private Menu menu(String text, Predicate<EditorKind<Step>> listed, IntSupplier place) {
        Menu menu = new Menu(text);
        for (EditorGroup<Step> group : StepKinds.ALL) {
            MenuItem[] items = group.kinds().stream()
                    .filter(listed)
                    .map(kind -> Controls.item(kind.label(), () -> add(kind, place.getAsInt())))
                    .toArray(MenuItem[]::new);
            boolean direct = items.length < 2 || group.equals(StepKinds.ALL.get(0));
            menu.getItems().addAll(direct ? List.of(items) : List.of(new Menu(group.name(), null, items)));
        }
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
