package wigeon.engine.convert;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Limits;
import wigeon.engine.duckdb.QueryFailed;
import wigeon.engine.duckdb.Session;
import wigeon.engine.format.Compression;
import wigeon.engine.format.OutputFile;
import wigeon.engine.format.parquet.ParquetOutput;
import wigeon.engine.job.Job;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Sql;

/** The first stage of writing folders: one pass over the data, which leaves each folder's rows in Parquet files. */
final class PartitionPass {
    // DuckDB reads faster than it writes a split, and keeps the difference in all the memory it may use.
    private static final long MEMORY_PER_THREAD = 250_000_000;
    private static final long LEAST_MEMORY = 950_000_000;

    /** The rows of one folder, by its {@link Split#folderKey}. {@code order} lists the ORDER BY terms still to apply. */
    record Piece(String key, List<Path> files, long rows, List<String> order) {}

    private final Database database;
    private final Target target;
    private final Path folder;
    private final OutputFile file;
    private final Split split;
    private final Head head;
    private final Batches batches;
    private volatile double reported;

    PartitionPass(Database database, Target target, Path folder, Job job) {
        this.database = database;
        this.target = target;
        this.folder = folder;
        split = target.split();
        Compression compression = target.layout().format() instanceof ParquetOutput
                ? target.layout().compression()
                : Compression.SNAPPY;
        file = new OutputFile(folder, "parquet", compression, "", target.plainNumbers());
        head = Head.of(database, target, compression, folder, job);
        batches = new Batches(database, split.rows().schema().size());
        target.knownRows()
                .ifPresent(rows -> FileLimits.refuseSize((long) (0.8 * head.rowBytes() * (double) rows), 0, folder));
    }

    /** The share of the whole job that is done once the pieces are written. */
    double share() {
        boolean likelyFinal = canBeFinal() && target.layout().largestFile().isEmpty() && !batches.areShort();
        return Math.max(reported, likelyFinal ? 0.96 : 0.62);
    }

    private void report(double written, Job job) {
        reported = Math.max(reported, written * share());
        job.report(reported);
    }

    /** Whether a piece is fit to be its folder's one file as it is. */
    boolean isFinal(Piece piece, Job job) {
        Path first = piece.files().get(0);
        return canBeFinal()
                && piece.files().size() == 1
                && target.layout().filesFor(first.toFile().length()) == 1
                && !batches.leftScraps(first, piece.rows(), job);
    }

    /** A split loses the order of the rows, which a second stage restores. */
    private boolean canBeFinal() {
        return target.layout().format() instanceof ParquetOutput
                && (split.partitions().isEmpty()
                        || target.layout().sorted(split.rows()).order().isEmpty());
    }

    List<Piece> write(Job job) {
        if (split.partitions().isEmpty()) {

            long rows = new WriteWatch(folder, job, read -> 0, target.isAllTheData(), done -> report(done, job))
                    .run(writing ->
                            new ParquetOutput(database).write(target.layout().sorted(split.rows()), file, writing));
            return List.of(new Piece("", List.of(folder), rows, List.of()));
        }
        Limits usual = database.limits();
        long lean = Math.max(LEAST_MEMORY, MEMORY_PER_THREAD * usual.threads());
        if (lean < usual.memoryBytes()
                && target.plan().streams(target.plan().steps().size())) {
            try {
                return scatter(lean, job);
            } catch (QueryFailed failure) {
                if (!failure.reason().contains("Out of Memory Error")) {
                    throw failure;
                }
                FileTrees.deleteQuietly(folder);
            }
        }
        return scatter(usual.memoryBytes(), job);
    }

    /** The settings that suit a split would harm every window's questions, so it has a DuckDB of its own. */
    private List<Piece> scatter(long memoryBytes, Job job) {
        Schema schema = split.rows().schema();
        String position = Sql.name(schema.unusedName("wigeon_position"));
        String number = schema.unusedName("wigeon_folder");
        boolean ordered = !split.rows().order().isEmpty();
        List<String> order = Stream.concat(
                        target.layout().sort().stream()
                                .filter(key -> !split.partitions().contains(Split.column(schema, key.column())))
                                .map(key -> key.sql(schema)),
                        ordered ? Stream.of(position) : Stream.empty())
                .toList();
        FolderNames names = target.folderNames();
        FolderCensus census = new FolderCensus((key, folders) -> {
            FileLimits.refuseCount(folders + target.earlierFiles().size(), target.conversion());
            names.path(key);
        });
        try (Database own = database.apart(memoryBytes)) {
            own.define(census::register);
            batches.reset();
            batches.suit(head.folders(), own);
            // Numbers, unlike values, are safe as folder names everywhere. The real names come later.
            String copy = "COPY (SELECT " + ParquetOutput.storedColumns(split.fileColumns(), target.plainNumbers())
                    + (ordered ? ", row_number() OVER () AS " + position : "") + ", "
                    + census.numberOf(split) + " AS " + number + " FROM (\n"
                    + split.rows().sql() + "\n)) TO "
                    + Sql.pathToWrite(folder) + " (" + new ParquetOutput(database).options(file, split.fileColumns())
                    + ", PARTITION_BY (" + number
                    + "), FILE_EXTENSION 'partial')";
            DoubleConsumer onLook = done -> {
                batches.suit(census.size(), own);
                report(done, job);
            };
            try {
                Target.verify(
                        new WriteWatch(folder, job, foresight(census), target.isAllTheData(), onLook)
                                .run(writing -> copy(copy, own, writing)),
                        census.rows());
            } catch (QueryFailed failure) {
                throw census.refusal().orElse(failure);
            }
            return census.folders().stream()
                    .map(tally -> {
                        Path numbered = folder.resolve(number + "=" + tally.number());
                        List<Path> files = FileListing.of(numbered).files().keySet().stream()
                                .map(numbered::resolve)
                                .toList();
                        return new Piece(tally.key(), files, tally.rows().sum(), order);
                    })
                    .toList();
        }
    }

    private static long copy(String statement, Database own, Job job) {
        try (Session session = own.session(job)) {

            return session.execute(statement);
        }
    }

    /** The forecast if there is one; otherwise the size of the first rows, scaled by the rows seen so far. */
    private WriteWatch.Foresight foresight(FolderCensus census) {
        OptionalLong forecast = target.conversion().expectedBytes();
        return forecast.isPresent() && target.layout().format() instanceof ParquetOutput
                ? read -> (double) forecast.getAsLong()
                : read -> head.rowBytes() * (double) census.rows() / read;
    }
}
