package wigeon.engine.step;

import java.util.List;
import java.util.Objects;
import wigeon.engine.relation.Relation;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;

/** A step that is kept but does nothing. */
public record SwitchedOff(Step kept) implements Step {
    public SwitchedOff {
        if (Objects.requireNonNull(kept, "kept") instanceof SwitchedOff twice) {
            kept = twice.kept();
        }
    }

    /** The step itself, whether it is switched on or off. */
    public static Step unwrap(Step step) {
        return step instanceof SwitchedOff off ? off.kept() : step;
    }

    @Override
    public String title() {
        return kept.title();
    }

    @Override
    public String sentence() {
        return kept.sentence();
    }

    @Override
    public Relation apply(Input input) {
        return input.rows();
    }

    @Override
    public Step replaced(Rename rename) {
        return new SwitchedOff(kept.replaced(rename));
    }

    @Override
    public Step renamed(Rename rename) {
        return new SwitchedOff(kept.renamed(rename));
    }

    @Override
    public List<String> newNames() {
        return kept.newNames();
    }
}
