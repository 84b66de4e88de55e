package wigeon.engine.convert;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.disk.Moves;
import wigeon.engine.duckdb.Database;
import wigeon.engine.format.parquet.ParquetOutput;
import wigeon.engine.job.Job;
import wigeon.engine.job.Subtask;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.manifest.FolderManifest;
import wigeon.engine.source.values.Spelling;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;

/** Builds hive folders in the staging area: pieces first, then each folder's finished files, then the manifest. */
final class FolderWriter {
    private static final int MANY_PIECES = 16;
    private static final int MOST_AT_ONCE = 4;

    private final Database database;
    private final Target target;
    private final Layout layout;
    private final Staging staging;
    private final List<FolderManifest.WrittenFile> written = Collections.synchronizedList(new ArrayList<>());
    private final Map<String, Integer> partsUsed = new ConcurrentHashMap<>();

    FolderWriter(Database database, Target target, Staging staging) {
        this.database = database;
        this.target = target;
        this.staging = staging;
        layout = target.layout();
    }

    /** Returns the new files. */
    List<FolderManifest.WrittenFile> write(Job job) {
        try (Subtask<List<FolderManifest.AddedSource>> signatures = new Subtask<>(
                "checksum", job.quiet(), reading -> Signatures.of(target.plan().dataset(), reading))) {
            List<FolderManifest.WrittenFile> files = writeFiles(job);
            manifest(files, signatures.join()).write(staging.output());
            return files;
        }
    }

    private List<FolderManifest.WrittenFile> writeFiles(Job job) {
        PartitionPass first =
                new PartitionPass(database, target, staging.path().resolve("pieces.partial"), job.quiet());

        List<PartitionPass.Piece> pieces = first.write(job.stage("Reading and writing rows", 0, 1));
        long rows = pieces.stream().mapToLong(PartitionPass.Piece::rows).sum();
        target.refuseEmpty(rows);
        Job finishing = job.stage("Finishing and checking the files", first.share(), 1);
        if (target.earlier().isPresent()) {
            staging.startFromExisting(finishing);
        }
        FolderNames names = target.folderNames();
        Map<String, String> paths =
                pieces.stream().collect(Collectors.toMap(PartitionPass.Piece::key, piece -> names.path(piece.key())));
        BiConsumer<PartitionPass.Piece, Job> finish = (piece, part) ->
                finish(piece, Objects.requireNonNull(paths.get(piece.key())), first.isFinal(piece, part.quiet()), part);
        if (pieces.size() < MANY_PIECES) {
            inTurn(pieces, Math.max(1, rows), finish, finishing);
        } else {
            sideBySide(pieces, rows, finish, finishing);
        }
        return written.stream()
                .sorted(Comparator.comparing(FolderManifest.WrittenFile::path))
                .toList();
    }

    private static void inTurn(
            List<PartitionPass.Piece> pieces, long rows, BiConsumer<PartitionPass.Piece, Job> finish, Job job) {
        long done = 0;
        for (PartitionPass.Piece piece : pieces) {
            finish.accept(
                    piece,
                    job.stage(
                            job.progress().stage(),
                            (double) done / (double) rows,
                            (double) (done + piece.rows()) / (double) rows));
            done += piece.rows();
        }
    }

    /** DuckDB gives a small file only one thread. All have stopped when this returns, even with a failure. */
    private void sideBySide(
            List<PartitionPass.Piece> pieces, long rows, BiConsumer<PartitionPass.Piece, Job> finish, Job job) {
        Queue<PartitionPass.Piece> waiting = new ConcurrentLinkedQueue<>(pieces);
        AtomicLong done = new AtomicLong();
        Function<Job, Boolean> work = worker -> {
            for (PartitionPass.Piece piece = waiting.poll(); piece != null; piece = waiting.poll()) {
                worker.stopIfCancelled();
                finish.accept(piece, worker.quiet());
                worker.report((double) done.addAndGet(piece.rows()) / (double) rows);
            }
            return true;
        };
        Subtask.all(
                "finishing",
                job,
                Collections.nCopies(Math.min(MOST_AT_ONCE, database.limits().threads()), work));
    }

