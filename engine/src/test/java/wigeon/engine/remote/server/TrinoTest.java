package wigeon.engine.remote.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.Engine;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.project.Project;
import wigeon.engine.query.Queries;
import wigeon.engine.query.ServerWork;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.schema.Column;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.NewColumn;
import wigeon.engine.step.Sort;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.TypedFormula;

class TrinoTest {
    private static Login overTls(String password) {
        return Login.parse(
                "trino://analyst:" + password + "@127.0.0.1:"
                        + (TestTrino.server().port() + 1) + "/hive",
                Map.of(
                        "SSL_CERT_FILE",
                        TestTrino.folder().resolve("certificate.pem").toString()));
    }

    private static List<String> catalogues(Login login) {
        return ServerConnection.with(login, new Job(), ServerConnection::catalogues);
    }

    @Test
    void aPasswordOrATokenSignsInOverTls() throws Exception {
        assertThat(catalogues(overTls(TestTrino.read("password")))).containsExactly("hive", "iceberg", "system");
        assertThat(catalogues(overTls("").withToken(token()))).contains("hive");
        assertThatThrownBy(() -> catalogues(overTls("")))
                .isInstanceOf(PasswordNeeded.class)
                .hasMessageContaining("needs a password or token");
        assertThatThrownBy(() -> catalogues(overTls("hush")))
                .isInstanceOf(PasswordNeeded.class)
                .hasMessageContaining("did not accept");
    }

    private static String token() throws GeneralSecurityException {
        Function<byte[], String> text = Base64.getUrlEncoder().withoutPadding()::encodeToString;
        String claims = Stream.of("{\"alg\":\"HS256\"}", "{\"sub\":\"analyst\"}")
                .map(json -> text.apply(json.getBytes(StandardCharsets.UTF_8)))
                .collect(Collectors.joining("."));
        javax.crypto.Mac signer = javax.crypto.Mac.getInstance("HmacSHA256");
        signer.init(new javax.crypto.spec.SecretKeySpec(
                Base64.getDecoder().decode(TestTrino.read("token.key")), "HmacSHA256"));
        return claims + "." + text.apply(signer.doFinal(claims.getBytes(StandardCharsets.UTF_8)));
    }

    @Test
    void aSecretGoesOnlyToAServerThatIsTrusted() {
        Server plain = TestTrino.server();

        assertThatThrownBy(() -> catalogues(Login.of(plain, "hush", Map.of()))).hasMessageContaining("only over TLS");
        assertThatThrownBy(() -> catalogues(Login.of(overTls("").server(), "hush", Map.of())))
                .hasMessageContaining("trusted connection");
        assertThatThrownBy(
                        () -> catalogues(Login.parse("trino://analyst@127.0.0.1:" + plain.port() + "/hive", Map.of())))
                .hasMessageContaining("does not use TLS");
    }

    @Test
    void aNaNIsLeftOutOfFiguresThatWereFirstAskedForAsIfThereWereNone() {
        SourceSpec table = agreed(
                TestTrino.server(),
                TestTrino.table("n double", "SELECT unnest([1, 'NaN'::DOUBLE, 2, 6])::DOUBLE AS n"));
        Step figures = Summarise.by(
                List.of(), Measure.of("sum", Statistic.SUM, "n"), Measure.of("mean", Statistic.AVERAGE, "n"));

        assertThat(lines(table, figures)).containsExactly("9.0|3.0");
    }

    @Test
    void anIcebergTableIsReadAsItStandsAfterDeletesUpdatesAndNewColumns() {
        String name = "test.t" + UUID.randomUUID().toString().replace("-", "");
        Stream.of(
                        "CREATE SCHEMA IF NOT EXISTS iceberg.test",
                        """
                        CREATE TABLE %s (id integer, seen timestamp(6) with time zone, clock time(6), badge uuid, price decimal(9, 2),
                          stop row(town varchar, since timestamp(6) with time zone), tags array(varchar))
                        WITH (partitioning = ARRAY['day(seen)', 'bucket(id, 2)'])""",
                        """
                        INSERT INTO %s
                        SELECT n, TIMESTAMP '2021-10-31 01:30:00.000001 +02:00' + n * INTERVAL '12' HOUR, TIME '08:00:00.5',
                          UUID 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11', n * 1.25, ROW('Oslo', TIMESTAMP '2020-01-01 01:00:00 +01:00'), ARRAY['a', NULL]
                        FROM UNNEST(sequence(0, 5)) AS given (n)""",
                        "DELETE FROM %s WHERE id = 1",
                        "UPDATE %s SET price = 100 WHERE id = 2",
                        "ALTER TABLE %s ADD COLUMN later bigint")
                .forEach(sql -> TestTrino.execute(sql.formatted("iceberg." + name)));
        SourceSpec table = agreed(TestTrino.server().in("iceberg"), name);

        assertThat(lines(table, Sort.by("id", false), new FirstRows(1)))
                .containsExactly("0|2021-10-30 23:30:00.000001+00|08:00:00.5|a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11|0.00"
                        + "|{\"town\":\"Oslo\",\"since\":\"2020-01-01 00:00:00.000000 UTC\"}|[a, NULL]|∅");
        assertThat(lines(
                        table.withColumn("seen", edit -> edit.withZone("Europe/Oslo")),
                        new NewColumn("day", new TypedFormula("DAY([seen])")),
                        Summarise.by(List.of("day"), Measure.of("total", Statistic.SUM, "price"))))
                .containsExactly("1|103.75", "2|11.25", "31|0.00");
    }

