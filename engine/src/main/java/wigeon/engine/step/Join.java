package wigeon.engine.step;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Names;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.RowSource;
import wigeon.engine.step.input.ColumnGone;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/**
 * Sets each row beside the rows of other data that have the same keys. A missing key matches nothing.
 *
 * @param other null until it is chosen
 * @param columns the other data's columns to bring in, and their names here; all but its keys if empty
 */
public record Join(@Nullable RowSource other, Kind kind, List<Key> keys, List<Rename> columns)
        implements Step, TwoTableStep {
    /** Which rows come out. */
    public enum Kind {
        LEFT(JoinNode.Kind.LEFT, "Keep all my rows"),
        INNER(JoinNode.Kind.INNER, "Keep only rows that match"),
        FULL(JoinNode.Kind.FULL, "Keep all rows of both"),
        ONLY_MATCHING(JoinNode.Kind.SEMI, "Rows with a match, no new columns"),
        ONLY_UNMATCHED(JoinNode.Kind.ANTI, "Rows without a match");

        private final JoinNode.Kind joining;
        private final String label;

        Kind(JoinNode.Kind joining, String label) {
            this.joining = joining;
            this.label = label;
        }

        public String label() {
            return label;
        }

        public boolean bringsColumns() {
            return joining.multiplies();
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
    public Relation apply(Input input) {
        if (other == null) {
            throw new Unfinished("Choose the file or folder to join.");
        }
        Relation rows = input.read(other);
        Schema data = rows.schema();
        List<JoinNode.Key> pairs = pairs(input.schema(), data);
        List<Output> added = brought(input.schema(), data).stream()
                .filter(column -> kind.bringsColumns())
                .map(column -> Output.copy(columnOf(data, column.from()), column.to()))
                .toList();
        input.probe(new JoinProbe(input.rows(), rows, pairs, kind, other.name()));
        return new JoinNode(input.rows(), rows, kind.joining, pairs, added);
    }

    private Column columnOf(Schema data, String name) {
        return data.find(name)
                .orElseThrow(() -> new Problem(Objects.requireNonNull(other).name() + " has no column "
                        + Words.quoted(name) + ". Choose another."));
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

    List<JoinNode.Key> pairs(Schema mine, Schema data) {
        Unfinished.unless(
                !keys.isEmpty()
                        && keys.stream()
                                .noneMatch(key -> key.column().isEmpty()
                                        || key.otherColumn().isEmpty()),
                "Choose the columns that must match.");
        List<JoinNode.Key> pairs = new ArrayList<>();
        for (Key key : keys) {
            Column left = mine.find(key.column()).orElseThrow(() -> new ColumnGone(key.column()));
            Column right = columnOf(data, key.otherColumn());
            if (!left.type().goesWith(right.type())) {
                throw new Problem("The type of " + Words.quoted(left.name()) + " is "
                        + left.type().label() + ", but that of " + Words.quoted(right.name()) + " in "
                        + Objects.requireNonNull(other).name() + " is "
                        + right.type().label()
                        + ", so they cannot match. Choose other columns, or change the type in an earlier step.");
            }
            pairs.add(new JoinNode.Key(left, right));
        }
        return pairs;
    }

    @Override
    public Map<String, String> namesGiven(Schema input) {
        Map<String, String> names = new LinkedHashMap<>();
        columns.forEach(column -> names.put(column.from(), column.to()));
        return names;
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

    @Override
    public Join withOther(@Nullable RowSource newOther) {
        return new Join(newOther, kind, keys, columns);
    }

    @Override
    public Step renamedInOther(Rename rename) {
        return new Join(
                other,
                kind,
                keys.stream()
                        .map(key -> new Key(key.column(), rename.apply(key.otherColumn())))
                        .toList(),
                columns.stream()
                        .map(column -> new Rename(rename.apply(column.from()), column.to()))
                        .toList());
    }
}
