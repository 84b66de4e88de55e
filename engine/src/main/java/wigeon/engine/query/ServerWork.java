package wigeon.engine.query;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Supplier;
import wigeon.engine.job.Job;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.StepNode;
import wigeon.engine.relation.StoredNode;
import wigeon.engine.relation.TableNode;
import wigeon.engine.remote.server.FetchNeeded;
import wigeon.engine.remote.server.FetchedRows;
import wigeon.engine.remote.server.MetNaN;
import wigeon.engine.remote.server.RemoteTable;
import wigeon.engine.render.sql.server.ServerSql;
import wigeon.engine.sql.Query;
import wigeon.engine.words.Words;

/**
 * Divides a relation between servers and this computer. Each largest part that a server can run exactly is run there,
 * and its rows take its place. A relation that reads no server is left as it is.
 */
public final class ServerWork {

    private ServerWork() {}

    public static boolean isIn(Relation relation) {
        return ServerSql.tables(relation).findAny().isPresent();
    }

    /** Whether a server does all of it. */
    public static boolean isAllOf(Relation relation) {
        return isIn(relation) && Division.request(relation).isPresent();
    }

    /** The same rows, in a relation that DuckDB can run. It throws {@link FetchNeeded} rather than fetch many unasked. */
    public static Relation fetched(Relation relation, Job job) {
        return pastNaN(
                relation, () -> Division.of(relation, (part, runs, purpose) -> stored(part, runs, purpose, job)));
    }

    /** What {@link #fetched} asks of servers. Nothing is sent. */
    public static List<ServerSql.Runs> queries(Relation relation) {
        Set<ServerSql.Runs> queries = new LinkedHashSet<>();
        Division.of(relation, (part, runs, purpose) -> {
            queries.add(runs);
            return part;
        });
        return List.copyOf(queries);
    }

    /** Whether {@link #firstFetched} can do without the rest of the rows. */
    public static boolean givesFirstRows(Relation relation) {
        return rowForRowFrom(relation).isPresent();
    }

    /** Like {@link #fetched}, for a reader of no more than {@code rows}: the first, or any if no step has sorted them. */
    public static Relation firstFetched(Relation relation, long rows, Job job) {
        Optional<Relation> start = rowForRowFrom(relation)
                .filter(part -> !Division.request(part).orElseThrow().isAgreed());
        if (start.isEmpty()) {
            return fetched(relation, job);
        }
        Relation some = pastNaN(relation, () -> {
            ServerSql.Runs runs = ServerSql.of(
                            start.get(), start.get().ordering().sorted())
                    .runs()
                    .orElseThrow();
            return stored(start.get(), runs.first(rows), Division.NO_STEP, job);
        });
        return relation.replace(part -> Optional.of(some).filter(same -> part.equals(start.get())));
    }

    /**
     * Before reading on from the {@code seen} rows of {@link #firstFetched}. Unsorted rows may come in another order the
     * second time, so the user is asked however few they are, and they are then shown afresh.
     */
    public static void requireRest(Relation relation, long seen, OptionalLong counted, Job job) {
        String purpose = "Only the first " + Words.number(seen) + " rows are here.";
        pastNaN(relation, () -> {
            rowForRowFrom(relation)
                    .filter(part -> !part.ordering().sorted())
                    .flatMap(Division::request)
                    .ifPresent(runs -> runs.link().requireAgreement(runs.request(), purpose, seen, counted, job));
            return relation;
        });
    }

    /** The part that a server runs, if all that follows makes each row from just one of its rows. */
    private static Optional<Relation> rowForRowFrom(Relation relation) {
        if (!isIn(relation) || isAllOf(relation)) {
            return Optional.of(relation).filter(ServerWork::isIn);
        }
        boolean rowForRow = relation instanceof StepNode
                || relation instanceof TableNode
                || (relation instanceof ProjectNode project
                        && project.windows().findAny().isEmpty());
        return rowForRow ? rowForRowFrom(relation.inputs().get(0)) : Optional.empty();
    }

    /** Why a step's work moves to this computer, if it does so at this very step; it completes "because …". */
    public static Optional<String> movesAt(Relation before, Relation after) {
        boolean bringsIn =
                ServerSql.tables(after).count() > ServerSql.tables(before).count();
        return isIn(after) && (bringsIn || isAllOf(before)) && !isAllOf(after)
                ? ServerSql.obstacle(after)
                : Optional.empty();
    }

    /** The work must write its SQL afresh each time. */
    private static Relation pastNaN(Relation relation, Supplier<Relation> work) {
        try {
            return work.get();
        } catch (MetNaN stopped) {
            ServerSql.tables(relation).forEach(RemoteTable::noteNaN);
            return work.get();
        }
    }

    private static Relation stored(Relation part, ServerSql.Runs runs, String purpose, Job job) {
        FetchedRows rows = runs.link().fetch(runs.request(), purpose, job);
        return new StoredNode(
                Query.of("fetched", "Rows from the server", rows.select(part.schema()), part.schema()),
                part.ordering());
    }
}
