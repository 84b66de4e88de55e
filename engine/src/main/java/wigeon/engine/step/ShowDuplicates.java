package wigeon.engine.step;

import java.util.List;
import java.util.Objects;
import wigeon.engine.relation.Relation;
import wigeon.engine.step.check.Duplicates;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;

/**
 * Keeps the rows that agree with another in these columns, or in all columns if none is listed, side by side.
 *
 * @param name that of a new first column, which counts the rows that agree
 */
public record ShowDuplicates(List<String> columns, String name) implements Step {

    public ShowDuplicates {
        columns = List.copyOf(columns);
        Objects.requireNonNull(name, "name");
    }

    @Override
    public String title() {
        return "Show duplicates";
    }

    @Override
    public String sentence() {
        return "Keep the rows that are the same as another in "
                + (columns.isEmpty() ? "every column" : Phrases.few(columns));
    }

    @Override
    public Relation apply(Input input) {
        return Duplicates.rows(input.rows(), Duplicates.keys(columns, input), name);
    }

    @Override
    public Step renamed(Rename rename) {
        return new ShowDuplicates(rename.apply(columns), rename.apply(name));
    }

    @Override
    public List<String> newNames() {
        return List.of(name);
    }
}