    private static SourceSpec agreed(Server server, String table) {
        TestEngine.engine().sources().servers().agree(Login.of(server, "", Map.of()));
        return SourceSpec.on(server, table);
    }

    /** The result of steps that must all run on the server. */
    private static List<String> lines(SourceSpec table, Step... steps) {
        Engine engine = TestEngine.engine();
        Relation result = engine.planner()
                .plan(Project.of(table, steps).pipelines(), new Job())
                .finished();
        assertThat(ServerWork.isAllOf(result)).isTrue();
        return TestEngine.lines(Queries.rows(engine.database(), result, new Job()));
    }

    /** Each case is a value in Trino's SQL, and the type and text that must arrive. */
    @Test
    void everyTypeArrivesExactlyInACopyAndWhereItIs(@TempDir Path folder) {
        List<String[]> cases = """
                true | BOOLEAN | true
                TINYINT '-128' | TINYINT | -128
                REAL '0.1' | FLOAT | 0.1
                1e-1 + 2e-1 | DOUBLE | 0.30000000000000004
                -infinity() | DOUBLE | -inf
                DECIMAL '0.000000000000000000000001' | DECIMAL(24,24) | .000000000000000000000001
                CAST('007' AS varchar(5)) | VARCHAR | 007
                DATE '1500-03-15' | DATE | 1500-03-15
                TIME '23:59:59.999999' | TIME | 23:59:59.999999
                TIMESTAMP '2021-03-28 02:30:00.000001' | TIMESTAMP | 2021-03-28 02:30:00.000001
                TIMESTAMP '2021-03-28 02:30:00.000000001' | TIMESTAMP_NS | 2021-03-28 02:30:00.000000001
                TIMESTAMP '2021-11-07 06:30:00.5 UTC' AT TIME ZONE 'America/New_York' | TIMESTAMP WITH TIME ZONE | 2021-11-07 06:30:00.5+00
                UUID 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11' | UUID | a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11
                X'00ff41' | BLOB | \\x00\\xFFA
                ARRAY[1, NULL, 3] | INTEGER[] | [1, NULL, 3]
                MAP(ARRAY['a'], ARRAY[1]) | VARCHAR | {"a":1}
                CAST(ROW(1, 'x') AS ROW(n integer, t varchar)) | VARCHAR | {"n":1,"t":"x"}
                TIMESTAMP '2021-11-07 06:30:00.123 +05:30' | TIMESTAMP WITH TIME ZONE | 2021-11-07 01:00:00.123+00
                ARRAY[ARRAY[X'00ff', NULL], NULL] | VARCHAR | [["\\\\x00FF",null],null]
                MAP(ARRAY[DATE '2020-01-02'], ARRAY[ARRAY[TIME '08:00:00']]) | VARCHAR | {"2020-01-02":["08:00:00"]}
                CAST(ARRAY[ROW(TIME '08:00:00', ROW(1.50)), NULL] AS array(ROW("opens at" time(0), "row" ROW(date decimal(3, 2))))) | VARCHAR | [{"opens at":"08:00:00","row":{"date":1.50}},null]
                """.lines().map(line -> line.split(" \\| ", -1)).toList();
        String view = TestTrino.newName();
        TestTrino.execute(IntStream.range(0, cases.size())
                .mapToObj(index -> cases.get(index)[0] + " AS c" + index)
                .collect(Collectors.joining(", ", "CREATE VIEW hive." + view + " AS SELECT ", "")));
        Engine engine = TestEngine.engine();
        Login login = Login.of(TestTrino.server(), "", Map.of());
        Path file = folder.resolve("copy.parquet");
        ServerConnection.with(
                login,
                new Job(),
                trino -> new TableCopy(engine.database(), trino).copy(trino.find(view), List.of(), file, new Job()));
        engine.sources().servers().agree(login);

        for (SourceSpec source : List.of(SourceSpec.of(file), SourceSpec.on(login.server(), view))) {
            Relation rows = new ScanNode(engine.sources().open(source, new Job()));
            assertThat(Queries.rows(engine.database(), rows, new Job()).get(0).cells())
                    .isEqualTo(cases.stream().map(each -> each[2]).toList());
            assertThat(rows.schema().columns())
                    .extracting(Column::sqlType)
                    .isEqualTo(cases.stream().map(each -> each[1]).toList());
        }
        assertThat(CopyNote.read(engine.database(), file, new Job())
                        .orElseThrow()
                        .server())
                .isEqualTo(login.server());
    }
}
