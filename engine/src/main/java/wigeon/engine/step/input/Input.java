package wigeon.engine.step.input;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Derivation;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Sql;
import wigeon.engine.sql.Term;
import wigeon.engine.sql.Terms;
import wigeon.engine.words.Words;

/** The rows that reach a step, and the ways to select from them that keep their order. */
public final class Input {
    private final String from;
    private final Schema schema;
    private final Order order;
    private final List<Derivation> derivations;
    private final Lookups lookups;
    private final Map<String, Column> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    public Input(String from, Schema schema, Order order, List<Derivation> derivations, Lookups lookups) {
        this.from = from;
        this.schema = schema;
        this.order = order;
        this.derivations = derivations;
        this.lookups = lookups;
        schema.columns().forEach(column -> byName.putIfAbsent(column.name(), column));
    }

    /** What follows FROM to read these rows, hidden columns included. */
    public String from() {
        return from;
    }

    public Schema schema() {
        return schema;
    }

    public Order order() {
        return order;
    }

    /** The folder columns that still equal a part of a date column, under their present names. */
    public List<Derivation> derivations() {
        return derivations;
    }

    public Lookups lookups() {
        return lookups;
    }

    /** The column of that name, ignoring case. An empty name is a choice not yet made. */
    public Column column(String name) {
        Unfinished.unless(!name.isEmpty(), "Choose a column.");
        Column column = byName.get(name);
        if (column == null) {
            throw new ColumnGone(name);
        }
        return column;
    }

    public List<Column> columns(List<String> names) {
        return names.stream().map(this::column).distinct().toList();
    }

    /** The column of that name, which must be of a type that {@code fits}; {@code needed} is like "numbers". */
    public Term term(String name, Predicate<ColumnType> fits, String needed) {
        Column column = column(name);
        if (!fits.test(column.type())) {
            throw new Problem("This needs " + needed + ", but the type of " + Words.quoted(column.name()) + " is "
                    + column.type().label() + ". Choose another column, or change its type first.");
        }
        return Term.of(column);
    }

    /** Every visible column, unchanged, in a list that the caller may alter. */
    public List<Output> outputs() {
        return schema.columns().stream().map(Output::of).collect(Collectors.toCollection(ArrayList::new));
    }

    /** The visible columns, then the hidden ones. */
    private List<Column> carried() {
        Stream<Column> hidden =
                order.keys().stream().map(Order.Key::column).filter(column -> !byName.containsKey(column.name()));
        return Stream.concat(schema.columns().stream(), hidden).toList();
    }

    /** The same rows with their order held wholly in columns, for a step that would otherwise lose it. */
    public Input pinned() {
        if (order.ties() != Order.Ties.BY_ARRIVAL) {
            return this;
        }
        Column number = rowNumber();
        String numbered = "(SELECT *, " + Order.ARRIVAL + " AS " + Sql.name(number.name()) + " FROM " + from + ")";
        return new Input(numbered, schema, order.settledBy(number), derivations, lookups);
    }

    /** The same rows ordered by one hidden column, which counts them in their present order. */
    public Input numbered() {
        if (order.ignored()) {
            return this;
        }
        Input rows = order.keys().isEmpty() ? this : pinned();
        Column number = rows.rowNumber();
        String numbered = "(SELECT " + Sql.names(schema.names()) + ", row_number() " + window(List.of(), rows.order, "")
                + " AS " + Sql.name(number.name()) + " FROM " + rows.from + ")";
        return new Input(numbered, schema, Order.byUnique(List.of(number)), derivations, lookups);
    }

    private Column rowNumber() {
        return new Column(new Schema(carried()).unusedName("_row"), "BIGINT");
    }

