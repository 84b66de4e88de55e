package wigeon.app.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import wigeon.engine.Engine;
import wigeon.engine.duckdb.Limits;
import wigeon.engine.words.Words;

/** Prints the tables of docs/performance.md. */
@CommandLine.Command(name = "app/benchmark")
public final class Benchmark {
    private static final List<String> SECTIONS =
            List.of("rivals", "questions", "pivot", "convert", "scale", "spill", "window", "trino");

    @CommandLine.Option(names = "--data", required = true)
    private Path dataFolder;

    @CommandLine.Option(names = "--size", description = "How many times the usual size the data is.")
    private double size = 1;

    @CommandLine.Option(names = "--runs", description = "The most runs of which a figure is the median.")
    private int runs = Integer.MAX_VALUE;

    @CommandLine.Parameters(description = "Sections, or single rows of the section “rivals”.")
    private List<String> wanted = new ArrayList<>();

    private Benchmark() {}

    public static void main(String[] arguments) throws Exception {
        CommandLine.populateCommand(new Benchmark(), arguments).run();
    }

    private void run() throws Exception {
        Path folder = Files.createDirectories(dataFolder.toAbsolutePath());
        List<Trial> rows = wanted.stream()
                .filter(name -> !SECTIONS.contains(name))
                .map(Trial::called)
                .toList();
        List<String> sections = wanted.isEmpty()
                ? SECTIONS
                : wanted.stream().filter(SECTIONS::contains).toList();
        System.out.printf(
                "%s %s, %d cores, %s of memory, Java %s%n",
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors(),
                Words.size(Limits.installedMemory()),
                Runtime.version());
        try (Engine engine = Engine.start(Limits.forThisMachine(folder.resolve("work")), folder.resolve("cache"))) {
            BenchmarkData data = new BenchmarkData(engine, folder, size, runs);
            if (!rows.isEmpty()) {
                Rivals.measure(data, rows);
            }
            for (String section : sections) {
                switch (section) {
                    case "rivals" -> Rivals.measure(data, List.of(Trial.values()));
                    case "questions" -> Questions.measure(data);
                    case "pivot" -> Pivoting.measure(data);
                    case "convert" -> Conversions.measure(data);
                    case "scale" -> Conversions.measureAtScale(data);
                    case "spill" -> Spilling.measure(data);
                    case "trino" -> OnTrino.measure(data);
                    case "window" -> WindowProbe.measure(data);
                    default -> throw new IllegalArgumentException("No section is called " + section);
                }
            }
        }
    }
}
