package wigeon.engine.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.render.script.Helpers;
import wigeon.engine.render.script.Script;
import wigeon.engine.step.RenameColumn;
import wigeon.engine.step.Sort;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.TestTable;
import wigeon.engine.step.measure.Measure;

/** What needs neither R nor Python. */
class ScriptsTest {
    @TempDir
    private Path folder;

    @Test
    void duckDbOpensEveryOutputByItsLine() throws SQLException {
        List<String> lines = OpeningTrials.outputs(folder).stream()
                .flatMap(output -> Stream.ofNullable(OpeningLines.of(output).get(OpeningLines.Program.DUCKDB)))
                .toList();

        assertThat(lines).hasSize(6);
        for (String line : lines) {
            assertThat(inPlainDuckDb(line.replace("SELECT *", "SELECT n, code, note, CAST(amount AS DOUBLE)")))
                    .as(line)
                    .containsExactlyInAnyOrder("1|007|NA|1.5", "2|010|a, \"b\"|∅", "3|∅|c|3.25");
        }
    }

    @Test
    void theSqlRunsWithoutWigeonWhateverTheFile() throws IOException, SQLException {
        List<ScriptTrial> trials = new ArrayList<>(FileTrials.readings(folder));
        Path feather = folder.resolve("rows.feather");
        TestEngine.engine().converter().export(OpeningTrials.project(folder), feather, false, new Job());
        trials.add(new ScriptTrial("exports", "feather", new ScanNode(TestEngine.open(feather))));

        for (ScriptTrial trial : trials) {
            Script script = script(Language.SQL, new LimitNode(trial.rows(), 5, List.of()));
            Scripts.export(script, TestEngine.engine().converter(), new Job());

            assertThat(script.text())
                    .doesNotContain(TestEngine.engine().database().scratch().toString());
            assertThat(inPlainDuckDb(script.text()))
                    .as(script.text())
                    .isEqualTo(TestEngine.lines(new LimitNode(trial.rows(), 5, List.of())));
        }
    }

    @Test
    void rRefusesToCalculateWithNumbersThatItCannotHold() {
        TestTable table = new TestTable(
                TestEngine.open(TestEngine.write(folder.resolve("ids.csv"), "id,n\n9007199254740993,1\n")));
        Relation sorted =
                table.plan(new RenameColumn("id", "key"), Sort.by("key", true)).finished();

        assertThatThrownBy(() -> script(Language.R, sorted))
                .isInstanceOf(Problem.class)
                .hasMessageStartingWith("Step 2 cannot be written in R. “key” has numbers of more than 15 digits");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "TIMESTAMP_NS '2020-12-31 23:59:59.999999999'",
                "TIMESTAMP_NS '1969-12-31 12:00:00.000000001'",
                "TIME_NS '23:59:59.999999999'",
                "TIMESTAMP '9999-12-31 23:59:59.999999'",
                "TIMESTAMPTZ '9999-12-31 23:59:59.999999+00'"
            })
    void rRefusesTimesThatItWouldRoundUnlessNoStepNeedsThem(String time) {
        TestTable table = TestTable.of(folder, "seen, n", "(NULL, 1), (" + time + ", 2)");
        Relation counted =
                table.plan(Summarise.by(List.of("n"), Measure.rows("rows"))).finished();

        assertThatThrownBy(() -> script(Language.R, table.plan().finished()))
                .isInstanceOf(Problem.class)
                .hasMessageMatching("The data cannot be written in R. “seen” has .*, which R cannot hold.*");
        assertThat(script(Language.R, counted).text()).doesNotContain("seen");
        assertThat(script(Language.PYTHON, table.plan().finished()).text()).contains("seen");
    }

    @Test
    void rRefusesSuchTimesInTextToo() {
        for (String time : List.of("2020-12-31 23:59:59.999999999", "9999-12-31 23:59:59.999999")) {
            Path file = TestEngine.write(folder.resolve(time.length() + ".csv"), "seen,n\n" + time + ",1\n");

            assertThatThrownBy(() -> script(Language.R, new ScanNode(TestEngine.open(file))))
                    .hasMessageContaining("which R cannot hold");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"R", "PYTHON"})
    void aNameThatHoldsCodeStaysAName(Language language) {
        TestTable table = TestTable.of(folder, "\"a\nquit()\"", "(1)");

        Script script = script(language, table.plan(Sort.by("a\nquit()", true)).finished());

        assertThat(Helpers.calls(script.text())).doesNotContain("quit");
    }

    private static Script script(Language language, Relation rows) {
        return Scripts.of(language, rows, null, TestEngine.engine().database(), new Job());
    }

    private static List<String> inPlainDuckDb(String sql) throws SQLException {
        String[] statements = sql.split(";\n(?=SELECT)", -1);
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = connection.createStatement()) {
            statement.execute("SET TimeZone = 'UTC'; SET autoinstall_known_extensions = false;"
                    + (statements.length > 1 ? statements[0] : ""));
            String select = statements[statements.length - 1].strip().replaceFirst(";$", "");
            ResultSet rows = statement.executeQuery(
                    "SELECT concat_ws('|', *COLUMNS(*)) FROM (SELECT coalesce(CAST(COLUMNS(*) AS VARCHAR), '∅') FROM (\n"
                            + select + "\n))");
            List<String> lines = new ArrayList<>();
            while (rows.next()) {
                lines.add(rows.getString(1));
            }
            return lines;
        }
    }
}
