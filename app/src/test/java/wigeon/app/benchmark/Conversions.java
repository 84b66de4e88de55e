package wigeon.app.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.stream.Stream;
import wigeon.app.Launcher;
import wigeon.engine.practice.PracticeKind;
import wigeon.engine.sql.Sql;
import wigeon.engine.words.Words;

/** A whole {@code wigeon convert} process, on a file it has never seen, against the COPY statement alone. */
final class Conversions {
    private static final String[] HEADINGS = {
        "Conversion", "Wigeon", "Bare COPY", "Ratio", "In processor time", "Polars", "pyarrow", "Peak memory", "Files"
    };

    private Conversions() {}

    private record Usage(Timings.Taken taken, long peakBytes, long files) {}

    static void measure(BenchmarkData data) throws Exception {
        Timings.table(HEADINGS);
        checkouts(data, 1, 5);
    }

    static void measureAtScale(BenchmarkData data) throws Exception {
        Timings.table(HEADINGS);
        checkouts(data, 9, 1);
        for (int gigabytes : new int[] {1, 3, 9}) {
            Path rides = data.practice(PracticeKind.RIDES, gigabytes * BenchmarkData.GIGABYTE);
            compare(
                    data,
                    Words.size(data.scaled(gigabytes * BenchmarkData.GIGABYTE)) + " of rides by day of year",
                    rides,
                    "day_of_year(pickup_datetime)",
                    "SELECT *, dayofyear(pickup_datetime) AS part FROM " + ByHand.rides(rides),
                    "part",
                    1);
        }
    }

    private static void checkouts(BenchmarkData data, int gigabytes, int runs) throws Exception {
        Path csv = data.practice(PracticeKind.CHECKOUTS, gigabytes * BenchmarkData.GIGABYTE);
        compare(
                data,
                Words.size(data.scaled(gigabytes * BenchmarkData.GIGABYTE)) + " of checkouts by year",
                csv,
                "CheckoutYear",
                "FROM " + ByHand.checkouts(csv),
                "CheckoutYear",
                runs);
    }

    private static void compare(
            BenchmarkData data, String name, Path source, String split, String select, String column, int runs)
            throws Exception {
        List<Usage> ours = new ArrayList<>();
        List<Timings.Taken> theirs = new ArrayList<>();
        for (int run = 0; run < data.runs(runs); run++) {
            ours.add(convert(data, source, split));
            Path output = data.fresh("output");
            try (ByHand byHand = new ByHand()) {
                byHand.run(
                        "SET memory_limit = '1GB'; SET partitioned_write_flush_threshold = 100000; SET preserve_insertion_order = false; SET temp_directory = "
                                + Sql.pathToWrite(data.fresh("spill")));
                theirs.add(Timings.taken(() -> byHand.run("COPY (" + select + ") TO " + Sql.pathToWrite(output)
                        + " (FORMAT parquet, PARTITION_BY " + column + ")")));
            }
        }
        Timings.Taken wigeon =
                Timings.Taken.median(ours.stream().map(Usage::taken).toList());
        Timings.Taken bare = Timings.Taken.median(theirs);
        long peak = ours.stream().mapToLong(Usage::peakBytes).max().orElseThrow();
        Timings.row(
                name,
                Timings.time(wigeon.seconds()),
                Timings.time(bare.seconds()),
                Timings.ratio(wigeon.seconds() / bare.seconds()),
                Timings.ratio(wigeon.processor() / bare.processor()),
                Library.POLARS
                        .seconds("convert-by-" + column, source, data)
                        .map(Timings::time)
                        .orElse(""),
                Library.PYARROW
                        .seconds("convert-by-" + column, source, data)
                        .map(Timings::time)
                        .orElse(""),
                peak == 0 ? "" : Words.size(peak),
                Words.number(ours.get(0).files()));
        data.fresh("output");
    }

    private static Usage convert(BenchmarkData data, Path source, String split) throws Exception {
        Path output = data.fresh("output");
        ProcessBuilder command = BenchmarkData.java(
                        data.fresh("home"), Launcher.class, "convert", source, output, "--partition-by", split)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        AtomicLong peak = new AtomicLong();
        DoubleAccumulator processor = new DoubleAccumulator(Math::max, 0);
        double seconds = Timings.seconds(() -> {
            Process process = command.start();
            while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
                peak.accumulateAndGet(peakResident(process), Math::max);
                processor.accumulate(Timings.processor(process.toHandle()));
            }
        });
        try (Stream<Path> files = Files.walk(output)) {
            return new Usage(
                    new Timings.Taken(seconds, processor.get()),
                    peak.get(),
                    files.filter(file -> file.toString().endsWith(".parquet")).count());
        }
    }

    /** Zero where the system does not tell. */
    private static long peakResident(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM"))
                    .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException gone) {
            return 0;
        }
    }
}
