package wigeon.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.remote.Relay;
import wigeon.engine.remote.server.Server;
import wigeon.engine.remote.server.TestPostgres;
import wigeon.engine.remote.server.TestTrino;
import wigeon.engine.source.SourceSpec;

class OnServersTest {
    private static final Path FARES = TestEngine.sample("examples/taxi-fares.wigeon");
    private static final String TRIPS =
            "SELECT CAST(n % 9 AS integer) AS passenger_count, CAST(n AS decimal(10, 2)) AS total_amount"
                    + " FROM generate_series(0, 17) AS given (n)";
    private static final List<String> ANSWER = List.of(
            "passenger_count,trips,mean_total",
            "0,2,4.5",
            "1,2,5.5",
            "2,2,6.5",
            "3,2,7.5",
            "4,2,8.5",
            "5,2,9.5",
            "6,2,10.5");

    @TempDir
    Path folder;

    @Test
    void aTypedAddressRunsTheStepsOnPostgres() throws Exception {
        String address = TestPostgres.address(TestPostgres.database("CREATE TABLE trips AS " + TRIPS));
        TestPostgres.rememberPassword();
        Path out = TestEngine.write(folder.resolve("out.csv"), "earlier");

        assertThat(Cli.run("run", FARES, "--source", address, "--table", "trips")
                        .lines())
                .isEqualTo(ANSWER);
        Cli.run("run", FARES, "--source", address, "--out", out, "--replace").lines();
        assertThat(Files.readAllLines(out)).isEqualTo(ANSWER);
    }

    @Test
    void aTypedAddressRunsTheStepsOnTrinoOrCopiesItsTable() {
        String table = TestTrino.table("passenger_count integer, total_amount decimal(10, 2)", TRIPS);
        String address = TestTrino.address(TestTrino.server().port());
        Path copy = folder.resolve("trips.parquet");

        assertThat(Cli.run("run", FARES, "--source", address, "--table", table).lines())
                .isEqualTo(ANSWER);
        Cli.run("convert", address, "--table", table, copy).lines();
        assertThat(Cli.run("run", FARES, "--source", copy).lines()).isEqualTo(ANSWER);
    }

    @Test
    void aReportOfATableOnTrinoIsThatOfTheSameRowsInAFile() throws Exception {
        String table = TestTrino.table("passenger_count integer, total_amount decimal(10, 2)", TRIPS);
        TestEngine.parquet(folder.resolve("trips.parquet"), TRIPS);
        Path project = TestEngine.write(folder.resolve("trips.wigeon"), """
                {"wigeon": 2, "tables": [{"name": "Trips", "start": {"paths": ["trips.parquet"]},
                  "steps": [{"step": "sort", "by": [{"column": "total_amount", "descending": true}]}]}],
                 "report": [{"card": "table", "table": "Trips"},
                  {"card": "chart", "table": "Trips", "chart": {"kind": "bar", "x": "passenger_count", "y": "total_amount"}},
                  {"card": "pivot", "table": "Trips", "pivot": {"rows": [{"column": "passenger_count"}],
                    "values": [{"statistic": "sum", "column": "total_amount"}]}}]}""");
        Path here = folder.resolve("here.html");
        Path there = folder.resolve("there.html");

        Cli.run("report", project, here).lines();
        Cli.run(
                        "report",
                        project,
                        there,
                        "--source",
                        TestTrino.address(TestTrino.server().port()),
                        "--table",
                        table)
                .lines();

        assertThat(Files.readString(there).replace(table, "trips.parquet (18 rows)"))
                .contains("153.00", "<img")
                .isEqualTo(Files.readString(here));
    }

    @Test
    void aStoredAddressIsReachedOnlyWithConnect() throws Exception {
        Server real = TestPostgres.database("CREATE TABLE trips AS " + TRIPS);
        Path file = folder.resolve("fares.wigeon");
        try (Relay relay = new Relay(real.port())) {
            Server watched =
                    new Server(real.kind(), real.host(), relay.port(), real.database(), real.user(), real.sslMode());
            ProjectFile.save(ProjectFile.load(FARES).withSource(SourceSpec.on(watched, "public.trips")), file);

            Cli refused = Cli.run("run", file);
            assertThat(refused.code()).isOne();
            assertThat(refused.err()).contains(watched.place(), "--connect");
            assertThat(Cli.run("run", file, "--source", TestEngine.parquet(folder.resolve("local.parquet"), TRIPS))
                            .lines())
                    .isEqualTo(ANSWER);
            assertThat(relay.relayed()).isZero();
        }

        ProjectFile.save(ProjectFile.load(FARES).withSource(SourceSpec.on(real, "public.trips")), file);
        TestPostgres.rememberPassword();
        assertThat(Cli.run("run", file, "--connect").lines()).isEqualTo(ANSWER);
        assertThat(Files.readString(file)).contains("\"host\": \"127.0.0.1\"").doesNotContain("paths", "s3cr");
    }
}
