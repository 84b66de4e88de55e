package wigeon.engine.step;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.Coercion;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.UnionNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Names;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;

/**
 * Adds the rows of other data below, matching columns by name.
 *
 * @param other null until it is chosen
 * @param matches the other data's columns that go under a different name here
 */
public record Append(
        @Nullable SourceSpec other,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Rename> matches) implements Step {
    public Append {
        matches = List.copyOf(matches);
    }

    @Override
    public String title() {
        return "Append";
    }

    @Override
    public String sentence() {
        return "Add the rows of " + (other == null ? "another file" : other.name()) + " below";
    }

    @Override
    public Relation apply(Input input) {
        if (other == null) {
            throw new Unfinished("Choose the file or folder to append.");
        }
        Dataset data = withCodesAsText(input.lookups().open(other), input);
        Relation added = input.read(data);
        List<String> theirNames = data.schema().names().stream()
                .map(name -> Rename.applyAll(matches, name))
                .toList();
        Names.requireUsable(theirNames);
        Map<String, Expression> theirs = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        data.schema()
                .columns()
                .forEach(column -> theirs.put(Rename.applyAll(matches, column.name()), new Reference(column)));
        // A column with no values is text only for want of a type, which is no reason to make mine text.
        data.blankColumns()
                .forEach(name -> here(name, input)
                        .ifPresent(mine -> theirs.computeIfPresent(
                                mine.name(),
                                (same, blank) ->
                                        mine.type() == ColumnType.TEXT ? blank : Literal.missing(mine.dataType()))));

        List<Output> above = new ArrayList<>();
        List<Output> below = new ArrayList<>();
        List<String> onlyMine = new ArrayList<>();
        List<String> nowText = new ArrayList<>();
        for (Column column : input.schema().columns()) {
            Expression match = theirs.remove(column.name());
            if (match == null) {
                onlyMine.add(column.name());
            } else if (!column.type().goesWith(match.kind())) {
                nowText.add(column.name());
            }
            List<Expression> pair = Coercion.alikeOrText(
                    List.of(new Reference(column), match == null ? Literal.missing(column.dataType()) : match));
            above.add(new Output(column.name(), pair.get(0)));
            below.add(new Output(column.name(), pair.get(1)));
        }
        List<String> onlyTheirs =
                theirNames.stream().filter(theirs::containsKey).toList();
        for (String name : onlyTheirs) {
            Expression value = Objects.requireNonNull(theirs.get(name));
            above.add(new Output(name, Literal.missing(value.type())));
            below.add(new Output(name, value));
        }
        note(input, "Missing in the added rows: ", onlyMine);
        note(input, "Only in the added rows: ", onlyTheirs);
        note(input, "Now text, because the two have different types: ", nowText);
        return new UnionNode(List.of(input.select(above), new ProjectNode(added, below)));
    }

    private static void note(Input input, String start, List<String> columns) {
        if (!columns.isEmpty()) {
            input.note(start + Phrases.few(columns) + ".");
        }
    }

    private Optional<Column> here(String theirName, Input input) {
        return input.schema().find(Rename.applyAll(matches, theirName));
    }

    /** Text such as 1.50 that goes below text must stay as it is written, and not pass through a number. */
    private Dataset withCodesAsText(Dataset data, Input input) {
        SourceSpec asText = data.keepingText(name ->
                here(name, input).filter(mine -> mine.type() == ColumnType.TEXT).isPresent());
        return asText.equals(data.spec()) ? data : input.lookups().open(asText);
    }

    /** The other data keeps its own names, and the replacement already has one there. */
    @Override
    public Step replaced(Rename rename) {
        return this;
    }

    @Override
    public Step renamed(Rename rename) {
        return new Append(other, rename.after(matches));
    }
}
