package wigeon.app.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.PrintStream;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.regex.Pattern;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.source.Notice;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.words.Words;

/** Where a command prints: results to {@code out}, notices and progress to {@code err}. */
public record Terminal(PrintStream out, PrintStream err, boolean interactive) {

    private static final Pattern CONTROLS = Pattern.compile("\\r(?!\\n)|[\\p{Cc}&&[^\\t\\r\\n]]");

    /** A terminal obeys control characters, so those in a file's names and values are spelled out. */
    static String harmless(String text) {
        return CONTROLS.matcher(text)
                .replaceAll(control -> "\\\\x"
                        + HexFormat.of().toHexDigits((byte) control.group().charAt(0)));
    }

    /** A line of the result, for people to read. */
    void print(String line) {
        out.println(harmless(line));
    }

    /** A line about the work. */
    void tell(String line) {
        err.println(harmless(line));
    }

    void notice(String message) {
        tell("Note: " + message);
    }

    void notices(Dataset dataset) {
        List<String> tables = dataset.tables();
        if (tables.size() > 1
                && dataset.spec().table() == null
                && dataset.stackedSheets().isEmpty()) {
            notice("Read " + Words.quoted(tables.get(0)) + ", the first of " + tables.size()
                    + " sheets or tables. Choose another with --table.");
        }
        for (Notice notice : dataset.notices()) {
            boolean aboutStrays = notice.fixes().stream()
                    .anyMatch(fix -> !fix.change()
                            .apply(dataset.spec())
                            .strayFiles()
                            .equals(dataset.spec().strayFiles()));
            notice(notice.message() + (aboutStrays ? " Add --stray-files to read such files." : ""));
        }
    }

    void json(Object value) {
        try {
            out.println(new ObjectMapper().writeValueAsString(value));
        } catch (JsonProcessingException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** Prints rows as CSV with a header, but for the last, which wait for {@link CsvPrinter#finish}. */
    CsvPrinter rows(Session session, String select, List<String> names) {
        CsvPrinter printer = new CsvPrinter(out, names, interactive);
        session.stream(select, printer);
        return printer;
    }

    /** Runs work with a progress line, which a log gets only now and then. Ctrl+C cancels it and lets it tidy up. */
    <T> T withProgress(Function<Job, T> work) {
        Job job = new Job();
        CompletableFuture<Void> finished = new CompletableFuture<>();
        Thread onInterrupt = new Thread(() -> {
            job.cancel();
            finished.completeOnTimeout(null, 5, TimeUnit.SECONDS).join();
        });
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        try (ProgressLine line = new ProgressLine(job, err, interactive)) {
            return work.apply(job);
        } finally {
            finished.complete(null);
        }
    }
}
