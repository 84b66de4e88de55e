package wigeon.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.TestEngine;

/** What the commands must not pass on to a screen or a log. */
class PrintedTextTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgresql://ann:hush@127.0.0.1/shop",
                "s3://key:hush@bucket/out.parquet",
                "jdbc:postgresql://127.0.0.1/shop?password=hush"
            })
    void anAddressIsNotADestination(String address) {
        Path data = TestEngine.write(folder.resolve("a.csv"), "n\n1\n");

        for (Cli failed : List.of(Cli.run("convert", data, address), Cli.run("run", data, "--out", address))) {
            assertThat(failed.code()).isOne();
            assertThat(failed.err()).contains("is an address").doesNotContain("hush");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:postgresql://127.0.0.1/shop?user=ann&password=hush",
                "jdbc:oracle:thin:ann/hush@127.0.0.1:1521:shop",
                "mysql://ann:hush@127.0.0.1/shop",
                "postgresql+psycopg://ann:hush@127.0.0.1/shop",
                "sqlserver://127.0.0.1;user=ann;password=hush",
                "host=127.0.0.1 user=ann password=hush"
            })
    void anUnknownAddressIsRefusedWithoutItsPassword(String address) {
        assertThat(Cli.run("schema", address).err())
                .contains("cannot open the address")
                .doesNotContain("hush");
        assertThat(Cli.run("schema", "a.csv", "--sorce=" + address).err())
                .contains("--sorce")
                .doesNotContain("hush");
    }

    @Test
    void escapesInNamesAndCellsAreSpelledOutInMessagesButStayInPipedRows() {
        String escape = "\u001B]0;x\u0007\u009B2J";
        Path data = TestEngine.parquet(folder.resolve("a.parquet"), "SELECT 'a" + escape + "' AS \"b" + escape + "\"");

        assertThat(Cli.run("query", data, "SELECT CAST(COLUMNS(*) AS INTEGER) FROM data")
                        .err())
                .contains("\\x1b]0;x\\x07\\x9b2J")
                .doesNotContain("\u001B");
        assertThat(Cli.run("schema", data).out()).contains("b\\x1b").doesNotContain("\u001B");
        assertThat(Cli.run("query", data).lines()).containsExactly("b" + escape, "a" + escape);
    }

    @Test
    void aStrayFileIsNamedWithTheOptionThatReadsIt() {
        Path out = folder.resolve("out");
        Cli.run("convert", TestEngine.write(folder.resolve("a.csv"), "n\n1\n"), out, "--append", "--format", "csv")
                .lines();
        TestEngine.write(out.resolve("copy.csv"), "n\n2\n");

        Cli without = Cli.run("query", out);
        assertThat(without.lines()).containsExactly("n", "1");
        assertThat(without.err()).contains("copy.csv", "--stray-files");
        assertThat(Cli.run("query", out, "--stray-files").lines()).containsExactlyInAnyOrder("n", "1", "2");
    }
}
