package wigeon.ui.pivot;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;
import wigeon.engine.display.DisplayTable;
import wigeon.engine.display.FirstOfRows;
import wigeon.engine.pivot.GroupPath;
import wigeon.engine.pivot.PivotField;
import wigeon.engine.pivot.PivotFigures;
import wigeon.engine.pivot.PivotQuery;
import wigeon.engine.pivot.PivotSort;
import wigeon.engine.pivot.PivotSpec;
import wigeon.engine.pivot.PivotTable;
import wigeon.engine.pivot.PivotValue;
import wigeon.engine.pivot.UnfitPivot;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Relation;
import wigeon.engine.result.Result;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.SourceChanged;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.step.FormatColumns;
import wigeon.ui.document.Document;
import wigeon.ui.document.Message;
import wigeon.ui.document.TabName;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** Which pivot table the tab shows, its figures, and the rows behind one of them. It works only while the tab is visible. */
final class PivotModel {
    static final int MOST_ROWS_BEHIND = 1000;

    private static final int MOST_CELLS_BEHIND = 100_000;

    private final Document document;
    private final Lane lane;
    private final Lane drilling;
    private final ReadOnlyObjectWrapper<Optional<Choices>> choices = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<PivotTable>> shown = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<RowsBehind>> behind = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Problem>> problem = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyBooleanWrapper stale = new ReadOnlyBooleanWrapper(true);
    private @Nullable Question asked;
    private @Nullable Answer answer;

    /** What the controls show. */
    record Choices(PivotSpec spec, Schema schema) {}

    /** The first of the {@code count} rows that make one figure. */
    record RowsBehind(String name, long count, DisplayTable rows) {}

    private record Question(Relation rows, PivotSpec figures) {}

    private record Answer(Question question, PivotFigures figures) {}

    PivotModel(Document document) {
        this.document = document;
        lane = document.lane(Urgency.URGENT);
        drilling = document.lane(Urgency.URGENT);
        Stream.of(document.tab(), document.project(), document.state())
                .forEach(input -> input.addListener((property, before, after) -> update()));
        update();
        document.notices().post(this::messages, problem);
    }

    /** Empty until the first rows have arrived. */
    ReadOnlyObjectProperty<Optional<Choices>> choices() {
        return choices.getReadOnlyProperty();
    }

    /** It is out of date while {@link #stale} holds. */
    ReadOnlyObjectProperty<Optional<PivotTable>> shown() {
        return shown.getReadOnlyProperty();
    }

    ReadOnlyBooleanProperty stale() {
        return stale.getReadOnlyProperty();
    }

    ReadOnlyObjectProperty<Optional<RowsBehind>> behind() {
        return behind.getReadOnlyProperty();
    }

    void change(UnaryOperator<PivotSpec> change) {
        PivotSpec changed = change.apply(spec());
        if (!changed.equals(spec())) {
            document.edit(project -> project.editing(project.current(), table -> table.withPivot(changed)));
        }
    }

    void addField(PivotSpec.Side side, PivotField field) {
        change(spec -> spec.with(
                side,
                Stream.concat(spec.fields(side).stream(), Stream.of(field)).toList()));
    }

    /** The first value that the user adds takes the place of the count of rows that a pivot starts with. */
    void addValue(PivotValue value) {
        change(spec -> spec.withValues(
                spec.values().equals(PivotSpec.BLANK.values())
                        ? List.of(value)
                        : Stream.concat(spec.values().stream(), Stream.of(value))
                                .toList()));
    }

    /** A format belongs to its column, so it is a step, whose card has the finer choices. */
    void format(Column column, ColumnFormat format) {
        document.addStep(new FormatColumns(List.of(column.name()), format));
    }

    /** Figures sort from the largest, then from the smallest, then not at all. Column 0 holds the rows' headings. */
    void sortBy(int column) {
        shown.get().ifPresent(table -> {
            PivotSort down = sortOf(table, column, true);
            PivotSort now = spec().sort();
            PivotSort up = sortOf(table, column, false);
            change(spec -> spec.sorted(down.equals(now) ? (column == 0 ? null : up) : up.equals(now) ? null : down));
        });
    }

    static PivotSort sortOf(PivotTable table, int column, boolean descending) {
        if (column == 0) {
            return new PivotSort(GroupPath.TOTAL, null, descending);
        }
        PivotTable.FigureColumn figures = table.columns().get(column - 1);
        return new PivotSort(figures.group(), figures.value(), descending);
    }

