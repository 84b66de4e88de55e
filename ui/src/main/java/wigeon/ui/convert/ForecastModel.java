package wigeon.ui.convert;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import org.jspecify.annotations.Nullable;
import wigeon.engine.Engine;
import wigeon.engine.convert.Conversion;
import wigeon.engine.convert.Destination;
import wigeon.engine.convert.forecast.Advice;
import wigeon.engine.convert.forecast.Forecast;
import wigeon.engine.convert.forecast.Forecaster;
import wigeon.engine.convert.forecast.Suggestion;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** Keeps a forecast, advice and suggestions in step with a conversion as it is being chosen. */
final class ForecastModel {
    /** A forecast, with the conversion that it is for and what is at its destination. */
    record Outlook(Conversion conversion, Forecast forecast, Advice advice, Destination.Occupant occupant) {}

    final ObjectProperty<Optional<Outlook>> outlook = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<Problem>> problem = new SimpleObjectProperty<>(Optional.empty());
    /** Empty until they are known. */
    final ObjectProperty<Optional<List<Suggestion>>> suggestions = new SimpleObjectProperty<>(Optional.empty());
    /** Row counts so far: under true for the result of the steps, under false for all the data. */
    final ObservableMap<Boolean, Long> rows = FXCollections.observableHashMap();

    final Lane lane;

    private final Document document;
    private final Engine engine;
    private final Lane suggesting;
    private final Lane counting;
    private final Map<Project, Forecaster> forecasters = new HashMap<>();
    private @Nullable Project preparing;
    private @Nullable Project suggestedFor;
    private @Nullable Conversion wanted;

    ForecastModel(Document document) {
        this.document = document;
        engine = document.engine();
        lane = document.lane(Urgency.URGENT);
        suggesting = document.lane(Urgency.PATIENT);
        counting = document.lane(Urgency.PATIENT);
    }

    void forecast(Conversion conversion) {
        wanted = conversion;
        problem.set(Optional.empty());
        Project project = conversion.project();
        Forecaster forecaster = forecasters.get(project);
        if (forecaster != null) {
            forecast(conversion, forecaster);
        } else if (!project.equals(preparing) && !document.source().checking().get()) {
            prepare(project);
        }
    }

    private void prepare(Project project) {
        preparing = project;
        outlook.set(Optional.empty());
        suggestions.set(Optional.empty());
        suggestedFor = null;
        lane.runSoon(
                "Looking at the data",
                job -> Forecaster.of(engine, Forecaster.plan(engine, project, job), job),
                forecaster -> {
                    preparing = null;
                    forecasters.put(project, forecaster);
                    rows.put(!project.steps().isEmpty(), forecaster.rows());
                    forecast(Objects.requireNonNull(wanted));
                },
                this::failed);
    }

    private void forecast(Conversion conversion, Forecaster forecaster) {
        preparing = null;
        List<String> filtered = document.plan().get().filteredColumns();
        // A result has been filtered already, so its layout need not suit those filters.
        List<String> toSuit = conversion.project().steps().isEmpty() ? filtered : List.of();
        lane.runSoon(
                "Forecasting the files",
                job -> {
                    Forecast forecast = forecaster.forecast(conversion, job);
                    return new Outlook(
                            conversion,
                            forecast,
                            Advice.on(forecast, toSuit),
                            Destination.of(conversion.destination()).occupant());
                },
                ready -> outlook.set(Optional.of(ready)),
                this::failed);
        if (!conversion.project().equals(suggestedFor)) {
            suggestedFor = conversion.project();
            suggesting.run(
                    "Finding columns to split by",
                    job -> forecaster.suggestions(filtered, job),
                    found -> {
                        suggestions.set(Optional.of(found));
                        countTheOther(conversion.project().steps().isEmpty());
                    },
                    failure -> suggestedFor = null);
        }
    }

    // A count that fails stays unknown: choosing those rows shows the reason.
    private void countTheOther(boolean result) {
        Project project = document.project().get();
        if (!rows.containsKey(result) && !project.steps().isEmpty()) {
            counting.run(
                    "Counting rows",
                    job -> {
                        Plan plan = Forecaster.plan(engine, project, job);
                        return engine.results()
                                .count(plan, result ? plan.steps().size() : 0, job);
                    },
                    count -> rows.put(result, count),
                    failure -> {});
        }
    }

    private void failed(Problem failure) {
        preparing = null;
        outlook.set(Optional.empty());
        problem.set(Optional.of(failure));
    }

    /** Stops working, and keeps what is known. */
    void pause() {
        preparing = null;
        suggestedFor = suggestions.get().isPresent() ? suggestedFor : null;
        List.of(lane, suggesting, counting).forEach(Lane::abandon);
    }

    /** Forgets everything, as the data or the steps have changed or the window has closed. */
    void clear() {
        pause();
        suggestedFor = null;
        List<Forecaster> used = List.copyOf(forecasters.values());
        forecasters.clear();
        rows.clear();
        outlook.set(Optional.empty());
        suggestions.set(Optional.empty());
        if (!used.isEmpty()) {
            document.jobs()
                    .lane(Urgency.URGENT)
                    .run(
                            "Tidying up",
                            job -> {
                                used.forEach(Forecaster::close);
                                return used;
                            },
                            closed -> {},
                            failure -> {});
        }
    }
}
