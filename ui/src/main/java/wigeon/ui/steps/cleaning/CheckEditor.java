package wigeon.ui.steps.cleaning;

import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import wigeon.engine.step.Check;
import wigeon.engine.step.check.Rule;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Condition;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.condition.Operator;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Picker;
import wigeon.ui.steps.form.ConditionsEditor;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.Form;
import wigeon.ui.steps.form.Line;

/** Edits a check: which kind of rule, and then its columns or conditions. */
public final class CheckEditor {

    /** The last three only start a condition off differently. */
    private enum Kind {
        UNIQUE("No duplicates"),
        FILLED("Never missing"),
        RANGE("Within a range"),
        LIST("One of a list"),
        OTHER("Other conditions");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        Rule blank() {
            return switch (this) {
                case UNIQUE -> new Rule.Unique(List.of());
                case FILLED -> new Rule.Filled(List.of());
                case RANGE -> new Rule.Meets(Conditions.all(Comparison.of("", Operator.BETWEEN)));
                case LIST -> new Rule.Meets(Conditions.all(Comparison.of("", Operator.ONE_OF)));
                case OTHER -> new Rule.Meets(Conditions.all(Comparison.BLANK));
            };
        }

        static Kind of(Rule rule) {
            if (!(rule instanceof Rule.Meets meets)) {
                return rule instanceof Rule.Unique ? UNIQUE : FILLED;
            }
            List<Condition> all = meets.where().conditions();
            return all.size() == 1 && all.get(0) instanceof Comparison only
                    ? Map.of(Operator.BETWEEN, RANGE, Operator.ONE_OF, LIST).getOrDefault(only.operator(), OTHER)
                    : OTHER;
        }
    }

    private CheckEditor() {}

    public static Node of(Draft<Check> step, Form form) {
        Draft<Rule> rule = step.part(Check::that, (old, changed) -> new Check(changed));
        Picker<Kind> kinds = Form.choice(
                "What must hold",
                rule.part(Kind::of, (old, kind) -> kind == Kind.of(old) ? old : kind.blank()),
                List.of(Kind.values()),
                kind -> kind.label);
        return Controls.column(new Line(Controls.growing(kinds)), details(rule, form));
    }

    private static Node details(Draft<Rule> rule, Form form) {
        return switch (Kind.of(rule.get())) {
            case UNIQUE ->
                form.columnList(
                        "No two rows are the same in",
                        rule.as(Rule.Unique.class)
                                .part(Rule.Unique::columns, (old, columns) -> new Rule.Unique(columns)),
                        "every column");
            case FILLED ->
                ColumnsChooser.line(
                        "In",
                        rule.as(Rule.Filled.class)
                                .part(Rule.Filled::columns, (old, columns) -> new Rule.Filled(columns)),
                        type -> true,
                        form);
            case RANGE, LIST, OTHER ->
                ConditionsEditor.after(
                        "In every row,",
                        rule.as(Rule.Meets.class).part(Rule.Meets::where, (old, where) -> new Rule.Meets(where)),
                        form);
        };
    }
}
