package wigeon.ui.chart;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;
import wigeon.engine.chart.Captions;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartMeasure;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Combine;
import wigeon.engine.chart.Role;
import wigeon.engine.chart.Suggestions;
import wigeon.engine.chart.query.Charts;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.result.Result;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.SourceChanged;
import wigeon.engine.source.dataset.Dataset;
import wigeon.ui.chart.draw.Figure;
import wigeon.ui.chart.draw.Look;
import wigeon.ui.chart.draw.Pictures;
import wigeon.ui.chart.draw.Wording;
import wigeon.ui.document.Document;
import wigeon.ui.document.DroppedColumn;
import wigeon.ui.document.Message;
import wigeon.ui.document.TabName;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Option;

/** Which chart the tab shows, and its numbers. It works only while the tab is visible. */
final class ChartModel {
    private static final int REMEMBERED = 16;
    private static final AtomicBoolean ANY_DRAWN = new AtomicBoolean();

    private final Document document;
    private final Lane lane;
    private final ReadOnlyObjectWrapper<Optional<Choices>> choices = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Wording>> shown = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Problem>> problem = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyBooleanWrapper stale = new ReadOnlyBooleanWrapper(true);
    private final Map<Question, ChartData> answers = new LinkedHashMap<>();
    private @Nullable Question asked;
    private @Nullable ChartSpec standIn;

    /**
     * What the controls show.
     *
     * @param misfit why the project's chart cannot be drawn from these columns, if it cannot
     * @param standingIn whether {@code spec} is on trial in place of that chart, which it leaves as it is
     */
    record Choices(ChartSpec spec, Schema schema, Optional<String> misfit, boolean standingIn) {}

    private record Question(Object rows, ChartSpec numbers) {}

    ChartModel(Document document) {
        this.document = document;
        lane = document.lane(Urgency.URGENT);
        Stream.of(document.tab(), document.project(), document.state())
                .forEach(input -> input.addListener((property, before, after) -> update()));
        update();
        document.notices().post(this::messages, choices, problem, document.tab());
    }

    /** Empty until the first rows have arrived. */
    ReadOnlyObjectProperty<Optional<Choices>> choices() {
        return choices.getReadOnlyProperty();
    }

    /** The chart to draw, with its numbers. It is out of date while {@link #stale} holds. */
    ReadOnlyObjectProperty<Optional<Wording>> shown() {
        return shown.getReadOnlyProperty();
    }

    ReadOnlyBooleanProperty stale() {
        return stale.getReadOnlyProperty();
    }

    ReadOnlyBooleanProperty busy() {
        return lane.busy();
    }

    ReadOnlyObjectProperty<Optional<Problem>> problem() {
        return problem.getReadOnlyProperty();
    }

    void chooseKind(ChartKind kind) {
        change(spec -> withoutStaleLabels(spec, suggestions().asKind(spec, kind)));
    }

    void chooseColumn(Role role, @Nullable Column column) {
        change(spec -> {
            ChartSpec changed = spec.with(role, column == null ? null : column.name());
            Combine usual = spec.column(role)
                    .flatMap(schema()::find)
                    .map(suggestions()::combineOf)
                    .orElse(spec.combine());
            if (role == spec.kind().measure() && column != null && spec.combine() == usual) {
                changed = changed.with(suggestions().combineOf(column));
            }
            if (role == Role.X && column != null && spec.kind() == ChartKind.MAP && column.isGeometry()) {
                changed = changed.with(Role.Y, null);
            }
            return withoutStaleLabels(spec, changed);
        });
    }

    /** A stack is a sum, so its parts become sums too. */
    void choose(ChartOption option, boolean on) {
        change(spec -> {
            ChartSpec changed = spec.with(option, on);
            boolean stacks = option == ChartOption.STACKED || option == ChartOption.SHARES;
            return !stacks
                    ? changed
                    : on
                            ? suggestions().addingUp(changed.with(ChartOption.STACKED, true))
                            : changed.with(ChartOption.SHARES, false);
        });
    }

    void addMeasure(Column column) {
        change(spec -> spec.withMore(
                Stream.concat(spec.more().stream(), Stream.of(suggestions().further(spec, column)))
                        .toList()));
    }

    /** With no replacement, the measure is removed. */
    void replaceMeasure(int index, @Nullable ChartMeasure replacement) {
        change(spec -> spec.withMore(IntStream.range(0, spec.more().size())
                .boxed()
                .flatMap(place -> Stream.ofNullable(
                        place == index ? replacement : spec.more().get(place)))
                .toList()));
    }

    /** Calls back now, and whenever the choices or the chart on show change. */
    void onEitherChange(Consumer<Choices> listener) {
        choices.subscribe(current -> current.ifPresent(listener));
        shown.addListener((property, before, after) -> choices.get().ifPresent(listener));
    }

    /** The hidden columns that would suit the role, each of which is shown if it is chosen. */
    List<Option<Runnable>> hiddenColumns(Role role) {
        ChartKind kind = choices.get().orElseThrow().spec().kind();
        return DroppedColumn.offers(
                document,
                document.selected().get(),
                column -> kind.accepts(role, column),
                column -> chooseColumn(role, column));
    }

