package wigeon.app.cli;

import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Row;
import wigeon.engine.problem.Problem;

/** Prints rows as CSV, where missing is nothing and empty text is {@code ""}. */
final class CsvPrinter implements Consumer<Row> {
    private static final int BATCH_CHARACTERS = 1 << 16;

    private final PrintStream out;
    private final boolean onScreen;
    // Holding the header back with the first rows means that a query that fails at once prints nothing.
    private final StringBuilder batch = new StringBuilder();

    CsvPrinter(PrintStream out, List<String> names, boolean onScreen) {
        this.out = out;
        this.onScreen = onScreen;
        append(names);
    }

    @Override
    public void accept(Row row) {
        append(row.cells());
        if (batch.length() > BATCH_CHARACTERS) {
            finish();
        }
    }

    void finish() {
        out.writeBytes(
                (onScreen ? Terminal.harmless(batch.toString()) : batch.toString()).getBytes(StandardCharsets.UTF_8));
        batch.setLength(0);
        if (out.checkError()) {
            throw new Problem("The output was closed, or its disk is full, before all rows were written.");
        }
    }

    private void append(List<? extends @Nullable String> cells) {
        for (int index = 0; index < cells.size(); index++) {
            String cell = cells.get(index);
            if (index > 0) {
                batch.append(',');
            }
            if (cell != null) {
                batch.append(needsQuotes(cell) ? '"' + cell.replace("\"", "\"\"") + '"' : cell);
            }
        }
        batch.append('\n');
    }

    private static boolean needsQuotes(String cell) {
        return cell.isEmpty()
                || cell.indexOf(',') >= 0
                || cell.indexOf('"') >= 0
                || cell.indexOf('\n') >= 0
                || cell.indexOf('\r') >= 0;
    }
}
