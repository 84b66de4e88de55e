package wigeon.ui.steps.editor;

import java.util.List;
import java.util.function.Function;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.Append;
import wigeon.engine.step.ChooseColumns;
import wigeon.engine.step.Filter;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.Join;
import wigeon.engine.step.PivotLonger;
import wigeon.engine.step.PivotWider;
import wigeon.engine.step.RandomSample;
import wigeon.engine.step.RemoveDuplicates;
import wigeon.engine.step.Sort;
import wigeon.engine.step.SqlStep;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.TopRows;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.input.SortKey;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;
import wigeon.ui.steps.recipe.RecipeKind;

/** The kinds of step that can be added, in the order of the menus. */
public enum StepKind {
    FILTER("Filter", "Shortcut+Shift+F", columns -> Filter.keep(Comparison.BLANK)),
    SUMMARISE(
            "Group and summarise",
            "Shortcut+Shift+G",
            columns -> Summarise.by(List.of(""), Measure.rows(columns.unusedName("rows")))),
    NEW_COLUMN(
            "New column",
            "Shortcut+Shift+N",
            columns -> NewColumnEditor.named(RecipeKind.ARITHMETIC.blank(columns), columns, List.of())),
    SORT("Sort", "Shortcut+Shift+T", columns -> Sort.by("", false)),
    CHOOSE_COLUMNS(
            "Choose, reorder or rename columns", "Shortcut+Shift+K", columns -> ChooseColumns.of(columns.names())),
    FIRST_ROWS("First rows", "", columns -> new FirstRows(20)),
    TOP_ROWS("Top rows of each group", "", columns -> new TopRows(5, new SortKey("", true), List.of())),
    RANDOM_SAMPLE("Random sample", "", columns -> new RandomSample(1000, 1)),
    REMOVE_DUPLICATES("Remove duplicates", "", columns -> new RemoveDuplicates(List.of())),
    JOIN("Join another file", "Shortcut+Shift+J", columns -> new Join(null, Join.Kind.LEFT, List.of(), List.of())),
    APPEND("Append another file", "", columns -> new Append(null, List.of())),
    PIVOT_WIDER("Pivot wider: values into columns", "", columns -> new PivotWider(List.of(), "", Statistic.ROWS, "")),
    PIVOT_LONGER(
            "Pivot longer: columns into rows",
            "",
            columns -> new PivotLonger(List.of(), columns.unusedName("name"), columns.unusedName("value"))),
    SQL("SQL", "", columns -> SqlStep.of("SELECT *\nFROM previous"));

    private final String label;
    private final String shortcut;

    @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
    private final Function<Schema, Step> blank;

    StepKind(String label, String shortcut, Function<Schema, Step> blank) {
        this.label = label;
        this.shortcut = shortcut;
        this.blank = blank;
    }

    public String label() {
        return label;
    }

    /** Empty if it has none. */
    public String shortcut() {
        return shortcut;
    }

    public Step blank(Schema columns) {
        return blank.apply(columns);
    }

    public boolean startsSection() {
        return this == FIRST_ROWS || this == JOIN || this == PIVOT_WIDER || this == SQL;
    }
}
