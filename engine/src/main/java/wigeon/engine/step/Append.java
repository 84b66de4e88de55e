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
import wigeon.engine.expression.Coercion;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.FormatRules;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.Lineage;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.relation.TableNode;
import wigeon.engine.relation.UnionNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Names;
import wigeon.engine.source.RowSource;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.TableReference;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;

/**
 * Adds the rows of other data below, matching columns by name.
 *
 * @param other null until it is chosen
 * @param matches the other data's columns that go under a different name here
 * @param origin if set, the column that names each row's table; rows that have it already keep their value
 */
public record Append(
        @Nullable RowSource other,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Rename> matches,
        @Nullable String origin)
        implements Step, TwoTableStep {
    public Append {
        matches = List.copyOf(matches);
    }

    public Append(@Nullable RowSource other, List<Rename> matches) {
        this(other, matches, null);
    }

    @Override
    public String title() {
        return "Append";
    }

    @Override
    public String sentence() {
        return "Add the rows of " + (other == null ? "another table" : other.name()) + " below"
                + (origin == null ? "" : ", naming each row’s table in " + Phrases.column(origin));
    }

    @Override
    public Relation apply(Input input) {
        if (other == null) {
            throw new Unfinished("Choose the table or file to append.");
        }
        Optional<Dataset> untouched = untouched(other, input);
        Optional<Dataset> data = untouched.map(found -> withCodesAsText(found, input));
        Relation added = data.equals(untouched) ? input.read(other) : input.read(data.orElseThrow());
        List<String> theirNames = added.schema().names().stream()
                .map(name -> nameHere(name, input))
                .toList();
        Names.requireUsable(theirNames);
        Map<String, Expression> theirs = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        added.schema().columns().forEach(column -> theirs.put(nameHere(column.name(), input), new Reference(column)));
        // A column with no values is text only for want of a type, which is no reason to make mine text.
        data.map(Dataset::blankColumns)
                .orElse(List.of())
                .forEach(name -> here(name, input)
                        .ifPresent(mine -> theirs.computeIfPresent(
                                mine.name(),
                                (same, blank) ->
                                        mine.type() == ColumnType.TEXT ? blank : Literal.missing(mine.dataType()))));

        if (repeats(input.rows(), added)) {
            input.note("The rows of " + other.name() + " are here already, so each of them now counts twice.");
        }
        if (origin != null) {
            theirs.putIfAbsent(origin, Literal.of(other.name()));
        }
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
            ColumnFormat format = FormatRules.shared(pair).orElse(null);
            above.add(new Output(column.name(), pair.get(0), format));
            below.add(new Output(column.name(), pair.get(1), format));
        }
        Expression theirOrigin = origin == null ? null : theirs.remove(origin);
        List<String> onlyTheirs =
                theirNames.stream().filter(theirs::containsKey).toList();
        for (String name : onlyTheirs) {
            Expression value = Objects.requireNonNull(theirs.get(name));
            above.add(new Output(
                    name, Literal.missing(value.type()), FormatRules.of(value).orElse(null)));
            below.add(new Output(name, value));
        }
        if (origin != null && theirOrigin != null) {
            above.add(new Output(origin, Literal.of(input.lookups().tableName())));
            below.add(new Output(origin, theirOrigin.asText()));
        }
        note(input, "Missing in the added rows: ", onlyMine);
        note(input, "Only in the added rows: ", onlyTheirs);
        note(input, "Now text, because the two have different types: ", nowText);
        return new UnionNode(List.of(input.select(above), new ProjectNode(added, below)));
    }

    /** Whether the added rows are among those that mine come from, with no summary in between. */
    private static boolean repeats(Relation mine, Relation added) {
        if (added instanceof TableNode table) {
            return repeats(mine, table.input());
        }
        if (mine instanceof ScanNode one && added instanceof ScanNode two) {
            return one.dataset().spec().paths().equals(two.dataset().spec().paths())
                    && sheets(one.dataset()).equals(sheets(two.dataset()));
        }
        return mine.equals(added)
                || (!(mine instanceof AggregateNode)
                        && mine.inputs().stream()
                                .limit(mine instanceof UnionNode ? Long.MAX_VALUE : 1)
                                .anyMatch(input -> repeats(input, added)));
    }

    private static List<String> sheets(Dataset data) {
        return !data.stackedSheets().isEmpty()
                ? data.stackedSheets()
                : Stream.concat(Stream.ofNullable(data.spec().table()), data.tables().stream())
                        .limit(1)
                        .toList();
    }

    private static void note(Input input, String start, List<String> columns) {
        if (!columns.isEmpty()) {
            input.note(start + Phrases.few(columns) + ".");
        }
    }

    private Optional<Column> here(String theirName, Input input) {
        return input.schema().find(nameHere(theirName, input));
    }

    /** A column of the other table that was renamed so as to go with one of mine does go with it. */
    private String nameHere(String theirName, Input input) {
        String matched = Rename.applyAll(matches, theirName);
        return input.schema().find(matched).isEmpty()
                        && input.schema().find(theirName).isPresent()
                ? theirName
                : matched;
    }

    /** The other rows' data, if no step has changed it. */
    private static Optional<Dataset> untouched(RowSource other, Input input) {
        if (other instanceof TableReference table) {
            return Lineage.untouched(input.lookups().table(table));
        }
        return Optional.of(input.lookups().open((SourceSpec) other));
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
        return new Append(other, rename.after(matches), origin == null ? null : rename.apply(origin));
    }

    @Override
    public Append withOther(@Nullable RowSource newOther) {
        return new Append(newOther, matches, origin);
    }

    public Append withOrigin(@Nullable String newOrigin) {
        return new Append(other, matches, newOrigin);
    }

    @Override
    public List<String> newNames() {
        return Stream.ofNullable(origin).toList();
    }

    @Override
    public Step renamedInOther(Rename rename) {
        Rename match = new Rename(rename.to(), Rename.applyAll(matches, rename.from()));
        Stream<Rename> rest = matches.stream().filter(old -> !old.from().equalsIgnoreCase(rename.from()));
        return new Append(
                other,
                Stream.concat(rest, Stream.of(match))
                        .filter(each -> !each.from().equals(each.to()))
                        .toList(),
                origin);
    }
}
