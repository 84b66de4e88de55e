package wigeon.app.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import wigeon.engine.Engine;
import wigeon.engine.duckdb.Limits;
import wigeon.engine.words.Words;

/** Prints the tables of docs/performance.md. Arguments: the data folder, then the sections to run (default: all). */
public final class Benchmark {
    private Benchmark() {}

    public static void main(String[] arguments) throws Exception {
        Path folder = Files.createDirectories(Path.of(arguments[0]).toAbsolutePath());
        List<String> sections = arguments.length > 1
                ? List.of(arguments).subList(1, arguments.length)
                : List.of("questions", "convert", "scale", "spill", "window");
        System.out.printf(
                "%s %s, %d cores, %s of memory, Java %s%n",
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors(),
                Words.size(Limits.installedMemory()),
                Runtime.version());
        try (Engine engine = Engine.start(Limits.forThisMachine(folder.resolve("work")), folder.resolve("cache"))) {
            BenchmarkData data = new BenchmarkData(engine, folder);
            for (String section : sections) {
                switch (section) {
                    case "questions" -> Questions.measure(data);
                    case "convert" -> Conversions.measure(data);
                    case "scale" -> Conversions.measureAtScale(data);
                    case "spill" -> Spilling.measure(data);
                    case "window" -> WindowProbe.measure(data);
                    default -> throw new IllegalArgumentException("No section is called " + section);
                }
            }
        }
    }
}