    void change(UnaryOperator<ChartSpec> change) {
        change(new Object(), change);
    }

    /** Changes in a row with an equal {@code gesture} undo as one. */
    void change(Object gesture, UnaryOperator<ChartSpec> change) {
        choices.get().ifPresent(current -> {
            ChartSpec changed = change.apply(current.spec());
            if (changed.equals(current.spec())) {
                return;
            }
            if (current.standingIn()) {
                standIn = changed;
                update();
            } else {
                document.edit(gesture, project -> project.withChart(changed));
            }
        });
    }

    /** Shows a chart that suits these rows, without touching the project's. */
    void trySuggestion() {
        standIn = suggestions().best();
        update();
    }

    void keepStandIn() {
        ChartSpec kept = standIn;
        if (kept != null) {
            document.edit(project -> project.withChart(kept));
        }
    }

    void retry() {
        asked = null;
        update();
    }

    private List<Message> messages() {
        if (document.tab().get() != TabName.CHART) {
            return List.of();
        }
        Optional<Message> misfit = choices.get()
                .flatMap(current -> current.misfit()
                        .map(reason -> current.standingIn()
                                ? Message.of(
                                                Message.Rank.HELD_UP,
                                                "This chart is not saved. Yours returns when you select a step that has its columns.")
                                        .with("Keep this one instead", this::keepStandIn)
                                : Message.of(
                                                Message.Rank.HELD_UP,
                                                reason + " Select another step or choose other columns.")
                                        .with("Show a suggested chart", this::trySuggestion)));
        return Stream.concat(misfit.stream(), problem.get().map(failure -> Message.of(failure, this::retry)).stream())
                .toList();
    }

    /** A label written for one column would be wrong on another. */
    private static ChartSpec withoutStaleLabels(ChartSpec before, ChartSpec after) {
        Captions captions = after.captions();
        return after.with(new Captions(
                captions.title(),
                before.column(Role.X).equals(after.column(Role.X)) ? captions.x() : null,
                before.column(Role.Y).equals(after.column(Role.Y)) ? captions.y() : null));
    }

    private Suggestions suggestions() {
        return new Suggestions(document.preview().result().get().orElseThrow().relation());
    }

    private Schema schema() {
        return choices.get().orElseThrow().schema();
    }

    private void update() {
        Optional<Result> result = document.preview().result().get();
        boolean waiting = !document.state().get().settled();
        if (result.isEmpty() || document.tab().get() != TabName.CHART) {
            stop();
            return;
        }
        Choices current = choose(result.get().schema(), waiting);
        choices.set(Optional.of(current));
        if (waiting) {
            stop();
        } else if (Charts.misfit(current.spec(), current.schema()).isPresent()) {
            stop();
            shown.set(Optional.empty());
        } else {
            show(result.get(), current.spec());
        }
    }

    /** While the rows are catching up with an edit, such as a rename, their columns say nothing about the chart. */
    private Choices choose(Schema schema, boolean waiting) {
        ChartSpec saved = document.project().get().chart();
        ChartSpec spec = saved == null ? suggestions().best() : saved;
        Optional<String> misfit = Charts.misfit(spec, schema);
        boolean sameColumns = choices.get().map(Choices::schema).equals(Optional.of(schema));
        if (misfit.isEmpty() || !sameColumns) {
            standIn = null;
        }
        return standIn == null
                ? new Choices(spec, schema, waiting ? Optional.empty() : misfit, false)
                : new Choices(standIn, schema, misfit, true);
    }

    private void stop() {
        lane.abandon();
        asked = null;
        problem.set(Optional.empty());
        stale.set(true);
    }

    private void show(Result result, ChartSpec spec) {
        Question question = new Question(result.identity(), spec.numbersOnly());
        ChartData known = answers.get(question);
        if (known != null) {
            lane.abandon();
            asked = null;
            problem.set(Optional.empty());
            shown.set(Optional.of(new Wording(spec, known)));
            stale.set(false);
        } else if (!question.equals(asked)) {
            stop();
            asked = question;
            List<Dataset> datasets = document.plan().get().datasets();
            lane.run(
                    "Making the chart",
                    job -> document.engine().sources().reading(datasets, job, () -> compute(result, spec, job)),
                    data -> remember(question, data),
                    this::failed);
        }
    }

    private ChartData compute(Result result, ChartSpec spec, Job job) {
        result.keep(job);
        ChartData data = Charts.compute(document.engine().database(), result.relation(), result.cheapest(), spec, job);
        if (!ANY_DRAWN.get() || spec.kind() == ChartKind.MAP) {
            // Loading the fonts, JFreeChart and the countries takes far longer than drawing, and must not fall to the
            // UI thread.
            Pictures.image(new Figure(spec, data, Look.PAPER, Optional.empty()), 600, 400, 1);
            ANY_DRAWN.set(true);
        }
        return data;
    }

    private void remember(Question question, ChartData data) {
        if (answers.size() == REMEMBERED) {
            answers.remove(answers.keySet().iterator().next());
        }
        answers.put(question, data);
        update();
    }

    private void failed(Problem failure) {
        problem.set(Optional.of(failure));
        if (failure instanceof SourceChanged) {
            document.preview().refresh();
        }
    }
}
