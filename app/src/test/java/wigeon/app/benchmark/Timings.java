package wigeon.app.benchmark;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Timing, and printing Markdown tables. */
final class Timings {
    private Timings() {}

    interface Work {
        void run() throws Exception;
    }

    static double seconds(Work work) throws Exception {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    /** {@code processor} is the seconds for which all the cores worked, added up. */
    record Taken(double seconds, double processor) {
        static Taken median(List<Taken> runs) {
            return new Taken(
                    Timings.median(runs.stream().map(Taken::seconds).toList()),
                    Timings.median(runs.stream().map(Taken::processor).toList()));
        }
    }

    static Taken taken(Work work) throws Exception {
        double before = processor(ProcessHandle.current());
        return new Taken(seconds(work), processor(ProcessHandle.current()) - before);
    }

    static double processor(ProcessHandle process) {
        return process.info()
                .totalCpuDuration()
                .map(time -> time.toNanos() / 1e9)
                .orElse(0.0);
    }

    /** What a program prints; empty if it fails or is not there. */
    static Optional<String> printedBy(ProcessBuilder program) throws InterruptedException {
        try {
            Process process = program.start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return process.waitFor() == 0 ? Optional.of(output.strip()) : Optional.empty();
        } catch (IOException missing) {
            return Optional.empty();
        }
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    static String time(double seconds) {
        return BigDecimal.valueOf(seconds)
                        .round(new MathContext(seconds < 0.1 ? 2 : 3))
                        .toPlainString() + " s";
    }

    static String ratio(double value) {
        return String.format(Locale.ROOT, "%.2f×", value);
    }

    static void table(String... headings) {
        System.out.println();
        row(headings);
        System.out.println("|" + " --- |".repeat(headings.length));
    }

    static void row(String... cells) {
        System.out.println("| " + String.join(" | ", cells) + " |");
    }
}
