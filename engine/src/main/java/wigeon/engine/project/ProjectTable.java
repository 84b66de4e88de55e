package wigeon.engine.project;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.pivot.PivotSpec;
import wigeon.engine.plan.Pipelines;
import wigeon.engine.plan.Renames;
import wigeon.engine.source.RowSource;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.TableReference;
import wigeon.engine.step.Step;
import wigeon.engine.step.TwoTableStep;
import wigeon.engine.step.input.Rename;

/** One named table of a project: where it starts, its steps, and its chart and its pivot if they have been chosen. */
public record ProjectTable(
        String name,
        RowSource start,
        List<Step> steps,
        @Nullable ChartSpec chart,
        @Nullable PivotSpec pivot) {
    public ProjectTable {
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(start, "start");
        steps = List.copyOf(steps);
    }

    public static ProjectTable of(String name, RowSource start, Step... steps) {
        return new ProjectTable(name, start, List.of(steps), null, null);
    }

    /** What to call a table of this data: the file's name without its ending. */
    public static String nameFor(SourceSpec data) {
        return stem(Objects.toString(data.paths().get(0).getFileName(), ""));
    }

    static String stem(String fileName) {
        String stem = fileName.replaceFirst("(?i)(?<=.)\\.[a-z]\\w{0,6}(\\.(gz|zst|bz2|xz|zip))?$", "")
                .strip();
        return stem.matches("\\.*") ? "Data" : stem;
    }

    public ProjectTable named(String newName) {
        return new ProjectTable(newName, start, steps, chart, pivot);
    }

    public ProjectTable withStart(RowSource newStart) {
        return new ProjectTable(name, newStart, steps, chart, pivot);
    }

    public ProjectTable withSteps(List<Step> newSteps) {
        return new ProjectTable(name, start, newSteps, chart, pivot);
    }

    public ProjectTable withChart(@Nullable ChartSpec newChart) {
        return new ProjectTable(name, start, steps, newChart, pivot);
    }

    public ProjectTable withPivot(@Nullable PivotSpec newPivot) {
        return new ProjectTable(name, start, steps, chart, newPivot);
    }

    /** What it starts from, then what its steps bring in, switched off or not. */
    public Stream<RowSource> sources() {
        return Stream.concat(Stream.of(start), steps.stream().flatMap(step -> TwoTableStep.otherOf(step).stream()));
    }

    public boolean startsFrom(String table) {
        return start instanceof TableReference reference && reference.isTo(table);
    }

    /** Whether it starts from that table or brings it in. */
    public boolean uses(String table) {
        return sources().anyMatch(referenceTo(table));
    }

    static Predicate<RowSource> referenceTo(String table) {
        return source -> source instanceof TableReference reference && reference.isTo(table);
    }

    /** With each of its {@link #sources} changed. */
    ProjectTable withSources(UnaryOperator<RowSource> change) {
        return withStart(change.apply(start))
                .editing(any -> true, step -> step.withOther(change.apply(Objects.requireNonNull(step.other()))));
    }

    ProjectTable editing(Predicate<RowSource> broughtIn, Function<TwoTableStep, Step> change) {
        return withSteps(steps.stream()
                .map(step -> TwoTableStep.edit(step, broughtIn, change))
                .toList());
    }

    /** Makes the steps from index {@code firstStep} on, and whatever shows the result, use a column's new name. */
    ProjectTable renamed(int firstStep, Rename rename) {
        return withSteps(Renames.follow(steps, firstStep, rename.from(), rename.to()))
                .withChart(chart == null ? null : chart.renamed(rename.from(), rename.to()))
                .withPivot(pivot == null ? null : pivot.renamed(rename));
    }

    Pipelines.Pipeline pipeline() {
        return new Pipelines.Pipeline(name, start, steps);
    }
}
