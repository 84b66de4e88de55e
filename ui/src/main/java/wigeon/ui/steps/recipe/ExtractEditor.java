package wigeon.ui.steps.recipe;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import wigeon.engine.result.Result;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.recipe.ExtractText;
import wigeon.ui.kit.Controls;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.Line;
import wigeon.ui.steps.form.ValueList;

/** The form for a piece of a text, with a sample of what it takes from the first rows. */
final class ExtractEditor {
    private static final List<Integer> PARTS = List.of(1, 2, 3, 4, 5, 6, 7, -1);
    private static final int SAMPLES = 3;

    private ExtractEditor() {}

    static Node of(Draft<ExtractText> extract, Form form) {
        ExtractText.Piece piece = extract.get().piece();
        Draft<String> mark = extract.part(
                ExtractText::mark,
                (old, text) -> new ExtractText(old.column(), old.piece(), text, old.end(), old.part()));
        Line marks = new Line(
                Form.mark(piece == ExtractText.Piece.PATTERN ? "Regular expression, like \\d+" : "Mark, like @", mark));
        if (piece == ExtractText.Piece.BETWEEN) {
            marks.add(
                    Form.word("and"),
                    Form.mark(
                            "End mark",
                            extract.part(
                                    ExtractText::end,
                                    (old, text) ->
                                            new ExtractText(old.column(), old.piece(), old.mark(), text, old.part()))));
        } else if (piece == ExtractText.Piece.PART) {
            marks.add(
                    Form.word("and take"),
                    Form.choice(
                            "Part",
                            extract.part(
                                    ExtractText::part,
                                    (old, part) ->
                                            new ExtractText(old.column(), old.piece(), old.mark(), old.end(), part)),
                            PARTS,
                            ExtractText::partLabel));
        }
        return Controls.column(
                new Line(
                        Form.word("From"),
                        form.column(
                                extract.part(
                                        ExtractText::column,
                                        (old, column) -> new ExtractText(
                                                column, old.piece(), old.mark(), old.end(), old.part())),
                                type -> type == ColumnType.TEXT)),
                new Line(
                        Form.word("take"),
                        Controls.growing(Form.choice(
                                "Which piece",
                                extract.part(
                                        ExtractText::piece,
                                        (old, picked) -> new ExtractText(
                                                old.column(),
                                                picked,
                                                old.mark(),
                                                old.end(),
                                                old.part() == 0 ? 1 : old.part())),
                                List.of(ExtractText.Piece.values()),
                                ExtractText.Piece::label))),
                marks,
                sample(extract, form));
    }

    private static Node sample(Draft<ExtractText> extract, Form form) {
        VBox lines = Controls.styled(new VBox(), "sample");
        Subscription following = form.tools()
                .document()
                .preview()
                .result()
                .subscribe(result -> lines.getChildren()
                        .setAll(result.stream()
                                .flatMap(shown -> lines(shown, extract.get().column(), form))
                                .map(line -> Controls.label(line, Styles.TEXT_MUTED, Styles.TEXT_SMALL))
                                .peek(label -> label.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS))
                                .toList()));
        form.onClose(following::unsubscribe);
        return Controls.shownWhen(lines, Bindings.isNotEmpty(lines.getChildren()));
    }

    /** The rows on show are those after this step, so they have the text and, once the step is finished, its piece. */
    private static Stream<String> lines(Result shown, String column, Form form) {
        List<String> names = shown.schema().names();
        int source = names.indexOf(column);
        int made = names.size() > form.schema().size() ? names.size() - 1 : -1;
        return shown.firstRows().stream()
                .filter(row -> source >= 0 && row.cell(source) != null)
                .map(row ->
                        ValueList.shown(row.cell(source)) + (made < 0 ? "" : "  →  " + ValueList.shown(row.cell(made))))
                .distinct()
                .limit(SAMPLES);
    }
}
