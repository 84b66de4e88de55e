package wigeon.engine.format.duckdb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.format.copy.FormatCases;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.sql.Sql;

class DuckDbFileTest extends FormatCases {
    private static void execute(Path file, String statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:" + file);
                Statement statement = connection.createStatement()) {
            statement.execute(statements);
        }
    }

    private Path shop(String statements) throws SQLException {
        Path file = folder.resolve("shop.duckdb");
        execute(file, statements);
        return file;
    }

    private static List<String> rows(Path file, String table) {
        return rows(open(SourceSpec.of(file).withTable(table)));
    }

    @Test
    void anyTableOrViewCanBeReadAndTheFileIsLeftUnchangedAndFree() throws Exception {
        Path file = shop(
                "CREATE TABLE b AS SELECT 12345678901234567890123::HUGEINT AS n, 'x'::ENUM('x') AS e, [1] AS l;"
                        + "CREATE VIEW a AS SELECT n + 1 FROM shop.b; CREATE SCHEMA s; CREATE TABLE s.\"it's\" AS SELECT 2");
        byte[] before = Files.readAllBytes(file);
        Dataset first = TestEngine.open(file);

        assertThat(first.tables()).containsExactly("b", "s.it's", "a");
        assertThat(rows(first)).containsExactly("12345678901234567890123|x|[1]");
        assertThat(rows(file, "a")).containsExactly("12345678901234567890124");
        assertThat(rows(file, "s.it's")).containsExactly("2");
        assertThat(file).hasBinaryContent(before);
        execute(file, "DELETE FROM b");
        assertThat(rows(file, "b")).isEmpty();
    }

    @Test
    void aPlainTableIsReadInPlaceAndOneWithItsOwnRulesThroughACopy() throws Exception {
        Path file = shop("CREATE TABLE plain AS SELECT 1.50 AS price, 'x'::ENUM('x') AS e;"
                + "CREATE TABLE cased(name VARCHAR COLLATE NOCASE); INSERT INTO cased VALUES ('a'), ('A')");
        Dataset plain = open(SourceSpec.of(file).withTable("plain"));
        Dataset cased = open(SourceSpec.of(file).withTable("cased"));

        assertThat(plain.copies().filter(Files::exists)).isEmpty();
        assertThat(rows(plain)).containsExactly("1.50|x");
        assertThat(TestEngine.lines(
                        "SELECT count(DISTINCT name) FROM (" + cased.query().sql() + ")"))
                .containsExactly("2");
        execute(file, "UPDATE plain SET price = 2");
        assertThat(rows(file, "plain")).containsExactly("2.00|x");
    }

    @Test
    void aViewCannotReadOtherFiles() throws Exception {
        Path other = TestEngine.write(folder.resolve("private.txt"), "hush");
        Path file = shop("CREATE VIEW v AS SELECT content FROM read_text(" + Sql.pathToRead(other) + ")");
        assertThatThrownBy(() -> rows(file, "v"))
                .hasMessageContaining("reads other files, which Wigeon does not allow");
    }

    @Test
    void aTruncatedFileGetsAPlainMessage() throws Exception {
        Path file = shop("CREATE TABLE t AS SELECT md5(range::VARCHAR) FROM range(50000)");
        Path cut = cutShort(file, (int) Files.size(file) / 2);
        assertThatThrownBy(() -> TestEngine.open(cut))
                .hasMessageStartingWith("cut-shop.duckdb is damaged or cut short");
    }

    @Test
    void aResultIsSavedInANewFile() {
        assertThat(rows(export("SELECT range AS n FROM range(3)", "new.duckdb", false)))
                .containsExactly("0", "1", "2");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("source", "new.duckdb");
    }

    @Test
    void savingKeepsOtherTablesAndReplacesOneOnlyWhenTold() throws Exception {
        Path file = shop("CREATE TABLE mine AS SELECT 'kept'");
        export("SELECT 1 AS n", "shop.duckdb", false);
        String saved = TestEngine.open(file).tables().stream()
                .filter(name -> !name.equals("mine"))
                .findFirst()
                .orElseThrow();

        assertThatThrownBy(() -> export("SELECT 2 AS n", "shop.duckdb", false)).hasMessageContaining(saved);
        assertThat(rows(file, saved)).containsExactly("1");
        export("SELECT 2 AS n", "shop.duckdb", true);
        assertThat(rows(file, saved)).containsExactly("2");
        assertThat(rows(file, "mine")).containsExactly("kept");
    }

    @Test
    void aFileThatIsNoDatabaseIsNotWrittenOver() {
        Path file = TestEngine.write(folder.resolve("notes.duckdb"), "my notes");
        assertThatThrownBy(() -> export("SELECT 1 AS n", "notes.duckdb", true))
                .hasMessageContaining("is not a DuckDB database");
        assertThat(file).hasContent("my notes");
    }
}
