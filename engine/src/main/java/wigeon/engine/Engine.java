package wigeon.engine;

import java.nio.file.Path;
import wigeon.engine.convert.Converter;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Limits;
import wigeon.engine.fastcopy.FastCopies;
import wigeon.engine.plan.Planner;
import wigeon.engine.result.Results;
import wigeon.engine.source.dataset.Sources;

/** The services that the window and the command line share, all on one DuckDB instance. */
public record Engine(
        Database database,
        Sources sources,
        Planner planner,
        Results results,
        Converter converter,
        FastCopies fastCopies)
        implements AutoCloseable {

    /** Starts DuckDB. {@code cache} is a private folder for what is worth keeping between runs. */
    public static Engine start(Limits limits, Path cache) {
        Database database = Database.start(limits);
        Sources sources = new Sources(database, cache, Formats.readers(database));
        Planner planner = new Planner(database, sources);
        Converter converter = new Converter(database, sources, planner, Outputs.all(database));
        return new Engine(database, sources, planner, new Results(database), converter, new FastCopies(sources));
    }

    @Override
    public void close() {
        database.close();
    }
}
