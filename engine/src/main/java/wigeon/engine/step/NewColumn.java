package wigeon.engine.step;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import wigeon.engine.expression.Expression;
import wigeon.engine.relation.Lineage;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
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
        return from.title();
    }

    @Override
    public String sentence() {
        return Phrases.column(name) + " = " + from.sentence();
    }

    @Override
    public Relation apply(Input input) {
        Expression value = Lineage.orFolderColumn(from.value(input), input.rows());
        Output column = from.format(input)
                .map(format -> new Output(name, value, format))
                .orElseGet(() -> new Output(name, value));
        return adding(column, input);
    }

    /** The rows with one more column, or with it in the place of the column that has its name. */
    static Relation adding(Output column, Input input) {
        List<Output> outputs = Output.all(input.schema());
        input.schema()
                .find(column.name())
                .ifPresentOrElse(
                        old -> {
                            outputs.set(input.schema().columns().indexOf(old), column);
                            input.note("Replaces the column " + Words.quoted(old.name()) + ".");
                        },
                        () -> outputs.add(column));
        return input.select(outputs);
    }

    /** Later steps that name a column which this one replaced mean that column, whatever this one is called next. */
    @Override
    public Map<String, String> namesGiven(Schema input) {
        return input.find(name).isPresent() ? Map.of() : Step.super.namesGiven(input);
    }

    @Override
    public Step renamed(Rename rename) {
        return new NewColumn(rename.apply(name), from.renamed(rename));
    }

    @Override
    public List<String> newNames() {
        return List.of(name);
    }
}
