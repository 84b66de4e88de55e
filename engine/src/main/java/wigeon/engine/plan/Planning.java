package wigeon.engine.plan;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.plan.guard.SafeSelect;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;
import wigeon.engine.problem.Unexpected;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.sql.Query;
import wigeon.engine.step.Filter;
import wigeon.engine.step.Step;
import wigeon.engine.step.SwitchedOff;
import wigeon.engine.step.input.ColumnGone;
import wigeon.engine.step.input.Lookups;
import wigeon.engine.step.input.Order;
import wigeon.engine.step.input.Select;
import wigeon.engine.step.input.Unfinished;

/**
 * One run of the planner. It builds two chains side by side: one that keeps the order of the rows, and one that does
 * not. A summary reads the second, so it never pays for numbering or sorting rows.
 */
final class Planning implements Lookups {
    /** Each step nests the SQL deeper, and DuckDB's depth is not unlimited. */
    private static final int MOST_STEPS = 100;

    private final Dataset dataset;
    private final LookupCache answers;
    private final Job job;
    private final List<Plan.Stage> stages = new ArrayList<>();
    private final Map<SourceSpec, Dataset> others = new LinkedHashMap<>();
    private final Set<String> filtered = new LinkedHashSet<>();
    private final Map<String, Integer> awaited = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private Chain ordered;
    private Chain unordered;
    private int stoppedAt;

    Planning(Dataset dataset, LookupCache answers, Job job) {
        this.dataset = dataset;
        this.answers = answers;
        this.job = job;
        ordered = Chain.of(dataset.query(), Order.AS_READ);
        unordered = Chain.of(dataset.query(), Order.IGNORED);
        stages.add(new Plan.Stage(dataset.query(), true, new Status.Fine(List.of())));
    }

    void add(Step step) {
        job.stopIfCancelled();
        Status status = attempt(step, stages.size());
        Query query = status instanceof Status.Fine
                ? ordered.query()
                : stages.get(stages.size() - 1).query();
        stages.add(new Plan.Stage(query, ordered.streams(), status));
    }

    Plan plan(List<Step> steps) {
        List<Dataset> datasets =
                Stream.concat(Stream.of(dataset), others.values().stream()).toList();
        return new Plan(dataset, List.copyOf(steps), List.copyOf(stages), datasets, List.copyOf(filtered));
    }

    private Status attempt(Step step, int number) {
        if (step instanceof SwitchedOff) {
            return new Status.Off();
        }
        if (stoppedAt > 0) {
            return new Status.Waiting(stoppedAt);
        }
        try {
            if (number > MOST_STEPS) {
                throw new Problem("A project can have at most " + MOST_STEPS
                        + " steps. Convert the result so far, and carry on from that.");
            }
            return new Status.Fine(compileOnAnyTypes(step, number).notes());
        } catch (Cancelled cancelled) {
            throw cancelled;
        } catch (Unfinished unfinished) {
            step.newNames().forEach(name -> awaited.put(name, number));
            return new Status.Incomplete(unfinished.getMessage());
        } catch (RuntimeException failure) {
            if (failure instanceof ColumnGone gone && awaited.containsKey(gone.column())) {
                stoppedAt = awaited.get(gone.column());
                return new Status.Waiting(stoppedAt);
            }
            stoppedAt = number;
            return new Status.Broken(Unexpected.explain(failure));
        }
    }

    /** An export with no rows, or a month in which nothing was measured, gives no sign of its columns' types. */
    private Select compileOnAnyTypes(Step step, int number) {
        try {
            return compile(step, number);
        } catch (Cancelled | Unfinished | ColumnGone whateverTheTypes) {
            throw whateverTheTypes;
        } catch (Problem failure) {
            Chain wasOrdered = ordered;
            Chain wasUnordered = unordered;
            for (List<Column> types : BlankColumns.retypings(step, ordered, dataset)) {
                try {
                    ordered = BlankColumns.retyped(wasOrdered, types, number, this);
                    unordered = BlankColumns.retyped(wasUnordered, types, number, this);
                    return compile(step, number);
                } catch (Problem stillFails) {
                    job.stopIfCancelled();
                    ordered = wasOrdered;
                    unordered = wasUnordered;
                }
            }
            throw failure;
        }
    }

    private Select compile(Step step, int number) {
        String name = "step_" + number;
        String comment = number + ". " + step.title() + ": " + step.sentence(ordered.schema());
        Chain before = step.orderUse() == Step.OrderUse.REPLACES ? unordered : ordered;
        Select select = step.compile(before.input(dataset.derivations(), this));
        Chain after = before.then(name, comment, select);
        if (step instanceof Filter filter) {
            filter.where()
                    .columns()
                    .flatMap(column -> before.originOf(column).stream())
                    .forEach(filtered::add);
        }
        unordered = step.orderUse() == Step.OrderUse.PASSES_ON
                ? unordered.then(name, comment, step.compile(unordered.input(dataset.derivations(), this)))
                : after;
        ordered = after;
        return select;
    }

    @Override
    public Schema describe(String select) {
        return answers.describe(select, job);
    }

    @Override
    public SafeSelect vet(String select, Schema previous) {
        return answers.vet(select, previous, job);
    }

    @Override
    public Dataset open(SourceSpec source) {
        return others.computeIfAbsent(source, spec -> answers.open(spec, job));
    }

    @Override
    public List<Row> rows(String select) {
        List<String> fingerprints = Stream.concat(Stream.of(dataset), others.values().stream())
                .map(Dataset::fingerprint)
                .toList();
        return answers.rows(unordered.query().with() + select, fingerprints, job);
    }
}
