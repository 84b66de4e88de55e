package wigeon.ui.table.rows;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;
import wigeon.engine.result.Result;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.schema.Column;
import wigeon.engine.step.RenameColumn;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** What the table shows: the latest result, how many rows it can scroll through, and the selection. */
public final class TableModel {
    private static final Set<Statistic> AMOUNTS =
            EnumSet.of(Statistic.ROWS, Statistic.SUM, Statistic.FILLED, Statistic.DISTINCT);

    private final Document document;
    private final Lane quick;
    private final Lane slow;
    private final Lane counting;
    private final ReadOnlyObjectWrapper<Optional<ShownRows>> sheet = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyLongWrapper rows = new ReadOnlyLongWrapper();
    private final ReadOnlyObjectWrapper<Selection> selection = new ReadOnlyObjectWrapper<>(Selection.cell(0, 0));
    private final ReadOnlyObjectWrapper<Optional<Problem>> problem = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyIntegerWrapper arrivals = new ReadOnlyIntegerWrapper();
    private boolean counted;
    private long sought;

    public TableModel(Document document) {
        this.document = document;
        quick = document.lane(Urgency.BRIEF);
        slow = document.lane(Urgency.URGENT);
        counting = document.lane(Urgency.URGENT);
        document.preview().result().subscribe(result -> result.ifPresent(this::show));
        document.rowCounts().known().subscribe(this::update);
    }

    /** Empty until the first rows arrive. */
    public ReadOnlyObjectProperty<Optional<ShownRows>> sheet() {
        return sheet.getReadOnlyProperty();
    }

    public List<Column> columns() {
        return sheet.get().map(ShownRows::columns).orElse(List.of());
    }

    /** All the rows; or, until they are {@link #counted}, those seen so far and some room to scroll on. */
    public ReadOnlyLongProperty rows() {
        return rows.getReadOnlyProperty();
    }

    public boolean counted() {
        return counted;
    }

    public ReadOnlyObjectProperty<Boolean> stale() {
        return document.preview().stale();
    }

    /** Changes whenever more cells can be shown. */
    public ReadOnlyIntegerProperty arrivals() {
        return arrivals.getReadOnlyProperty();
    }

    /** Why rows further down could not be read. */
    public ReadOnlyObjectProperty<Optional<Problem>> problem() {
        return problem.getReadOnlyProperty();
    }

    public void retry() {
        document.source().reopenIfChanged();
        sheet.get().ifPresent(shown -> shown.pages().retry());
        update();
    }

    public ReadOnlyObjectProperty<Selection> selection() {
        return selection.getReadOnlyProperty();
    }

    public void select(Selection wanted) {
        selection.set(wanted.within(rows.get(), columns().size()));
    }

    public void selectAll() {
        select(Selection.columns(0, columns().size() - 1));
    }

    /** Moves to the row with this number, as the user typed it, or to the last if there are fewer. */
    public void goToRow(String number) {
        String digits = number.replaceAll("[\\s\\u00a0,_]", "");
        if (!digits.matches("0*[1-9][0-9]{0,14}")) {
            throw new Problem(Words.quoted(number) + " is not a row number. Type a whole number, 1 or more.");
        }
        goTo(Long.parseLong(digits) - 1, selection.get().column());
    }

    /** Moves to a cell, which may lie beyond the rows seen so far. */
    public void goTo(long row, int column) {
        sought = row + 1;
        update();
        select(Selection.cell(row, column));
    }

    /** Runs {@code then} once the number of rows is known, counting them if need be. */
    public void whenCounted(Runnable then) {
        if (counted) {
            then.run();
            return;
        }
        sheet.get()
                .ifPresent(shown -> counting.run(
                        "Counting rows",
                        shown.result()::count,
                        total -> {
                            update();
                            then.run();
                        },
                        failure ->
                                problem.set(Optional.of(failure).filter(Predicate.not(Cancelled.class::isInstance)))));
    }

    /** "Row 3, origin: JFK", for screen readers. */
    public String describeFocus() {
        Selection focus = selection.get();
        return sheet.get()
                .filter(shown ->
                        rows.get() > 0 && focus.column() < shown.columns().size())
                .map(shown -> {
                    Column column = shown.columns().get(focus.column());
                    String value = "loading";
                    if (shown.pages().has(focus.row(), focus.column())) {
                        value = CellFormat.inWords(column, shown.pages().value(focus.row(), focus.column()));
                    }
                    return "Row " + Words.number(focus.row() + 1) + ", " + column.name() + ": " + value;
                })
                .orElse("No rows");
    }

    private void show(Result result) {
        counting.abandon();
        Optional<ShownRows> before = sheet.get();
        ShownRows next = new ShownRows(result, new Pages(result, quick, slow, this::update), amounts());
        Selection old = selection.get();
        boolean sameRows = before.filter(next::beginsLike).isPresent();
        int column = before.map(shown -> result.schema()
                        .names()
                        .indexOf(shown.columns().get(old.column()).name()))
                .filter(place -> place >= 0)
                .orElse(old.column());
        sought = sameRows ? rows.get() - Pages.TILE_ROWS : 0;
        sheet.set(Optional.of(next));
        update();
        select(Selection.cell(sameRows ? old.row() : 0, column));
    }

    private Set<String> amounts() {
        Set<String> names = new HashSet<>();
        for (Step step : document.plan().get().steps()) {
            if (step instanceof Summarise summary) {
                summary.measures().stream()
                        .filter(measure -> AMOUNTS.contains(measure.statistic()))
                        .forEach(measure -> names.add(measure.name()));
            } else if (step instanceof RenameColumn rename && names.contains(rename.column())) {
                names.add(rename.newName());
            }
        }
        return names;
    }

    private void update() {
        sheet.get().ifPresent(shown -> {
            OptionalLong known = shown.result().knownRows();
            boolean justCounted = known.isPresent() && !counted;
            counted = known.isPresent();
            rows.set(known.orElse(Math.max(sought, shown.pages().reached()) + Pages.TILE_ROWS));
            problem.set(shown.pages().problem());
            select(selection.get());
            arrivals.set(arrivals.get() + 1);
            if (justCounted
                    && !document.rowCounts()
                            .known()
                            .containsKey(document.selected().get())) {
                document.updateRowCounts();
            }
        });
    }
}
