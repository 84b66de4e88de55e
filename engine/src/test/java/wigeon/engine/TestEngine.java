package wigeon.engine;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.duckdb.Limits;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.query.Queries;
import wigeon.engine.relation.Relation;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.sql.Sql;

/** One real engine for all the tests of a run, since DuckDB takes a moment to start. */
public final class TestEngine {
    private static final Engine ENGINE = start();

    private TestEngine() {}

    private static Engine start() {
        try {
            Path folder = Files.createTempDirectory("wigeon-test");
            Engine engine = Engine.start(new Limits(1_000_000_000, 2, folder.resolve("work")), folder.resolve("cache"));
            Runtime.getRuntime().addShutdownHook(new Thread(() -> FileTrees.deleteQuietly(folder)));
            return engine;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static Engine engine() {
        return ENGINE;
    }

    /** A file in the repository's sample-data folder. Tests run in their module's folder. */
    public static Path sample(String name) {
        return Path.of("..", "sample-data", name).toAbsolutePath().normalize();
    }

    public static Path write(Path file, String text) {
        try {
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Writes the rows of a SELECT as a Parquet file. */
    public static Path parquet(Path file, String select) {
        write(file, "");
        ENGINE.database().run(new Job(), "COPY (" + select + ") TO " + Sql.pathToWrite(file) + " (FORMAT parquet)");
        return file;
    }

    public static Dataset open(Path... paths) {
        return ENGINE.sources().openChecked(SourceSpec.of(paths), new Job());
    }

    /** Each row as one line, with cells between bars and ∅ for missing: {@code 1|a|∅}. */
    public static List<String> lines(String select) {
        return lines(ENGINE.database().rows(new Job(), select));
    }

    public static List<String> lines(Relation rows) {
        return lines(Queries.rows(ENGINE.database(), rows, new Job()));
    }

    public static List<String> lines(List<Row> rows) {
        return rows.stream()
                .map(row -> row.cells().stream()
                        .map(cell -> cell == null ? "∅" : cell)
                        .collect(Collectors.joining("|")))
                .toList();
    }
}
