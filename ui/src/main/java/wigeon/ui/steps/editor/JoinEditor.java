package wigeon.ui.steps.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wigeon.engine.schema.Column;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.RowSource;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Append;
import wigeon.engine.step.Join;
import wigeon.engine.step.input.Rename;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Dialogs;
import wigeon.ui.kit.Picker;
import wigeon.ui.steps.JoinModel;
import wigeon.ui.steps.form.ColumnTicks;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.Line;

/** Edits the steps that bring in other data. */
final class JoinEditor {
    private JoinEditor() {}

    static Node append(Draft<Append> step, Form form) {
        return Controls.column(
                chooser(
                        step.get().other(),
                        form,
                        other -> step.set(new Append(other, step.get().matches()))),
                Form.word("Columns are matched by name."));
    }

    static Node join(Draft<Join> step, Form form) {
        JoinModel model = form.tools().joins();
        form.onClose(model::stopPreparing);
        VBox details = Controls.column();

        Runnable fill = () -> {
            if (details.getChildren().isEmpty()) {
                model.opened(step.get().other())
                        .ifPresent(data -> details.getChildren().setAll(details(step, data, form)));
            }
        };
        fill.run();
        form.onPlanned(status -> fill.run());
        Node chooser = chooser(
                step.get().other(),
                form,
                other -> model.prepare(
                        other,
                        step.get().kind(),
                        form.index(),
                        prepared -> step.set(keepingChoices(step.get(), prepared, model)),
                        form.tools().shell().dialogs()::show));
        return Controls.column(chooser, Controls.shownWhen(details, Bindings.isNotEmpty(details.getChildren())));
    }

    /** When the old file has moved, the new one is likely the same, and later steps rely on the names it was given. */
    private static Join keepingChoices(Join old, Join prepared, JoinModel model) {
        boolean relocated = old.other() != null && model.opened(old.other()).isEmpty();
        return relocated ? new Join(prepared.other(), old.kind(), old.keys(), old.columns()) : prepared;
    }

    private static List<Node> details(Draft<Join> step, Dataset data, Form form) {
        Draft<List<Join.Key>> keys =
                step.part(Join::keys, (old, changed) -> new Join(old.other(), old.kind(), changed, old.columns()));
        Draft<Join.Kind> kind =
                step.part(Join::kind, (old, picked) -> new Join(old.other(), picked, old.keys(), old.columns()));
        List<Node> nodes = new ArrayList<>(List.of(
                Form.each(
                        keys,
                        1,
                        "key",
                        key -> new Line(
                                Form.word("where"),
                                form.column(key.part(
                                        Join.Key::column,
                                        (old, column) -> new Join.Key(
                                                column,
                                                old.otherColumn().isEmpty()
                                                        ? data.schema()
                                                                .find(column)
                                                                .map(Column::name)
                                                                .orElse("")
                                                        : old.otherColumn()))),
                                Form.word("equals its"),
                                Form.columnAmong(
                                        key.part(
                                                Join.Key::otherColumn,
                                                (old, column) -> new Join.Key(old.column(), column)),
                                        data.schema().columns()))),
                Controls.link("+ Another column to match", () -> Draft.add(keys, new Join.Key("", ""))),
                Controls.growing(Form.choice("Rows to keep", kind, List.of(Join.Kind.values()), Join.Kind::label))));
        if (kind.get().bringsColumns()) {
            // No columns at all would mean every column, so the last choice stands until another is ticked.
            Draft<List<Rename>> brought = step.part(
                    now -> now.brought(form.schema(), data.schema()),
                    (old, columns) -> columns.isEmpty() ? old : new Join(old.other(), old.kind(), old.keys(), columns));
            nodes.add(Form.word("Bring in"));
            nodes.add(new ColumnTicks(data.schema(), brought)
                    .withRenamingAndMoving(form.schema().names()));
        }
        return nodes;
    }

    private static Node chooser(@Nullable RowSource other, Form form, Consumer<SourceSpec> chosen) {
        SourceSpec current = other instanceof SourceSpec data ? data : null;
        Dialogs dialogs = form.tools().shell().dialogs();
        Consumer<List<Path>> choose = paths -> {
            if (!paths.isEmpty()) {
                chosen.accept(SourceSpec.of(paths.toArray(Path[]::new)));
            }
        };
        Runnable file = () -> choose.accept(dialogs.chooseFiles(
                "Choose the other data",
                "Data",
                form.tools().document().engine().sources().extensions()));
        Runnable folder = () -> choose.accept(
                dialogs.chooseFolder("Choose the other data").stream().toList());
        if (current == null) {
            return new Line(
                    Controls.growing(Controls.button("Choose a file…", file)),
                    Controls.growing(Controls.button("Choose a folder…", folder)));
        }
        MenuButton button = Controls.growing(new MenuButton(
                current.name(),
                new FontIcon(Feather.FILE_TEXT),
                Controls.item("Choose another file…", file),
                Controls.item("Choose a folder…", folder)));
        button.setMnemonicParsing(false);
        VBox place = Controls.column(
                Controls.described(button, current.paths().get(0).toString()));
        form.onPlanned(status -> {
            List<String> tables =
                    form.tools().joins().opened(current).map(Dataset::tables).orElse(List.of());
            if (tables.size() > 1 && place.getChildren().size() == 1) {
                place.getChildren()
                        .add(Controls.growing(new Picker<>("Sheet or table", tables, Function.identity())
                                .showing(Objects.requireNonNullElse(current.table(), tables.get(0)))
                                .onPick(table -> chosen.accept(
                                        SourceSpec.of(current.paths().toArray(Path[]::new))
                                                .withTable(table)))));
            }
        });
        return place;
    }
}
