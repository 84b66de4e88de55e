package wigeon.engine.result;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Session;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.job.Job;
import wigeon.engine.query.ServerWork;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.schema.Column;
import wigeon.engine.step.condition.AnyColumn;

/** Looks for a piece of text in every cell of a result, as the filter {@link AnyColumn} does. */
public final class TextSearch {
    /** DuckDB can be stopped only between the rows that it hands over, so every so many are, match or not. */
    private static final int HEARTBEAT_ROWS = 2048;

    /** A row that holds the text, counted from 0, and the first of its columns that does. */
    public record Match(long row, int column) {}

    private TextSearch() {}

    /** Hands over the matches in the order of the rows, as they are found. */
    public static void run(Relation rows, String text, Database database, Job job, Consumer<Match> found) {
        AnyColumn wanted = new AnyColumn(text);
        List<Column> columns = rows.schema().columns();
        Expression first = Case.of(
                columns.stream().map(wanted::test).toList(),
                Stream.concat(
                                IntStream.range(0, columns.size()).<Expression>mapToObj(Literal::of),
                                Stream.of(Literal.MISSING))
                        .toList());
        // The places must be those of the rows as the table shows them, so a server is not asked to search.
        ServerWork.requireRest(rows, Result.PAGE_ROWS, OptionalLong.empty(), job);
        String places = SqlRenderer.render(
                        new ProjectNode(ServerWork.fetched(rows, job), List.of(new Output("place", first))))
                .sql();
        String select = "SELECT * FROM (SELECT row_number() OVER () - 1 AS position, place FROM (\n" + places
                + "\n)) WHERE place IS NOT NULL OR position % " + HEARTBEAT_ROWS + " = 0";
        try (Session session = database.session(job)) {
            session.stream(select, row -> {
                job.stopIfCancelled();
                if (row.cell(1) != null) {
                    found.accept(new Match(row.whole(0), (int) row.whole(1)));
                }
            });
        }
    }
}
