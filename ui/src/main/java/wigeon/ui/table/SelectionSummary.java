package wigeon.ui.table;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import wigeon.engine.problem.Problem;
import wigeon.engine.result.BlockFigures;
import wigeon.engine.result.Result;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.table.rows.Selection;
import wigeon.ui.table.rows.TableModel;

/** Tells the status bar the sum, average and count of the selected cells. */
final class SelectionSummary {
    private static final int MOST_PLACES = 7;

    private final Document document;
    private final TableModel table;
    private final StringProperty words;
    private final Lane paged;
    private final Lane scanning;

    SelectionSummary(Document document, TableModel table) {
        this.document = document;
        this.table = table;
        words = document.notices().status(TabName.TABLE);
        paged = document.lane(Urgency.BRIEF);
        scanning = document.lane(Urgency.PATIENT);
        List.<ObservableValue<?>>of(table.selection(), table.sheet(), table.stale(), document.scansAllowed())
                .forEach(input -> input.addListener((property, before, after) -> update()));
    }

    private void update() {
        paged.abandon();
        scanning.abandon();
        words.set("");
        Selection selection = table.selection().get();
        if (selection.isOneCell()
                || table.stale().get()
                || selection.lastColumn() >= table.columns().size()) {
            return;
        }
        Result result = table.sheet().get().orElseThrow().result();
        List<Column> columns = table.columns().subList(selection.firstColumn(), selection.lastColumn() + 1);
        long first = selection.firstRow();
        long count = selection.lastRow() - first + 1;
        boolean atHand = count <= BlockFigures.PAGED_ROWS && result.atHand(first, (int) count);
        // Opening a header's menu selects its column, which is no reason to put a server to work.
        if (!atHand
                && !result.storedWhole()
                && !document.scansAllowed().get()
                && result.datasets().stream().anyMatch(data -> data.spec().server() != null)) {
            return;
        }
        (atHand ? paged : scanning)
                .runSoon(
                        "Adding up the selection",
                        job -> BlockFigures.of(document.engine().database(), result, first, count, columns, job),
                        figures -> words.set(inWords(figures)),
                        failure -> words.set(failure.unlessCancelled()
                                .map(Problem::getMessage)
                                .orElse("")));
    }

    private static String inWords(BlockFigures figures) {
        String count = "Count " + Words.number(figures.filled());
        BigDecimal sum = figures.sum();
        if (sum == null) {
            return count;
        }
        return "Sum " + shown(sum, figures, sum.scale() <= MOST_PLACES) + " · Average "
                + shown(figures.average().orElseThrow(), figures, false) + " · "
                + (figures.numbers() == figures.filled()
                        ? count
                        : count + " (" + Words.count(figures.numbers(), "number") + ")");
    }

    /** Unless it is {@code exact}, a number without a format is rounded as averages are in the table. */
    private static String shown(BigDecimal number, BlockFigures figures, boolean exact) {
        DataType type = exact ? DataType.decimal(DataType.MOST_DIGITS, Math.max(0, number.scale())) : DataType.FLOATING;
        String value = number.toPlainString();
        return CellFormat.of(new Column("", type).formatted(figures.format()), Stream.of(value))
                .asAmount()
                .brief(value);
    }
}
