package wigeon.engine.step;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import wigeon.engine.source.RowSource;
import wigeon.engine.step.input.Rename;

/** A step that brings in other rows. */
public interface TwoTableStep {
    /** Null until it is chosen. */
    @Nullable
    RowSource other();

    Step withOther(@Nullable RowSource other);

    /** The step with every mention of one of the other table's columns under its new name. */
    Step renamedInOther(Rename rename);

    /** What a step brings in, even while it is switched off. */
    static Optional<RowSource> otherOf(Step step) {
        return SwitchedOff.unwrap(step) instanceof TwoTableStep two
                ? Optional.ofNullable(two.other())
                : Optional.empty();
    }

    /** Changes a step if it brings in what is {@code wanted}. One that is switched off stays so. */
    static Step edit(Step step, Predicate<RowSource> wanted, Function<TwoTableStep, Step> change) {
        if (otherOf(step).filter(wanted).isEmpty()) {
            return step;
        }
        Step edited = change.apply((TwoTableStep) SwitchedOff.unwrap(step));
        return step instanceof SwitchedOff ? new SwitchedOff(edited) : edited;
    }
}
