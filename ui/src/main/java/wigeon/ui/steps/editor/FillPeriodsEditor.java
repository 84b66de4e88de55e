package wigeon.ui.steps.editor;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.FillPeriods;
import wigeon.engine.step.measure.GroupKey;
import wigeon.engine.step.measure.Periods;
import wigeon.ui.kit.Controls;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.Line;
import wigeon.ui.steps.form.PeriodFields;

/** Edits the step that adds the rows of missing periods. */
final class FillPeriodsEditor {
    private FillPeriodsEditor() {}

    static Node of(Draft<FillPeriods> step, Form form) {
        Draft<Periods> periods = step.part(
                FillPeriods::periods,
                (old, picked) -> new FillPeriods(picked, old.groups(), old.zeros(), old.ownSpan()));
        Draft<List<String>> groups = step.part(
                FillPeriods::groups,
                (old, picked) -> new FillPeriods(old.periods(), picked, old.zeros(), old.ownSpan()));
        Draft<List<String>> zeros = step.part(
                FillPeriods::zeros,
                (old, picked) -> new FillPeriods(old.periods(), old.groups(), picked, old.ownSpan()));
        VBox fields = Controls.column(
                new Line(
                        Form.word("A row for every"),
                        Controls.growing(PeriodFields.unit(periods, form, GroupKey.Unit::label))),
                new Line(Form.word("by the dates in"), PeriodFields.dates(periods, form)),
                form.groups(groups),
                form.columnList("with 0 for", zeros, "nothing, or choose a column", ColumnType::isNumber));
        if (!groups.get().isEmpty()) {
            fields.getChildren()
                    .add(Form.tick(
                            "Only between each group’s own first and last dates",
                            step.part(
                                    FillPeriods::ownSpan,
                                    (old, own) -> new FillPeriods(old.periods(), old.groups(), old.zeros(), own))));
        }
        return fields;
    }
}
