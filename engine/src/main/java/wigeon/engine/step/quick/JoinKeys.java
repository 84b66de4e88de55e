package wigeon.engine.step.quick;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.Reference;
import wigeon.engine.job.Job;
import wigeon.engine.query.Queries;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.Join;

/** Suggests the columns on which two tables match, from their names and their first rows. */
public final class JoinKeys {
    private static final int MY_ROWS = 2000;
    private static final int THEIR_ROWS = 20_000;
    private static final int MOST_COLUMNS = 60;
    private static final double ENOUGH = 0.5;

    private JoinKeys() {}

    /** The likeliest keys; empty if nothing looks like one. */
    public static List<Join.Key> suggest(Relation mine, Relation theirs, Database database, Job job) {
        List<Sample> ours = samples(mine, theirs.schema(), MY_ROWS, database, job);
        List<Sample> others = samples(theirs, mine.schema(), THEIR_ROWS, database, job);
        List<Pair> pairs = ours.stream()
                .flatMap(one -> others.stream().map(other -> new Pair(one, other)))
                .toList();
        Optional<Pair> best = pairs.stream()
                // Amounts often differ in every row, but are no key.
                .filter(pair -> pair.other().column().type() != ColumnType.DECIMAL_NUMBER)
                .filter(Pair::sameKind)
                .filter(pair -> pair.other().uniqueness() > 0.95 && pair.score() > ENOUGH)
                .max(Comparator.comparingDouble(Pair::score));
        return best.map(Stream::of)
                .orElseGet(() -> severalKeys(pairs).stream())
                .map(pair -> new Join.Key(
                        pair.one().column().name(), pair.other().column().name()))
                .toList();
    }

    /**
     * Where no one column tells the other rows apart, the key is likely to be all the names that the two share, and
     * the columns with the very same values. Keys of different kinds are suggested too, as the card offers to mend them.
     */
    private static List<Pair> severalKeys(List<Pair> pairs) {
        List<Pair> named = pairs.stream()
                .filter(pair -> pair.sameName() && pair.overlap() > 0)
                .toList();
        List<Pair> keys = new ArrayList<>(named);
        for (Pair pair : pairs) {
            if (pair.sameValues()
                    && keys.stream()
                            .noneMatch(key ->
                                    key.one().equals(pair.one()) || key.other().equals(pair.other()))) {
                keys.add(pair);
            }
        }
        return keys.isEmpty()
                ? pairs.stream()
                        .filter(pair -> pair.sameName() && !pair.sameKind())
                        .limit(1)
                        .toList()
                : keys;
    }

    private static List<Sample> samples(Relation table, Schema opposite, int count, Database database, Job job) {
        List<Column> columns = table.schema().columns().stream()
                .sorted(Comparator.comparing(
                        column -> opposite.find(column.name()).isEmpty()))
                .limit(MOST_COLUMNS)
                .toList();
        List<Row> rows = Queries.someRows(
                database,
                new ProjectNode(
                        table,
                        columns.stream()
                                .map(column -> new Output(column.name(), new Reference(column).asText()))
                                .toList()),
                count,
                job);
        return IntStream.range(0, columns.size())
                .mapToObj(index -> {
                    List<String> values = rows.stream()
                            .map(row -> row.cell(index))
                            .filter(Objects::nonNull)
                            .toList();
                    return new Sample(columns.get(index), Set.copyOf(values), values.size());
                })
                .toList();
    }

    private record Sample(Column column, Set<String> values, int filled) {
        double uniqueness() {
            return values.size() / (double) Math.max(1, filled);
        }
    }

    private record Pair(Sample one, Sample other) {
        boolean sameName() {
            return one.column().name().equalsIgnoreCase(other.column().name());
        }

        boolean sameKind() {
            return one.column().type().goesWith(other.column().type());
        }

        /** Two columns of yes and no, or of the same few numbers, agree by chance. */
        boolean sameValues() {
            return one.values().size() > 2
                    && one.values().equals(other.values())
                    && (one.column().type() == ColumnType.TEXT
                            || other.column().type() == ColumnType.TEXT
                            || one.column().type().hasDate());
        }

        double overlap() {
            return one.values().stream().filter(other.values()::contains).count()
                    / (double) Math.max(
                            1, Math.min(one.values().size(), other.values().size()));
        }

        /** Small whole numbers overlap by chance, so without a shared name they count for less than text does. */
        double score() {
            double overlap = overlap();
            if (sameName()) {
                return overlap > 0 ? 1 + overlap : ENOUGH + 0.01;
            }
            String mine = one.column().name().toLowerCase(Locale.ROOT);
            boolean related = mine.contains(other.column().name().toLowerCase(Locale.ROOT));
            return overlap * (related ? 1 : one.column().type().isNumber() ? 0.4 : 0.9)
                    + Math.min(one.values().size(), 100) / 1000.0;
        }
    }
}
