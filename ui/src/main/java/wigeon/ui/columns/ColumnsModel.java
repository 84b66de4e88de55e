package wigeon.ui.columns;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.Notice;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.column.SourceColumn;
import wigeon.engine.source.dataset.ColumnTrials;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.options.ColumnEdit;
import wigeon.engine.source.values.DecimalMark;
import wigeon.engine.source.values.NumberSpelling;
import wigeon.engine.source.values.TypeChoice;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;

/** The user's edits to the source's columns. A change of type is tried on every row before it applies. */
final class ColumnsModel {
    /** An edit that has not been applied: {@code misfits} is empty while it is being tried. */
    record Trial(ColumnEdit edit, Optional<ColumnTrials.Misfits> misfits) {}

    final ColumnListModel list;

    private final Document document;
    private final ColumnTrials trials;
    private final Lane trying;
    private final ReadOnlyObjectWrapper<Optional<Trial>> trial = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Optional<Problem>> problem = new ReadOnlyObjectWrapper<>(Optional.empty());

    private String lastTicked = "";

    ColumnsModel(Document document) {
        this.document = document;
        trials = new ColumnTrials(document.engine().sources());
        trying = document.lane(Urgency.URGENT);
        list = new ColumnListModel(document);
        list.selected().addListener((property, before, after) -> {
            if (!before.map(SourceColumn::original).equals(after.map(SourceColumn::original))) {
                cancelTrial();
            }
        });
    }

    ReadOnlyObjectProperty<Optional<Trial>> trial() {
        return trial.getReadOnlyProperty();
    }

    /** Why the latest change was not made. */
    ReadOnlyObjectProperty<Optional<Problem>> problem() {
        return problem.getReadOnlyProperty();
    }

    Lane trying() {
        return trying;
    }

    /** The edit on trial, or else the one in the project, which the dataset may not have caught up with. */
    ColumnEdit editOf(SourceColumn column) {
        return trial.get()
                .map(Trial::edit)
                .filter(edit -> edit.column().equalsIgnoreCase(column.original()))
                .orElseGet(() -> saved(column));
    }

    void rename(SourceColumn column, String typed) {
        attempt(() -> applyWithName(column, saved(column).named(typed.isBlank() ? column.original() : typed.strip())));
    }

    /** Undoes every edit of the column. */
    void reset(SourceColumn column) {
        cancelTrial();
        attempt(() -> applyWithName(column, ColumnEdit.of(column.original())));
    }

    private void applyWithName(SourceColumn column, ColumnEdit edit) {
        String from = nameOf(column);
        String to = Objects.requireNonNullElse(edit.name(), column.original());
        if (dataset().columns().stream()
                .anyMatch(other -> !other.original().equals(column.original())
                        && nameOf(other).equalsIgnoreCase(to))) {
            throw new Problem("Another column is called " + Words.quoted(to) + ". Choose a different name.");
        }
        document.edit(project -> {
            Project edited = project.withSource(project.source().with(edit));
            return from.equals(to) ? edited : edited.followRename(0, from, to);
        });
    }

    void setHidden(SourceColumn column, boolean hidden) {
        lastTicked = column.original();
        setHidden(List.of(column), hidden);
    }

    /** Shows or hides the listed columns from the one that was last ticked or unticked up to this one. */
    void setHiddenUpTo(SourceColumn column, boolean hidden) {
        List<String> listed =
                list.matching().stream().map(SourceColumn::original).toList();
        int to = listed.indexOf(column.original());
        int from = listed.contains(lastTicked) ? listed.indexOf(lastTicked) : to;
        lastTicked = column.original();
        setHidden(List.copyOf(list.matching().subList(Math.min(from, to), Math.max(from, to) + 1)), hidden);
    }

    /** Shows or hides all that match the search. One column always stays. */
    void setMatchingHidden(boolean hidden) {
        List<SourceColumn> matching = list.matching();
        boolean all = matching.size() == dataset().columns().size();
        setHidden(List.copyOf(hidden && all ? matching.subList(1, matching.size()) : matching), hidden);
    }

    private void setHidden(List<SourceColumn> columns, boolean hidden) {
        attempt(() -> {
            SourceSpec edited = spec().withColumns(
                            columns.stream().map(SourceColumn::original).toList(), edit -> edit.withHidden(hidden));
            if (dataset().columns().stream()
                    .allMatch(column -> edited.editOf(column.original()).hidden())) {
                throw new Problem("At least one column must stay shown.");
            }
            document.edit(project -> project.withSource(edited));
        });
    }

    void setType(SourceColumn column, ColumnType type) {
        boolean asFound = type == column.foundType()
                && column.doubt() == null
                && saved(column).type() != null;
        propose(column, editOf(column).withType(asFound || type == ColumnType.OTHER ? null : TypeChoice.of(type)));
    }

