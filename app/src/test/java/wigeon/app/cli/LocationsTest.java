package wigeon.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.disk.AddressText;
import wigeon.engine.remote.download.TestS3;
import wigeon.engine.remote.server.Server;
import wigeon.engine.remote.server.TestPostgres;

class LocationsTest {
    @Test
    void aPostgresTableConvertsIntoPartitionsWithThePasswordFromPgpass(@TempDir Path folder) throws Exception {
        Server server = TestPostgres.database(
                "CREATE TABLE other (); CREATE TABLE sales AS SELECT n, 2020 + n % 2 AS year, n * 0.10 AS price FROM generate_series(1, 100) n");
        Path out = folder.resolve("out");
        Object[] command = {"convert", TestPostgres.address(server), "--table", "sales", out, "--partition-by", "year"};
        assertThat(Cli.run(command).err()).contains("needs a password", "pgpass");
        assertThat(folder).isEmptyDirectory();

        TestPostgres.rememberPassword();
        Cli.run(command).lines();
        assertThat(folder.toFile().list()).containsExactly("out");
        assertThat(Cli.run("query", out, "SELECT year, sum(price) AS total FROM data GROUP BY 1 ORDER BY 1")
                        .lines())
                .containsExactly("year,total", "2020,255.0", "2021,250.0");
    }

    @Test
    void aWrongPasswordInAnAddressIsNeverRepeated() throws Exception {
        String address = TestPostgres.address(TestPostgres.database("")).replace("@", ":hush@");
        Cli failed = Cli.run("schema", address);
        assertThat(failed.code()).isOne();
        assertThat(failed.err()).contains("did not accept the password").doesNotContain("hush");
        assertThat(AddressText.shown(address + "?password=hush"))
                .startsWith("postgresql://analyst@127.0.0.1:")
                .doesNotContain("hush");
    }

    @Test
    void oneYearOfABucketIsDownloadedOnlyOnce() {
        TestS3 bucket = new TestS3()
                .put("trips/year=2019/month=1/a.csv", "n\n1\n")
                .put("trips/year=2020/month=1/a.csv", "n\n2\n");
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        PrintStream printer = new PrintStream(said, true, StandardCharsets.UTF_8);
        Locations locations = new Locations(
                TestEngine.engine(),
                new Terminal(printer, printer, false),
                Map.of("AWS_ENDPOINT_URL", TestS3.ENDPOINT));

        Path data = locations.find(bucket.location("trips/year=2019"), null).path();
        assertThat(locations.find(bucket.location("trips/year=2019/"), null).path())
                .isEqualTo(data);

        assertThat(Cli.run("query", data).lines()).containsExactly("n,year,month", "1,2019,1");
        assertThat(said.toString(StandardCharsets.UTF_8))
                .containsSubsequence("Downloading 1 file (4 bytes)", "Nothing to download");
    }
}
