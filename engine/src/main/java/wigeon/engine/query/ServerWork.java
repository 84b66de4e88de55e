package wigeon.engine.query;

import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.OptionalLong;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.relation.SortNode;
import wigeon.engine.relation.StepNode;
import wigeon.engine.relation.StoredNode;
import wigeon.engine.relation.TableNode;
import wigeon.engine.remote.server.FetchNeeded;
import wigeon.engine.remote.server.FetchedRows;
import wigeon.engine.remote.server.ServerLink;
import wigeon.engine.render.sql.server.ServerSql;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.copy.FastCopyFile;
import wigeon.engine.sql.Query;
import wigeon.engine.words.Words;

/**
 * Divides a relation between servers and this computer. Each largest part that a server can run exactly is run there,
 * and its rows take its place. A relation that reads no server is left as it is.
 */
public final class ServerWork {
    private static final String NO_STEP = "This needs the rows on this computer.";

    private ServerWork() {}

    public static boolean isIn(Relation relation) {
        return ServerSql.tables(relation).findAny().isPresent();
    }

    /** Whether a server does all of it. */
    public static boolean isAllOf(Relation relation) {
        return isIn(relation) && request(relation, true).isPresent();
    }

    /** The same rows, in a relation that DuckDB can run. It throws {@link FetchNeeded} rather than fetch many unasked. */
    public static Relation fetched(Relation relation, Job job) {
        return new Fetching(job).all(relation, NO_STEP);
    }

    /** Whether {@link #firstFetched} can do without the rest of the rows. */
    public static boolean givesFirstRows(Relation relation) {
        return rowForRowFrom(relation).isPresent();
    }

    /** Like {@link #fetched}, for a reader of no more than {@code rows}: the first, or any if no step has sorted them. */
    public static Relation firstFetched(Relation relation, long rows, Job job) {
        Optional<Relation> start = rowForRowFrom(relation)
                .filter(part -> !request(part, true).orElseThrow().isAgreed());
        if (start.isEmpty()) {
            return fetched(relation, job);
        }
        ServerSql.Runs runs = request(start.get(), false).orElseThrow();
        Relation some = stored(start.get(), runs.link().fetch(runs.request().first(rows), NO_STEP, job));
        return relation.replace(part -> Optional.of(some).filter(same -> part.equals(start.get())));
    }

    /**
     * Before reading on from the {@code seen} rows of {@link #firstFetched}. Unsorted rows may come in another order the
     * second time, so the user is asked however few they are, and they are then shown afresh.
     */
    public static void requireRest(Relation relation, long seen, OptionalLong counted, Job job) {
        String purpose = "Only the first " + Words.number(seen) + " rows are here.";
        rowForRowFrom(relation)
                .filter(part -> !part.ordering().sorted())
                .flatMap(part -> request(part, true))
                .ifPresent(runs -> runs.link().requireAgreement(runs.request(), purpose, seen, counted, job));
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
        return isIn(after) && (bringsIn || isAllOf(before)) && !isAllOf(after) ? reason(after) : Optional.empty();
    }

    /** Unsorted rows are asked for in the order of a copy where the server knows it, but only if all are wanted. */
    private static Optional<ServerSql.Runs> request(Relation relation, boolean all) {
        boolean ordered = relation.ordering().sorted()
                || (all
                        && ServerSql.tables(relation)
                                .noneMatch(
                                        table -> table.description().position().isEmpty()));
        return ServerSql.of(relation, ordered) instanceof ServerSql.Runs runs ? Optional.of(runs) : Optional.empty();
    }

    private static Optional<String> reason(Relation relation) {
        return ServerSql.of(relation, true) instanceof ServerSql.Cannot cannot
                ? Optional.of(cannot.reason())
                : Optional.empty();
    }

    private static Relation stored(Relation relation, FetchedRows rows) {
        Schema schema = relation.schema();
        return new StoredNode(
                Query.of("fetched", "Rows from the server", FastCopyFile.select(rows.file(), schema), schema),
                relation.ordering());
    }

    private static final class Fetching {
        private final Job job;
        private final IdentityHashMap<Relation, Relation> done = new IdentityHashMap<>();

        Fetching(Job job) {
            this.job = job;
        }

        Relation all(Relation relation, String purpose) {
            Relation local = isIn(relation) ? done.get(relation) : relation;
            if (local == null) {
                local = request(relation, true)
                        .map(runs -> fetch(relation, runs, runs.request(), purpose))
                        .orElseGet(() -> divided(relation, purpose));
                done.put(relation, local);
            }
            return local;
        }

        private Relation fetch(Relation relation, ServerSql.Runs runs, ServerLink.Request request, String purpose) {
            return stored(relation, runs.link().fetch(request, purpose, job));
        }

        private Relation divided(Relation relation, String outerPurpose) {
            String purpose = relation instanceof StepNode step
                    ? "Step " + step.number() + " runs on this computer"
                            + reason(step).map(why -> ", because " + why).orElse("") + "."
                    : outerPurpose;
            if (relation instanceof ScanNode) {
                throw new Problem("The server cannot send this table, because "
                        + reason(relation).orElseThrow() + ". Hide some columns.");
            }
            // A summary that only this computer can sort is still worked out there.
            if (relation instanceof AggregateNode summary
                    && ServerSql.of(summary, false) instanceof ServerSql.Runs runs) {
                return new SortNode(
                        fetch(summary, runs, runs.request(), purpose),
                        summary.ordering().keys());
            }
            // The first rows of a copy can be had without the rest.
            if (relation instanceof LimitNode limit && limit.groups().isEmpty()) {
                Optional<ServerSql.Runs> input = request(limit.input(), true);
                if (input.isPresent()) {
                    return limit.withInput(fetch(
                            limit.input(), input.get(), input.get().request().first(limit.count()), purpose));
                }
            }
            return relation.withInputs(
                    relation.inputs().stream().map(input -> all(input, purpose)).toList());
        }
    }
}
