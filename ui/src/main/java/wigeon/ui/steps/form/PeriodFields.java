package wigeon.ui.steps.form;

import java.util.function.Function;
import java.util.stream.Stream;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.measure.GroupKey;
import wigeon.engine.step.measure.Periods;
import wigeon.ui.kit.Picker;

/** The controls that say which column holds the dates, and what stretch of time each stands for. */
public final class PeriodFields {
    private PeriodFields() {}

    /** Picking a column also picks the period that it is shown as. */
    public static Picker<Column> dates(Draft<Periods> periods, Form form) {
        return form.column(
                periods.part(
                        Periods::column,
                        (old, name) -> form.schema().find(name).map(Periods::of).orElse(new Periods(name, old.unit()))),
                ColumnType::hasDate);
    }

    public static Picker<GroupKey.Unit> unit(
            Draft<Periods> periods, Form form, Function<GroupKey.Unit, String> naming) {
        boolean hasTimes = form.typeOf(periods.get().column()) == ColumnType.DATE_AND_TIME;
        return Form.choice(
                "Stretch of time",
                periods.part(Periods::unit, (old, unit) -> new Periods(old.column(), unit)),
                Stream.of(GroupKey.Unit.values())
                        .filter(unit -> hasTimes || unit != GroupKey.Unit.HOUR)
                        .toList(),
                naming);
    }
}
