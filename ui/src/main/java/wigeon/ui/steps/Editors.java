package wigeon.ui.steps;

import java.util.List;
import java.util.function.BiFunction;
import javafx.scene.Node;
import wigeon.engine.pipeline.Append;
import wigeon.engine.pipeline.ChooseColumns;
import wigeon.engine.pipeline.Filter;
import wigeon.engine.pipeline.FirstRows;
import wigeon.engine.pipeline.HideColumns;
import wigeon.engine.pipeline.Join;
import wigeon.engine.pipeline.NewColumn;
import wigeon.engine.pipeline.PivotLonger;
import wigeon.engine.pipeline.PivotWider;
import wigeon.engine.pipeline.RandomSample;
import wigeon.engine.pipeline.RemoveDuplicates;
import wigeon.engine.pipeline.RenameColumn;
import wigeon.engine.pipeline.Sort;
import wigeon.engine.pipeline.SqlStep;
import wigeon.engine.pipeline.Step;
import wigeon.engine.pipeline.Summarise;
import wigeon.engine.pipeline.TopRows;

/** The list of editors, one for each kind of step. */
final class Editors {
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

    static Node of(Draft<Step> step, Form form) {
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
