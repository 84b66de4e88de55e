package wigeon.engine.convert.forecast;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import wigeon.engine.convert.SplitKey;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DatePart;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Sql;

/** Finds, in a sample, the columns that divide the data into a fair number of files of a fair size. */
final class SplitSuggestions {
    private static final int MOST_SHOWN = 3;
    private static final int MOST_TRIED = 40;
    private static final int MOST_VALUES = 400;
    private static final long TOO_SMALL_TO_SUGGEST = 1_000_000;
    private static final double RARE_SHARE = 0.01;
    private static final Pattern TIME_WORD = Pattern.compile("(?i)year|month|date");

    private record Scored(Suggestion suggestion, double score) {}

    private SplitSuggestions() {}

    static List<Suggestion> of(Database database, Sample sample, List<String> filtered, Job job) {
        double bytes = sample.wholeBytes();
        Schema schema = sample.rows().schema();
        if (schema.size() < 2) {
            return List.of();
        }
        List<Scored> scored = new ArrayList<>();
        try (Session session = database.session(job.quiet())) {
            for (List<SplitKey> keys : candidates(session, sample, filtered)) {
                String values = keys.stream().map(key -> key.sql(schema)).collect(Collectors.joining(", "));
                Row spread = session.row("SELECT count(*), min(n), max(n) FROM (SELECT count(*) AS n FROM (\n"
                        + sample.rows().sql() + "\n) GROUP BY " + values + ")");
                long count = spread.whole(0);
                double size = (double) sample.size();
                if (count > 1
                        && count <= MOST_VALUES
                        && (bytes < Advice.WORTH_SPLITTING || bytes / (double) count >= TOO_SMALL_TO_SUGGEST)
                        && spread.number(2) < 0.95 * size) {
                    Suggestion suggestion = new Suggestion(
                            keys,
                            count,
                            sample.isComplete() || spread.number(1) > RARE_SHARE * size,
                            filtered.contains(keys.get(0).column()));
                    scored.add(new Scored(suggestion, score(suggestion, bytes, spread.number(2) / size)));
                }
            }
        }
        Set<String> columns = new HashSet<>();
        return scored.stream()
                .sorted(Comparator.comparingDouble(Scored::score).reversed())
                .map(Scored::suggestion)
                .filter(suggestion -> columns.add(suggestion.keys().get(0).column()))
                .limit(MOST_SHOWN)
                .toList();
    }

    private static List<List<SplitKey>> candidates(Session session, Sample sample, List<String> filtered) {
        List<Column> columns = sample.rows().schema().columns().stream()
                .filter(column -> column.type() != ColumnType.OTHER && column.type() != ColumnType.DECIMAL_NUMBER)
                .sorted(Comparator.comparing(column -> !filtered.contains(column.name())))
                .limit(5 * MOST_TRIED)
                .toList();
        if (columns.isEmpty()) {
            return List.of();
        }
        Row distinct = session.row(columns.stream()
                .map(column -> "approx_count_distinct(" + Sql.name(column.name()) + ")")
                .collect(Collectors.joining(
                        ", ", "SELECT ", " FROM (\n" + sample.rows().sql() + "\n)")));
        List<List<SplitKey>> candidates = new ArrayList<>();
        for (int index = 0; index < columns.size() && candidates.size() < MOST_TRIED; index++) {
            String name = columns.get(index).name();
            if (columns.get(index).type().hasDate()) {
                candidates.add(List.of(new SplitKey(name, DatePart.YEAR)));
                candidates.add(List.of(new SplitKey(name, DatePart.YEAR), new SplitKey(name, DatePart.MONTH)));
            } else if (distinct.whole(index) < 2 * MOST_VALUES) {
                candidates.add(List.of(SplitKey.of(name)));
            }
        }
        return candidates;
    }

    /** Being filtered on counts most; then how much a question could skip, and whether the files come out a good size. */
    private static double score(Suggestion suggestion, double bytes, double largestShare) {
        SplitKey key = suggestion.keys().get(0);
        double tooSmall = Math.max(
                0,
                Math.log(Advice.SMALLEST_GOOD
                        * (double) suggestion.values()
                        / Math.max(bytes, 10.0 * Advice.SMALLEST_GOOD)));
        double tooLarge = Math.max(0, Math.log(bytes * largestShare / Advice.LARGEST_GOOD));
        boolean aboutTime =
                key.part() != null || TIME_WORD.matcher(key.column()).find();
        return (suggestion.filtered() ? 10 : 0)
                + (aboutTime ? 1 : 0)
                - Math.log(largestShare)
                - 1.2 * tooSmall
                - tooLarge;
    }
}
