package wigeon.engine.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.plan.guard.SafeSelect;
import wigeon.engine.query.Queries;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.dataset.Sources;

/** Asks DuckDB and the disk what planning needs to know, and remembers the latest answers. */
final class LookupCache {
    private final Database database;
    private final Sources sources;
    private final Recent<SourceSpec, Dataset> opened = new Recent<>(20);
    private final Recent<Relation, List<Row>> read = new Recent<>(50);
    private final Recent<List<Object>, SafeSelect> vetted = new Recent<>(50);

    LookupCache(Database database, Sources sources) {
        this.database = database;
        this.sources = sources;
    }

    SafeSelect vet(String select, Schema previous, Job job) {
        List<Object> question = List.of(select, previous);
        return vetted.get(question)
                .orElseGet(() -> vetted.put(question, SafeSelect.of(select, previous, database, job.quiet())));
    }

    /** The data, if it has been opened and has not changed since. */
    Optional<Dataset> opened(SourceSpec source, Job job) {
        return opened.get(source).filter(known -> !known.changed(job));
    }

    Dataset open(SourceSpec source, Job job) {
        return opened(source, job).orElseGet(() -> opened.put(source, sources.openChecked(source, job)));
    }

    Optional<List<Row>> known(Relation relation) {
        return read.get(relation);
    }

    List<Row> rows(Relation relation, Job job) {
        return read.put(relation, Queries.rows(database, relation, job));
    }

    /** No lock is held while an answer is worked out, so a slow one holds up nobody else. */
    private static final class Recent<K, V> {
        private final Map<K, V> answers = new LinkedHashMap<>(16, 0.75f, true);
        private final int capacity;

        Recent(int capacity) {
            this.capacity = capacity;
        }

        synchronized Optional<V> get(K question) {
            return Optional.ofNullable(answers.get(question));
        }

        synchronized V put(K question, V answer) {
            answers.put(question, answer);
            if (answers.size() > capacity) {
                answers.remove(answers.keySet().iterator().next());
            }
            return answer;
        }
    }
}
