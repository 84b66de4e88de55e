package wigeon.app.benchmark;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wigeon.engine.Engine;
import wigeon.engine.duckdb.Limits;
import wigeon.engine.job.Job;
import wigeon.engine.source.folder.FileFinder;
import wigeon.engine.source.folder.FoundFile;
import wigeon.engine.words.Words;

/** Wigeon on data that it has never seen, beside DuckDB, Polars and pyarrow. */
public final class Rivals {
    private static final int RUNS = 5;

    private Rivals() {}

    static void measure(BenchmarkData data, List<Trial> trials) throws Exception {
        Timings.table("Work", "Data", "Wigeon", "DuckDB", "Ratio", "In processor time", "Polars", "pyarrow", "Target");
        for (Trial trial : trials) {
            Path input = trial.input(data);
            Path tiny = trial.input(data.tiny());
            List<Timings.Taken> ours = new ArrayList<>();
            List<Timings.Taken> theirs = new ArrayList<>();
            for (int run = 0; run < data.runs(RUNS); run++) {
                Path home = data.fresh("home");
                String[] printed = Timings.printedBy(BenchmarkData.java(home, Rivals.class, trial, tiny, input, home))
                        .orElseThrow()
                        .split(" ", -1);
                ours.add(new Timings.Taken(Double.parseDouble(printed[0]), Double.parseDouble(printed[1])));
                Optional<String> sql = trial.sql(input, home.resolve("by-hand.parquet"));
                if (sql.isPresent()) {
                    try (ByHand byHand = new ByHand()) {
                        theirs.add(Timings.taken(() -> byHand.run(sql.get())));
                    } catch (SQLException outOfMemory) {
                        System.err.println("DuckDB failed: " + outOfMemory.getMessage());
                    }
                }
            }
            Timings.Taken wigeon = Timings.Taken.median(ours);
            Optional<Timings.Taken> duckDb =
                    theirs.isEmpty() ? Optional.empty() : Optional.of(Timings.Taken.median(theirs));
            Timings.row(
                    trial.label(),
                    Words.size(FileFinder.find(List.of(input), new Job()).stream()
                            .mapToLong(FoundFile::bytes)
                            .sum()),
                    Timings.time(wigeon.seconds()),
                    duckDb.map(taken -> Timings.time(taken.seconds())).orElse(""),
                    duckDb.map(taken -> Timings.ratio(wigeon.seconds() / taken.seconds()))
                            .orElse(""),
                    duckDb.map(taken -> Timings.ratio(wigeon.processor() / taken.processor()))
                            .orElse(""),
                    Library.POLARS
                            .seconds(trial.word(), input, data)
                            .map(Timings::time)
                            .orElse(""),
                    Library.PYARROW
                            .seconds(trial.word(), input, data)
                            .map(Timings::time)
                            .orElse(""),
                    trial.target());
        }
        data.fresh("home");
    }

    /** Times one trial in this new process, after the same work on a tiny file has loaded the code. */
    public static void main(String[] arguments) throws Exception {
        Trial trial = Trial.valueOf(arguments[0]);
        Path home = Path.of(arguments[3]);
        try (Engine engine = Engine.start(Limits.forThisMachine(home.resolve("work")), home.resolve("cache"))) {
            trial.byWigeon(engine, Path.of(arguments[1]), home.resolve("tiny.parquet"))
                    .run();
            Timings.Work work = trial.byWigeon(engine, Path.of(arguments[2]), home.resolve("output.parquet"));
            // For a moment Java goes on compiling what started the program, on one of the cores.
            Thread.sleep(1000);
            Timings.Taken taken = Timings.taken(work);
            System.out.println(taken.seconds() + " " + taken.processor());
        }
    }
}