    void toggleFold(PivotSpec.Side side, GroupPath group) {
        change(spec -> {
            List<GroupPath> folded = new ArrayList<>(spec.folded(side));
            if (!folded.remove(group)) {
                folded.add(group);
            }
            return spec.folding(side, folded);
        });
    }

    void foldAll(boolean fold) {
        shown.get()
                .ifPresent(table -> change(spec -> {
                    PivotSpec changed = spec;
                    for (PivotSpec.Side side : PivotSpec.Side.values()) {
                        boolean nested = fold && spec.fields(side).size() > 1;
                        changed = changed.folding(
                                side, nested ? table.figures().groupsIn(side, GroupPath.TOTAL) : List.of());
                    }
                    return changed;
                }));
    }

    void showRowsBehind(GroupPath row, GroupPath column) {
        if (stale.get()) {
            return;
        }
        PivotTable table = shown.get().orElseThrow();
        Result result = document.preview().result().get().orElseThrow();
        List<Dataset> datasets = document.plan().get().datasets();
        drilling.run(
                "Finding the rows",
                job -> document.engine().sources().reading(datasets, job, () -> {
                    Relation rows = new PivotQuery(result.cheapest(), table.spec()).rowsBehind(row, column);
                    int most = Math.min(
                            MOST_ROWS_BEHIND, MOST_CELLS_BEHIND / rows.schema().size());
                    FirstOfRows first = FirstOfRows.read(document.engine().database(), rows, most, job);
                    return new RowsBehind(table.describe(row, column), first.count(), first.table());
                }),
                rows -> behind.set(Optional.of(rows)),
                this::failed);
    }

    void closeRowsBehind() {
        drilling.abandon();
        behind.set(Optional.empty());
    }

    private PivotSpec spec() {
        return Objects.requireNonNullElse(document.project().get().table().pivot(), PivotSpec.BLANK);
    }

    private List<Message> messages() {
        return problem.get().stream()
                .map(failure -> failure instanceof UnfitPivot ? Message.of(failure) : Message.of(failure, this::retry))
                .toList();
    }

    private void retry() {
        stop();
        update();
    }

    private void update() {
        Optional<Result> result = document.preview().result().get();
        if (result.isEmpty() || document.tab().get() != TabName.PIVOT) {
            stop();
            return;
        }
        PivotSpec spec = spec();
        choices.set(Optional.of(new Choices(spec, result.get().schema())));
        Question question = new Question(result.get().relation(), spec.figuresOnly());
        if (!document.state().get().settled()) {
            stop();
        } else if (spec.equals(PivotSpec.BLANK)) {
            stop();
            shown.set(Optional.empty());
        } else if (answer != null && answer.question().equals(question)) {
            show(spec, answer);
        } else if (!question.equals(asked)) {
            compute(result.get(), question);
        }
    }

    private void show(PivotSpec spec, Answer known) {
        lane.abandon();
        asked = null;
        problem.set(Optional.empty());
        if (shown.get()
                .filter(table -> table.spec().equals(spec) && table.figures().equals(known.figures()))
                .isEmpty()) {
            shown.set(Optional.of(new PivotTable(spec, known.figures())));
        }
        stale.set(false);
    }

    private void compute(Result result, Question question) {
        stop();
        asked = question;
        PivotSpec spec = spec();
        List<Dataset> datasets = document.plan().get().datasets();
        lane.run(
                "Working out the pivot table",
                job -> document.engine()
                        .sources()
                        .reading(
                                datasets,
                                job,
                                () -> new PivotTable(
                                        spec,
                                        PivotFigures.compute(
                                                document.engine().database(), result.cheapest(), spec, job))),
                table -> {
                    answer = new Answer(question, table.figures());
                    shown.set(Optional.of(table));
                    update();
                },
                failure -> {
                    shown.set(Optional.empty());
                    failed(failure);
                });
    }

    private void stop() {
        lane.abandon();
        closeRowsBehind();
        asked = null;
        problem.set(Optional.empty());
        stale.set(true);
    }

    private void failed(Problem failure) {
        problem.set(Optional.of(failure));
        if (failure instanceof SourceChanged) {
            document.preview().refresh();
        }
    }
}
