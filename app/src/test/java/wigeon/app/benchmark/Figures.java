package wigeon.app.benchmark;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Locale;

/** Timing, and printing Markdown tables. */
final class Figures {
    private Figures() {}

    interface Work {
        void run() throws Exception;
    }

    static double seconds(Work work) throws Exception {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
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
