package wigeon.ui.steps;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import org.jspecify.annotations.Nullable;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.plan.Status;
import wigeon.engine.source.dataset.Dataset;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** What a look at the data finds out about each step. It runs when nothing more urgent does, and only once. */
final class StepChecks<A> {
    /** Questions with equal {@code key}s about the same rows have the same answer. */
    record Question<A>(Object key, Function<Job, A> work) {}

    private record Place(String table, int index) {}

    private final Document document;
    private final Lane lane;
    private final String label;
    private final BiFunction<Plan, Integer, Optional<Question<A>>> asking;
    private final ObservableMap<Object, Optional<A>> answers = FXCollections.observableHashMap();
    private Map<Place, Object> keys = Map.of();
    private @Nullable Object running;

    /**
     * {@code asking} gives the question, if there is one, about a step that runs: one of the current table's, or of a
     * table that it draws on.
     */
    StepChecks(Document document, String label, BiFunction<Plan, Integer, Optional<Question<A>>> asking) {
        this.document = document;
        this.label = label;
        this.asking = asking;
        lane = document.lane(Urgency.PATIENT);
        document.rowCounts().known().addListener((InvalidationListener) changed -> update());
        Stream.of(document.plan(), document.scansAllowed(), document.preview().paused())
                .forEach(input -> input.addListener((property, before, after) -> update()));
        update();
    }

    /** Empty until it is known. */
    Optional<A> about(int index) {
        return about(document.plan().get(), index);
    }

    Optional<A> about(Plan table, int index) {
        return Optional.ofNullable(keys.get(new Place(table.name(), index)))
                .flatMap(key -> answers.getOrDefault(key, Optional.empty()));
    }

    Observable changes() {
        return answers;
    }

    private void update() {
        Plan plan = document.plan().get();
        List<String> data = plan.datasets().stream().map(Dataset::fingerprint).toList();
        Map<Place, Object> asked = new HashMap<>();
        Map<Object, Function<Job, A>> open = new LinkedHashMap<>();
        for (Plan table : Stream.concat(Stream.of(plan), plan.used().stream()).toList()) {
            for (int index = 0; index < table.steps().size(); index++) {
                Place place = new Place(table.name(), index);
                if (table.status(index + 1) instanceof Status.Fine) {
                    asking.apply(table, index).ifPresent(question -> {
                        Object key = List.of(question.key(), table.after(place.index()), data);
                        asked.put(place, key);
                        if (!answers.containsKey(key) && mayRead(place)) {
                            open.put(key, question.work());
                        }
                    });
                }
            }
        }
        keys = asked;
        if (!open.containsKey(running)) {
            running = null;
            lane.abandon();
            open.entrySet().stream().findFirst().ifPresent(next -> ask(next.getKey(), next.getValue()));
        }
    }

    /** A step that leaves no rows is worth the wait, however big the data. */
    private boolean mayRead(Place step) {
        boolean leavesNone = step.table().equals(document.plan().get().name())
                && Objects.equals(document.rowCounts().known().get(step.index() + 1), 0L);
        return !document.preview().paused().get() && (document.scansAllowed().get() || leavesNone);
    }

    /** If the look-up fails, so does the preview of the step, which says why. */
    private void ask(Object key, Function<Job, A> work) {
        running = key;
        lane.runSoon(
                label, work, answer -> answered(key, Optional.of(answer)), failure -> answered(key, Optional.empty()));
    }

    private void answered(Object key, Optional<A> answer) {
        running = null;
        answers.keySet().retainAll(Set.copyOf(keys.values()));
        answers.put(key, answer);
        update();
    }
}
