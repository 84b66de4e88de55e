package wigeon.engine.project;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.plan.Renames;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Step;

/** Everything the user has made: the data to read, the steps, and the chart if one has been chosen. */
public record Project(
        SourceSpec source, List<Step> steps, @Nullable ChartSpec chart) {
    public Project {
        Objects.requireNonNull(source, "source");
        steps = List.copyOf(steps);
    }

    public static Project of(SourceSpec source, Step... steps) {
        return new Project(source, List.of(steps), null);
    }

    public Project withSource(SourceSpec newSource) {
        return new Project(newSource, steps, chart);
    }

    public Project withSteps(List<Step> newSteps) {
        return new Project(source, newSteps, chart);
    }

    public Project withChart(@Nullable ChartSpec newChart) {
        return new Project(source, steps, newChart);
    }

    /** Makes the steps from index {@code firstStep} on, and the chart, use a column's new name. */
    public Project followRename(int firstStep, String from, String to) {
        return new Project(
                source, Renames.follow(steps, firstStep, from, to), chart == null ? null : chart.renamed(from, to));
    }
}
