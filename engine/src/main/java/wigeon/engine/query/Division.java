package wigeon.engine.query;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import wigeon.engine.expression.Literal;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.relation.SortNode;
import wigeon.engine.relation.StepNode;
import wigeon.engine.render.sql.server.ServerSql;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;

/** Finds each largest part of a relation that a server can run exactly, and has something else put in its place. */
final class Division {

    static final String NO_STEP = "This needs the rows on this computer.";

    private final ColumnUse uses;
    private final Replacement replacement;
    private final IdentityHashMap<Relation, Relation> done = new IdentityHashMap<>();

    interface Replacement {
        /** {@code runs} gives those columns of {@code part} that are used; {@code purpose} says what needs them here. */
        Relation of(Relation part, ServerSql.Runs runs, String purpose);
    }

    private Division(Relation whole, Replacement replacement) {
        uses = new ColumnUse(whole);
        this.replacement = replacement;
    }

    static Relation of(Relation whole, Replacement replacement) {
        return ServerWork.isIn(whole) ? new Division(whole, replacement).all(whole, NO_STEP) : whole;
    }

    /** Unsorted rows are asked for in the order of a copy, where the server knows it. */
    static Optional<ServerSql.Runs> request(Relation relation) {
        return ServerSql.of(relation, hasOrder(relation)).runs();
    }

    private static boolean hasOrder(Relation relation) {
        return relation.ordering().sorted()
                || ServerSql.tables(relation)
                        .noneMatch(table -> table.description().position().isEmpty());
    }

    private Relation all(Relation relation, String purpose) {
        Relation local = ServerWork.isIn(relation) ? done.get(relation) : relation;
        if (local == null) {
            local = request(relation)
                    .map(runs -> replacement.of(relation, narrowed(relation, runs), purpose))
                    .orElseGet(() -> divided(relation, purpose));
            done.put(relation, local);
        }
        return local;
    }

    /**
     * Rows without an order would come in another with each choice of columns, and a table and its chart would disagree.
     * So where their order counts, one copy of every column serves all.
     */
    private ServerSql.Runs narrowed(Relation part, ServerSql.Runs whole) {
        ColumnUse.Use use = uses.of(part);
        List<Column> columns = part.schema().columns();
        List<Column> used = columns.stream().filter(use::has).toList();
        if (used.size() == columns.size() || (use.inOrder() && !hasOrder(part))) {
            return whole;
        }
        List<Output> outputs = used.isEmpty()
                ? List.of(new Output(part.schema().unusedName("one"), Literal.of(1)))
                : Output.all(new Schema(used));
        return ServerSql.of(new ProjectNode(part, outputs), hasOrder(part))
                .runs()
                .map(fewer -> fewer.asking(fewer.request().ofRows(whole.request())))
                .orElse(whole);
    }

    private Relation divided(Relation relation, String outerPurpose) {
        String purpose = relation instanceof StepNode step
                ? "Step " + step.number() + " runs on this computer"
                        + ServerSql.obstacle(step)
                                .map(why -> ", because " + why)
                                .orElse("") + "."
                : outerPurpose;
        if (relation instanceof ScanNode) {
            throw new Problem("The server cannot send this table, because "
                    + ServerSql.obstacle(relation).orElseThrow() + ". Hide some columns.");
        }
        // A summary that only this computer can sort is still worked out there.
        if (relation instanceof AggregateNode summary && ServerSql.of(summary, false) instanceof ServerSql.Runs runs) {
            return new SortNode(
                    replacement.of(summary, runs, purpose), summary.ordering().keys());
        }
        // The first rows of a copy can be had without the rest.
        if (relation instanceof LimitNode limit && limit.groups().isEmpty()) {
            Optional<ServerSql.Runs> first = request(limit.input()).map(runs -> runs.first(limit.count()));
            if (first.isPresent()) {
                return limit.withInput(replacement.of(limit.input(), first.get(), purpose));
            }
        }
        return relation.withInputs(
                relation.inputs().stream().map(input -> all(input, purpose)).toList());
    }
}
