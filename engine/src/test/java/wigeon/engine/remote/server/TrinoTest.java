package wigeon.engine.remote.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.Engine;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.query.Queries;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.schema.Column;
import wigeon.engine.source.SourceSpec;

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
        assertThat(catalogues(overTls(TestTrino.read("password")))).containsExactly("hive", "system");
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
