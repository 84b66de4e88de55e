package wigeon.ui.steps.editor;

import java.util.List;
import javafx.scene.Node;
import wigeon.engine.step.Filter;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Conditions;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Option;
import wigeon.ui.steps.form.ConditionsEditor;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.Form;

/** Edits a filter: whether it keeps or removes rows, and its conditions. */
final class FilterEditor {
    private FilterEditor() {}

    static Node of(Draft<Filter> filter, Form form) {
        Draft<Conditions> where = filter.part(Filter::where, (old, conditions) -> new Filter(old.action(), conditions));
        Draft<Filter.Action> action = filter.part(Filter::action, (old, picked) -> new Filter(picked, old.where()));
        form.heading()
                .add(Controls.styled(
                        Form.choice(
                                "Keep or remove",
                                action,
                                List.of(Filter.Action.values()),
                                picked -> new Filter(picked, where.get()).title()),
                        "inline",
                        "as-title"));
        if (where.get().conditions().size() > 1) {
            form.heading().add(ConditionsEditor.match(where, ""));
        }
        return ConditionsEditor.withGroups(where, form, comparison -> earlier(comparison, form));
    }

    /** A column that an earlier step dropped can still be filtered on before that step. */
    private static List<Option<Runnable>> earlier(Comparison replaced, Form form) {
        return form.dropped().stream()
                .filter(dropped -> !dropped.showable())
                .map(dropped -> {
                    int place = Math.max(0, dropped.index());
                    Comparison fresh = ConditionsEditor.usualFor(
                            dropped.column().name(), dropped.column().type());
                    Runnable filterThere = () -> {
                        form.model().filterBefore(place, fresh, form.index(), replaced);
                        if (dropped.hiddenInSource()) {
                            dropped.show(form.tools().document());
                        }
                    };
                    return Option.of(filterThere, dropped.column())
                            .detailed("filter before step " + (place + 1))
                            .inSection(2);
                })
                .toList();
    }
}
