package wigeon.engine.remote.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.problem.Problem;

class LoginTest {
    private static Login parse(String address) {
        return Login.parse(address, Map.of("PGUSER", "me"));
    }

    @Test
    void anAddressGivesItsPartsAndTheUsualDefaults() {
        assertThat(parse("postgresql://ann@db.example.org:6543/my%20shop+1?sslmode=require")
                        .server())
                .isEqualTo(new Server(ServerKind.POSTGRESQL, "db.example.org", 6543, "my shop+1", "ann", "require"));
        assertThat(parse("postgres://[::1]").server())
                .isEqualTo(new Server(ServerKind.POSTGRESQL, "[::1]", 5432, "me", "me", "prefer"));
    }

    @Test
    void aTrinoAddressUsesTlsUnlessItSaysNotAndNeverTakesPostgresPassword() {
        Map<String, String> environment = Map.of("PGPASSWORD", "other", "TRINO_PASSWORD", "hush");
        Login secure = Login.parse("trino://ann@lake/hive", environment);
        Login plain = Login.parse("trino://ann@lake/hive?SSL=false", environment);

        assertThat(secure.server())
                .isEqualTo(new Server(ServerKind.TRINO, "lake", 443, "hive", "ann", Server.VERIFIED));
        assertThat(secure.password()).contains("hush");
        assertThat(plain.server().place()).isEqualTo("lake:8080");
        assertThat(plain.password()).isEmpty();
    }

    @Test
    void aTypedPasswordWinsOverTheEnvironmentAndIsNeverPrinted() {
        Login login = Login.parse("postgresql://ann:p@ss/w?rd%21@host/db", Map.of("PGPASSWORD", "other"));
        assertThat(login.password()).contains("p@ss/w?rd!");
        assertThat(login.server().host()).isEqualTo("host");
        assertThat(parse("postgresql://ann@host:1/db?password=a@b"))
                .isEqualTo(new Login(
                        new Server(ServerKind.POSTGRESQL, "host", 1, "db", "ann", "prefer"),
                        Optional.of("a@b"),
                        Optional.empty(),
                        Map.of("PGUSER", "me")));
        assertThat(login.toString()).doesNotContain("p@ss");
        assertThat(Login.parse("postgresql://ann@host/db", Map.of("PGPASSWORD", "other"))
                        .password())
                .contains("other");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgresql://ann:hush@host/db?socketFactory=x",
                "postgresql://ann:hush@host/db?sslmode=x%26loggerFile=y",
                "postgresql://ann:hush@one,two/db",
                "postgresql://ann:hush@host%2Fdb%3Fa=b/db",
                "postgresql://ann:hush@host:99999/db",
                "postgresql://ann:hush/db",
                "trino://ann:hush@host/hive?SSLVerification=NONE",
                "postgresql:/ann:hush@host"
            })
    void driverSettingsAndMalformedAddressesAreRefusedWithoutRepeatingThePassword(String address) {
        assertThatThrownBy(() -> parse(address))
                .isInstanceOf(Problem.class)
                .hasNoCause()
                .hasMessageNotContaining("hush");
    }

    @Test
    void aDatabaseNameCannotCarrySettingsToTheDriver() {
        Server server = parse("postgresql://host/db%3FsocketFactory=x").server();
        Properties seen = org.postgresql.Driver.parseURL(server.jdbcAddress() + "?password=none", null);
        assertThat(seen).containsEntry("PGDBNAME", "db?socketFactory=x").doesNotContainKey("socketFactory");
    }

    @Test
    void aTableIsFoundByTheClosestNameAndAmbiguityIsRefused() {
        List<Table> tables = List.of(
                new Table("public", "t", 0), new Table("a", "t", 0), new Table("a", "U", 0), new Table("b", "U", 0));
        assertThat(Table.find(tables, "t").schema()).isEqualTo("public");
        assertThat(Table.find(tables, "B.u").schema()).isEqualTo("b");
        assertThatThrownBy(() -> Table.find(tables, "U")).hasMessageContaining("could mean a.U, b.U");
        assertThatThrownBy(() -> Table.find(tables, "v")).hasMessageContaining("has t, a.t, a.U, b.U");
    }
}
