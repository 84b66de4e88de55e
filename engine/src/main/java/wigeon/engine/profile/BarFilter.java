package wigeon.engine.profile;

import java.util.List;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.step.Filter;
import wigeon.engine.step.Step;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.quick.QuickSteps;

/** Turns a click on a profile into a step. */
public final class BarFilter {
    private BarFilter() {}

    /** The step that keeps exactly the rows that some bars counted: one range, or any number of values. */
    public static Step keeping(Column column, List<Bar> bars) {
        if (bars.get(0) instanceof Bar.Range range) {
            return range.low().equals(range.high()) && range.highIncluded()
                    ? QuickSteps.keep(column, range.low())
                    : QuickSteps.keepRange(column, range.low(), range.high(), range.highIncluded());
        }
        List<Bar.Value> values = bars.stream().map(Bar.Value.class::cast).toList();
        if (values.stream().anyMatch(Bar.Value::mayBeCut)) {
            throw new Problem("This value is too long to filter by. Add a Filter step that uses “starts with”.");
        }
        if (values.size() == 1) {
            return QuickSteps.keep(column, values.get(0).value());
        }
        String[] texts = values.stream().map(Bar.Value::value).toArray(String[]::new);
        return Filter.keep(Comparison.of(column.name(), Operator.ONE_OF, texts));
    }
}
