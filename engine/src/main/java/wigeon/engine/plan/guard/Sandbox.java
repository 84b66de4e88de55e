package wigeon.engine.plan.guard;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.duckdb.DuckDBDriver;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;

/** A DuckDB of its own: empty, with no access to files, extensions or the network, and its settings locked. */
final class Sandbox {
    private Sandbox() {}

    static Schema describe(String select, Job job) {
        job.stopIfCancelled();
        Properties settings = new Properties();
        Stream.of("enable_external_access", "autoinstall_known_extensions", "autoload_known_extensions")
                .forEach(name -> settings.setProperty(name, "false"));
        settings.setProperty("threads", "1");
        settings.setProperty("memory_limit", "200MB");
        settings.setProperty("temp_directory", "");
        try (Connection connection = new DuckDBDriver().connect("jdbc:duckdb:", settings);
                Statement statement = connection.createStatement()) {
            statement.execute("SET lock_configuration = true");
            List<Column> columns = new ArrayList<>();
            try (ResultSet rows = statement.executeQuery("DESCRIBE " + select)) {
                while (rows.next()) {
                    columns.add(new Column(rows.getString(1), rows.getString(2)));
                }
            }
            return new Schema(columns);
        } catch (SQLException failure) {
            String reason = String.valueOf(failure.getMessage())
                    .replaceAll("(?s)\\s*LINE \\d+:.*", "")
                    .replaceFirst("(?s)^.*?(Binder|Catalog|Parser) Error: ", "");
            throw new Problem(reason.lines().limit(2).collect(Collectors.joining(" ")), failure);
        }
    }
}
