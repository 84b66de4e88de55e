package wigeon.ui.document;

import java.util.List;
import java.util.Set;
import wigeon.engine.step.ChangeColumns;
import wigeon.engine.step.Check;
import wigeon.engine.step.ChooseColumns;
import wigeon.engine.step.CorrectCells;
import wigeon.engine.step.HideColumns;
import wigeon.engine.step.NewColumn;
import wigeon.engine.step.RenameColumn;
import wigeon.engine.step.Sort;
import wigeon.engine.step.Step;
import wigeon.engine.step.SwitchedOff;

/** What a list of steps does to the rows, as far as that can be told without running it. */
public final class StepEffects {
    private static final Set<Class<? extends Step>> KEEP_EVERY_ROW = Set.of(
            NewColumn.class,
            ChangeColumns.class,
            CorrectCells.class,
            Check.class,
            ChooseColumns.class,
            HideColumns.class,
            RenameColumn.class,
            Sort.class,
            SwitchedOff.class);

    private StepEffects() {}

    /** Whether they only tidy the data, rather than ask a question of it. */
    public static boolean keepEveryRow(List<Step> steps) {
        return steps.stream().map(Step::getClass).allMatch(KEEP_EVERY_ROW::contains);
    }

    public static boolean doNothing(List<Step> steps) {
        return steps.stream().allMatch(SwitchedOff.class::isInstance);
    }
}
