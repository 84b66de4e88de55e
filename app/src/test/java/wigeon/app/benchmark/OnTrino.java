package wigeon.app.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import wigeon.engine.Engine;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.remote.Relay;
import wigeon.engine.remote.server.Login;
import wigeon.engine.remote.server.ServerLink;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.sql.Sql;
import wigeon.engine.step.Step;
import wigeon.engine.words.Words;

/** A summary of 50 million rows on Trino, beside the same figures from SQL written by hand. */
final class OnTrino {
    private static final int RUNS = 7;
    private static final String BY_HAND = "SELECT passenger_count, count(*), avg(total_amount) FROM %s"
            + " WHERE passenger_count BETWEEN 0 AND 6 GROUP BY 1 ORDER BY 1";

    private OnTrino() {}

    static void measure(BenchmarkData data) throws Exception {
        String folder = System.getenv("WIGEON_TRINO");
        if (folder == null) {
            System.out.println("\nTrino was not measured: WIGEON_TRINO names no running server.");
            return;
        }
        long rows = data.scaled(50_000_000);
        int port = Integer.parseInt(Files.readString(Path.of(folder, "port")).strip());
        try (Relay relay = new Relay(port);
                Connection byHand =
                        DriverManager.getConnection("jdbc:trino://127.0.0.1:" + relay.port(), "analyst", null)) {
            String table = trips(data, Path.of(folder, "lake"), rows, byHand);
            Engine engine = data.engine();
            Login login = Login.parse("trino://analyst@127.0.0.1:" + relay.port() + "/hive?SSL=false", Map.of());
            ServerLink link = engine.sources().servers().agree(login);
            List<Step> steps =
                    BenchmarkData.example("taxi-fares", data.folder()).steps();
            List<Double> ours = new ArrayList<>();
            List<Double> theirs = new ArrayList<>();
            long sent = 0;
            // The first rounds only warm the server up.
            for (int run = -2; run < data.runs(RUNS); run++) {
                link.refresh();
                long before = relay.relayed();
                Dataset dataset = engine.sources().open(SourceSpec.on(login.server(), table), new Job());
                List<Row> answer = new ArrayList<>();
                double wigeon = Timings.seconds(() ->
                        answer.addAll(Questions.ask(engine, dataset, steps).firstRows()));
                sent = Math.max(sent, relay.relayed() - before);
                List<Row> expected = new ArrayList<>();
                double hand = Timings.seconds(() -> expected.addAll(rows(byHand, BY_HAND.formatted("hive." + table))));
                if (!figures(answer).equals(figures(expected))) {
                    throw new IllegalStateException("The answers differ");
                }
                if (run >= 0) {
                    ours.add(wigeon);
                    theirs.add(hand);
                }
            }
            Timings.table("On Trino", "Wigeon", "By hand", "Ratio", "Sent back");
            Timings.row(
                    "Count and mean by group of " + Words.roughCount(rows, "row"),
                    Timings.time(Timings.median(ours)),
                    Timings.time(Timings.median(theirs)),
                    Timings.ratio(Timings.median(ours) / Timings.median(theirs)),
                    Words.size(sent));
        }
    }

    private static String trips(BenchmarkData data, Path lake, long rows, Connection trino) throws Exception {
        String name = "benchmark.trips_" + rows;
        Path file = Files.createDirectories(lake.resolve(name)).resolve("rows.parquet");
        if (!Files.exists(file)) {
            data.engine()
                    .database()
                    .run(
                            new Job(),
                            "COPY (SELECT CAST(hash(range) % 9 AS BIGINT) AS passenger_count,"
                                    + " (hash(range, 1) % 10000) / 100 AS total_amount FROM range(" + rows + ")) TO "
                                    + Sql.pathToWrite(file));
        }
        try (Statement statement = trino.createStatement()) {
            statement.execute("CREATE SCHEMA IF NOT EXISTS hive.benchmark");
            statement.execute(
                    "CREATE TABLE IF NOT EXISTS hive." + name + " (passenger_count bigint, total_amount double)"
                            + " WITH (format = 'PARQUET', external_location = 'local:///" + name + "')");
        }
        return name;
    }

    private static List<Row> rows(Connection trino, String select) throws SQLException {
        List<Row> found = new ArrayList<>();
        try (Statement statement = trino.createStatement();
                ResultSet rows = statement.executeQuery(select)) {
            while (rows.next()) {
                found.add(Row.of(rows.getString(1), rows.getString(2), rows.getString(3)));
            }
        }
        return found;
    }

    /** A mean's last digits depend on the order of adding. */
    private static List<String> figures(List<Row> rows) {
        return rows.stream()
                .map(row -> row.text(0) + " " + row.text(1) + " " + (float) row.number(2))
                .toList();
    }
}
