package wigeon.ui.steps.editor;

import java.util.List;
import javafx.scene.Node;
import wigeon.engine.schema.Column;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.RandomSample;
import wigeon.engine.step.RemoveDuplicates;
import wigeon.engine.step.Sort;
import wigeon.engine.step.TopRows;
import wigeon.engine.step.input.SortKey;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Picker;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.Line;

/** Edits the steps that only order rows or pick some of them. */
final class RowEditors {
    private RowEditors() {}

    static Node sort(Draft<Sort> step, Form form) {
        Draft<List<SortKey>> keys = step.part(Sort::by, (old, changed) -> new Sort(changed));
        Picker<Column> then = form.columnAdder(
                "+ Then by", form.schema().columns(), column -> Draft.add(keys, new SortKey(column, false)));
        return Controls.column(Form.each(keys, 1, "sort column", form::sortKey), Controls.styled(then, "as-link"));
    }

    static Node first(Draft<FirstRows> step, Form form) {
        return new Line(
                Form.word("Keep the first"),
                Form.wholeNumber("Number of rows", step.part(FirstRows::count, (old, count) -> new FirstRows(count))),
                Form.word("rows"));
    }

    static Node top(Draft<TopRows> step, Form form) {
        return Controls.column(
                new Line(
                        Form.word("Keep the top"),
                        Form.wholeNumber(
                                "Number of rows",
                                step.part(
                                        TopRows::count,
                                        (old, count) -> new TopRows(count, old.by(), old.groups(), old.ties()))),
                        Form.word("rows by")),
                form.sortKey(
                        step.part(TopRows::by, (old, by) -> new TopRows(old.count(), by, old.groups(), old.ties()))),
                form.groups(step.part(
                        TopRows::groups, (old, groups) -> new TopRows(old.count(), old.by(), groups, old.ties()))),
                Form.tick(
                        "Also keep rows that tie with the last",
                        step.part(
                                TopRows::ties, (old, ties) -> new TopRows(old.count(), old.by(), old.groups(), ties))));
    }

    static Node sample(Draft<RandomSample> step, Form form) {
        return new Line(
                Form.word("Keep"),
                Form.wholeNumber(
                        "Number of rows",
                        step.part(RandomSample::count, (old, count) -> new RandomSample(count, old.seed()))),
                Form.word("rows"),
                Controls.button(
                        "Pick others",
                        () -> step.set(
                                new RandomSample(step.get().count(), step.get().seed() + 1))));
    }

    static Node duplicates(Draft<RemoveDuplicates> step, Form form) {
        return Controls.column(
                Form.word("Keep the first of the rows that are"),
                form.columnList(
                        "the same in",
                        step.part(RemoveDuplicates::columns, (old, columns) -> new RemoveDuplicates(columns)),
                        "every column"));
    }
}
