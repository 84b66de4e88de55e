package wigeon.engine.convert.forecast;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.convert.FileLimits;
import wigeon.engine.convert.Split;
import wigeon.engine.convert.Target;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;

/**
 * How large files come out, learnt by really writing a few from the sample.
 *
 * @param oneRow the size of a file of one row, which is nearly all overhead
 * @param widths how long the rows of a folder are, by its key, compared with the average
 */
record FileSizes(long oneRow, double perRow, Map<String, Double> widths) {
    // Parquet compresses this many rows together, so longer trials tell no more.
    private static final long ROW_GROUP = 122_880;
    private static final long MOST_TRIAL_ROWS = 250_000;
    private static final int MOST_TRIALS = 12;

    /** {@code target} is on the sample's rows; {@code typicalRows} is the length of the file that a typical row lands in. */
    static FileSizes learn(Database database, Sample sample, Target sampled, long typicalRows, Job job) {
        Target target = sampled.keepingLongNumbers(database, job.quiet());
        Split split = target.split();
        Schema inFiles = new Schema(split.fileColumns());
        String trial = "wigeon_trial";
        try (Session session = database.session(job.quiet())) {
            long length = Math.max(1, Math.min(Math.min(typicalRows, ROW_GROUP), sample.size()));
            long trials = Math.max(1, Math.min(MOST_TRIALS, Math.min(sample.size(), MOST_TRIAL_ROWS) / length));
            String rows = inFolderOrder(target, inFiles);
            Path file = sample.file().resolveSibling(trial + "-" + UUID.randomUUID());
            long oneRow =
                    write(target, "SELECT * FROM (" + split.rows().unorderedSql() + ") LIMIT 1", inFiles, file, job);
            long bytes = 0;
            for (long number = 0; number < trials; number++) {
                long first = Math.max(0, sample.size() * (2 * number + 1) / (2 * trials) - length / 2);
                bytes += write(target, rows + " LIMIT " + length + " OFFSET " + first, inFiles, file, job) - oneRow;
            }
            return new FileSizes(
                    oneRow,
                    (double) Math.max(0, bytes) / (double) (trials * Math.max(1, length - 1)),
                    widths(session, split));
        }
    }

    private static String inFolderOrder(Target target, Schema inFiles) {
        Split split = target.split();
        String position = Sql.name(split.rows().schema().unusedName("wigeon_position"));
        String order = Stream.of(
                        split.partitionNames().stream().map(Sql::name),
                        target.layout().sort().stream()
                                .map(key -> key.sql(split.rows().schema())),
                        Stream.of(position))
                .flatMap(terms -> terms)
                .collect(Collectors.joining(", "));
        return "SELECT " + Sql.names(inFiles.names()) + " FROM (SELECT *, row_number() OVER () AS " + position
                + " FROM (\n" + split.rows().unorderedSql() + "\n)) ORDER BY " + order;
    }

    private static long write(Target target, String select, Schema schema, Path file, Job job) {
        try {
            target.layout().format().write(Query.of("trial", "", select, schema), target.file(file), job.quiet());
            return file.toFile().length();
        } finally {
            FileTrees.deleteQuietly(file);
        }
    }

    private static Map<String, Double> widths(Session session, Split split) {
        if (split.partitions().isEmpty()) {
            return Map.of();
        }
        String lengths = split.fileColumns().stream()
                .map(column -> column.sqlType().equals("VARCHAR")
                        ? "strlen(" + Sql.name(column.name()) + ")"
                        : "CASE WHEN " + Sql.name(column.name()) + " IS NOT NULL THEN 4 END")
                .collect(Collectors.joining(", ", "list_sum([1, ", "])"));
        Map<String, Double> widths = new HashMap<>();
        session.stream(
                "SELECT folder, avg(width) / (sum(sum(width)) OVER () / sum(count(*)) OVER ()) FROM (SELECT "
                        + split.folderKey()
                        + " AS folder, " + lengths + " AS width FROM (\n"
                        + split.rows().unorderedSql()
                        + "\n)) GROUP BY folder ORDER BY count(*) DESC LIMIT " + FileLimits.MANY_FILES,
                row -> widths.put(row.text(0), row.number(1)));
        return widths;
    }

    long bytes(String folderKey, long rows) {
        return oneRow + Math.round((double) Math.max(0, rows - 1) * perRow * widths.getOrDefault(folderKey, 1.0));
    }

    long bytes(long files, long rows) {
        return files * oneRow + Math.round((double) (rows - files) * perRow);
    }
}
