package wigeon.ui.document;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import wigeon.engine.plan.Plan;
import wigeon.engine.result.Result;
import wigeon.engine.result.Results;
import wigeon.ui.job.Lane;

/** The number of rows after each step, counted when nothing more urgent runs. */
public final class RowCounts {
    private final Results results;
    private final Lane lane;
    private final Executor ui;
    private final ObservableMap<Integer, Long> counts = FXCollections.observableHashMap();
    private final ObservableMap<Integer, Long> countsView = FXCollections.unmodifiableObservableMap(counts);
    private Object round = new Object();

    RowCounts(Results results, Lane lane, Executor ui) {
        this.results = results;
        this.lane = lane;
        this.ui = ui;
    }

    /** The counts known so far, by number of steps applied: 0 is the source. */
    public ObservableMap<Integer, Long> known() {
        return countsView;
    }

    public ReadOnlyBooleanProperty counting() {
        return lane.busy();
    }

    void reset(Plan plan) {
        round = new Object();
        lane.abandon();
        counts.clear();
        if (plan.obstacle(0).isEmpty()) {
            plan.after(0).bounds().exact().ifPresent(rows -> counts.put(0, rows));
        }
    }

    /** Notes a count for every step that gives the same rows. */
    void learn(Plan plan, Result result, long rows) {
        for (int steps = 0; steps <= plan.steps().size(); steps++) {
            if (plan.obstacle(steps).isEmpty() && plan.after(steps).equals(result.relation())) {
                counts.put(steps, rows);
            }
        }
    }

    void countAll(Plan plan, int firstStep) {
        Object thisRound = round;
        List<Integer> missing = IntStream.concat(
                        IntStream.of(firstStep),
                        IntStream.rangeClosed(0, plan.steps().size()))
                .filter(steps ->
                        steps <= plan.steps().size() && plan.obstacle(steps).isEmpty() && !counts.containsKey(steps))
                .distinct()
                .boxed()
                .toList();
        if (missing.isEmpty()) {
            return;
        }
        // A count that fails stays unknown: previewing that step shows the reason.
        lane.runSoon(
                "Counting rows",
                job -> {
                    for (int steps : missing) {
                        long rows = results.count(plan, steps, job);
                        ui.execute(() -> {
                            if (thisRound.equals(round)) {
                                counts.put(steps, rows);
                            }
                        });
                    }
                    return missing;
                },
                counted -> {},
                failure -> {});
    }
}
