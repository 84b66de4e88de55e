package wigeon.engine.step;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import wigeon.engine.schema.Column;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Output;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Select;
import wigeon.engine.step.recipe.Recipe;
import wigeon.engine.words.Words;

/** Adds a column, or replaces the one that has its name. */
public record NewColumn(String name, Recipe from) implements Step {
    public NewColumn {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(from, "from");
    }

    @Override
    public String title() {
        return "New column";
    }

    @Override
    public String sentence() {
        return Phrases.column(name) + " = " + from.sentence();
    }

    @Override
    public Select compile(Input input) {
        boolean ownRow = from.reach() == Recipe.Reach.ITS_ROW;
        Input rows = ownRow ? input : input.pinned();
        Output column = Output.computed(name, from.term(rows));
        List<Output> outputs = rows.outputs();
        Optional<Column> replaced = rows.schema().find(name);
        replaced.ifPresentOrElse(
                old -> outputs.set(rows.schema().columns().indexOf(old), column), () -> outputs.add(column));
        return rows.select(outputs)
                .streaming(ownRow)
                .noting(replaced.stream()
                        .map(old -> "Replaces the column " + Words.quoted(old.name()) + ".")
                        .toList());
    }

    @Override
    public Step renamed(Rename rename) {
        return new NewColumn(rename.apply(name), from.renamed(rename));
    }

    @Override
    public List<String> newNames() {
        return List.of(name);
    }

    @Override
    public OrderUse orderUse() {
        return from.reach() == Recipe.Reach.EARLIER_ROWS ? OrderUse.DEPENDS_ON : OrderUse.PASSES_ON;
    }
}
