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
import java.util.stream.Collectors;
import wigeon.engine.convert.Conversion;
import wigeon.engine.convert.Converter;
import wigeon.engine.convert.Layout;
import wigeon.engine.convert.Outcome;
import wigeon.engine.disk.AtomicFile;
import wigeon.engine.disk.Digest;
import wigeon.engine.disk.FileKinds;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.disk.Places;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.QueryFailed;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.Sources;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/** A copy is named after the dataset's fingerprint, so one made from other files or settings is never even found. */
public record FastCopies(Database database, Sources sources, Converter converter, Path folder) {
    private static final Set<String> SLOW_FORMATS = Set.of("CSV", "JSON");
    private static final String COPY = ".parquet";
    private static final String LABEL = ".txt";
    private static final long SAMPLE_ROWS = 120_000;

    /** The dataset reading from its copy, if it has one; otherwise as it is. */
    public Dataset use(Dataset dataset, Job job) {
        Path file = fileFor(dataset);
        if (!dataset.checked() || !FileKinds.isFile(file)) {
            return dataset;
        }
        String scan = "read_parquet(" + Sql.pathToRead(file) + ", hive_partitioning = false)";
        try (Session session = database.session(job.quiet())) {
            Schema stored = session.describe("FROM " + scan);
            String columns = dataset.schema().columns().stream()
                    .map(column -> restored(column, stored))
                    .collect(Collectors.joining(", "));
            label(dataset);
            return dataset.withQuery(Query.of(
                    dataset.query().name(),
                    "A fast copy of " + dataset.spec().name(),
                    "SELECT " + columns + "\n  FROM " + scan,
                    dataset.schema()));
        } catch (QueryFailed damaged) {
            delete(file);
            return dataset;
        }
    }

    /** Parquet lacks a few of DuckDB's types. */
    private static String restored(Column column, Schema stored) {
        String name = Sql.name(column.name());
        boolean same = stored.find(column.name())
                .filter(found -> found.sqlType().equals(column.sqlType()))
                .isPresent();
        return same ? name : "CAST(" + name + " AS " + column.sqlType() + ") AS " + name;
    }

    /** Whether the dataset is one that {@link #use} gave a copy to. */
    public boolean inUse(Dataset dataset) {
        return dataset.query().ctes().get(0).select().contains(Sql.pathToRead(fileFor(dataset)));
    }

    /** Whether the dataset reads a copy that has since been deleted. */
    public boolean isGone(Dataset dataset) {
        return inUse(dataset) && !Files.exists(fileFor(dataset));
    }

    /** The size that a copy would have, judged by the first rows; empty if one should not be offered. */
    public OptionalLong offer(Dataset dataset, Job job) {
        if (!(SLOW_FORMATS.contains(dataset.format()) || dataset.isWorkbook())
                || !dataset.checked()
                || dataset.rows().isEmpty()
                || inUse(dataset)
                || Files.exists(refusalFor(dataset))) {
            return OptionalLong.empty();
        }
        Path sample = database.scratch().resolve(UUID.randomUUID() + COPY);
        try (Session session = database.session(job)) {
            long rows = session.execute("COPY (" + dataset.slice(0, SAMPLE_ROWS) + "\n) TO " + Sql.pathToWrite(sample));
            return OptionalLong.of(Math.round(
                    (double) Files.size(sample) * (double) dataset.rows().getAsLong() / (double) Math.max(1, rows)));
        } catch (IOException failure) {
            throw Problem.ofFile("measure", sample, failure);
        } finally {
            FileTrees.deleteQuietly(sample);
        }
    }

    /** Notes that the user wants no copy of this source, so that none is offered again. */
    public void decline(Dataset dataset) {
        Places.privateFolder(folder);
        AtomicFile.write(refusalFor(dataset), new byte[0]);
    }

    /** Makes the copy. Older copies of the same source go, then the least recently used until all fit {@code cap}. */
    public void make(Dataset dataset, long expectedBytes, long cap, Job job) {
        if (expectedBytes > cap) {
            throw overCap(expectedBytes, cap);
        }
        Places.privateFolder(folder);
        list().stream()
                .map(FastCopy::file)
                .filter(old -> old.getFileName().toString().startsWith(sourceKey(dataset)))
                .forEach(this::delete);
        trim(cap - expectedBytes);
        Path file = fileFor(dataset);
        Outcome outcome = converter.convert(
                Conversion.of(Project.of(dataset.spec()), Layout.of(converter.format("parquet")), file)
                        .expecting(expectedBytes),
                job);
        try {
            dataset.requireUnchanged(new Job());
        } catch (Problem changed) {
            delete(file);
            throw changed;
        }
        if (outcome.bytes() > cap) {
            delete(file);
            throw overCap(outcome.bytes(), cap);
        }
        label(dataset);
        trim(cap);
    }

    private static Problem overCap(long bytes, long cap) {
        return new Problem("The copy needs " + Words.size(bytes) + ", and Settings allows " + Words.size(cap)
                + " for fast copies. Allow more there, then try again.");
    }

    /** Deletes the least recently used copies until the rest fit. */
    public void trim(long cap) {
        long total = 0;
        for (FastCopy copy : list()) {
            total += copy.bytes();
            if (total > cap) {
                delete(copy.file());
            }
        }
    }

    /** Most recently used first. */
    public List<FastCopy> list() {
        List<FastCopy> copies = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(Places.privateFolder(folder), "*" + COPY)) {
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
            throw Problem.ofFile("list the fast copies in", folder, failure);
        }
        return copies.stream()
                .sorted(Comparator.comparing(FastCopy::lastUsed).reversed())
                .toList();
    }

    public void delete(Path copy) {
        FileTrees.deleteQuietly(copy);
        FileTrees.deleteQuietly(labelFor(copy));
    }

    /** The label's time stamp is when the copy was last used. */
    private void label(Dataset dataset) {
        AtomicFile.write(
                labelFor(fileFor(dataset)),
                dataset.spec().paths().get(0).toString().getBytes(StandardCharsets.UTF_8));
    }

    private Path fileFor(Dataset dataset) {
        return folder.resolve(
                sourceKey(dataset) + "-" + Digest.of(List.of(dataset.fingerprint(), dataset.schema())) + COPY);
    }

    private Path refusalFor(Dataset dataset) {
        return folder.resolve(sourceKey(dataset) + ".declined");
    }

    private static Path labelFor(Path copy) {
        return copy.resolveSibling(copy.getFileName() + LABEL);
    }

    private static String sourceKey(Dataset dataset) {
        return Digest.of(
                List.of(dataset.spec().paths(), String.valueOf(dataset.spec().table())));
    }
}
