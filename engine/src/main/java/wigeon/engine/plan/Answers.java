package wigeon.engine.plan;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.job.Job;
import wigeon.engine.plan.guard.SafeSelect;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.SortNode;
import wigeon.engine.relation.TypedSqlNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;

/** The answers to one plan's lookups, which stay the same however often its steps are planned. */
final class Answers {
    private final LookupCache cache;
    private final Job job;
    private final Map<SourceSpec, Supplier<Dataset>> datasets = new HashMap<>();
    private final Map<Relation, Supplier<List<Row>>> values = new HashMap<>();
    private final Set<SourceSpec> used = new LinkedHashSet<>();

    Answers(LookupCache cache, Job job) {
        this.cache = cache;
        this.job = job;
    }

    /** The other data that steps have opened. */
    List<Dataset> opened() {
        return used.stream().map(this::open).toList();
    }

    Dataset open(SourceSpec source) {
        Dataset data = answer(
                datasets,
                source,
                () -> cache.opened(source, job),
                () -> cache.open(source, job),
                "Reading " + source.name());
        used.add(source);
        return data;
    }

    List<Row> rows(Relation relation) {
        return answer(
                values, relation, () -> cache.known(relation), () -> cache.rows(relation, job), "Finding the columns");
    }

    /** Where the SELECT leaves the order open, the values settle it, so that pages stay the same. */
    Relation typedSql(String select, Relation previous) {
        Schema before = previous.schema();
        SafeSelect safe = cache.vet(select, before, job);
        Schema schema = new Schema(safe.schema().columns().stream()
                .map(column -> before.find(column.name())
                        .filter(Column::isInstant)
                        .filter(namesake -> column.isInstant())
                        .map(namesake -> namesake.named(column.name()))
                        .orElse(column))
                .toList());
        Relation rows = new TypedSqlNode(previous, safe.sql(), schema, safe.rowByRow());
        return safe.ordered() ? rows : new SortNode(rows, OrderKey.ascending(schema.columns()));
    }

    private static <Q, A> A answer(
            Map<Q, Supplier<A>> answers,
            Q question,
            Supplier<Optional<A>> remembered,
            Supplier<A> reading,
            String what) {
        if (!answers.containsKey(question)) {
            A known = remembered
                    .get()
                    .orElseThrow(() -> new Unanswered(what, () -> answers.put(question, outcome(reading))));
            answers.put(question, () -> known);
        }
        return Objects.requireNonNull(answers.get(question)).get();
    }

    private static <A> Supplier<A> outcome(Supplier<A> reading) {
        try {
            A answer = reading.get();
            return () -> answer;
        } catch (Cancelled cancelled) {
            throw cancelled;
        } catch (RuntimeException failure) {
            return () -> {
                throw failure;
            };
        }
    }
}
