package wigeon.engine.step;

import java.util.List;
import java.util.Objects;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Rename;

/** Gives one column a new name and keeps the others as they are. */
public record RenameColumn(String column, String newName) implements Step {
    public RenameColumn {
        Objects.requireNonNull(column, "column");
        Objects.requireNonNull(newName, "newName");
    }

    @Override
    public String title() {
        return "Rename column";
    }

    @Override
    public String sentence() {
        return column + " becomes " + newName;
    }

    @Override
    public Relation apply(Input input) {
        Column renamed = input.column(column);
        return input.select(input.schema().columns().stream()
                .map(each -> each.equals(renamed) ? Output.copy(each, newName) : Output.of(each))
                .toList());
    }

    @Override
    public List<Rename> passesOn() {
        return List.of(new Rename(column, newName.isBlank() ? column : newName));
    }

    @Override
    public Step renamed(Rename rename) {
        return new RenameColumn(rename.apply(column), rename.apply(newName));
    }

    @Override
    public List<String> newNames() {
        return List.of(newName);
    }
}
