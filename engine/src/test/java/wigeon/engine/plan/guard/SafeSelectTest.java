package wigeon.engine.plan.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.sql.Sql;
import wigeon.engine.step.SqlStep;
import wigeon.engine.step.TestTable;

class SafeSelectTest {
    @TempDir
    Path folder;

    private TestTable table;

    @BeforeEach
    void makeTable() {
        table = TestTable.of(folder, "n, t", "(1, 'a'), (2, 'b')");
    }

    @Test
    void ordinarySelectsRun() {
        Stream.of(
                        "SELECT max(n) FROM previous",
                        "WITH a AS (FROM previous), b AS (FROM a) SELECT count(*) FROM b;",
                        "WITH RECURSIVE r(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM r WHERE i < 2) SELECT max(i) FROM r",
                        "SELECT max(p.n) FROM previous p JOIN range(5) r ON p.n = r.range WHERE t IN (SELECT t FROM Previous)",
                        "SELECT 2 FROM (VALUES (1)) v WHERE nullif(';', '') = ';' -- done",
                        "SELECT b FROM previous PIVOT (sum(n) FOR t IN ('a', 'b'))",
                        "SELECT list_sum(list_transform([n], lambda x: x)) FROM previous QUALIFY rank() OVER (ORDER BY n DESC) = 1")
                .forEach(sql -> assertThat(table.rows(SqlStep.of(sql))).as(sql).containsExactly("2"));
    }

    @Test
    void noOtherFileCanBeRead() {
        String file = Sql.pathToRead(TestEngine.write(folder.resolve("private.csv"), "a\n1\n"));
        String quoted = '"' + file.substring(1, file.length() - 1) + '"';
        Stream.of(
                        "SELECT * FROM read_csv(" + file + ")",
                        "FROM " + file,
                        "SELECT (SELECT content FROM read_text(" + file + ")) FROM previous",
                        "SELECT * FROM previous ORDER BY (SELECT 1 FROM glob(" + file + "))",
                        "SELECT * FROM previous JOIN " + file + " ON true",
                        "SELECT 1 UNION ALL FROM " + file,
                        "WITH " + quoted + " AS (FROM " + quoted + ") FROM " + quoted,
                        "SELECT * FROM range((SELECT count(*) FROM " + file + "))",
                        "SELECT * FROM query_table(" + file + ")",
                        "SELECT * FROM query('SELECT 1')",
                        "SELECT * FROM " + file + " PIVOT (count(*) FOR a IN (1))",
                        "DESCRIBE FROM " + file,
                        "SELECT * FROM duckdb_settings()",
                        "SELECT * FROM information_schema.tables",
                        "SELECT * FROM (WITH source AS (SELECT 1) FROM source), source")
                .forEach(sql -> assertThat(table.fault(SqlStep.of(sql)))
                        .as(sql)
                        .containsAnyOf("only the table “previous”", "Name each WITH table"));
    }

    @Test
    void nothingCanBeWrittenOrChanged() {
        Path target = folder.resolve("out.csv");
        String copy = "COPY (SELECT 1) TO " + Sql.pathToWrite(target);
        Stream.of(
                        copy,
                        "SELECT 1; " + copy,
                        "SELECT 1)); " + copy + "; SELECT ((1",
                        "WITH c AS (" + copy + ") SELECT 1",
                        "WITH d AS (DELETE FROM previous RETURNING *) FROM d",
                        "ATTACH " + Sql.pathToWrite(target),
                        "SET threads = 1",
                        "SELECT 1 /* open")
                .forEach(sql -> assertThat(table.fault(SqlStep.of(sql)))
                        .as(sql)
                        .containsAnyOf("must be one SELECT", "cannot be read"));

        assertThat(target).doesNotExist();
    }

    @Test
    void functionsThatLookBeyondTheDataAreRefused() {
        Stream.of(
                        "current_setting('temp_directory')",
                        "system.main.getvariable('a')",
                        "'a'.nextval()",
                        "write_log('a')",
                        "pg_sleep(0)",
                        "random()",
                        "json_serialize_plan('SELECT 1')")
                .forEach(call -> assertThat(table.fault(SqlStep.of("SELECT " + call)))
                        .as(call)
                        .contains("cannot be used here"));
    }

    @Test
    void theSandboxRefusesFilesByItself() {
        String file = Sql.pathToRead(TestEngine.write(folder.resolve("private.csv"), "a\n1\n"));

        assertThatThrownBy(() -> Sandbox.describe("FROM read_csv(" + file + ")", new Job()))
                .hasMessageContaining("disabled");
    }

    @Test
    void callsThatCouldNotBeCancelledOrWouldFillTheMemoryAreRefused() {
        assertThatThrownBy(() -> table.rows(
                        SqlStep.of("FROM previous LIMIT levenshtein(repeat('a', 400000), repeat('b', 400000))")))
                .hasMessageContaining("repeat can make a value of 100,000 characters or items at most");
        Stream.of(
                        "repeat(t, 1500000000)",
                        "t.repeat(1500000000)",
                        "repeat(repeat(t, 1000), 1000)",
                        "lpad(t, (n * 1e9)::INTEGER, 'x')",
                        "range(n * 1000000000)",
                        "printf('%5d %01500000000d', n, n)",
                        "printf('%*d', n * 1000000000, n)",
                        "format('{:>1500000000}', t)",
                        "levenshtein(repeat(t, 90000), repeat('b', 90000))")
                .forEach(call -> assertThatThrownBy(() -> table.rows(SqlStep.of("SELECT " + call + " FROM previous")))
                        .as(call)
                        .hasMessageContaining("at most"));
    }

    @Test
    void theSameCallsWorkWithinTheirLimits() {
        assertThat(table.rows(SqlStep.of("""
                SELECT repeat(t, n), t.lpad(3, '0'), range(n), generate_series(1, 5, 2), levenshtein(t, 'abc'),
                    len(range(DATE '2020-01-01', DATE '2020-01-04', INTERVAL 1 DAY)), (SELECT count(*) FROM range(200000))
                FROM previous""")))
                .containsExactly("a|00a|[0]|[1, 3, 5]|2|3|200000", "bb|00b|[0, 1]|[1, 3, 5]|2|3|200000");
    }

    @Test
    void aFormatMayHoldAndPrintLargeNumbers() {
        assertThat(table.rows(SqlStep.of(
                        "SELECT printf('%08d of 5000000', n * 1000000), format('{:>2} {}', t, 7000000) FROM previous")))
                .containsExactly("01000000 of 5000000| a 7000000", "02000000 of 5000000| b 7000000");
    }

    @Test
    void aMistakeIsNamed() {
        assertThat(table.fault(SqlStep.of("SELECT nn FROM previous")))
                .contains("\"nn\" not found")
                .doesNotContain("Binder");
        assertThat(table.fault(SqlStep.of("SELECT FROM WHERE"))).contains("cannot be read");
    }
}
