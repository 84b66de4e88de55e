package wigeon.ui.steps.editor;

import java.util.List;
import java.util.function.BiFunction;
import javafx.scene.Node;
import wigeon.engine.step.Append;
import wigeon.engine.step.ChooseColumns;
import wigeon.engine.step.Filter;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.HideColumns;
import wigeon.engine.step.Join;
import wigeon.engine.step.NewColumn;
import wigeon.engine.step.PivotLonger;
import wigeon.engine.step.PivotWider;
import wigeon.engine.step.RandomSample;
import wigeon.engine.step.RemoveDuplicates;
import wigeon.engine.step.RenameColumn;
import wigeon.engine.step.Sort;
import wigeon.engine.step.SqlStep;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.TopRows;
import wigeon.ui.steps.form.ConditionsEditor;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.Form;

/** The list of editors, one for each kind of step. */
public final class Editors {
    private static final List<Entry<?>> ALL = List.of(
            new Entry<>(Filter.class, ConditionsEditor::filter),
            new Entry<>(Summarise.class, SummariseEditor::of),
            new Entry<>(NewColumn.class, NewColumnEditor::of),
            new Entry<>(Sort.class, RowEditors::sort),
            new Entry<>(FirstRows.class, RowEditors::first),
            new Entry<>(TopRows.class, RowEditors::top),
            new Entry<>(RandomSample.class, RowEditors::sample),
            new Entry<>(RemoveDuplicates.class, RowEditors::duplicates),
            new Entry<>(ChooseColumns.class, ColumnEditors::choose),
            new Entry<>(HideColumns.class, ColumnEditors::hide),
            new Entry<>(RenameColumn.class, ColumnEditors::rename),
            new Entry<>(PivotWider.class, ColumnEditors::wider),
            new Entry<>(PivotLonger.class, ColumnEditors::longer),
            new Entry<>(Join.class, JoinEditor::join),
            new Entry<>(Append.class, JoinEditor::append),
            new Entry<>(SqlStep.class, ColumnEditors::sql));

    private Editors() {}

    public static Node of(Draft<Step> step, Form form) {
        return ALL.stream()
                .filter(entry -> entry.kind().isInstance(step.get()))
                .findFirst()
                .orElseThrow()
                .build(step, form);
    }

    private record Entry<S extends Step>(Class<S> kind, BiFunction<Draft<S>, Form, Node> editor) {
        Node build(Draft<Step> step, Form form) {
            return editor.apply(step.as(kind), form);
        }
    }
}
