package wigeon.engine.format.arrow;

import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.duckdb.Database;
import wigeon.engine.format.Compression;
import wigeon.engine.format.OutputFile;
import wigeon.engine.format.OutputFormat;
import wigeon.engine.format.metadata.CoordinateSystems;
import wigeon.engine.format.parquet.ParquetOutput;
import wigeon.engine.job.Job;
import wigeon.engine.sql.Query;

/** Writes Feather files. The classes that use the Arrow library load only once one is written. */
public record FeatherOutput(Database database) implements OutputFormat {
    @Override
    public String name() {
        return ArrowFormat.NAME;
    }

    @Override
    public List<String> extensions() {
        return List.of("feather", "arrow");
    }

    @Override
    public String hint() {
        return "Feather keeps column types and loads quickly in R (arrow::read_feather) and Python. Parquet is smaller and quicker to query.";
    }

    @Override
    public boolean splits() {
        return true;
    }

    @Override
    public boolean writesPlainNumbers() {
        return true;
    }

    @Override
    public List<Compression> compressions() {
        return List.of(Compression.ZSTD, Compression.NONE);
    }

    @Override
    public long write(Query rows, OutputFile file, Job job) {
        CoordinateSystems.requireDefined(rows.schema().columns(), name());
        // DuckDB reports no progress on a query that it hands over as Arrow, so the slow part is done beforehand.
        Path computed = database.scratch().resolve("feather-" + UUID.randomUUID());
        String stage = job.progress().stage();
        try {
            long count = new ParquetOutput(database)
                    .write(
                            rows,
                            new OutputFile(computed, "parquet", Compression.SNAPPY, file.table(), file.plainNumbers()),
                            job.stage(stage, 0, 0.6));
            FeatherWriter.write(database, computed, rows.schema().columns(), count, file, job.stage(stage, 0.6, 1));
            return count;
        } finally {
            FileTrees.deleteQuietly(computed);
        }
    }

    @Override
    public long count(OutputFile file, Job job) {
        return FeatherWriter.count(file.path());
    }
}
