package wigeon.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wigeon.engine.TestEngine;
import wigeon.engine.remote.download.TestS3;
import wigeon.engine.remote.server.Server;
import wigeon.engine.remote.server.TestPostgres;

class OtherSourcesJourneyTest extends Journey {
    private void fill(String id, String text) {
        interact(() -> lookup(id).queryTextInputControl().setText(text));
    }

    @Test
    void aPostgresTableIsChosenCopiedAndOpened() throws Exception {
        Server server = TestPostgres.database(
                "CREATE TABLE a (); CREATE TABLE sales AS SELECT n, 'x' AS note FROM generate_series(1, 5) n");
        TestPostgres.rememberPassword();
        click("PostgreSQL…");
        fill("#server", TestPostgres.address(server));
        click("Connect");
        click("sales");
        dialogs.paths.add(folder);
        click("Choose…");
        click("Copy and open");
        assertThat(visibleText()).contains("5 rows × 2 columns", "Refresh from " + server.place() + "…");
        assertThat(folder.resolve("sales.parquet")).exists();
    }

    @Test
    void oneYearOfABucketIsTickedDownloadedAndRefreshed() {
        TestS3 bucket = new TestS3().put("trips/year=2019/a.csv", "n\n1\n").put("trips/year=2020/a.csv", "n\n2\n");
        click("Web or S3 address…");
        fill("#address", bucket.location("trips"));
        fill("#endpoint", TestS3.ENDPOINT);
        click("Show files");
        dialogs.paths.add(folder);
        click("Choose…");
        click("year=2019");
        assertThat(visibleText()).contains("1 file to download, 4 bytes.");
        click("Download and open");
        assertThat(visibleText()).contains("1 row × 2 columns");

        bucket.put("trips/year=2019/b.csv", "n\n3\n");
        dialogs.answers.add("Connect");
        click("Refresh from 127.0.0.1:" + TestS3.PORT + "…");
        assertThat(visibleText()).contains("2 rows × 2 columns");
    }

    @ParameterizedTest
    @CsvSource({"Feather (.feather), out.feather", "DuckDB (.duckdb), out.duckdb"})
    void aResultIsExportedForAColleague(String format, String name) {
        open(TestEngine.write(folder.resolve("codes.csv"), "code,n\n007,1\n"));
        click("Export result");
        click(format);
        dialogs.paths.add(folder.resolve(name));
        click("Export…");
        assertThat(TestEngine.lines(
                        TestEngine.open(folder.resolve(name)).query().sql()))
                .containsExactly("007|1");
    }

    @Test
    void anotherTableOfAFileIsPicked() {
        open(TestEngine.write(
                folder.resolve("shop.json"),
                "{\"orders\": [{\"n\": 1}, {\"n\": 2}], \"staff\": [{\"a\": 1, \"b\": 2}]}"));
        assertThat(visibleText()).contains("2 rows × 1 column");
        pick("orders", "staff");
        assertThat(visibleText()).contains("1 row × 2 columns");
    }
}
