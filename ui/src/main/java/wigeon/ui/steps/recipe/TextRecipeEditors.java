package wigeon.ui.steps.recipe;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.recipe.CleanText;
import wigeon.engine.step.recipe.CombineText;
import wigeon.engine.step.recipe.ReplaceText;
import wigeon.engine.step.recipe.SplitText;
import wigeon.ui.kit.Controls;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.Line;

/** The forms for new columns of text. */
final class TextRecipeEditors {
    private static final List<Integer> PARTS = List.of(1, 2, 3, 4, 5, 6, 7, -1);

    private TextRecipeEditors() {}

    static Node clean(Draft<CleanText> clean, Form form) {
        return new Line(
                textColumn(clean.part(CleanText::column, (old, column) -> new CleanText(column, old.how())), form),
                Controls.growing(Form.choice(
                        "How",
                        clean.part(CleanText::how, (old, how) -> new CleanText(old.column(), how)),
                        List.of(CleanText.Cleaning.values()),
                        CleanText.Cleaning::label)));
    }

    static Node replace(Draft<ReplaceText> replace, Form form) {
        TextField find = Form.text(
                "Text to find",
                replace.part(ReplaceText::find, (old, text) -> new ReplaceText(old.column(), text, old.replacement())));
        return Controls.column(
                new Line(
                        Form.word("In"),
                        textColumn(
                                replace.part(
                                        ReplaceText::column,
                                        (old, column) -> new ReplaceText(column, old.find(), old.replacement())),
                                form)),
                new Line(
                        Form.word("replace"),
                        Form.blankIf(find.getLength() == 0, find),
                        Form.word("with"),
                        Form.text(
                                "nothing",
                                replace.part(
                                        ReplaceText::replacement,
                                        (old, text) -> new ReplaceText(old.column(), old.find(), text)))));
    }

    static Node split(Draft<SplitText> split, Form form) {
        return Controls.column(
                new Line(
                        Form.word("Split"),
                        textColumn(
                                split.part(
                                        SplitText::column,
                                        (old, column) -> new SplitText(column, old.separator(), old.part())),
                                form)),
                new Line(
                        Form.word("at each"),
                        separator(split.part(
                                SplitText::separator, (old, text) -> new SplitText(old.column(), text, old.part()))),
                        Form.word("and take"),
                        Form.choice(
                                "Part",
                                split.part(
                                        SplitText::part,
                                        (old, part) -> new SplitText(old.column(), old.separator(), part)),
                                PARTS,
                                SplitText::partLabel)));
    }

    static Node combine(Draft<CombineText> combine, Form form) {
        return Controls.column(
                form.columnList(
                        "Combine",
                        combine.part(CombineText::columns, (old, columns) -> new CombineText(columns, old.separator())),
                        "Column"),
                new Line(
                        Form.word("with"),
                        separator(combine.part(
                                CombineText::separator, (old, text) -> new CombineText(old.columns(), text))),
                        Form.word("between them")));
    }

    private static Node textColumn(Draft<String> column, Form form) {
        return form.column(column, type -> type == ColumnType.TEXT);
    }

    /** Shows a sign for each space, which would otherwise be invisible. */
    private static Node separator(Draft<String> separator) {
        TextField field = Form.text(
                "Separator", separator.part(text -> text.replace(' ', '␣'), (old, text) -> text.replace('␣', ' ')));
        field.setTextFormatter(new TextFormatter<>(change -> {
            change.setText(change.getText().replace(' ', '␣'));
            return change;
        }));
        return field;
    }
}
