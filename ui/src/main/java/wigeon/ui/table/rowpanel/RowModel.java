package wigeon.ui.table.rowpanel;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Row;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.table.rows.ShownRows;
import wigeon.ui.table.rows.TableModel;

/** The focused row with its whole values, kept up to date while the row panel is open. */
public final class RowModel {
    /** Laying out more text than this would hold up the window. */
    static final int MOST_CHARACTERS = 10_000;

    private static final String NO_ROWS = "No rows";

    private final TableModel table;
    private final Lane lane;
    private final BooleanProperty open = new SimpleBooleanProperty();
    private final ReadOnlyObjectWrapper<Shown> shown = new ReadOnlyObjectWrapper<>(new Shown(NO_ROWS, List.of()));
    private Optional<Request> requested = Optional.empty();

    /** One column of the row. {@code text} is null if the value is missing. */
    public record Field(Column column, @Nullable String text, int length) {}

    /** A heading, and no fields unless a row has been read. */
    public record Shown(String title, List<Field> fields) {}

    public RowModel(Document document, TableModel table) {
        this.table = table;
        lane = document.lane(Urgency.BRIEF);
        Stream.of(open, table.selection(), table.arrivals())
                .forEach(input -> input.addListener((property, before, after) -> follow()));
    }

    public BooleanProperty open() {
        return open;
    }

    public ReadOnlyObjectProperty<Shown> shown() {
        return shown.getReadOnlyProperty();
    }

    private void follow() {
        long row = table.selection().get().row();
        // Reading far-off rows is left to the grid, which would otherwise do it a second time.
        Optional<Request> wanted = table.sheet()
                .get()
                .filter(sheet -> open.get() && row < table.rows().get())
                .map(sheet -> new Request(sheet, row, sheet.pages().hasRow(row)));
        if (wanted.equals(requested)) {
            return;
        }
        requested = wanted;
        String title = "Row " + Words.number(row + 1);
        if (wanted.filter(Request::reached).isEmpty()) {
            lane.abandon();
            shown.set(new Shown(wanted.isEmpty() ? NO_ROWS : title, List.of()));
            return;
        }
        ShownRows sheet = wanted.get().sheet();
        lane.run(
                "Reading the row",
                job -> sheet.result().row(row, sheet.columns(), job).map(values -> fields(sheet.columns(), values)),
                fields -> shown.set(new Shown(title, fields.orElse(List.of()))),
                failure -> shown.set(new Shown(failure.getMessage(), List.of())));
    }

    private static List<Field> fields(List<Column> columns, Row row) {
        return IntStream.range(0, columns.size())
                .mapToObj(place -> field(columns.get(place), row.cell(place)))
                .toList();
    }

    private static Field field(Column column, @Nullable String value) {
        if (value == null) {
            return new Field(column, null, 0);
        }
        String text = CellFormat.exact(column, value.substring(0, Math.min(value.length(), MOST_CHARACTERS)));
        return new Field(column, text, value.length());
    }

    private record Request(ShownRows sheet, long row, boolean reached) {}
}
