package wigeon.engine.relation;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import wigeon.engine.expression.Coercion;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.FormatRules;
import wigeon.engine.expression.Reference;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;

/**
 * Each row on the left, beside the rows on the right that pass the tests of all the keys, in their order; with no keys, beside all of them. A missing key matches
 * nothing. In a full join the unmatched rows of the right come last, with their equal keys in the left's key columns.
 *
 * @param brought the columns of the right that follow those of the left
 */
public record JoinNode(Relation left, Relation right, Kind kind, List<Key> keys, List<Output> brought)
        implements Relation {
    /** Which rows come out. */
    public enum Kind {
        LEFT,
        INNER,
        FULL,
        /** The left's rows that have a match, once each. */
        SEMI,
        /** Those that have none. */
        ANTI;

        /** Whether a row comes out once for each of its matches. */
        public boolean multiplies() {
            return this != SEMI && this != ANTI;
        }
    }

    /** How the left's value must stand to the right's. All but the first are for numbers, dates and times. */
    public enum Test {
        EQUAL,
        AT_LEAST,
        AT_MOST,
        LESS,
        /**
         * Of the rows that the equal keys leave, the one with the greatest value that is at most the left's. No two of
         * them tie. It is the last key, in a left or inner join whose others are all {@link #EQUAL}.
         */
        NEAREST;

        public static boolean orders(ColumnType type) {
            return type.isNumber() || type.hasDate() || type == ColumnType.TIME;
        }
    }

    /** Two columns, and how they must compare. */
    public record Key(Column left, Column right, Test test) {
        public Key(Column left, Column right) {
            this(left, right, Test.EQUAL);
        }

        /** Both sides, in the type in which they are compared. */
        public List<Expression> sides() {
            return Coercion.alike(List.of(new Reference(left), new Reference(right)));
        }
    }

    public JoinNode {
        keys = List.copyOf(keys);
        brought = List.copyOf(brought);
    }

    /** The key from whose two sides a column of the left is filled, if it is. */
    public Optional<Key> merged(Column column) {
        return keys.stream()
                .filter(key -> kind == Kind.FULL && key.test == Test.EQUAL && key.left.equals(column))
                .reduce((first, last) -> last);
    }

    @Override
    public Schema schema() {
        Stream<Column> own = left.schema().columns().stream()
                .map(column -> merged(column)
                        .map(key -> new Column(column.name(), key.sides().get(0).type())
                                .formatted(FormatRules.shared(key.sides()).orElse(null)))
                        .orElse(column));
        return new Schema(
                Stream.concat(own, brought.stream().map(Output::column)).toList());
    }

    @Override
    public Ordering ordering() {
        return left.ordering().through(this);
    }

    @Override
    public RowBounds bounds() {
        return switch (kind) {
            case SEMI, ANTI -> left.bounds().orFewer();
            case LEFT, FULL -> new RowBounds(left.bounds().fewest(), Long.MAX_VALUE);
            case INNER -> RowBounds.UNKNOWN;
        };
    }

    @Override
    public boolean streams() {
        return false;
    }

    @Override
    public List<Relation> inputs() {
        return List.of(left, right);
    }

    @Override
    public Relation withInputs(List<Relation> inputs) {
        return new JoinNode(inputs.get(0), inputs.get(1), kind, keys, brought);
    }

    /** Rows that only the right has are missing every value of the left, so a full join copies no column. */
    @Override
    public Map<String, String> copies() {
        return kind == Kind.FULL ? Map.of() : Output.copies(Output.all(left.schema()));
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.join(this);
    }
}
