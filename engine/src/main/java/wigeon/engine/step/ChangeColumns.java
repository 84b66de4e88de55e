package wigeon.engine.step;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.change.Change;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/**
 * Makes the same change to each of some columns, where they stand.
 *
 * @param into if set, the one column stays as it is and its changed values get this name
 */
public record ChangeColumns(
        List<String> columns, Change change, @Nullable String into) implements Step {

    public ChangeColumns {
        columns = List.copyOf(columns);
        Objects.requireNonNull(change, "change");
    }

    public static ChangeColumns of(Change change, String... columns) {
        return new ChangeColumns(List.of(columns), change, null);
    }

    public ChangeColumns withChange(Change other) {
        return new ChangeColumns(columns, other, into);
    }

    public ChangeColumns withInto(@Nullable String name) {
        return new ChangeColumns(columns, change, name);
    }

    public ChangeColumns withColumns(List<String> others) {
        return new ChangeColumns(others, change, others.size() > 1 ? null : into);
    }

    @Override
    public String title() {
        return change.title();
    }

    @Override
    public String sentence() {
        return sentence(Schema.of());
    }

    @Override
    public String sentence(Schema input) {
        return Phrases.run(columns, input) + ": " + change.sentence()
                + (into == null ? "" : ", called " + Phrases.column(into));
    }

    @Override
    public Relation apply(Input input) {
        Unfinished.unless(!columns.isEmpty(), "Choose a column.");
        if (into != null && columns.size() > 1) {
            throw new Problem("Several columns cannot share the name " + Words.quoted(into) + ". Choose one column.");
        }
        Map<Column, String> chosen = new HashMap<>();
        columns.forEach(name -> chosen.put(input.column(name), name));
        if (into != null) {
            return NewColumn.adding(new Output(into, change.value(input.column(columns.get(0)), input)), input);
        }
        return input.select(input.schema().columns().stream()
                .map(column -> chosen.containsKey(column)
                        ? new Output(chosen.get(column), change.value(column, input))
                        : Output.of(column))
                .toList());
    }

    @Override
    public Map<String, String> namesGiven(Schema input) {
        return into == null || input.find(into).isPresent() ? Map.of() : Step.super.namesGiven(input);
    }

    @Override
    public Step renamed(Rename rename) {
        return new ChangeColumns(
                rename.apply(columns), change.renamed(rename), into == null ? null : rename.apply(into));
    }

    @Override
    public List<String> newNames() {
        return Stream.ofNullable(into).toList();
    }
}
