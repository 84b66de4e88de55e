package wigeon.ui.convert;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.util.Subscription;
import wigeon.engine.convert.Consent;
import wigeon.engine.convert.Conversion;
import wigeon.engine.convert.Layout;
import wigeon.engine.convert.NeedsConsent;
import wigeon.engine.convert.forecast.Forecast;
import wigeon.engine.format.OutputFormat;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Dialogs;

/** The choices in the Convert window. */
final class ConvertModel {
    final BooleanProperty ofResult = new SimpleBooleanProperty();
    final BooleanProperty hasSteps = new SimpleBooleanProperty();
    final ObjectProperty<Schema> schema = new SimpleObjectProperty<>(Schema.of());
    final ObjectProperty<Layout> layout;
    final StringProperty table;
    /** "checkouts.csv · 41.4 million rows · 9.2 GB". */
    final StringProperty sourceLine = new SimpleStringProperty("");

    final PlaceModel place;
    final ForecastModel forecasts;
    final WritingModel writing;

    private final Document document;
    private final Subscription following;

    ConvertModel(Document document, Dialogs dialogs) {
        this.document = document;
        layout = new SimpleObjectProperty<>(
                Layout.of(document.engine().converter().format("parquet")));
        table = new SimpleStringProperty(
                Conversion.stem(document.project().get().source().paths().get(0)));
        place = new PlaceModel(document, dialogs, layout.get());
        forecasts = new ForecastModel(document);
        writing = new WritingModel(document, dialogs);
        Plan plan = document.plan().get();
        ofResult.set(plan.keepsEveryRow(plan.steps().size()) && !plan.isAllTheData());
        dataChanged();
        ofResult.subscribe(this::rowsChanged);
        layout.subscribe(this::layoutChanged);
        table.subscribe(this::changed);
        place.append.subscribe(this::layoutChanged);
        place.text.subscribe((before, typed) -> typed(typed));
        forecasts.rows.subscribe(this::describeSource);
        following = Subscription.combine(
                document.plan().subscribe((before, after) -> dataChanged()),
                document.source().checking().subscribe((before, checking) -> refresh()));
    }

    List<OutputFormat> formats() {
        return document.engine().converter().formats();
    }

    void setFormat(OutputFormat format) {
        Layout before = layout.get();
        Layout fresh = Layout.of(format).sortedBy(before.sort());
        layout.set(format.splits() ? fresh.splitBy(before.split()).withLargestFile(before.largestFile()) : fresh);
    }

    void edit(UnaryOperator<Layout> change) {
        layout.set(change.apply(layout.get()));
    }

    /** The length of the steps' result or of all the data, once it is known. */
    Optional<Long> rowCount(boolean result) {
        OptionalLong known = result
                ? OptionalLong.empty()
                : document.plan().get().after(0).bounds().exact();
        return known.isPresent() ? Optional.of(known.getAsLong()) : Optional.ofNullable(forecasts.rows.get(result));
    }

    private boolean keepsEveryRow(boolean result) {
        Plan plan = document.plan().get();
        return plan.keepsEveryRow(result ? plan.steps().size() : 0);
    }

    /** Whether what is written can stand in for the data in a race: it keeps all of its rows or all of its columns. */
    boolean comparable() {
        Plan plan = document.plan().get();
        return plan.after(0) instanceof ScanNode
                && (keepsEveryRow(ofResult.get())
                        || schema.get()
                                .names()
                                .containsAll(plan.dataset().schema().names()));
    }

    /** Whether a question is waiting to be raced on what is written. */
    boolean hasQuestion() {
        return !ofResult.get() && !keepsEveryRow(true);
    }

    /** Whether what is written holds as much as the original, so that their sizes say something about the format. */
    boolean likeOriginal() {
        return keepsEveryRow(ofResult.get())
                && schema.get().size()
                        == document.plan().get().dataset().columns().size();
    }