    private void finish(PartitionPass.Piece piece, String folder, boolean isFinal, Job job) {
        if (isFinal) {
            keep(piece.files().get(0), folder, piece.rows(), job);
        } else {
            boolean sameFormat = layout.format() instanceof ParquetOutput;
            long bytes = sameFormat
                    ? piece.files().stream().mapToLong(FolderWriter::size).sum()
                    : 0;
            writeSlice(piece, 0, piece.rows(), bytes, folder, job);
            piece.files().forEach(FileTrees::deleteQuietly);
        }
    }

    /** Writes some of a piece's rows as one file or, if {@code bytes} or the file itself shows that too large, as several. */
    private void writeSlice(PartitionPass.Piece piece, long first, long rows, long bytes, String folder, Job job) {
        long parts = Math.min(layout.filesFor(bytes), rows);
        if (parts > 1) {
            FileLimits.refuseCount(target.earlierFiles().size() + written.size() + parts, target.conversion());
            for (long part = 0; part < parts; part++) {
                long from = rows * part / parts;
                Job share = job.stage(
                        job.progress().stage(), (double) part / (double) parts, (double) (part + 1) / (double) parts);
                writeSlice(piece, first + from, rows * (part + 1) / parts - from, 0, folder, share);
            }
            return;
        }
        Path file = staging.path().resolve(UUID.randomUUID() + ".partial");
        Target.verify(rows, layout.format().write(slice(piece, first, rows), target.file(file), job));
        long size = size(file);
        if (rows > 1 && layout.filesFor(size) > 1) {
            FileTrees.deleteQuietly(file);
            writeSlice(piece, first, rows, size, folder, job);
        } else {
            keep(file, folder, rows, job);
        }
    }

    private Query slice(PartitionPass.Piece piece, long first, long rows) {
        Schema schema = new Schema(restored(target.split().fileColumns()));
        String columns = schema.columns().stream()
                .map(column -> target.plainNumbers().has(column)
                        ? Spelling.cast(Sql.name(column.name()), column.sqlType()) + " AS " + Sql.name(column.name())
                        : Sql.name(column.name()))
                .collect(Collectors.joining(", "));
        String select = "SELECT " + columns + " FROM read_parquet(" + Sql.pathsToRead(piece.files())
                + ", hive_partitioning = false)";
        boolean whole = rows == piece.rows();
        if (!piece.order().isEmpty()) {
            // Slices must agree on the order of ties, or a row could land in two of them.
            select += " ORDER BY " + String.join(", ", piece.order()) + (whole ? "" : ", " + Sql.names(schema.names()));
        }
        return Query.of(
                "piece", "One folder’s rows", whole ? select : select + " LIMIT " + rows + " OFFSET " + first, schema);
    }

    /** Verifies a file and gives it the first free name in its folder. */
    private void keep(Path file, String folder, long rows, Job job) {
        Target.verify(rows, layout.format().count(target.file(file), job.quiet()));
        Staging.flush(file);
        String name = IntStream.generate(() -> partsUsed.merge(folder, 1, Integer::sum) - 1)
                .mapToObj(number -> String.format(Locale.ROOT, "%spart-%05d.%s", folder, number, layout.ending()))
                .filter(candidate -> !Files.exists(staging.output().resolve(candidate)))
                .findFirst()
                .orElseThrow();
        try {
            Files.createDirectories(staging.output().resolve(folder));
            written.add(new FolderManifest.WrittenFile(
                    name, Files.size(Moves.toVacant(file, staging.output().resolve(name))), rows));
        } catch (IOException failure) {
            throw Problem.ofFile("write", target.destination().path().resolve(name), failure);
        }
    }

    private FolderManifest manifest(List<FolderManifest.WrittenFile> files, List<FolderManifest.AddedSource> added) {
        Split split = target.split();
        List<FolderManifest.AddedSource> sources =
                new ArrayList<>(target.earlier().map(FolderManifest::sources).orElse(List.of()));
        sources.addAll(added);
        return new FolderManifest(
                FolderManifest.VERSION,
                target.earlier()
                        .map(FolderManifest::columns)
                        .orElse(restored(split.rows().schema().columns())),
                split.partitionNames(),
                split.derivations(),
                Stream.concat(target.earlierFiles().stream(), files.stream()).toList(),
                sources,
                target.plainNumbers().columns().stream().sorted().toList());
    }

    private List<Column> restored(List<Column> columns) {
        return columns.stream()
                .map(column -> ParquetOutput.restored(column, target.plainNumbers()))
                .toList();
    }

    private static long size(Path file) {
        return FileListing.of(file).bytes();
    }
}
