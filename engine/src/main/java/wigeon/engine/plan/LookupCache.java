package wigeon.engine.plan;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.plan.guard.SafeSelect;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.Sources;

/** Asks DuckDB and the disk what planning needs to know, and remembers the latest answers. */
final class LookupCache {
    private final Database database;
    private final Sources sources;
    private final Recent<String, Schema> described = new Recent<>(500);
    private final Recent<SourceSpec, Dataset> opened = new Recent<>(20);
    private final Recent<List<Object>, List<Row>> read = new Recent<>(50);

    private final Recent<List<Object>, SafeSelect> vetted = new Recent<>(50);

    LookupCache(Database database, Sources sources) {
        this.database = database;
        this.sources = sources;
    }

    Schema describe(String select, Job job) {
        return described.get(select, known -> true, () -> {
            try (Session session = database.session(job.quiet())) {
                return session.describe(select);
            }
        });
    }

    SafeSelect vet(String select, Schema previous, Job job) {
        return vetted.get(
                List.of(select, previous), known -> true, () -> SafeSelect.of(select, previous, database, job.quiet()));
    }

    Dataset open(SourceSpec source, Job job) {
        return opened.get(source, known -> !known.changed(job), () -> sources.openChecked(source, job));
    }

    List<Row> rows(String select, List<String> fingerprints, Job job) {
        return read.get(List.of(select, fingerprints), known -> true, () -> database.rows(job, select));
    }

    /** No lock is held while an answer is worked out, so a slow one holds up nobody else. */
    private static final class Recent<K, V> {
        private final Map<K, V> answers = new LinkedHashMap<>(16, 0.75f, true);
        private final int capacity;

        Recent(int capacity) {
            this.capacity = capacity;
        }

        V get(K question, Predicate<V> stillHolds, Supplier<V> work) {
            V known;
            synchronized (answers) {
                known = answers.get(question);
            }
            if (known != null && stillHolds.test(known)) {
                return known;
            }
            V answer = work.get();
            synchronized (answers) {
                answers.put(question, answer);
                if (answers.size() > capacity) {
                    answers.remove(answers.keySet().iterator().next());
                }
            }
            return answer;
        }
    }
}
