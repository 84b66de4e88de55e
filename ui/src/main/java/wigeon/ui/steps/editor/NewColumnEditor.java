package wigeon.ui.steps.editor;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import wigeon.engine.schema.Names;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.NewColumn;
import wigeon.engine.step.recipe.Recipe;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Picker;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.EditorGroup;
import wigeon.ui.steps.form.EditorKind;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.NameField;
import wigeon.ui.steps.recipe.RecipeKinds;

/** Edits a new column: its kind, that kind's form, and its name. */
public final class NewColumnEditor {
    private NewColumnEditor() {}

    /** The step, with the name that its recipe suggests. */
    public static NewColumn named(Recipe recipe, Schema columns, List<String> laterNames) {
        Names names = new Names(
                Stream.concat(columns.names().stream(), laterNames.stream()).toList());
        return new NewColumn(names.claim(recipe.suggestedName()), recipe);
    }

    public static Node of(Draft<NewColumn> step, Form form) {
        // Until the user names the column, its name follows what it holds.
        Draft<Recipe> recipe = step.part(NewColumn::from, (old, changed) -> {
            boolean follows = NameField.isSuggested(old.name(), old.from().suggestedName())
                    && !old.from().suggestedName().equals(changed.suggestedName());
            return follows ? named(changed, form.schema(), form.laterNames()) : new NewColumn(old.name(), changed);
        });
        EditorKind<Recipe> kind = EditorKind.find(RecipeKinds.ALL, recipe.get());
        Picker<String> kinds = Picker.ofGroups(
                "Kind of column",
                EditorGroup.names(RecipeKinds.ALL),
                () -> EditorKind.options(RecipeKinds.ALL, picked -> {
                    if (!picked.equals(kind)) {
                        recipe.set(picked.blank().apply(form.schema()));
                    }
                }));
        form.heading().add(Controls.styled(kinds.showing(kind.label()), "inline", "as-title"));
        return Controls.column(
                kind.editor().apply(recipe, form),
                new NameField(
                        form,
                        "Call it",
                        step.part(NewColumn::name, (old, text) -> new NewColumn(text, old.from())),
                        form::laterNames,
                        form.schema().names()));
    }
}
