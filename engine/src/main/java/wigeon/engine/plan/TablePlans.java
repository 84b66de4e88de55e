package wigeon.engine.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.relation.StepNode;
import wigeon.engine.relation.TableNode;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.TableReference;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.step.input.Lookups;
import wigeon.engine.words.Words;

/** One pass over a table and those that it draws on, each of which is planned once. */
final class TablePlans {
    /** Each step nests the query deeper, and a database's depth is not unlimited. */
    static final int MOST_STEPS = 100;

    /** Tables that use each other twice over double the tree each time. */
    private static final int MOST_STEPS_IN_ALL = 2000;

    private final Dataset dataset;
    private final Pipelines tables;
    private final Answers answers;
    private final Job job;
    private final Map<String, Plan> plans = new LinkedHashMap<>();
    private @Nullable Unanswered unanswered;

    /** {@code dataset} is the data of {@link Pipelines#first}. */
    TablePlans(Dataset dataset, Pipelines tables, Answers answers, Job job) {
        this.dataset = dataset;
        this.tables = tables;
        this.answers = answers;
        this.job = job;
    }

    Plan plan() {
        Plan plan = plan(tables.wanted());
        List<Dataset> datasets =
                Stream.concat(Stream.of(dataset), answers.opened().stream()).toList();
        return new Plan(plan.name(), dataset, plan.steps(), plan.stages(), datasets, List.copyOf(plans.values()));
    }

    /** What the plan's pending step is waiting for. */
    Optional<Unanswered> unanswered() {
        return Optional.ofNullable(unanswered);
    }

    void await(Unanswered question) {
        unanswered = question;
    }

    private Plan plan(Pipelines.Pipeline table) {
        Lookups lookups = new TableLookups(table.name());
        if (table.start() instanceof TableReference start) {
            Plan earlier = used(start);
            return new Planning(table, earlier.dataset(), lookups, this, job)
                    .from(new TableNode(earlier.after(earlier.steps().size()), earlier.name()), () -> result(earlier));
        }
        Dataset data = table.equals(tables.first()) ? dataset : answers.open((SourceSpec) table.start());
        return new Planning(table, data, lookups, this, job).from(new ScanNode(data), () -> {});
    }

    private Plan used(TableReference reference) {
        Pipelines.Pipeline table = tables.find(reference);
        Plan plan = plans.get(table.name());
        if (plan == null) {
            try {
                plan = plan(table);
            } catch (Cancelled | TableBroken passedOn) {
                throw passedOn;
            } catch (Problem unreadable) {
                throw new TableBroken(table.name(), unreadable);
            }
            plans.put(table.name(), plan);
        }
        return plan;
    }

    private Relation result(Plan other) {
        if (other.isPending()) {
            throw Objects.requireNonNull(unanswered);
        }
        Relation rows;
        try {
            rows = other.finished();
        } catch (Problem problem) {
            throw problem instanceof TableBroken first ? first : new TableBroken(other.name(), problem);
        }
        if (steps(rows) > MOST_STEPS_IN_ALL || depth(rows) > MOST_STEPS) {
            throw new Problem("Too many steps lead up to " + Words.quoted(other.name())
                    + ". Convert its result to a file, and carry on from that.");
        }
        return new TableNode(rows, other.name());
    }

    private static int steps(Relation rows) {
        return (rows instanceof StepNode ? 1 : 0)
                + rows.inputs().stream().mapToInt(TablePlans::steps).sum();
    }

    private static int depth(Relation rows) {
        return (rows instanceof StepNode ? 1 : 0)
                + rows.inputs().stream().mapToInt(TablePlans::depth).max().orElse(0);
    }

    private final class TableLookups implements Lookups {
        private final String name;

        TableLookups(String name) {
            this.name = name;
        }

        @Override
        public String tableName() {
            return name;
        }

        @Override
        public Relation table(TableReference table) {
            return result(used(table));
        }

        @Override
        public Dataset open(SourceSpec source) {
            return answers.open(source);
        }

        @Override
        public List<Row> rows(Relation relation) {
            return answers.rows(relation);
        }

        @Override
        public Relation typedSql(String select, Relation previous) {
            return answers.typedSql(select, previous);
        }
    }
}
