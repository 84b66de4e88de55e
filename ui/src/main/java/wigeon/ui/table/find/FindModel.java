package wigeon.ui.table.find;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import wigeon.engine.duckdb.Database;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.result.TextSearch;
import wigeon.engine.schema.Column;
import wigeon.engine.step.Filter;
import wigeon.engine.step.condition.AnyColumn;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.document.DroppedColumn;
import wigeon.ui.job.Activity;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Option;
import wigeon.ui.table.rows.TableModel;

/** A search of the rows on show. Its stops are the columns whose names hold the text, and then the rows that do. */
public final class FindModel {
    /** Matches beyond these are counted, but cannot be stepped to. */
    private static final int MOST_KEPT = 500_000;

    public final BooleanProperty open = new SimpleBooleanProperty();
    public final StringProperty text = new SimpleStringProperty("");

    /** Like "3 of 212 rows". */
    public final StringProperty status = new SimpleStringProperty("");

    /** Whether any row is known to hold the text. */
    public final BooleanProperty anyRows = new SimpleBooleanProperty();

    final Lane lane;
    private final Document document;
    private final TableModel table;
    private Runnable onMoved = () -> {};
    private Matches matches = new Matches();
    private List<Integer> named = List.of();
    private String trouble = "";
    private int stop = -1;
    private boolean jumps;

    /** Filled by the search while the window reads it. */
    private static final class Matches {
        private final List<TextSearch.Match> kept = new ArrayList<>();
        private long count;

        synchronized void add(TextSearch.Match match) {
            if (++count <= MOST_KEPT) {
                kept.add(match);
            }
        }

        synchronized long count() {
            return count;
        }

        synchronized TextSearch.Match get(int index) {
            return kept.get(index);
        }
    }

    public FindModel(Document document, TableModel table) {
        this.document = document;
        this.table = table;
        lane = document.lane(Urgency.URGENT);
        open.subscribe((before, now) -> search(now));
        text.subscribe((before, after) -> search(true));
        // New rows are searched too, but the user's place in them is left alone.
        table.sheet().subscribe((before, after) -> search(false));
    }

    public void onMoved(Runnable action) {
        onMoved = action;
    }

    /** What is being looked for; empty while nothing is. */
    public String wanted() {
        return open.get() ? text.get() : "";
    }

    /** Goes so many stops on, round the ends. */
    public void move(int by) {
        int stops = named.size() + (int) Math.min(MOST_KEPT, matches.count());
        if (stops == 0) {
            return;
        }
        jumps = false;
        stop = Math.floorMod(stop < 0 && by < 0 ? by : stop + by, stops);
        if (stop < named.size()) {
            table.goTo(table.selection().get().row(), named.get(stop));
        } else {
            TextSearch.Match match = matches.get(stop - named.size());
            table.goTo(match.row(), match.column());
        }
        onMoved.run();
        catchUp();
    }

    /** Takes in what has been found so far. */
    public void catchUp() {
        long rows = matches.count();
        if (jumps && (rows > 0 || !named.isEmpty())) {
            move(1);
            return;
        }
        anyRows.set(rows > 0);
        boolean partial = lane.busy().get() || !trouble.isEmpty();
        String count = Words.count(rows, "row") + (partial ? " so far" : "");
        List<String> parts = new ArrayList<>();
        if (!named.isEmpty()) {
            parts.add(Words.count(named.size(), "column name"));
        }
        parts.add(
                stop >= named.size()
                        ? Words.number(stop - named.size() + 1L) + " of " + count
                        : rows == 0 && !partial ? "no rows" : count);
        status.set(wanted().isEmpty() ? "" : (String.join(", ", parts) + trouble).replaceFirst("^no", "No"));
    }

    public void cancel() {
        lane.activity().ifPresent(Activity::cancel);
    }

    public void keepRows() {
        Filter filter = Filter.keep(new AnyColumn(wanted()));
        open.set(false);
        document.addStep(filter);
    }

    /** The hidden columns whose names hold the text, each as a way to show it. */
    List<Option<Runnable>> hiddenColumns() {
        return wanted().isEmpty()
                ? List.of()
                : DroppedColumn.offers(document, document.selected().get(), this::isNamed, column -> {});
    }

    private boolean isNamed(Column column) {
        return !Option.matching(List.of(Option.of(column, column.name())), wanted())
                        .isEmpty()
                && !wanted().isBlank();
    }

    private void search(boolean jump) {
        lane.abandon();
        String wanted = wanted();
        List<Column> columns = table.columns();
        Matches found = new Matches();
        matches = found;
        jumps = jump;
        stop = -1;
        trouble = "";
        named = wanted.isBlank()
                ? List.of()
                : Option.matching(
                                IntStream.range(0, columns.size())
                                        .mapToObj(place -> Option.of(
                                                place, columns.get(place).name()))
                                        .toList(),
                                wanted)
                        .stream()
                        .map(Option::value)
                        .toList();
        Database database = document.engine().database();
        table.sheet()
                .get()
                .filter(shown -> !wanted.isEmpty())
                .ifPresent(shown -> lane.runSoon(
                        "Searching the rows",
                        job -> {
                            TextSearch.run(shown.result().cheapest(), wanted, database, job, found::add);
                            return found;
                        },
                        done -> catchUp(),
                        failure -> {
                            trouble = failure instanceof Cancelled ? " (stopped)" : ". " + failure.getMessage();
                            catchUp();
                        }));
        catchUp();
    }
}
