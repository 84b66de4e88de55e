package wigeon.ui.steps.cleaning;

import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Names;
import wigeon.engine.step.ChangeColumns;
import wigeon.engine.step.Step;
import wigeon.engine.step.change.Change;
import wigeon.engine.step.change.ChangeType;
import wigeon.engine.step.change.CleanText;
import wigeon.engine.step.change.FillMissing;
import wigeon.engine.step.change.ReplaceText;
import wigeon.ui.kit.Controls;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.EditorKind;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.Line;
import wigeon.ui.steps.form.NameField;
import wigeon.ui.steps.form.OperandBox;

/** Edits the steps that change any number of columns where they stand. */
public final class ChangeEditors {
    private ChangeEditors() {}

    /** The entry for one kind of change. {@code fits} says which columns it offers. */
    public static <C extends Change> EditorKind<Step> kind(
            Class<C> type,
            C blank,
            String synonyms,
            Predicate<ColumnType> fits,
            BiFunction<Draft<ChangeColumns>, Form, Node> details) {
        return EditorKind.<Step, ChangeColumns>of(
                        ChangeColumns.class,
                        blank.title(),
                        synonyms,
                        columns -> ChangeColumns.of(blank),
                        (step, form) -> editor(step, form, fits, details))
                .onlyWhere(step -> type.isInstance(((ChangeColumns) step).change()));
    }

    private static Node editor(
            Draft<ChangeColumns> step,
            Form form,
            Predicate<ColumnType> fits,
            BiFunction<Draft<ChangeColumns>, Form, Node> details) {
        VBox editor = Controls.column(
                ColumnsChooser.line("In", step.part(ChangeColumns::columns, ChangeColumns::withColumns), fits, form),
                details.apply(step, form));
        if (step.get().columns().size() == 1) {
            editor.getChildren().add(name(step, form));
        }
        return editor;
    }

    private static Node name(Draft<ChangeColumns> step, Form form) {

        if (step.get().into() == null) {
            String free = new Names(Stream.concat(form.schema().names().stream(), form.laterNames().stream())
                            .toList())
                    .claim(step.get().columns().get(0));
            return new Line(Controls.link(
                    "Keep the original too", () -> step.set(step.get().withInto(free))));
        }
        return Form.removable(
                new NameField(
                        form,
                        "Call it",
                        step.part(now -> Objects.toString(now.into(), ""), ChangeColumns::withInto),
                        form::laterNames,
                        form.schema().names()),
                "copy",
                () -> step.set(step.get().withInto(null)));
    }

    static <C extends Change> Draft<C> change(Draft<ChangeColumns> step, Class<C> type) {
        return step.part(ChangeColumns::change, ChangeColumns::withChange).as(type);
    }

    public static Node clean(Draft<ChangeColumns> step, Form form) {
        return new Line(Controls.growing(Form.choice(
                "How",
                change(step, CleanText.class).part(CleanText::how, (old, how) -> new CleanText(how)),
                List.of(CleanText.Cleaning.values()),
                CleanText.Cleaning::label)));
    }

    public static Node replaceText(Draft<ChangeColumns> step, Form form) {
        Draft<ReplaceText> replace = change(step, ReplaceText.class);
        TextField find = Form.text(
                "Text to find",
                replace.part(ReplaceText::find, (old, text) -> new ReplaceText(text, old.replacement())));
        return new Line(
                Form.word("replace"),
                Form.blankIf(find.getLength() == 0, find),
                Form.word("with"),
                Form.text(
                        "nothing",
                        replace.part(ReplaceText::replacement, (old, text) -> new ReplaceText(old.find(), text))));
    }

    public static Node changeType(Draft<ChangeColumns> step, Form form) {
        Draft<ChangeType> change = change(step, ChangeType.class);
        return Controls.column(
                new Line(
                        Form.word("to"),
                        Controls.growing(Form.choice(
                                "Type",
                                change.part(ChangeType::to, (old, type) -> new ChangeType(type, old.misfitsMissing())),
                                ChangeType.TYPES,
                                ColumnType::label))),
                Form.tick(
                        "Make values that do not fit missing",
                        change.part(ChangeType::misfitsMissing, (old, ticked) -> new ChangeType(old.to(), ticked))));
    }

    public static Node fillMissing(Draft<ChangeColumns> step, Form form) {
        ColumnType type = form.typeOf(step.get().columns().stream().findFirst().orElse(""));
        return new Line(
                Form.word("where missing, use"),
                new OperandBox(
                                form,
                                OperandBox.promptFor(type),
                                change(step, FillMissing.class)
                                        .part(FillMissing::with, (old, with) -> new FillMissing(with)),
                                null,
                                form.columns(type::goesWith))
                        .required());
    }
}
