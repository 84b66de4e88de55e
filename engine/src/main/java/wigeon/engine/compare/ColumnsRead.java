package wigeon.engine.compare;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import wigeon.engine.duckdb.Session;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Problem;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.source.column.SourceColumn;
import wigeon.engine.source.dataset.Dataset;

/** Counts the columns that a query takes from its data, by asking DuckDB for its plan. */
final class ColumnsRead {
    private static final Pattern ABOUT_THE_FILE = Pattern.compile("|filename|file_(path|index|row_number).*");

    private ColumnsRead() {}

    static int of(Session session, Plan plan) {
        Dataset data = plan.dataset();
        if (!data.isParquet()) {
            // Every byte of a row of text has to be read to find where the next row starts.
            return data.schema().size();
        }
        Set<String> named = new HashSet<>();
        StringBuilder filters = new StringBuilder();
        for (JsonNode scan :
                explain(session, SqlRenderer.render(plan.finished()).sql()).findValues("extra_info")) {
            if (scan.path("Function").asText().toLowerCase(Locale.ROOT).contains("parquet")) {
                lines(scan.path("Projections")).forEach(named::add);
                Stream.of("Filters", "File Filters")
                        .flatMap(kind -> lines(scan.path(kind)))
                        .forEach(line -> filters.append(line).append(' '));
            }
        }
        String outsideText = filters.toString().replaceAll("'[^']*'", " ");
        data.schema().names().stream()
                .filter(name -> Pattern.compile("(?<!\\w)" + Pattern.quote(name) + "(?![\\w(])")
                        .matcher(outsideText)
                        .find())
                .forEach(named::add);
        named.removeIf(name -> data.schema().find(name).isEmpty()
                && ABOUT_THE_FILE.matcher(name).matches());
        data.columns().stream()
                .filter(column -> column.origin() instanceof SourceColumn.Origin.InFolderNames)
                .forEach(column -> named.remove(column.original()));
        return Math.min(named.size(), data.schema().size());
    }

    private static Stream<String> lines(JsonNode oneOrMany) {
        return oneOrMany.isArray()
                ? StreamSupport.stream(oneOrMany.spliterator(), false).map(JsonNode::asText)
                : Stream.of(oneOrMany.asText());
    }

    private static JsonNode explain(Session session, String select) {
        try (Statement statement = session.connection().createStatement();
                ResultSet result = statement.executeQuery("EXPLAIN (FORMAT json) " + select)) {
            result.next();
            return new ObjectMapper().readTree(result.getString(2));
        } catch (SQLException | JsonProcessingException failure) {
            throw new Problem("Wigeon could not find out which columns the steps read.", failure);
        }
    }
}
