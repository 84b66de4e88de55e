package wigeon.engine.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import wigeon.engine.problem.Problem;
import wigeon.engine.query.ServerWork;
import wigeon.engine.relation.Relation;
import wigeon.engine.remote.server.Server;
import wigeon.engine.render.script.Script;
import wigeon.engine.render.sql.server.ServerSql;
import wigeon.engine.sql.Sql;

/** The queries that servers are sent for all of a table's rows. */
final class ServerScript {

    private ServerScript() {}

    static Script of(Relation rows) {
        List<ServerSql.Runs> queries = ServerWork.queries(rows);
        if (queries.isEmpty()) {
            throw new Problem("These steps read no table on a server.");
        }
        Map<String, Integer> steps = SqlScript.stepsByComment(rows);
        List<Script.Line> lines = new ArrayList<>();
        for (ServerSql.Runs runs : queries) {
            Server server = runs.link().server();
            lines.addAll(Script.Line.of(
                    Sql.comment("For " + server.kind().label() + " on " + server.place()
                            + ", in a session whose time zone is UTC."),
                    0));
            lines.add(new Script.Line("WITH", 0));
            lines.addAll(SqlScript.lines(runs.query(), steps));
            lines.addAll(Script.Line.of(
                    runs.request().select().substring(runs.query().with().length()) + ";\n", 0));
        }
        lines.add(new Script.Line(
                Sql.comment(
                        ServerWork.isAllOf(rows)
                                ? "That gives the final result."
                                : "The rest of the work is done on this computer."),
                0));
        return new Script(lines, List.of());
    }
}
