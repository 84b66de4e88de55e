package wigeon.engine.fastcopy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.disk.AtomicFile;
import wigeon.engine.disk.FileKinds;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.disk.Places;
import wigeon.engine.format.Compression;
import wigeon.engine.format.OutputFile;
import wigeon.engine.format.parquet.ParquetOutput;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.copy.Copies;
import wigeon.engine.source.copy.FastCopyFile;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.dataset.Sources;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/** Makes the copies that {@link Dataset#onFastCopy} reads. */
public record FastCopies(Sources sources) {
    private static final String LABEL = ".txt";
    private static final long SAMPLE_ROWS = 60_000;

    // A question on less text than this takes a few hundredths of a second.
    private static final long SLOW_BYTES = 16_000_000;
    private static final long SLOW_CELLS = 3_000_000;

    // Copying this much takes about ten seconds on two cores.
    private static final long CHEAP_BYTES = 2_000_000_000;
    private static final long CHEAP_CELLS = 300_000_000;
    private static final int CHEAP_COLUMNS = 500;
    private static final double CHEAP_SHARE_OF_FREE_DISK = 0.1;

    /** Whether the dataset is checked text, or a sheet, that has no copy yet. */
    private static boolean canGain(Dataset dataset) {
        return (Set.of("CSV", "JSON").contains(dataset.format()) || dataset.isWorkbook())
                && dataset.checked()
                && dataset.rows().isPresent()
                && !dataset.hasFastCopy();
    }

    /** Whether questions on it are slow, and a copy would take little time. It looks at no file's content. */
    public static boolean isWorthCopyingUnasked(Dataset dataset) {
        long cells = dataset.rows().orElse(0) * dataset.schema().size();
        return (dataset.bytes() >= SLOW_BYTES || cells >= SLOW_CELLS)
                && dataset.bytes() <= CHEAP_BYTES
                && cells <= CHEAP_CELLS
                && dataset.schema().size() <= CHEAP_COLUMNS
                && canGain(dataset);
    }

    /** Makes a copy that goes when its dataset is no longer held, unless it would take much of the disk or more than {@code cap}. */
    public void makeTemporary(Dataset dataset, long cap, Job job) {
        long free = sources.database().scratch().toFile().getUsableSpace();
        double room = Math.min((double) cap, CHEAP_SHARE_OF_FREE_DISK * (double) free);
        if (canGain(dataset) && (double) expectedBytes(dataset, job.quiet()) <= room) {
            write(dataset, dataset.parts().fastCopy().temporary(), job);
        }
    }

    /** The size that a copy would have; empty if one should not be offered. */
    public OptionalLong offer(Dataset dataset, Job job) {
        return canGain(dataset) && !Files.exists(refusalFor(dataset))
                ? OptionalLong.of(expectedBytes(dataset, job))
                : OptionalLong.empty();
    }

    /** Judged by the first rows. */
    private long expectedBytes(Dataset dataset, Job job) {
        Path sample = sources.database().scratch().resolve(UUID.randomUUID() + FastCopyFile.ENDING);
        try {
            long rows = writeRows(dataset.slice(0, SAMPLE_ROWS), dataset.schema(), sample, job);
            return Math.round((double) sample.toFile().length()
                    * (double) dataset.rows().orElseThrow()
                    / (double) Math.max(1, rows));
        } finally {
            FileTrees.deleteQuietly(sample);
        }
    }

    /** Notes that the user wants no copy of this source, so that none is offered again. */
    public void decline(Dataset dataset) {
        Places.privateFolder(folder());
        AtomicFile.write(refusalFor(dataset), new byte[0]);
    }

    /** Makes a copy that stays. Older copies of the same source go, then the least recently used until all fit {@code cap}. */
    public void keep(Dataset dataset, long cap, Job job) {
        FastCopyFile place = dataset.parts().fastCopy();
        long expected = place.existing()
                .map(file -> file.toFile().length())
                .orElseGet(() -> expectedBytes(dataset, job.quiet()));
        if (expected > cap) {
            throw overCap(expected, cap);
        }
        if (!isKept(dataset)) {
            keptOf(dataset).forEach(this::delete);
            trim(cap - expected);
            if (expected > folder().toFile().getUsableSpace()) {
                throw new Problem("The copy needs " + Words.size(expected)
                        + ", more than is free on the disk. Free some space, then try again.");
            }
            write(dataset, place.kept(), job);
        }
        long bytes = place.kept().toFile().length();
        if (bytes > cap) {
            delete(place.kept());
            throw overCap(bytes, cap);
        }

        noteOpened(dataset);
        trim(cap);
    }

