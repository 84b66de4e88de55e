package wigeon.engine.result;

import java.util.List;
import java.util.OptionalLong;
import wigeon.engine.duckdb.Cost;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.sql.Query;

/** The rows after some step. */
public record Result(Database database, Query query, List<Row> firstRows, OptionalLong knownRows, Cost cost) {

    /** Counts the rows, which can mean reading all the data if {@link #knownRows} is empty. */
    public long count(Job job) {
        try (Session session = database.session(job)) {
            return session.count(query.unorderedSql());
        }
    }
}
