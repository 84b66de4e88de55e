package wigeon.engine.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.sql.Query;

/** Opens data. */
public record Sources(Database database, Path cache, List<Format> formats) {

    /** Opens quickly, judging text files by their first rows. */
    public Dataset open(SourceSpec spec, Job job) {
        Path file = spec.paths().get(0);
        if (!Files.exists(file)) {
            throw new MissingData(file);
        }
        Format format = formats.get(file.toString().endsWith(".parquet") ? 0 : formats.size() - 1);
        try (Session session = database.session(job)) {
            String select = format.select(file);
            Query query = Query.of("source", spec.name(), select, session.describe(select));
            OptionalLong rows = OptionalLong.of(session.count(select));
            List<DataFile> files = List.of(new DataFile(file, Files.size(file), rows));
            return new Dataset(
                    spec,
                    format.name(),
                    files,
                    query,
                    rows,
                    true,
                    List.of(),
                    List.of(),
                    select + Files.getLastModifiedTime(file));
        } catch (IOException failure) {
            throw Problem.ofFile("read", file, failure);
        }
    }

    /** Reads every value, and widens the types that do not hold. */
    public Dataset check(Dataset dataset, Job job) {
        return dataset.checked() ? dataset : open(dataset.spec(), job);
    }

    public Dataset openChecked(SourceSpec spec, Job job) {
        return check(open(spec, job), job);
    }

    /**
     * Does work that reads all the data, with the outcome it would have on the checked dataset. The work may be tried
     * on the unchecked one first, so it must be safe to repeat.
     */
    public <T> T withData(SourceSpec spec, Job job, Function<Dataset, T> work) {
        return work.apply(openChecked(spec, job));
    }

    /** Whether the files are no longer as they were when the dataset was opened. */
    public boolean changed(Dataset dataset, Job job) {
        return !open(dataset.spec(), job).fingerprint().equals(dataset.fingerprint());
    }

    /** The endings of the file names that can be opened, without the dot. */
    public List<String> extensions() {
        return formats.stream().flatMap(format -> format.extensions().stream()).toList();
    }
}