    public boolean isKept(Dataset dataset) {
        return FileKinds.isFile(dataset.parts().fastCopy().kept());
    }

    /** Deletes the kept copies of the source's earlier files, and notes when its present one was last used. */
    public void noteOpened(Dataset dataset) {
        keptOf(dataset)
                .filter(file -> !digest(file, 1)
                        .equals(digest(dataset.parts().fastCopy().kept(), 1)))
                .forEach(this::delete);
        if (isKept(dataset)) {
            AtomicFile.write(
                    labelFor(dataset.parts().fastCopy().kept()),
                    dataset.spec().paths().get(0).toString().getBytes(StandardCharsets.UTF_8));
        }
    }

    private void write(Dataset dataset, Path file, Job job) {
        ParquetOutput parquet = new ParquetOutput(sources.database());
        Path draft = file.resolveSibling(UUID.randomUUID() + FastCopyFile.ENDING);
        try (Copies.Claim working = sources.copies().claim()) {
            Files.createDirectories(file.resolveSibling(""));
            sources.reading(
                    List.of(dataset),
                    job,
                    () -> writeRows(dataset.onFastCopy().query().sql(), dataset.schema(), draft, job));
            if (parquet.count(fileAt(draft), job.quiet()) != dataset.rows().orElseThrow()) {
                throw new Problem("The copy of " + dataset.spec().name()
                        + " came out with other rows, and was dropped. Try again.");
            }
            AtomicFile.moveUnlessSame(draft, file);
        } catch (IOException failure) {
            throw Problem.ofFile("write a fast copy at", file, failure);
        } finally {
            FileTrees.deleteQuietly(draft);
        }
    }

    private long writeRows(String select, Schema schema, Path file, Job job) {
        Schema stored = new Schema(IntStream.range(0, schema.size())
                .mapToObj(position -> new Column(
                        FastCopyFile.storedName(position),
                        schema.columns().get(position).sqlType()))
                .toList());
        String renamed = "SELECT * FROM (\n" + select + "\n) AS original(" + Sql.names(stored.names()) + ")";
        return new ParquetOutput(sources.database()).write(Query.of("stored", "", renamed, stored), fileAt(file), job);
    }

    private static OutputFile fileAt(Path path) {
        return new OutputFile(path, "parquet", Compression.SNAPPY, "");
    }

    private static Problem overCap(long bytes, long cap) {
        return new Problem("The copy needs " + Words.size(bytes) + ", and Settings allows " + Words.size(cap)
                + " for fast copies. Allow more there, then try again.");
    }

    /** Deletes the least recently used of the kept copies until the rest fit. */
    public void trim(long cap) {
        long total = 0;
        for (FastCopy copy : list()) {
            total += copy.bytes();
            if (total > cap) {
                delete(copy.file());
            }
        }
    }

    /** The kept copies, most recently used first. A label's time stamp is when its copy was last used. */
    public List<FastCopy> list() {
        List<FastCopy> copies = new ArrayList<>();
        try (DirectoryStream<Path> files =
                Files.newDirectoryStream(Places.privateFolder(folder()), "*" + FastCopyFile.ENDING)) {
            for (Path file : files) {
                Path label = labelFor(file);
                boolean labelled = Files.exists(label);
                copies.add(new FastCopy(
                        file,
                        labelled ? Files.readString(label) : "Unfinished copy",
                        Files.size(file),
                        Files.getLastModifiedTime(labelled ? label : file).toInstant()));
            }
        } catch (IOException failure) {
            throw Problem.ofFile("list the fast copies in", folder(), failure);
        }
        return copies.stream()
                .sorted(Comparator.comparing(FastCopy::lastUsed).reversed())
                .toList();
    }

    public void delete(Path copy) {
        FileTrees.deleteQuietly(copy);
        FileTrees.deleteQuietly(labelFor(copy));
    }

    private Stream<Path> keptOf(Dataset dataset) {
        return list().stream()
                .map(FastCopy::file)
                .filter(file ->
                        digest(file, 0).equals(digest(dataset.parts().fastCopy().kept(), 0)));
    }

    private Path folder() {
        return sources.cache().resolve(FastCopyFile.FOLDER);
    }

    private Path refusalFor(Dataset dataset) {
        return folder().resolve(digest(dataset.parts().fastCopy().kept(), 0) + ".declined");
    }

    private static Path labelFor(Path copy) {
        return copy.resolveSibling(copy.getFileName() + LABEL);
    }

    /** One of the digests in the name of a {@link FastCopyFile#kept} file. */
    private static String digest(Path file, int position) {
        return String.valueOf(file.getFileName()).split("[-.]", -1)[position];
    }
}
