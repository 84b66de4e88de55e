package wigeon.engine.convert;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.convert.format.ParquetOutput;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.manifest.FolderManifest;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;

/** Builds hive folders in the staging area: pieces first, then each folder's finished files, then the manifest. */
final class FolderWriter {
    private final Database database;
    private final Target target;
    private final Layout layout;
    private final Staging staging;
    private final List<FolderManifest.WrittenFile> written = new ArrayList<>();
    private final Map<String, Integer> partsUsed = new HashMap<>();

    FolderWriter(Database database, Target target, Staging staging) {
        this.database = database;
        this.target = target;
        this.staging = staging;
        layout = target.layout();
    }

    /** Returns the new files. */
    List<FolderManifest.WrittenFile> write(Job job) {
        Pieces first = new Pieces(database, target, staging.path().resolve("pieces.partial"));
        double firstShare = first.areFinal() && layout.largestFile().isEmpty() ? 0.94 : 0.55;
        List<Pieces.Piece> pieces = first.write(job.stage("Reading and writing rows", 0, firstShare));
        long rows = pieces.stream().mapToLong(Pieces.Piece::rows).sum();
        target.refuseEmpty(rows);
        Job finishing =
                job.stage(first.areFinal() ? "Checking the files" : "Finishing and checking the files", firstShare, 1);
        if (target.earlier().isPresent()) {
            staging.startFromExisting(finishing);
        }
        FolderNames names = target.folderNames();
        long done = 0;
        for (Pieces.Piece piece : pieces) {
            double share = 1.0 / (double) Math.max(1, rows);
            Job part = finishing.stage(
                    finishing.progress().stage(), (double) done * share, (double) (done + piece.rows()) * share);
            finish(piece, names.path(piece.key()), first.areFinal(), part);
            done += piece.rows();
        }
        manifest(job).write(staging.output());
        return written;
    }

    private void finish(Pieces.Piece piece, String folder, boolean mayBeFinal, Job job) {
        Path only = piece.files().get(0);
        if (mayBeFinal && piece.files().size() == 1 && layout.filesFor(size(only)) == 1) {
            keep(only, folder, piece.rows(), job);
        } else {
            writeSlice(
                    piece,
                    0,
                    piece.rows(),
                    mayBeFinal
                            ? piece.files().stream()
                                    .mapToLong(FolderWriter::size)
                                    .sum()
                            : 0,
                    folder,
                    job);
            piece.files().forEach(FileTrees::deleteQuietly);
        }
    }

    /** Writes some of a piece's rows as one file or, if {@code bytes} or the file itself shows that too large, as several. */
    private void writeSlice(Pieces.Piece piece, long first, long rows, long bytes, String folder, Job job) {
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
        Path file = staging.path().resolve("file.partial");
        Target.verify(rows, layout.format().write(slice(piece, first, rows), target.file(file), job));
        long size = size(file);
        if (rows > 1 && layout.filesFor(size) > 1) {
            FileTrees.deleteQuietly(file);
            writeSlice(piece, first, rows, size, folder, job);
        } else {
            keep(file, folder, rows, job);
        }
    }

    private Query slice(Pieces.Piece piece, long first, long rows) {
        Schema schema = new Schema(
                target.split().fileColumns().stream().map(ParquetOutput::stored).toList());
        String select = "SELECT " + Sql.names(schema.names()) + " FROM read_parquet(" + Sql.pathsToRead(piece.files())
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
                    name, Files.size(Files.move(file, staging.output().resolve(name))), rows));
        } catch (IOException failure) {
            throw Problem.ofFile("write", target.destination().path().resolve(name), failure);
        }
    }

    private FolderManifest manifest(Job job) {
        Split split = target.split();
        List<FolderManifest.AddedSource> sources =
                new ArrayList<>(target.earlier().map(FolderManifest::sources).orElse(List.of()));
        sources.addAll(Signatures.of(target.plan().dataset(), job));
        return new FolderManifest(
                FolderManifest.VERSION,
                target.earlier()
                        .map(FolderManifest::columns)
                        .orElse(split.rows().schema().columns().stream()
                                .map(ParquetOutput::stored)
                                .toList()),
                split.partitionNames(),
                split.derivations(),
                Stream.concat(target.earlierFiles().stream(), written.stream()).toList(),
                sources);
    }

    private static long size(Path file) {
        return Contents.of(file).bytes();
    }
}
