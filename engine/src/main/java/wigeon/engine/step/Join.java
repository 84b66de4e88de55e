package wigeon.engine.step;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.sql.Sql;
import wigeon.engine.sql.Term;
import wigeon.engine.sql.Terms;
import wigeon.engine.step.input.ColumnGone;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Names;
import wigeon.engine.step.input.Order;
import wigeon.engine.step.input.Output;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Select;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/**
 * Sets each row beside the rows of other data that have the same keys. A missing key matches nothing.
 *
 * @param other null until it is chosen
 * @param columns the other data's columns to bring in, and their names here; all but its keys if empty
 */
public record Join(@Nullable SourceSpec other, Kind kind, List<Key> keys, List<Rename> columns) implements Step {
    /** Which rows come out. */
    public enum Kind {
        LEFT("LEFT", "Keep all my rows"),
        INNER("INNER", "Keep only rows that match"),
        FULL("FULL", "Keep all rows of both"),
        ONLY_MATCHING("SEMI", "Rows with a match, no new columns"),
        ONLY_UNMATCHED("ANTI", "Rows without a match");

        private final String sql;
        private final String label;

        Kind(String sql, String label) {
            this.sql = sql;
            this.label = label;
        }

        public String label() {
            return label;
        }

        public boolean bringsColumns() {
            return this != ONLY_MATCHING && this != ONLY_UNMATCHED;
        }
    }

    /** A column here and the other data's column that it must equal. */
    public record Key(String column, String otherColumn) {
        public Key {
            Objects.requireNonNull(column, "column");
            Objects.requireNonNull(otherColumn, "otherColumn");
        }
    }

    public Join {
        Objects.requireNonNull(kind, "kind");
        keys = List.copyOf(keys);
        columns = List.copyOf(columns);
    }

    @Override
    public String title() {
        return "Join";
    }

    @Override
    public String sentence() {
        if (other == null) {
            return "Add columns from another file";
        }
        List<String> pairs = keys.stream()
                .map(key -> Phrases.column(key.column())
                        + (key.column().equalsIgnoreCase(key.otherColumn()) ? "" : " = " + key.otherColumn()))
                .toList();
        return other.name() + " on " + Phrases.few(pairs) + ": " + kind.label().toLowerCase(Locale.ROOT);
    }

    @Override
    public Select compile(Input input) {
        if (other == null) {
            throw new Unfinished("Choose the file or folder to join.");
        }
        Dataset data = input.lookups().open(other);
        // Numbers put the rows that only the other data has after mine, even where my sort key is missing.
        Input rows = kind == Kind.FULL ? input.numbered() : input.pinned();
        List<List<Term>> pairs = pairs(rows.schema(), data);
        List<Output> outputs = new ArrayList<>(rows.schema().columns().stream()
                .map(column -> new Output(column.name(), in("mine", column), column))
                .toList());
        if (kind == Kind.FULL) {
            for (int index = 0; index < keys.size(); index++) {
                Column key = rows.column(keys.get(index).column());
                Term either = pairs.get(index).get(0).withSql("coalesce(" + Terms.list(pairs.get(index)) + ")");
                outputs.set(rows.schema().columns().indexOf(key), Output.computed(key.name(), either));
            }
        }
        if (kind.bringsColumns()) {
            brought(rows.schema(), data.schema())
                    .forEach(column ->
                            outputs.add(Output.computed(column.to(), in("other", columnOf(data, column.from())))));
        }
        String on = pairs.stream()
                .map(pair -> pair.get(0).sql() + " = " + pair.get(1).sql())
                .collect(Collectors.joining(" AND "));
        Column number = new Column(data.schema().unusedName("_match"), "BIGINT");
        boolean numbered = kind.bringsColumns() && !rows.order().ignored();
        String table = "(" + data.query().sql() + ")";
        if (numbered) {
            table = "(SELECT *, " + Order.ARRIVAL + " AS " + Sql.name(number.name()) + " FROM " + table + ")";
        }
        Select select = rows.selectBeside(data.schema(), outputs, numbered ? in("other", number) : null)
                .then(kind.sql + " JOIN " + table + " AS other")
                .then("ON " + on);
        // Rows that only the other data has are missing every value of mine, so no column is a plain copy.
        return new Select(select.sql(), select.schema(), select.order(), kind == Kind.FULL ? Map.of() : select.copies())
                .reading(data);
    }

    private static Term in(String table, Column column) {
        return Term.of(column).withSql(table + "." + Sql.name(column.name()));
    }

    private static Column columnOf(Dataset data, String name) {
        return data.schema()
                .find(name)
                .orElseThrow(() ->
                        new Problem(data.spec().name() + " has no column " + Words.quoted(name) + ". Choose another."));
    }

    /** The other data's columns that come in. A name that was chosen is never changed, as later steps rely on it. */
    public List<Rename> brought(Schema mine, Schema theirs) {
        if (!columns.isEmpty()) {
            return columns;
        }
        Names names = new Names(mine.names());
        return theirs.names().stream()
                .filter(name -> keys.stream().noneMatch(key -> key.otherColumn().equalsIgnoreCase(name)))
                .map(name -> new Rename(name, names.claim(name)))
                .toList();
    }

    /** For each key, its two sides in one type, read from the tables "mine" and "other". */
    List<List<Term>> pairs(Schema mine, Dataset data) {
        Unfinished.unless(
                !keys.isEmpty()
                        && keys.stream()
                                .noneMatch(key -> key.column().isEmpty()
                                        || key.otherColumn().isEmpty()),
                "Choose the columns that must match.");
        List<List<Term>> pairs = new ArrayList<>();
        for (Key key : keys) {
            Column left = mine.find(key.column()).orElseThrow(() -> new ColumnGone(key.column()));
            Column right = columnOf(data, key.otherColumn());
            if (!Terms.compatible(left.type(), right.type())) {
                throw new Problem("The type of " + Words.quoted(left.name()) + " is "
                        + left.type().label() + ", but that of " + Words.quoted(right.name()) + " in "
                        + data.spec().name() + " is " + right.type().label()
                        + ", so they cannot match. Choose other columns, or change the type in an earlier step.");
            }
            pairs.add(Terms.alike(List.of(in("mine", left), in("other", right))));
        }
        return pairs;
    }

    @Override
    public Step renamed(Rename rename) {
        return new Join(
                other,
                kind,
                keys.stream()
                        .map(key -> new Key(rename.apply(key.column()), key.otherColumn()))
                        .toList(),
                columns.stream()
                        .map(column -> new Rename(column.from(), rename.apply(column.to())))
                        .toList());
    }

    @Override
    public List<String> newNames() {
        return columns.stream().map(Rename::to).toList();
    }
}
