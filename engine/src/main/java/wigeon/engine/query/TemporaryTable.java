package wigeon.engine.query;

import java.util.UUID;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.relation.Ordering;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.StoredNode;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;

/** The rows of a relation, worked out once for several questions and kept until this is closed. */
public final class TemporaryTable implements AutoCloseable {
    private final Database database;
    private final String name = Sql.name("temporary " + UUID.randomUUID());
    private final Relation rows;

    private TemporaryTable(Database database, Query query, Ordering ordering, Job job) {
        this.database = database;
        // With no order of its own, the copy gives its rows in the order that they were stored.
        rows = new StoredNode(Query.of("copied", "The result", "FROM " + name, query.schema()), ordering);
        try {
            database.run(job, "CREATE TABLE " + name + " AS " + query.sql());
        } catch (RuntimeException stopped) {
            close();
            throw stopped;
        }
    }

    public static TemporaryTable inOrder(Database database, Relation relation, Job job) {
        return new TemporaryTable(
                database, SqlRenderer.render(ServerWork.fetched(relation, job)), relation.ordering(), job);
    }

    public static TemporaryTable inAnyOrder(Database database, Relation relation, Job job) {
        return new TemporaryTable(
                database, SqlRenderer.renderUnordered(ServerWork.fetched(relation, job)), Ordering.AS_READ, job);
    }

    public Relation rows() {
        return rows;
    }

    @Override
    public void close() {
        database.run(new Job(), "DROP TABLE IF EXISTS " + name);
    }
}
