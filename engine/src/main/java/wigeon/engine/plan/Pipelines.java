package wigeon.engine.plan;

import java.util.List;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.RowSource;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.TableReference;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.step.Step;
import wigeon.engine.words.Words;

/**
 * What planning needs of a project: one table, and those that it draws on, directly or not. They form no circle.
 * While these stay equal, so does the plan.
 */
public record Pipelines(Pipeline wanted, List<Pipeline> used) {
    /** A table's start and its steps. */
    public record Pipeline(String name, RowSource start, List<Step> steps) {}

    static Pipelines of(Dataset dataset, List<Step> steps) {
        return new Pipelines(new Pipeline(dataset.spec().name(), dataset.spec(), steps), List.of());
    }

    Pipeline find(TableReference reference) {
        return used.stream()
                .filter(table -> reference.isTo(table.name()))
                .findFirst()
                .orElseThrow(
                        () -> new Problem("There is no table " + Words.quoted(reference.name()) + ". Choose another."));
    }

    /** The table whose data the wanted one starts from, which may be itself. */
    Pipeline first() {
        Pipeline table = wanted;
        while (table.start() instanceof TableReference start) {
            table = find(start);
        }
        return table;
    }

    SourceSpec source() {
        return (SourceSpec) first().start();
    }
}
