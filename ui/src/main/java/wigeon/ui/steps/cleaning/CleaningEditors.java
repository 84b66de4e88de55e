package wigeon.ui.steps.cleaning;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.CorrectCells;
import wigeon.engine.step.Expand;
import wigeon.engine.step.ShowDuplicates;
import wigeon.engine.step.SplitColumn;
import wigeon.ui.kit.Controls;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.Line;
import wigeon.ui.steps.form.NameField;

/** Edits corrections, and the steps that take a column apart or show duplicates. */
public final class CleaningEditors {
    private CleaningEditors() {}

    public static Node corrections(Draft<CorrectCells> step, Form form) {
        return Form.each(
                step.part(CorrectCells::corrections, (old, changed) -> new CorrectCells(changed)),
                1,
                "correction",
                correction -> Controls.column(
                        Form.word(correction.get().place()),
                        ReplaceValuesEditor.becoming(
                                correction.get().from(),
                                ReplaceValuesEditor.newValue(correction.part(
                                        now -> Objects.toString(now.to(), ""),
                                        (old, text) -> old.withTo(text.isEmpty() ? null : text))))));
    }

    public static Node split(Draft<SplitColumn> step, Form form) {
        Draft<String> column = step.part(
                SplitColumn::column,
                (old, name) -> SplitColumn.guessed(
                        name,
                        form.schema().find(name).stream()
                                .flatMap(form.tools().values()::examples)
                                .toList(),
                        old.into()));
        return Controls.column(
                new Line(Form.word("Split"), form.column(column, type -> type == ColumnType.TEXT)),
                new Line(
                        Form.word("at each"),
                        Form.mark(
                                "Separator",
                                step.part(
                                        SplitColumn::separator,
                                        (old, text) -> new SplitColumn(old.column(), text, old.into()))),
                        Form.choice(
                                "Into",
                                step.part(
                                        SplitColumn::into,
                                        (old, into) -> new SplitColumn(old.column(), old.separator(), into)),
                                List.of(SplitColumn.Into.values()),
                                into -> "into " + into.name().toLowerCase(Locale.ROOT))));
    }

    public static Node expand(Draft<Expand> step, Form form) {
        return Controls.column(
                new Line(form.column(
                        step.part(Expand::column, (old, column) -> new Expand(column)),
                        type -> type == ColumnType.TEXT || type == ColumnType.OTHER)),
                Form.word("Each item of a list gets a row, and each field of a record a column."));
    }

    public static Node duplicates(Draft<ShowDuplicates> step, Form form) {
        return Controls.column(
                Form.word("Keep only the rows that are"),
                form.columnList(
                        "the same as another in",
                        step.part(ShowDuplicates::columns, (old, columns) -> new ShowDuplicates(columns, old.name())),
                        "every column"),
                new NameField(
                        form,
                        "Call their count",
                        step.part(ShowDuplicates::name, (old, name) -> new ShowDuplicates(old.columns(), name)),
                        () -> Stream.concat(form.schema().names().stream(), form.laterNames().stream())
                                .toList(),
                        List.of()));
    }
}
