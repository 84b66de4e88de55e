package wigeon.ui.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Database;
import wigeon.engine.problem.Problem;
import wigeon.engine.profile.Bar;
import wigeon.engine.profile.BarFilter;
import wigeon.engine.query.Queries;
import wigeon.engine.result.Result;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.ChangeColumns;
import wigeon.engine.step.CorrectCells;
import wigeon.engine.step.FormatColumns;
import wigeon.engine.step.HideColumns;
import wigeon.engine.step.Step;
import wigeon.engine.step.change.Change;
import wigeon.engine.step.change.Correction;
import wigeon.engine.step.change.ReplaceValues;
import wigeon.engine.step.quick.QuickSteps;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;
import wigeon.ui.table.rows.ShownRows;

/** The steps that clicks in the table add, each after the selected step. */
final class QuickStepsModel {
    private final Document document;
    private final Dialogs dialogs;
    private final Lane lane;

    QuickStepsModel(Document document, Dialogs dialogs) {
        this.document = document;
        this.dialogs = dialogs;
        lane = document.lane(Urgency.URGENT);
        document.project().subscribe((before, after) -> lane.abandon());
        document.selected().subscribe((before, after) -> lane.abandon());
    }

    /** False for a column of old rows that the steps no longer give. */
    boolean canUse(Column column) {
        return schema().columns().contains(column);
    }

    /** Sorting again by the same column turns the step round rather than adding another. */
    void sort(Column column, boolean descending) {
        Step sort = QuickSteps.sort(column, descending);
        if (selectedStep().equals(Optional.of(QuickSteps.sort(column, !descending)))) {
            replaceSelected(sort);
        } else if (!selectedStep().equals(Optional.of(sort))) {
            document.addStep(sort);
        }
    }

    void countBy(Column column) {
        document.addStep(QuickSteps.countBy(column));
    }

    void hide(List<Column> columns) {
        List<String> names = new Schema(columns).names();
        if (selectedStep().orElse(null) instanceof HideColumns earlier) {
            replaceSelected(new HideColumns(
                    Stream.concat(earlier.columns().stream(), names.stream()).toList()));
        } else {
            document.addStep(new HideColumns(names));
        }
    }

    /** Formatting the same columns again, or more in the same way, changes the step rather than adding another. */
    void format(List<Column> columns, @Nullable ColumnFormat format) {
        List<String> names = new Schema(columns).names();
        if (selectedStep().orElse(null) instanceof FormatColumns earlier
                && (names.containsAll(earlier.columns()) || Objects.equals(earlier.format(), format))) {
            replaceSelected(new FormatColumns(
                    Stream.concat(earlier.columns().stream(), names.stream())
                            .distinct()
                            .toList(),
                    format));
        } else {
            document.addStep(new FormatColumns(names, format));
        }
    }

    void rename(Column column) {
        String name = dialogs.askText("New name for " + Words.quoted(column.name()), column.name())
                .orElse("")
                .strip();
        if (name.isEmpty() || name.equals(column.name())) {
            return;
        }
        if (schema().find(name).filter(other -> !other.equals(column)).isPresent()) {
            dialogs.show(
                    new Problem("There is already a column called " + Words.quoted(name) + ". Choose another name."));
            return;
        }
        int place = document.selected().get();
        List<Step> steps = new ArrayList<>(document.project().get().steps());
        steps.add(place, QuickSteps.rename(column, name));
        document.edit(project -> project.withSteps(steps).followRename(place + 1, column.name(), name));
        document.select(place + 1);
    }

    boolean isFromFiles(Column column) {
        return document.source().dataset().get().schema().find(column.name()).isPresent();
    }

    void showColumnsTab() {
        document.tab().set(TabName.COLUMNS);
    }

    /** Keeps or removes the rows with a value; null is missing. */
    void filter(Column column, @Nullable String value, boolean keep) {
        document.addStep(keep ? QuickSteps.keep(column, value) : QuickSteps.exclude(column, value));
    }

    void filter(ShownRows sheet, long row, int place, boolean keep) {
        withValue(sheet, row, place, value -> filter(sheet.columns().get(place), value, keep));
    }

    /** Hands over the whole value of a loaded cell, of which the table may hold only the start. */
    void withValue(ShownRows sheet, long row, int place, Consumer<@Nullable String> then) {
        String value = sheet.pages().value(row, place);
        if (!Result.mayBeCut(value)) {
            then.accept(value);
            return;
        }
        List<Column> column = List.of(sheet.columns().get(place));
        lane.run(
                "Reading the value",
                job -> sheet.result().row(row, column, job).orElseThrow(),
                whole -> then.accept(whole.cell(0)),
                dialogs::show);
    }

    void add(Step step) {
        document.addStep(step);
    }

    void change(List<Column> columns, Change change) {
        add(new ChangeColumns(new Schema(columns).names(), change, null));
    }

    /** Adds to the selected step's list, if that replaces values in this column alone. */
    void replaceEverywhere(Column column, @Nullable String value) {
        String old = Objects.toString(value, "");
        dialogs.askText(
                        "Replace every " + (value == null ? "missing value" : Words.quoted(value)) + " in "
                                + column.name() + " with",
                        old)
                .filter(text -> !text.equals(old))
                .ifPresent(text -> {
                    ReplaceValues.Pair pair = new ReplaceValues.Pair(value, text.isEmpty() ? null : text);
                    if (selectedStep().orElse(null) instanceof ChangeColumns step
                            && step.change() instanceof ReplaceValues list
                            && step.equals(ChangeColumns.of(list, column.name()))) {
                        replaceSelected(step.withChange(list.then(List.of(pair))));
                    } else {
                        change(List.of(column), ReplaceValues.of(pair));
                    }
                });
    }

    /** Not in old rows, nor while the correction before is still being worked out. */
    boolean canCorrect() {
        return !document.preview().stale().get() && !lane.busy().get();
    }

    /** Gives a cell the typed value, or none for empty text. Corrections made one after another share a step. */
    void correct(ShownRows sheet, long row, int place, String typed) {
        Result result = sheet.result();
        Database database = document.engine().database();
        String to = typed.isEmpty() ? null : typed;
        lane.run(
                "Finding the row’s key",
                job -> {
                    // A value of the wrong type is refused here, before it can break a step.
                    Correction.constant(to, sheet.columns().get(place));
                    return Correction.of(
                            result.cheapest(),
                            result.row(row, sheet.columns(), job).orElseThrow(),
                            place,
                            to,
                            relation -> Queries.rows(database, relation, job));
                },
                correction -> selectedStep()
                        .flatMap(step ->
                                step instanceof CorrectCells earlier ? earlier.then(correction) : Optional.empty())
                        .ifPresentOrElse(this::replaceSelected, () -> add(new CorrectCells(List.of(correction)))),
                dialogs::show);
    }

    void keep(Column column, List<Bar> bars) {
        try {
            document.addStep(BarFilter.keeping(column, bars));
        } catch (Problem refused) {
            dialogs.show(refused);
        }
    }

    private Schema schema() {
        return document.plan().get().after(document.selected().get()).schema();
    }

    private Optional<Step> selectedStep() {
        int number = document.selected().get();
        return number == 0
                ? Optional.empty()
                : Optional.of(document.project().get().steps().get(number - 1));
    }

    private void replaceSelected(Step step) {
        List<Step> steps = new ArrayList<>(document.project().get().steps());
        steps.set(document.selected().get() - 1, step);
        document.edit(project -> project.withSteps(steps));
    }
}
