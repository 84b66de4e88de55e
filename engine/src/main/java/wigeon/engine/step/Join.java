package wigeon.engine.step;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Names;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.RowSource;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.step.match.EveryPairing;
import wigeon.engine.step.match.JoinMatch;
import wigeon.engine.step.match.JoinProbe;
import wigeon.engine.step.match.NearestEarlier;
import wigeon.engine.step.match.OtherRows;

/**
 * Sets each row beside the rows of other data that have the same keys. A missing key matches nothing.
 *
 * @param other null until it is chosen
 * @param columns the other data's columns to bring in, and their names here; all but its keys if empty
 */
public record Join(@Nullable RowSource other, Kind kind, List<Key> keys, List<Rename> columns, JoinMatch match)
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

        String phrase() {
            return Phrases.column(column) + (column.equalsIgnoreCase(otherColumn) ? "" : " = " + otherColumn);
        }

        Key renamed(UnaryOperator<String> mine, UnaryOperator<String> theirs) {
            return new Key(mine.apply(column), theirs.apply(otherColumn));
        }
    }

    public Join {
        Objects.requireNonNull(kind, "kind");
        keys = List.copyOf(keys);
        columns = List.copyOf(columns);
        match = Objects.requireNonNullElse(match, new JoinMatch.Every());
    }

    public Join(@Nullable RowSource other, Kind kind, List<Key> keys, List<Rename> columns) {
        this(other, kind, keys, columns, new JoinMatch.Every());
    }

    @Override
    public String title() {
        return "Join";
    }

    @Override
    public String sentence() {
        if (other == null) {
            return "Add columns from another table";
        }
        List<String> parts = Stream.concat(
                        keys.stream().map(Key::phrase),
                        Stream.of(match.phrase()).filter(phrase -> !phrase.isEmpty()))
                .toList();
        return other.name()
                + (keys.isEmpty() ? ", " : " on ")
                + Phrases.column(String.join(", ", parts))
                + (match instanceof EveryPairing ? "" : ": " + kind.label().toLowerCase(Locale.ROOT));
    }

    @Override
    public Relation apply(Input input) {
        if (other == null) {
            throw new Unfinished("Choose the table or file to join.");
        }
        OtherRows rows = OtherRows.read(other, input);
        Unfinished.unless(keys.size() >= match.fewestKeys(), "Choose the columns that must match.");
        List<JoinNode.Key> equal = keys.stream()
                .map(key -> rows.key(input, key.column(), key.otherColumn()))
                .toList();
        JoinMatch.Sides sides = match.sides(input, rows, equal, kind.joining);
        List<Output> added = brought(input.schema(), rows.rows().schema()).stream()
                .filter(column -> kind.bringsColumns())
                .map(column -> Output.copy(rows.column(column.from()), column.to()))
                .toList();
        if (!sides.keys().isEmpty()) {
            input.probe(new JoinProbe(input.rows(), sides.right(), sides.keys(), kind.joining, other.name()));
        }
        return new JoinNode(input.rows(), sides.right(), kind.joining, sides.keys(), added);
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

    /** Goes over to another kind of match, dropping the choices that would work against it. */
    public Join matching(JoinMatch wanted, Schema mine, Schema theirs) {
        boolean pairs = wanted instanceof EveryPairing;
        // A key that was suggested for equality, such as a date, is likely the very value that is now to be near.
        List<Key> kept = keys.stream()
                .filter(key -> wanted.fewestKeys() > 0
                        || (!pairs
                                && mine.find(key.column())
                                        .filter(column ->
                                                !column.type().hasDate() && column.type() != ColumnType.DECIMAL_NUMBER)
                                        .isPresent()))
                .toList();
        Kind rows = pairs
                ? Kind.INNER
                : match instanceof EveryPairing || (kind == Kind.FULL && wanted instanceof NearestEarlier)
                        ? Kind.LEFT
                        : kind;
        Join changed = new Join(
                other, rows, kept.size() < wanted.fewestKeys() ? List.of(new Key("", "")) : kept, columns, wanted);
        boolean allBrought = columns.equals(withColumns(List.of()).brought(mine, theirs));
        return allBrought ? changed.withColumns(changed.withColumns(List.of()).brought(mine, theirs)) : changed;
    }

    @Override
    public Map<String, String> namesGiven(Schema input) {
        Map<String, String> names = new LinkedHashMap<>();
        columns.forEach(column -> names.put(column.from(), column.to()));
        return names;
    }

    @Override
    public Step renamed(Rename rename) {
        return renamed(rename::apply, name -> name);
    }

    private Join renamed(UnaryOperator<String> mine, UnaryOperator<String> theirs) {
        return new Join(
                other,
                kind,
                keys.stream().map(key -> key.renamed(mine, theirs)).toList(),
                columns.stream()
                        .map(column -> new Rename(theirs.apply(column.from()), mine.apply(column.to())))
                        .toList(),
                match.renamed(mine, theirs));
    }

    @Override
    public List<String> newNames() {
        return columns.stream().map(Rename::to).toList();
    }

    @Override
    public Join withOther(@Nullable RowSource newOther) {
        return new Join(newOther, kind, keys, columns, match);
    }

    public Join withKind(Kind newKind) {
        return new Join(other, newKind, keys, columns, match);
    }

    public Join withKeys(List<Key> newKeys) {
        return new Join(other, kind, newKeys, columns, match);
    }

    public Join withColumns(List<Rename> newColumns) {
        return new Join(other, kind, keys, newColumns, match);
    }

    public Join withMatch(JoinMatch newMatch) {
        return new Join(other, kind, keys, columns, newMatch);
    }

    @Override
    public Step renamedInOther(Rename rename) {
        return renamed(name -> name, rename::apply);
    }
}
