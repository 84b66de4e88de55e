package wigeon.engine.step.quick;

import java.util.List;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.Filter;
import wigeon.engine.step.HideColumns;
import wigeon.engine.step.RenameColumn;
import wigeon.engine.step.Sort;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Conditions;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.measure.Measure;

/** The steps that one click on a header, a cell or a profile adds. Values are in DuckDB's text form; null is missing. */
public final class QuickSteps {
    private QuickSteps() {}

    public static Step sort(Column column, boolean descending) {
        return Sort.by(column.name(), descending);
    }

    public static Step keep(Column column, @Nullable String value) {
        return Filter.keep(is(column, value));
    }

    public static Step exclude(Column column, @Nullable String value) {
        return new Filter(Filter.Action.REMOVE, Conditions.all(is(column, value)));
    }

    /** Keeps the rows from {@code from}, inclusive, up to {@code to}. */
    public static Step keepRange(Column column, String from, String to, boolean includeTo) {
        String name = column.name();
        return includeTo
                ? Filter.keep(Comparison.of(name, Operator.BETWEEN, from, to))
                : Filter.keep(
                        Comparison.of(name, Operator.AT_LEAST, from), Comparison.of(name, Operator.LESS_THAN, to));
    }

    public static Step countBy(Column column) {
        return Summarise.by(
                List.of(column.name()), Measure.rows(Schema.of(column).unusedName("rows")));
    }

    public static Step hide(Column column) {
        return new HideColumns(List.of(column.name()));
    }

    /** Steps after this one should then {@link Renames#follow} it. */
    public static Step rename(Column column, String newName) {
        return new RenameColumn(column.name(), newName);
    }

    private static Comparison is(Column column, @Nullable String value) {
        if (value == null) {
            return Comparison.of(column.name(), Operator.MISSING);
        }
        // After "is", empty text would be a blank not yet filled in.
        return Comparison.of(column.name(), value.isEmpty() ? Operator.ONE_OF : Operator.IS, value);
    }
}