    /** Changes how the column's present type is written. */
    void setSpelling(SourceColumn column, UnaryOperator<TypeChoice> change) {
        attempt(() -> {
            ColumnEdit edit = editOf(column);
            TypeChoice now = Objects.requireNonNullElseGet(
                    edit.type(), () -> TypeChoice.of(column.column().type()));
            // The misfits of another format are other values, so the user is asked again.
            propose(column, edit.withType(change.apply(now.stoppingAtMisfits())));
        });
    }

    void setMark(SourceColumn column, DecimalMark mark) {
        // 1,234 is whole with one mark and has a fraction with the other.
        boolean flips = column.typing().spelling() instanceof NumberSpelling now
                && now.grouped()
                && now.mark() != mark
                && editOf(column).type() == null;
        setSpelling(column, choice -> (flips ? TypeChoice.of(ColumnType.DECIMAL_NUMBER) : choice).with(mark));
    }

    /** Markers are typed with commas between them. */
    void setMissing(SourceColumn column, String typed) {
        Set<String> markers = Stream.of(typed.split(",", -1))
                .map(String::strip)
                .filter(marker -> !marker.isEmpty())
                .collect(Collectors.toSet());
        if (!markers.equals(Set.copyOf(markersOf(column)))) {
            propose(column, editOf(column).withMissing(markers));
        }
    }

    List<String> markersOf(SourceColumn column) {
        Set<String> chosen = editOf(column).missing();
        return chosen == null ? column.typing().markers() : List.copyOf(chosen);
    }

    /** {@code typing} is the same for the keys of one entry, which undo as one. */
    void setFormat(SourceColumn column, @Nullable ColumnFormat format, @Nullable Object typing) {
        // Without an edit, the currency that the files name would come back.
        ColumnFormat kept = format == null && column.column().type().isNumber() ? ColumnFormat.NONE : format;
        document.edit(
                typing == null ? new Object() : List.of(typing, column.original()),
                project -> project.withSource(
                        project.source().withColumn(column.original(), edit -> edit.withFormat(kept))));
    }

    /** The one in the project, which the dataset may not have caught up with. */
    @Nullable
    ColumnFormat formatOf(SourceColumn column) {
        return saved(column).equals(column.edit())
                ? column.column().format()
                : column.column().formatted(saved(column).format()).format();
    }

    void setZone(SourceColumn column, String zone) {
        attempt(() -> apply(saved(column).withZone(zone)));
    }

    /** Applies the edit on trial, with the values that do not fit made missing. */
    void makeMisfitsMissing() {
        trial.get()
                .map(Trial::edit)
                .ifPresent(edit ->
                        apply(edit.withType(Objects.requireNonNull(edit.type()).makingMisfitsMissing())));
    }

    void answer(Notice.Fix fix) {
        document.edit(project -> project.withSource(fix.change().apply(project.source())));
    }

    void cancelTrial() {
        trying.abandon();
        trial.set(Optional.empty());
        problem.set(Optional.empty());
    }

    private void propose(SourceColumn column, ColumnEdit edit) {
        cancelTrial();
        TypeChoice choice = edit.type();
        if (choice == null || choice.type() == ColumnType.TEXT || choice.misfitsMissing()) {
            apply(edit);
            return;
        }
        Dataset dataset = dataset();
        trial.set(Optional.of(new Trial(edit, Optional.empty())));
        trying.run(
                "Trying the type on " + column.column().name(),
                job -> trials.misfits(dataset, edit, job),
                misfits -> {
                    if (misfits.count() == 0) {
                        apply(edit);
                    } else {
                        trial.set(Optional.of(new Trial(edit, Optional.of(misfits))));
                    }
                },
                failure -> {
                    trial.set(Optional.empty());
                    problem.set(failure.unlessCancelled());
                });
    }

    /** Leaves the name and whether the column is shown as they now are: either may have changed during a trial. */
    private void apply(ColumnEdit edit) {
        document.edit(project -> project.withSource(project.source()
                .withColumn(
                        edit.column(),
                        now -> new ColumnEdit(
                                now.column(),
                                now.name(),
                                now.hidden(),
                                edit.type(),
                                edit.missing(),
                                edit.zone(),
                                now.format()))));
        trial.set(Optional.empty());
    }

    private void attempt(Runnable change) {
        problem.set(Optional.empty());
        try {
            change.run();
        } catch (Problem refusal) {
            problem.set(Optional.of(refusal));
        }
    }

    private String nameOf(SourceColumn column) {
        ColumnEdit edit = saved(column);
        return edit.equals(column.edit())
                ? column.column().name()
                : Objects.requireNonNullElse(edit.name(), column.original());
    }

    private ColumnEdit saved(SourceColumn column) {
        return spec().editOf(column.original());
    }

    private SourceSpec spec() {
        return document.project().get().source();
    }

    private Dataset dataset() {
        return document.source().dataset().get();
    }
}
