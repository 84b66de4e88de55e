package wigeon.engine.step;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;

/** Keeps only the listed columns, in that order and under the given names. */
public record ChooseColumns(List<Choice> columns) implements Step {
    /** A column to keep; {@code newName} is null if it keeps its name. */
    public record Choice(String column, @Nullable String newName) {
        public Choice {
            Objects.requireNonNull(column, "column");
        }

        public String name() {
            return newName == null ? column : newName;
        }
    }

    public ChooseColumns {
        columns = List.copyOf(columns);
    }

    public static ChooseColumns of(List<String> columns) {
        return new ChooseColumns(
                columns.stream().map(column -> new Choice(column, null)).toList());
    }

    @Override
    public String title() {
        return "Choose columns";
    }

    @Override
    public String sentence() {
        return Phrases.few(columns.stream()
                .map(choice -> choice.newName() == null ? choice.column() : choice.column() + " as " + choice.newName())
                .toList());
    }

    @Override
    public Relation apply(Input input) {
        Unfinished.unless(!columns.isEmpty(), "Tick at least one column.");
        List<Output> outputs = new ArrayList<>();
        for (Choice choice : columns) {
            Column column = input.column(choice.column());
            outputs.add(Output.copy(column, Objects.requireNonNullElse(choice.newName(), column.name())));
        }
        return input.select(outputs);
    }

    @Override
    public List<Rename> passesOn() {
        return columns.stream()
                .map(choice -> new Rename(choice.column(), choice.name()))
                .toList();
    }

    @Override
    public Step renamed(Rename rename) {
        return new ChooseColumns(columns.stream()
                .map(choice -> new Choice(
                        rename.apply(choice.column()),
                        choice.newName() == null ? null : rename.apply(choice.newName())))
                .toList());
    }

    @Override
    public List<String> newNames() {
        return columns.stream().map(Choice::newName).filter(Objects::nonNull).toList();
    }
}
