package wigeon.ui.steps.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.RowSource;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.TableReference;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.step.Step;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Dialogs;
import wigeon.ui.kit.Option;
import wigeon.ui.kit.Picker;
import wigeon.ui.steps.JoinModel;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.Line;

/** The control that picks the table or file which a step brings in. */
final class OtherTableChooser {
    private final Form form;
    private final JoinModel model;
    private final Dialogs dialogs;
    private final Function<JoinModel.Choice, Step> step;

    private OtherTableChooser(Form form, Function<JoinModel.Choice, Step> step) {
        this.form = form;
        this.step = step;
        model = form.tools().joins();
        dialogs = form.tools().shell().dialogs();
    }

    /**
     * @param step makes the step anew when another table is chosen
     * @param details the rest of the editor, made whenever the other table's columns are known anew
     */
    static Node with(
            @Nullable RowSource other,
            Form form,
            Function<JoinModel.Choice, Step> step,
            Function<Schema, List<Node>> details) {
        OtherTableChooser chooser = new OtherTableChooser(form, step);
        form.onClose(chooser.model::stopChoosing);
        VBox rest = Controls.column();
        Runnable fill = () -> chooser.model
                .columns(other)
                .filter(columns -> !columns.equals(rest.getUserData()))
                .ifPresent(columns -> {
                    rest.setUserData(columns);
                    rest.getChildren().setAll(chooser.sheets(other).stream().toList());
                    rest.getChildren().addAll(details.apply(columns));
                });
        fill.run();
        form.onPlanned(status -> fill.run());
        return Controls.column(
                chooser.control(other), Controls.shownWhen(rest, Bindings.isNotEmpty(rest.getChildren())));
    }

    private Node control(@Nullable RowSource other) {
        if (other == null && model.tables().isEmpty()) {
            return new Line(
                    Controls.growing(Controls.button("Choose a file…", this::chooseFile)),
                    Controls.growing(Controls.button("Choose a folder…", this::chooseFolder)));
        }
        Picker<String> picker = new Picker<>("Choose a table or file", model.tables(), Function.<String>identity());
        String shown = other == null ? null : other.name();
        picker.showing(shown)
                .onPick(table -> {
                    picker.showing(shown);
                    choose(new TableReference(table));
                })
                .offering(() -> List.of(
                        Option.<Runnable>of(this::chooseFile, "A file…").inSection(1),
                        Option.<Runnable>of(this::chooseFolder, "A folder…").inSection(1)));
        HBox row = Controls.row(Form.blankIf(other == null, Controls.growing(picker)));
        if (other != null) {
            row.getChildren()
                    .add(Controls.described(
                            Controls.link("Go there", () -> model.showOther(form.index())),
                            "Go to " + shown + ", to change its types or steps"));
        }
        return row;
    }

    private Optional<Node> sheets(@Nullable RowSource other) {
        Dataset data = model.bareData(other)
                .filter(found ->
                        found.tables().size() > 1 && found.stackedSheets().isEmpty())
                .orElse(null);
        if (data == null || !(other instanceof TableReference table)) {
            return Optional.empty();
        }
        return Optional.of(Controls.growing(new Picker<>("Sheet or table", data.tables(), Function.<String>identity())
                .showing(Objects.requireNonNullElse(
                        data.spec().table(), data.tables().get(0)))
                .onPick(sheet -> model.chooseSheet(form.index(), table, sheet, step, dialogs::show))));
    }

    private void chooseFile() {
        choose(dialogs.chooseFiles(
                "Choose the other data",
                "Data",
                form.tools().document().engine().sources().extensions()));
    }

    private void chooseFolder() {
        choose(dialogs.chooseFolder("Choose the other data").stream().toList());
    }

    private void choose(List<Path> paths) {
        if (!paths.isEmpty()) {
            choose(new SourceSpec(paths, null));
        }
    }

    private void choose(RowSource other) {
        model.choose(form.index(), other, step, dialogs::show);
    }
}
