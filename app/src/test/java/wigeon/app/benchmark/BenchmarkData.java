package wigeon.app.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.Engine;
import wigeon.engine.convert.Conversion;
import wigeon.engine.convert.Layout;
import wigeon.engine.convert.SplitKey;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.job.Job;
import wigeon.engine.practice.PracticeData;
import wigeon.engine.practice.PracticeKind;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.sql.Sql;

/** The benchmark's inputs, each made the first time it is asked for, at {@code size} times their usual size. */
record BenchmarkData(Engine engine, Path folder, double size, int mostRuns) {
    static final long GIGABYTE = 1_000_000_000;

    long scaled(long usual) {
        return Math.max(1, Math.round((double) usual * size));
    }

    int runs(int usual) {
        return Math.min(usual, mostRuns);
    }

    /** The same kinds of data: too small to take much time, but not so small that Wigeon treats them otherwise. */
    BenchmarkData tiny() {
        return new BenchmarkData(engine, folder, 0.003, mostRuns);
    }

    Path practice(PracticeKind kind, long usualBytes) {
        Path parent = folder.resolve(scaled(usualBytes) / 1_000_000 + "-MB");
        Path path = parent.resolve(kind.fileName());
        return Files.exists(path)
                ? path
                : new PracticeData(engine.database()).make(kind, scaled(usualBytes), parent, new Job());
    }

    /** Records of about 150 bytes each, as JSON Lines or, if {@code name} ends in .json, as one list. */
    Path events(String name) {
        return made(
                name,
                path -> sql("COPY (" + eventRows(3_000_000) + ") TO " + Sql.pathToWrite(path) + " (FORMAT json, ARRAY "
                        + name.endsWith(".json") + ")"));
    }

    Path eventsTable() {
        return made(
                "events.duckdb",
                path -> sql("ATTACH " + Sql.pathToWrite(path) + " AS made; CREATE TABLE made.events AS "
                        + eventRows(30_000_000) + "; DETACH made"));
    }

    /** A sheet holds no more than about a million rows. */
    Path eventsSheet() {
        Path rows = made(
                "sheet-rows.parquet",
                path -> sql("COPY (" + eventRows(500_000) + " LIMIT 1000000) TO " + Sql.pathToWrite(path)));
        return made(
                "events.xlsx",
                path -> engine.converter().export(Project.of(SourceSpec.of(rows)), path, false, new Job()));
    }

    /** Five amounts for each of three million customers. */
    Path customers() {
        return made(
                "customers.parquet",
                path -> sql("COPY (SELECT CAST(hash(range) % " + scaled(3_000_000) + " AS BIGINT) AS customer,"
                        + " (hash(range, 1) % 100000) / 100 AS amount FROM range(" + scaled(15_000_000) + ")) TO "
                        + Sql.pathToWrite(path)));
    }

    /** Three years of sales of 40 products in 12 shops. */
    Path sales() {
        return made(
                "sales.parquet",
                path -> sql(
                        "COPY (SELECT 'shop ' || hash(range) % 12 AS shop, 'product ' || hash(range, 1) % 40 AS product,"
                                + " DATE '2023-01-01' + CAST(hash(range, 2) % 1096 AS INTEGER) AS sold, (hash(range, 3) % 100000) / 100 AS amount"
                                + " FROM range(" + scaled(50_000_000) + ")) TO " + Sql.pathToWrite(path)));
    }

    /** Small files that each have 3 of 20 optional columns.  */
    Path unevenFiles() {
        return made("uneven", path -> {
            path.toFile().mkdirs();
            Random random = new Random(1);
            for (int file = 0; file < scaled(2000); file++) {
                String optional = random.ints(0, 20)
                        .distinct()
                        .limit(3)
                        .sorted()
                        .mapToObj(column -> "range + " + column + " AS extra_" + column)
                        .collect(Collectors.joining(", "));
                sql("COPY (SELECT 'kind ' || range % 7 AS kind, range / 4 AS amount, " + optional
                        + " FROM range(500)) TO " + Sql.pathToWrite(path.resolve("part-" + file + ".parquet")));
            }
        });
    }

    private String eventRows(long usual) {
        return """
                SELECT range AS id, 'kind ' || hash(range) %% 7 AS kind, (hash(range, 1) %% 100000) / 100 AS amount,
                  TIMESTAMP '2024-01-01' + to_seconds(range) AS happened, 'user' || hash(range, 2) %% 50000 AS person,
                  range %% 3 = 0 AS paid, 'Delivered to door ' || hash(range, 3) %% 1000 AS note
                FROM range(%d)""".formatted(scaled(usual));
    }

    private void sql(String statement) {
        engine.database().run(new Job(), statement);
    }

    private Path made(String name, Consumer<Path> make) {
        Path path = folder.resolve(scaled(1000) + "-MB").resolve(name);
        if (!Files.exists(path)) {
            path.resolveSibling("").toFile().mkdirs();
            make.accept(path);
        }
        return path;
    }

    Path checkouts() {
        return practice(PracticeKind.CHECKOUTS, GIGABYTE);
    }

    Path taxi() {
        return practice(PracticeKind.TAXI, GIGABYTE);
    }

    Path converted(Path source, String name, String format, String... splitBy) {
        Layout layout = Layout.of(engine.converter().format(format))
                .splitBy(Stream.of(splitBy).map(SplitKey::of).toList());
        return made(
                name,
                path -> engine.converter()
                        .convert(Conversion.of(Project.of(SourceSpec.of(source)), layout, path), new Job()));
    }

    /** A folder of identical Parquet files, for tasks where only the counts of files and rows matter. */
    Path copies(int files, long rowsEach) throws IOException {
        Path path = folder.resolve(files + "-files-of-" + rowsEach);
        if (!Files.exists(path)) {
            Path one = engine.database().scratch().resolve("one.parquet");
            engine.database()
                    .run(
                            new Job(),
                            "COPY (SELECT range // 1000 AS batch, range % 7 AS kind FROM range(" + rowsEach + ")) TO "
                                    + Sql.pathToWrite(one));
            for (int file = 0; file < files; file++) {
                Files.copy(
                        one,
                        Files.createDirectories(path.resolve("part=" + file)).resolve("data.parquet"));
            }
        }
        return path;
    }

    /** An empty place for outputs and for a Wigeon that has seen no file before. */
    Path fresh(String name) {
        FileTrees.deleteQuietly(folder.resolve(name));
        return folder.resolve(name);
    }

    static Project example(String name, Path data) {
        Project project = ProjectFile.load(Path.of("sample-data/examples/" + name + ".wigeon"));
        return project.withSource(project.source().swappedFor(List.of(data)));
    }

    /** A Java of its own, for a main class on this one's class path. */
    static ProcessBuilder java(Path home, Class<?> main, Object... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dwigeon.home=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        Stream.of(arguments).map(Object::toString).forEach(command::add);
        return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    }
}