    /** "OVER (…)" for the rows of each group, in the given order. */
    public static String window(List<Column> groups, Order within, String frame) {
        String partition = groups.isEmpty() ? "" : "PARTITION BY " + Sql.names(new Schema(groups).names());
        return Stream.of(partition, within.clause(), frame)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" ", "OVER (", ")"));
    }

    public Select all() {
        return select(outputs());
    }

    /** The first rows of each group, counted in the given order. */
    public Select firstOfEach(List<Column> groups, Order within, long count) {
        return all().then("QUALIFY row_number() " + window(groups, within, "") + " <= " + count)
                .streaming(false);
    }

    /** Gives these columns for each row, and carries along, hidden, any others that the order needs. */
    public Select select(List<Output> outputs) {
        return selectMany(outputs, null);
    }

    /** Like {@link #select} where one row may become several, which {@code place} numbers unless it is null. */
    public Select selectMany(List<Output> outputs, @Nullable Term place) {
        Schema result = describe(outputs);
        Carried carried = Carried.of(outputs, order, "", place);
        return new Select(
                "SELECT " + selectList(carried.outputs()) + "\n  FROM " + from,
                result,
                carried.order(),
                Output.copies(outputs),
                true,
                List.of());
    }

    /** Like {@link #selectMany}, from these rows as "mine" and a table "other" that the caller goes on to join. */
    public Select selectBeside(Schema other, List<Output> outputs, @Nullable Term place) {
        Schema result = describe(
                outputs,
                terms -> "(" + Sql.standIn(usedIn(terms, carried())) + ") AS mine, ("
                        + Sql.standIn(usedIn(terms, other.columns())) + ") AS other");
        Carried carried = Carried.of(outputs, order, "mine.", place);
        return new Select(
                "SELECT " + Output.list(carried.outputs()) + "\n  FROM " + from + " AS mine",
                result,
                carried.order(),
                Output.copies(outputs));
    }

    /** The columns that these outputs make. DuckDB settles their exact types, on a stand-in that reads no files. */
    public Schema describe(List<Output> outputs) {
        return describe(outputs, terms -> {
            List<Column> used = usedIn(terms, carried());
            // Grouping by everything lets one SELECT list mix plain values with totals.
            return "(" + Sql.standIn(used) + ")"
                    + (used.isEmpty() ? "" : " GROUP BY " + Sql.names(new Schema(used).names()));
        });
    }

    private Schema describe(List<Output> outputs, UnaryOperator<String> tablesFor) {
        Names.requireUsable(outputs.stream().map(Output::name).toList());
        String terms = Terms.list(outputs.stream()
                .filter(output -> output.copied() == null)
                .map(Output::value)
                .toList());
        Iterator<Column> described = terms.isEmpty()
                ? Collections.emptyIterator()
                : lookups.describe("SELECT " + terms + " FROM " + tablesFor.apply(terms))
                        .columns()
                        .iterator();
        return new Schema(outputs.stream()
                .map(output -> new Column(
                        output.name(),
                        output.copied() == null
                                ? described.next().sqlType()
                                : output.value().sqlType(),
                        output.value().zone()))
                .toList());
    }

    private static List<Column> usedIn(String sql, List<Column> columns) {
        return columns.stream()
                .filter(column -> sql.contains(Sql.name(column.name())))
                .toList();
    }

    /** Says "*" where the outputs are everything that came in, with a few changed or added. */
    private String selectList(List<Output> outputs) {
        Set<String> incoming = new HashSet<>(new Schema(carried()).names());
        List<Output> staying = outputs.stream()
                .filter(output -> incoming.contains(output.name()))
                .toList();
        List<Output> changed =
                staying.stream().filter(output -> !output.isUntouched()).toList();
        boolean inPlace =
                outputs.stream().limit(schema.size()).map(Output::name).toList().equals(schema.names());
        if (staying.size() < incoming.size() || !inPlace) {
            return Output.list(outputs);
        }
        List<Output> added = outputs.stream()
                .filter(output -> !incoming.contains(output.name()))
                .toList();
        return "*" + (changed.isEmpty() ? "" : " REPLACE (" + Output.list(changed) + ")")
                + (added.isEmpty() ? "" : ", " + Output.list(added));
    }
}
