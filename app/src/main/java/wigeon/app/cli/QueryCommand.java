package wigeon.app.cli;

import java.util.List;
import picocli.CommandLine;
import wigeon.engine.Engine;
import wigeon.engine.duckdb.QueryFailed;
import wigeon.engine.duckdb.Session;
import wigeon.engine.duckdb.SyntaxTrees;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.render.sql.WideComparisons;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Query;
import wigeon.engine.words.Words;

@CommandLine.Command(
        name = "query",
        description = "Runs SQL on the table “data”, read as the window reads it, and prints CSV.")
final class QueryCommand extends EngineCommand {
    private static final int COLUMNS_SHOWN = 30;

    @CommandLine.Parameters(index = "0", paramLabel = "PATH", description = "The data, or a project for its result.")
    private String location = "";

    @CommandLine.Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "SQL",
            description = "One SELECT (default: all rows).")
    private String sql = "SELECT * FROM data";

    @Override
    void run(Engine engine, Terminal terminal) {
        Plan plan = checkedPlan(project(location, engine, terminal), engine, terminal);
        Query data = rows(plan, engine, terminal);
        String select = WideComparisons.steered(
                sql.replaceFirst("[;\\s]+$", ""), new SyntaxTrees(engine.database(), new Job()));
        print(plan, engine, session -> {
            session.execute("CREATE TEMP VIEW data AS " + data.sql());
            return terminal.rows(session, select, names(session, select, data.schema()));
        });
    }

    private static List<String> names(Session session, String select, Schema data) {
        try {
            return session.describe(select).names();
        } catch (QueryFailed failure) {
            if (failure.getMessage().startsWith("Referenced column")) {
                throw new Problem(
                        failure.getMessage().replaceFirst("!$", ".") + " The table “data” has "
                                + Words.few(
                                        data.names().stream().map(Words::quoted).toList(), COLUMNS_SHOWN) + ".",
                        failure);
            }
            throw failure.reason().contains("Parser Error")
                            || failure.getMessage().startsWith("Table with name")
                    ? new Problem("The SQL must be one SELECT over the table “data”: " + failure.getMessage(), failure)
                    : failure;
        }
    }
}
