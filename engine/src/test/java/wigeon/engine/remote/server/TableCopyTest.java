package wigeon.engine.remote.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.Database;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.remote.Relay;
import wigeon.engine.sql.Sql;

class TableCopyTest {
    private static final Database DATABASE = TestEngine.engine().database();
    private static final String MANY =
            "CREATE TABLE t AS SELECT n, md5(n::text) AS code FROM generate_series(1, 30000) n";

    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("t.parquet");
    }

    private static Login login(Server server) {
        return Login.of(server, TestPostgres.PASSWORD, Map.of());
    }

    private CopyNote copy(Login login, Job job, String... columns) {
        try (ServerConnection postgres = ServerConnection.open(login, job)) {
            return new TableCopy(DATABASE, postgres)
                    .copy(Table.find(postgres.tables(), null), List.of(columns), file(), job);
        }
    }

    private List<String> lines(String columns) {
        return TestEngine.lines("SELECT " + columns + " FROM read_parquet(" + Sql.pathToRead(file()) + ")");
    }

    /** Each case is a PostgreSQL type, a value, and the type and text that must arrive. A missing value follows each. */
    @Test
    void everyTypeArrivesExactly() throws Exception {
        List<String[]> cases = """
                boolean | true | BOOLEAN | true
                smallint | -32768 | SMALLINT | -32768
                bigint | 9223372036854775807 | BIGINT | 9223372036854775807
                real | 0.1 | FLOAT | 0.1
                float8 | 0.30000000000000004 | DOUBLE | 0.30000000000000004
                float8 | -Infinity | DOUBLE | -inf
                numeric(38,10) | 1234567890123456789012345678.0123456789 | DECIMAL(38,10) | 1234567890123456789012345678.0123456789
                numeric | -12.3450 | DECIMAL(18,3) | -12.345
                numeric | 0.000000000000000000000001 | DECIMAL(38,24) | 0.000000000000000000000001
                numeric(60,2) | 5.5 | DECIMAL(18,1) | 5.5
                numeric | 1234567890123456789012345678901234567890.5 | VARCHAR | 1234567890123456789012345678901234567890.5
                numeric(5,2) | NaN | VARCHAR | NaN
                money | 1234.56 | DECIMAL(18,2) | 1234.56
                positive | 7 | INTEGER | 7
                text | 007 | VARCHAR | 007
                text |  | VARCHAR |\s
                mood | calm | VARCHAR | calm
                date | 0044-03-15 BC | DATE | 0044-03-15 (BC)
                date | infinity | DATE | infinity
                time | 23:59:59.999999 | TIME | 23:59:59.999999
                timetz | 10:00+05:30 | VARCHAR | 10:00:00+05:30
                timestamp | 2021-03-28 02:30:00.000001 | TIMESTAMP | 2021-03-28 02:30:00.000001
                timestamp | -infinity | TIMESTAMP | -infinity
                timestamp | 294276-01-01 | VARCHAR | 294276-01-01 00:00:00
                timestamptz | 1500-06-01 12:00+02 | TIMESTAMP WITH TIME ZONE | 1500-06-01 10:00:00+00
                interval | -1 mon 0.000001 sec | VARCHAR | -1 mons +00:00:00.000001
                uuid | a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11 | UUID | a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11
                bytea | \\x00ff41 | BLOB | \\x00\\xFFA
                jsonb | {"n": 1.10} | VARCHAR | {"n": 1.10}
                int[] | {1,NULL,3} | INTEGER[] | [1, NULL, 3]
                text[] | {"a,b",NULL,"NULL"} | VARCHAR[] | ['a,b', NULL, 'NULL']
                numeric[] | {0.1,12345678901234567890} | DECIMAL(38,1)[] | [0.1, 12345678901234567890.0]
                date[] | {2020-02-29} | DATE[] | [2020-02-29]
                int[] | {{1,2},{3,4}} | VARCHAR | [["1","2"],["3","4"]]
                """.lines().map(line -> line.split(" \\| ", -1)).toList();
        String values = IntStream.range(0, cases.size())
                .mapToObj(index -> Sql.text(cases.get(index)[1]) + "::" + cases.get(index)[0] + " AS c" + index)
                .collect(Collectors.joining(", "));
        Server server = TestPostgres.database("CREATE TYPE mood AS ENUM ('calm'); CREATE DOMAIN positive AS int;"
                + "CREATE TABLE t AS SELECT " + values + "; INSERT INTO t DEFAULT VALUES");

        CopyNote note = copy(login(server), new Job());

        for (int index = 0; index < cases.size(); index++) {
            String[] expected = cases.get(index);
            assertThat(lines("typeof(c" + index + "), c" + index))
                    .as(expected[0])
                    .containsExactly(expected[2] + "|" + expected[3], expected[2] + "|∅");
        }
        assertThat(note.remarks()).hasSize(4).contains("“c11” was copied as text, because it holds “NaN”.");
    }

    @Test
    void aLateValueWidensANumericColumnAndRowsKeepTheirOrder() throws Exception {
        Server server = TestPostgres.database(
                "CREATE TABLE t AS SELECT CASE n WHEN 9000 THEN 0.125 ELSE n END::numeric AS n FROM generate_series(1, 9000) n");
        copy(login(server), new Job());
        assertThat(lines("n")).hasSize(9000).startsWith("1.000", "2.000").endsWith("8999.000", "0.125");
    }

    @Test
    void awkwardNamesStayNames() throws Exception {
        Server server = TestPostgres.database(
                "CREATE SCHEMA \"o'd\"; CREATE TABLE \"o'd\".\"a\"\"; --{x}?\" AS SELECT 1 AS id, 2 AS \"ID\", 3 AS c0");
        copy(login(server), new Job());
        assertThat(lines("id, ID_2, c0")).containsExactly("1|2|3");
    }

    @Test
    void theNoteRefreshesTheChosenColumnsAndHoldsNoPassword() throws Exception {
        Server server = TestPostgres.database("CREATE TABLE t (a serial, b text, c text)");
        copy(login(server), new Job(), "c", "a");
        assertThat(lines("*")).isEmpty();
        TestPostgres.execute(server, "INSERT INTO t (b, c) VALUES ('no', 'yes')");
        CopyNote note = CopyNote.read(DATABASE, file(), new Job()).orElseThrow();
        try (ServerConnection postgres = ServerConnection.open(login(note.server()), new Job())) {
            new TableCopy(DATABASE, postgres).refresh(note, file(), new Job());
        }
        assertThat(lines("*")).containsExactly("yes|1");
        assertThat(Files.readString(file(), StandardCharsets.ISO_8859_1))
                .contains("analyst")
                .doesNotContain("s3cr");
    }

    @Test
    void thePasswordComesFromThePgpassFileOrIsAskedFor() throws Exception {
        Login login = Login.of(TestPostgres.database("CREATE TABLE t AS SELECT 1"), "", Map.of());
        assertThatThrownBy(() -> copy(login, new Job()))
                .isInstanceOf(PasswordNeeded.class)
                .hasMessageContaining("needs a password");
        TestPostgres.rememberPassword();
        copy(login, new Job());
        assertThat(lines("*")).containsExactly("1");
    }

    @Test
    void aWrongPasswordOrDatabaseGetsAPlainMessage() throws Exception {
        Server server = TestPostgres.database("");
        assertThatThrownBy(() -> copy(Login.of(server, "guess", Map.of()), new Job()))
                .hasMessage(server.place()
                        + " did not accept the password for “analyst”. Check the user name and the password.");
        assertThatThrownBy(() -> copy(
                        login(new Server(
                                ServerKind.POSTGRESQL, server.host(), server.port(), "nope", server.user(), "prefer")),
                        new Job()))
                .hasMessageContaining("has no database called “nope”");
        assertThatThrownBy(() -> copy(
                        login(new Server(
                                ServerKind.POSTGRESQL, server.host(), server.port(), "nope", server.user(), "require")),
                        new Job()))
                .isNotInstanceOf(PasswordNeeded.class)
                .hasMessageContaining("could not sign in");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aViewThatWritesIsRefused() throws Exception {
        Server server = TestPostgres.database("CREATE SEQUENCE s; CREATE VIEW v AS SELECT nextval('s')");
        assertThatThrownBy(() -> copy(login(server), new Job())).hasMessageContaining("read-only transaction");
    }

    @Test
    void aDroppedConnectionLeavesTheEarlierCopyAsItWas() throws Exception {
        Server server = TestPostgres.database(MANY);
        Files.writeString(file(), "earlier");
        try (Relay relay = new Relay(server.port())) {
            relay.cutAfter(500_000);
            assertThatThrownBy(() -> copy(through(relay, server), new Job()))
                    .hasMessageContaining("was lost before all the rows came");
        }
        assertThat(folder.toFile().list()).containsExactly("t.parquet");
        assertThat(file()).hasContent("earlier");
    }

    @Test
    void cancelStopsACopyWhoseServerHasGoneSilent() throws Exception {
        Server server = TestPostgres.database(MANY);
        Job job = new Job();
        try (Relay relay = new Relay(server.port())) {
            relay.stallAfter(500_000, job::cancel);
            assertThatThrownBy(() -> copy(through(relay, server), job)).isInstanceOf(Cancelled.class);
        }
        assertThat(folder).isEmptyDirectory();
        assertThat(DATABASE.scratch()).isDirectoryNotContaining("glob:**/copy_*");
    }

    private static Login through(Relay relay, Server server) {
        return login(new Server(
                ServerKind.POSTGRESQL, server.host(), relay.port(), server.database(), server.user(), "disable"));
    }
}
