package wigeon.ui.table;

import java.util.List;
import java.util.function.Consumer;
import wigeon.engine.schema.Column;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;
import wigeon.ui.table.rows.Selection;
import wigeon.ui.table.rows.ShownRows;
import wigeon.ui.table.rows.TableModel;

/** Copies the selection, reading its whole values in the background. */
final class CopyModel {
    private final TableModel table;
    private final Dialogs dialogs;
    private final Consumer<Clip.Copied> clipboard;
    private final Lane quick;
    private final Lane slow;

    CopyModel(Document document, TableModel table, Dialogs dialogs, Consumer<Clip.Copied> clipboard) {
        this.table = table;
        this.dialogs = dialogs;
        this.clipboard = clipboard;
        quick = document.lane(Urgency.BRIEF);
        slow = document.lane(Urgency.URGENT);
    }

    /** One cell alone never gets a header. */
    void copy(boolean withHeaders) {
        table.sheet()
                .get()
                .filter(sheet -> table.rows().get() > 0)
                .ifPresent(sheet -> copy(sheet, table.selection().get(), withHeaders));
    }

    private void copy(ShownRows sheet, Selection selection, boolean withHeaders) {
        List<Column> columns = sheet.columns().subList(selection.firstColumn(), selection.lastColumn() + 1);
        long most = Clip.MOST_CELLS / columns.size();
        long first = selection.firstRow();
        long end =
                Math.min(selection.lastRow() + 1, table.counted() ? table.rows().get() : Long.MAX_VALUE);
        if (end - first > most && (table.counted() || selection.farRow() != Selection.END)) {
            dialogs.show(Clip.tooMuch());
            return;
        }
        // Where the rows are not counted yet, one more than the limit is enough to tell.
        int count = (int) Math.min(end - first, most + 1);
        quick.abandon();
        slow.abandon();
        (sheet.result().atHand(first, count) ? quick : slow)
                .run(
                        "Copying",
                        job -> {
                            Clip clip = new Clip(columns, selection.isOneCell());
                            if (withHeaders && !selection.isOneCell()) {
                                clip.addHeaders();
                            }
                            sheet.result().read(first, count, columns, job, clip::add);
                            return clip.done();
                        },
                        clipboard,
                        dialogs::show);
    }
}