    /** "41% of the size of the CSV" or, where that would compare unlike things, "for 18 rows × 2 columns". */
    String aboutSize(long bytes, long rows) {
        Dataset data = document.plan().get().dataset();
        return likeOriginal()
                ? Forecast.comparison(bytes, data.bytes(), data.format())
                : "for " + Words.roughCount(rows, "row") + " × "
                        + Words.count(schema.get().size(), "column");
    }

    Optional<Conversion> conversion() {
        Project project = document.project().get();
        // What is added to a folder is laid out as that folder is.
        Layout chosen = place.append.get() ? layout.get().splitBy(List.of()) : layout.get();
        return place.path()
                .map(path -> Conversion.of(ofResult.get() ? project : project.withSteps(List.of()), chosen, path))
                .map(conversion -> chosen.format().holdsTables() && !table.get().isBlank()
                        ? conversion.named(table.get().strip())
                        : conversion)
                .map(conversion -> place.append.get() ? conversion.appending() : conversion)
                .map(conversion -> place.replacingAgreed() ? conversion.allowing(Consent.REPLACE) : conversion);
    }

    /** Asks what the forecast shows to need asking, then writes. There is no need to wait for a forecast, though. */
    void convert() {
        Optional<Conversion> conversion = conversion();
        if (conversion.isEmpty()) {
            forecasts.problem.set(
                    Optional.of(
                            new Problem(
                                    "Enter a file or folder on this computer under “Save to”, without characters that a file name cannot have.")));
            return;
        }
        Optional<Forecast> forecast = forecasts
                .outlook
                .get()
                .filter(outlook -> outlook.conversion().equals(conversion().orElseThrow()))
                .map(ForecastModel.Outlook::forecast);
        for (Problem refusal : forecast.map(Forecast::refusals).orElse(List.of())) {
            if (refusal instanceof NeedsConsent question && question.consent() == Consent.MANY_FILES) {
                conversion = conversion.flatMap(asked -> writing.agreed(asked, question));
            }
        }
        conversion.ifPresent(agreed -> {
            forecasts.pause();
            writing.start(forecast.map(known -> agreed.expecting(known.bytes())).orElse(agreed));
        });
    }

    void close() {
        following.unsubscribe();
        forecasts.clear();
    }

    private void dataChanged() {
        forecasts.clear();
        hasSteps.set(!document.project().get().steps().isEmpty());
        describeSource();
        ofResult.set(ofResult.get() && hasSteps.get());
        rowsChanged();
    }

    private void describeSource() {
        Dataset data = document.plan().get().dataset();
        Long rows = rowCount(false).orElse(null);
        sourceLine.set(data.spec().name() + (rows == null ? "" : " · " + Words.roughCount(rows, "row")) + " · "
                + Words.size(data.bytes()));
    }

    private void rowsChanged() {
        Plan plan = document.plan().get();
        Schema columns = plan.after(ofResult.get() ? plan.steps().size() : 0).schema();
        schema.set(columns);
        Layout kept = layout.get()
                .splitBy(layout.get().split().stream()
                        .filter(key -> columns.find(key.column()).isPresent())
                        .toList())
                .sortedBy(layout.get().sort().stream()
                        .filter(key -> columns.find(key.column()).isPresent())
                        .toList());
        layout.set(kept);
        layoutChanged();
    }

    private void layoutChanged() {
        place.follow(layout.get(), ofResult.get());
        changed();
    }

    /** A name that ends as another format's do chooses that format. */
    private void typed(String name) {
        if (!layout.get().needsFolder() && !place.append.get()) {
            formats().stream()
                    .filter(format -> !format.equals(layout.get().format()))
                    .filter(format -> name.toLowerCase(Locale.ROOT)
                            .endsWith("." + format.extensions().get(0)))
                    .findFirst()
                    .ifPresent(this::setFormat);
        }
        changed();
    }

    private void changed() {
        writing.forget();
        refresh();
    }

    void refresh() {
        if (!writing.running().get() && writing.outcome().get().isEmpty()) {
            conversion().ifPresent(forecasts::forecast);
        }
    }
}
