package wigeon.ui.table.profile;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import wigeon.engine.problem.Problem;
import wigeon.engine.profile.Details;
import wigeon.engine.profile.Profile;
import wigeon.engine.profile.Profiler;
import wigeon.engine.result.Result;
import wigeon.engine.schema.Column;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** The profiles of the result on show. They are worked out for the columns in view, when nothing else needs doing. */
public final class ProfilesModel {
    private static final int BATCH = 24;
    private static final int REMEMBERED_RESULTS = 20;

    private final Document document;
    private final Profiler profiler;
    private final Lane lane;
    private final Lane opening;
    private final Map<Object, Known> remembered = new LinkedHashMap<>(REMEMBERED_RESULTS, 1, true);
    private final ReadOnlyIntegerWrapper changes = new ReadOnlyIntegerWrapper();
    private Known known = new Known();
    private List<Column> inView = List.of();
    private Optional<Problem> problem = Optional.empty();

    public ProfilesModel(Document document) {
        this.document = document;
        profiler = new Profiler(document.engine().database());
        lane = document.lane(Urgency.PATIENT);
        opening = document.lane(Urgency.URGENT);
        document.preview().result().subscribe(result -> result.ifPresent(this::follow));
        Stream.of(
                        document.preview().stale(),
                        document.preview().paused(),
                        document.scansAllowed(),
                        document.tab(),
                        document.rowCounts().counting())
                .forEach(input -> input.addListener((property, before, after) -> proceed()));
    }

    /** Changes whenever there is something else to show. */
    public ReadOnlyIntegerProperty changes() {
        return changes.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Boolean> stale() {
        return document.preview().stale();
    }

    public Optional<Profile> of(Column column) {
        return Optional.ofNullable(known.profiles.get(column));
    }

    /** Whether profiles in view will stay blank until the user calls for them with {@link #ask}. */
    public boolean waitsToBeAsked() {
        return !lacking().isEmpty()
                && current()
                        .filter(result -> !mayScan(result) || problem.isPresent())
                        .isPresent();
    }

    /** Why they stopped. */
    public Optional<Problem> problem() {
        return problem;
    }

    public void ask() {
        problem = Optional.empty();
        document.allowScans();
        proceed();
    }

    public void show(List<Column> columns) {
        if (!columns.equals(inView)) {
            inView = columns;
            proceed();
        }
    }

    /** Works out one column's profile and details now, since the user is waiting for them. */
    public void open(
            Column column,
            Consumer<Profile> profiled,
            BiConsumer<Profile, Details> detailed,
            Consumer<Problem> failed) {
        Known asked = known;
        Profile profile = asked.profiles.get(column);
        Details details = asked.details.get(column);
        Result result = document.preview().result().get().orElseThrow();
        String label = "Summarising " + column.name();
        if (profile == null) {
            opening.run(
                    label,
                    job -> profiler.profiles(result, List.of(column), job),
                    profiles -> {
                        note(profiles);
                        open(column, profiled, detailed, failed);
                    },
                    failed);
            return;
        }
        profiled.accept(profile);
        if (details != null) {
            detailed.accept(profile, details);
            return;
        }
        opening.run(
                label,
                job -> profiler.details(result, profile, job),
                found -> {
                    asked.details.put(column, found);
                    detailed.accept(profile, found);
                },
                failed);
    }

    void close() {
        opening.abandon();
    }

    private void follow(Result result) {
        lane.abandon();
        opening.abandon();
        problem = Optional.empty();
        inView = List.of();
        known = remembered.computeIfAbsent(result.identity(), identity -> new Known());
        if (remembered.size() > REMEMBERED_RESULTS) {
            remembered.remove(remembered.keySet().iterator().next());
        }
        proceed();
    }

    private Optional<Result> current() {
        return document.state().get().currentRows();
    }

    private boolean mayScan(Result result) {
        return document.scansAllowed().get() || result.storedWhole();
    }

    private List<Column> lacking() {
        return inView.stream()
                .filter(column -> !known.profiles.containsKey(column))
                .toList();
    }

    private void proceed() {
        Optional<Result> ready = current()
                .filter(this::mayScan)
                .filter(result -> document.tab().get() == TabName.TABLE && problem.isEmpty());
        if (ready.isEmpty()) {
            lane.abandon();
        } else if (!lane.busy().get() && !lacking().isEmpty() && !awaitsCount(ready.get())) {
            Result result = ready.get();
            List<Column> batch = batch(result);
            lane.run("Summarising columns", job -> profiler.profiles(result, batch, job), this::note, failure -> {
                problem = Optional.of(failure);
                proceed();
            });
        }
        changes.set(changes.get() + 1);
    }

    /** Rows that turn out to be few are stored first, and profiled without reading the files again. */
    private boolean awaitsCount(Result result) {
        return document.rowCounts().counting().get() && result.knownRows().isEmpty();
    }

    /** Text files are read whole whichever columns are wanted, so there the next columns come along. */
    private List<Column> batch(Result result) {
        List<Column> lacking = lacking();
        if (document.plan().get().dataset().isParquet()) {
            return lacking.stream().limit(BATCH).toList();
        }
        List<Column> all = result.schema().columns();
        Stream<Column> following = all.stream().skip(all.indexOf(lacking.get(lacking.size() - 1)) + 1L);
        return Stream.concat(lacking.stream(), following.filter(column -> !known.profiles.containsKey(column)))
                .limit(BATCH)
                .toList();
    }

    private void note(List<Profile> profiles) {
        profiles.forEach(profile -> known.profiles.put(profile.column(), profile));
        proceed();
    }

    private static final class Known {
        final Map<Column, Profile> profiles = new HashMap<>();
        final Map<Column, Details> details = new HashMap<>();
    }
}
