package wigeon.engine.step;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.sql.Term;
import wigeon.engine.sql.Terms;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Names;
import wigeon.engine.step.input.Order;
import wigeon.engine.step.input.Output;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Select;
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
    public Select compile(Input input) {
        if (other == null) {
            throw new Unfinished("Choose the file or folder to append.");
        }
        Dataset data = withCodesAsText(input.lookups().open(other), input);
        Names.requireUsable(data.schema().names().stream()
                .map(name -> Rename.applyAll(matches, name))
                .toList());
        Map<String, Term> theirs = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        data.schema().columns().forEach(column -> theirs.put(Rename.applyAll(matches, column.name()), Term.of(column)));
        // A column with no values is text only for want of a type, which is no reason to make mine text.
        data.blankColumns()
                .forEach(name -> here(name, input)
                        .filter(mine -> mine.type() != ColumnType.TEXT)
                        .ifPresent(mine -> theirs.put(
                                mine.name(),
                                Term.of(mine)
                                        .withSql(Term.MISSING
                                                .cast(mine.sqlType())
                                                .sql()))));
        List<Output> above = new ArrayList<>();
        List<Output> below = new ArrayList<>();
        List<String> onlyMine = new ArrayList<>();
        List<String> nowText = new ArrayList<>();
        for (Column column : input.schema().columns()) {
            Term match = theirs.remove(column.name());
            if (match == null) {
                onlyMine.add(column.name());
            } else if (!Terms.compatible(column.type(), match.type())) {
                nowText.add(column.name());
            }
            List<Term> pair = inOneType(Term.of(column), match);
            above.add(
                    pair.get(0).equals(Term.of(column))
                            ? Output.of(column)
                            : Output.computed(column.name(), pair.get(0)));
            below.add(Output.computed(column.name(), pair.get(1)));
        }
        List<String> onlyTheirs = data.schema().names().stream()
                .map(name -> Rename.applyAll(matches, name))
                .filter(theirs::containsKey)
                .toList();
        for (String name : onlyTheirs) {
            Term value = Objects.requireNonNull(theirs.get(name));
            above.add(Output.computed(
                    name, value.withSql(Term.MISSING.cast(value.sqlType()).sql())));
            below.add(Output.computed(name, value));
        }
        return stacked(input, above, below, data)
                .reading(data)
                .noting(Stream.of(
                                note(onlyMine, "Missing in the added rows: "),
                                note(onlyTheirs, "Only in the added rows: "),
                                note(nowText, "Now text, because the two have different types: "))
                        .flatMap(Optional::stream)
                        .toList());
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

    private static List<Term> inOneType(Term mine, @Nullable Term theirs) {
        if (theirs == null) {
            return List.of(mine, mine.withSql("NULL"));
        }
        List<Term> pair = Terms.alikeOrText(List.of(mine, theirs));
        String type = pair.get(0).sqlType();
        return mine.type().isNumber() && theirs.type().isNumber() ? List.of(mine.cast(type), theirs.cast(type)) : pair;
    }

    /** After a sort, my rows all get place 0 and the added ones 1, 2, 3, which puts mine first and in their order. */
    private static Select stacked(Input input, List<Output> above, List<Output> below, Dataset data) {
        boolean sorted = !input.order().keys().isEmpty() || input.order().ties() == Order.Ties.NONE;
        Select mine = sorted ? input.pinned().selectMany(above, new Term("0", "BIGINT")) : input.select(above);
        List<Output> added = new ArrayList<>(below);
        Order order = mine.order();
        if (sorted) {
            Order.Key place = order.keys().get(order.keys().size() - 1);
            added.add(Output.computed(place.column().name(), new Term(Order.ARRIVAL, "BIGINT")));
            order = order.under(List.of(place));
        }
        String sql = mine.then("UNION ALL BY NAME")
                .then("SELECT " + Output.list(added))
                .then("FROM (" + data.query().sql() + ")")
                .sql();
        return new Select(sql, mine.schema(), order, Map.of()).streaming(true);
    }

    private static Optional<String> note(List<String> columns, String start) {
        return columns.isEmpty() ? Optional.empty() : Optional.of(start + Phrases.few(columns) + ".");
    }

    @Override
    public Step renamed(Rename rename) {
        return new Append(other, rename.after(matches));
    }
}
