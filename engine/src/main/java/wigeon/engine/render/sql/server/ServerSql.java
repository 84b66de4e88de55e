package wigeon.engine.render.sql.server;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.GroupingSetsNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.remote.server.RemoteTable;
import wigeon.engine.remote.server.Request;
import wigeon.engine.remote.server.ServerLink;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.sql.Query;

/** Writes a relation for the server that holds all its data, or says why that server cannot run it. */
public sealed interface ServerSql {

    /** @param query has the WITH clause that the request begins with */
    record Runs(ServerLink link, Query query, Request request) implements ServerSql {
        public Runs first(long rows) {
            return asking(request.first(rows));
        }

        public Runs asking(Request other) {
            return new Runs(link, query, other);
        }

        public boolean isAgreed() {
            return link.isAgreed(request);
        }
    }

    /** @param reason completes "because …" */
    record Cannot(String reason) implements ServerSql {}

    default Optional<Runs> runs() {
        return this instanceof Runs runs ? Optional.of(runs) : Optional.empty();
    }

    /** Why no server can give a relation's rows in order; it completes "because …". */
    static Optional<String> obstacle(Relation relation) {
        return of(relation, true) instanceof Cannot cannot ? Optional.of(cannot.reason()) : Optional.empty();
    }

    /** The tables on servers that a relation reads. */
    static Stream<RemoteTable> tables(Relation relation) {
        return parts(relation)
                .flatMap(part -> part instanceof ScanNode scan ? scan.dataset().remote().stream() : Stream.empty());
    }

    /**
     * For a relation that reads some {@link #tables}.
     *
     * @param ordered whether to put the rows in order. Those that no step has sorted are then in the order in which the
     *     server stores them, or failing that of all their values, so that each query gives them alike.
     */
    static ServerSql of(Relation relation, boolean ordered) {
        List<RemoteTable> tables = tables(relation).toList();
        ServerLink link = tables.get(0).link();
        if (tables.stream().anyMatch(table -> table.link() != link)) {
            return new Cannot("it brings together two databases");
        }
        ServerDialect dialect = switch (link.server().kind()) {
            case POSTGRESQL -> new PostgresDialect(tables.get(0).description().knowsUnicode());
            case TRINO -> new TrinoDialect(tables.stream().anyMatch(RemoteTable::hasShownNaN));
        };
        try {
            Query query = SqlRenderer.write(relation, ordered, dialect);
            String select = query.with() + "SELECT "
                    + query.schema().columns().stream().map(dialect::sent).collect(Collectors.joining(", "))
                    + "\nFROM " + query.name() + (ordered ? query.orderBy() : "");
            if (select.length() > ServerDialect.LONGEST_SQL) {
                return new Cannot("its SQL would be too long for " + dialect.name());
            }
            boolean summarises =
                    parts(relation).anyMatch(part -> part instanceof AggregateNode || part instanceof GroupingSetsNode);
            return new Runs(
                    link,
                    query,
                    new Request(select, query.schema(), relation.bounds().most(), !summarises));
        } catch (Unsupported unsupported) {
            return new Cannot(unsupported.getMessage());
        }
    }

    /** A table that is used in many places is walked once. */
    private static Stream<Relation> parts(Relation relation) {
        Set<Relation> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Relation> parts = new ArrayList<>(List.of(relation));
        for (int index = 0; index < parts.size(); index++) {
            parts.get(index).inputs().stream().filter(seen::add).forEach(parts::add);
        }
        return parts.stream();
    }
}
