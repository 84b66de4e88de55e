package wigeon.app.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

/** The benchmark's inputs, each made the first time it is asked for. */
record BenchmarkData(Engine engine, Path folder) {
    static final long GIGABYTE = 1_000_000_000;

    Path practice(PracticeKind kind, long bytes) {
        Path parent = folder.resolve(bytes / 1_000_000 + "-MB");
        Path path = parent.resolve(kind.fileName());
        return Files.exists(path) ? path : new PracticeData(engine.database()).make(kind, bytes, parent, new Job());
    }

    Path checkouts() {
        return practice(PracticeKind.CHECKOUTS, GIGABYTE);
    }

    Path taxi() {
        return practice(PracticeKind.TAXI, GIGABYTE);
    }

    Path converted(Path source, String name, String format, String... splitBy) {
        Path path = folder.resolve(name);
        if (!Files.exists(path)) {
            Layout layout = Layout.of(engine.converter().format(format))
                    .splitBy(Stream.of(splitBy).map(SplitKey::of).toList());
            engine.converter().convert(Conversion.of(Project.of(SourceSpec.of(source)), layout, path), new Job());
        }
        return path;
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

    static ProcessBuilder java(Path home, String... arguments) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Dwigeon.home=" + home));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }
}
