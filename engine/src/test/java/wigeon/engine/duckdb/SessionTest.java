package wigeon.engine.duckdb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Collections;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.job.Subtask;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.sql.Sql;

class SessionTest {
    private static final String ENDLESS = "SELECT sum(a.range * b.range) FROM range(10000000) a, range(10000000) b";
    private final Database database = TestEngine.engine().database();

    @Test
    void valuesArriveAsTextWithEveryDigit() {
        assertThat(TestEngine.lines("SELECT 12345678901234567.89, TIMESTAMP '2021-03-14 02:30:00', NULL, '', [1, 2]"))
                .containsExactly("12345678901234567.89|2021-03-14 02:30:00|∅||[1, 2]");
    }

    @Test
    void aCancelStopsARunningQuery() {
        Job job = new Job();
        CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS).execute(job::cancel);
        assertThatThrownBy(() -> database.rows(job, ENDLESS)).isInstanceOf(Cancelled.class);
    }

    @Test
    void aCancelStopsRowsThatAreAlreadyStreaming() {
        Job job = new Job();
        try (Session session = database.session(job)) {
            assertThatThrownBy(() -> session.stream("FROM range(1000000000000)", row -> job.cancel()))
                    .isInstanceOf(Cancelled.class);
        }
    }

    @Test
    @Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void writesThatStopHalfwayNeverDeadlock(@TempDir Path folder) {
        Function<Job, Boolean> failingWrites = job -> {
            Path file = folder.resolve(UUID.randomUUID() + ".parquet");
            for (int stop = 20_000; stop < 80_000; stop += 2500) {
                String copy = "COPY (SELECT CASE WHEN range = " + stop
                        + " THEN error('halfway') ELSE repeat('x', 500) || range END"
                        + " FROM range(100000)) TO " + Sql.pathToWrite(file)
                        + " (FORMAT parquet, COMPRESSION uncompressed, ROW_GROUP_SIZE 2048)";
                assertThatThrownBy(() -> database.run(job, copy)).hasMessage("halfway");
            }
            return true;
        };

        Subtask.all("test", new Job(), Collections.nCopies(4, failingWrites));
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 900_000})
    void anErrorAnywhereInAStreamKeepsItsReason(int position) {
        String select =
                "SELECT CASE WHEN range = " + position + " THEN error('late') ELSE range END FROM range(1000000)";
        try (Session session = database.session(new Job())) {
            assertThatThrownBy(() -> session.stream(select, row -> {})).hasMessage("late");
        }
    }

    @Test
    void aLongQueryReportsProgress(@TempDir Path folder) {
        Path file = TestEngine.parquet(folder.resolve("a.parquet"), "SELECT range AS n FROM range(3000000)");
        Job job = new Job();
        database.run(job, "CREATE TEMP TABLE t AS SELECT max(sha256(sha256(n::VARCHAR))) FROM " + Sql.pathToRead(file));
        assertThat(job.progress().fraction()).isPresent();
    }

    @Test
    void measuringNamesTheFilesThatWereRead(@TempDir Path folder) {
        Path read = TestEngine.parquet(folder.resolve("Bo's, {a}[1].parquet"), "SELECT 1 AS n");
        Path other = TestEngine.parquet(folder.resolve("Bo's, {a}1.parquet"), "SELECT 2 AS n");
        try (Session session = database.session(new Job())) {
            session.rows("FROM read_parquet(" + Sql.pathToRead(other) + ")");
            Cost cost = session.measure(() -> session.rows("FROM read_parquet(" + Sql.pathToRead(read) + ")"));
            assertThat(cost.bytesByFile()).containsOnlyKeys(read);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void measuringCopesWithQuotesAndBackslashesInPaths(@TempDir Path folder) {
        Path file = TestEngine.write(folder.resolve("12\" \\n.csv"), "n\n1\n");
        try (Session session = database.session(new Job())) {
            assertThat(session.measure(() -> session.rows("FROM read_csv(" + Sql.pathToRead(file) + ")"))
                            .bytesByFile())
                    .containsOnlyKeys(file);
        }
    }

    @Test
    void writingReturnsItsRowCount(@TempDir Path folder) {
        try (Session session = database.session(new Job())) {
            assertThat(session.execute("COPY (FROM range(7)) TO " + Sql.pathToWrite(folder.resolve("a.csv"))))
                    .isEqualTo(7);
        }
    }

    @Test
    void hostileTextStaysText() {
        String text = "a'); DROP TABLE t; -- \0 \\ \"\n";
        assertThat(database.rows(new Job(), "SELECT " + Sql.text(text)).get(0).text(0))
                .isEqualTo(text);
    }

    @Test
    void extensionsAreNeverFetched() {
        assertThat(
                        TestEngine.lines(
                                "SELECT current_setting('autoinstall_known_extensions'), current_setting('autoload_known_extensions')"))
                .containsExactly("false|false");
    }
}
