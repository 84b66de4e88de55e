package wigeon.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.source.SourceSpec;

class CommandLineTest {
    @TempDir
    Path folder;

    private Path sales() {
        return TestEngine.write(
                folder.resolve("sales.csv"),
                "shop,sold,day\n\"Köln, Süd\",12345678901234567.89,25/06/2022\n\"\",NA,\n,2.50,03/04/2022\n");
    }

    @Test
    void theEncodingOfATextFileCanBeNamed() throws IOException {
        Path data = Files.write(folder.resolve("towns.csv"), "town,n\nŁódź,1\n".getBytes(Charset.forName("IBM852")));

        assertThat(Cli.run("query", data, "--encoding", "cp852").out()).isEqualTo("town,n\nŁódź,1\n");
        assertThat(Cli.run("schema", data, "--encoding", "klingon").err()).contains("does not know the encoding");
    }

    @Test
    void schemaPrintsRowsFilesAndTypesAsJson() {
        assertThat(Cli.run("schema", sales(), "--json").lines())
                .containsExactly(
                        "{\"rows\":3,\"files\":1,\"columns\":[{\"name\":\"shop\",\"type\":\"text\"},{\"name\":\"sold\",\"type\":\"decimal number\"},{\"name\":\"day\",\"type\":\"date\"}]}");
    }

    @Test
    void rowsPrintWithEveryDigitIsoDatesAndNothingForMissing() {
        assertThat(Cli.run("query", sales()).lines())
                .containsExactly(
                        "shop,sold,day", "\"Köln, Süd\",12345678901234567.89,2022-06-25", "\"\",,", ",2.50,2022-04-03");
    }

    @Test
    void aQueryMayEndInASemicolonOrAComment() {
        assertThat(Cli.run("query", sales(), "select count(sold) as n from data;\n")
                        .lines())
                .containsExactly("n", "2");
        assertThat(Cli.run("query", sales(), "with d as (from data) select count(*) as n from d -- all")
                        .lines())
                .containsExactly("n", "3");
    }

    @Test
    void aFailurePrintsOneLineAndNoRows() {
        for (Cli failed : List.of(
                Cli.run("query", sales(), "select price from data"),
                Cli.run("schema", folder.resolve("gone.csv")),
                Cli.run("run"),
                Cli.run("query", sales(), "select 1; select 2"),
                Cli.run("query", sales(), "--nonsense"))) {
            assertThat(failed.code()).isPositive();
            assertThat(failed.out()).isEmpty();
            assertThat(failed.err().lines()).singleElement().asString().doesNotContain("Exception");
        }
    }

    @Test
    void aPasswordInAMisplacedAddressIsNotEchoed() {
        String address = "postgresql://ann:hunter2@127.0.0.1:1/shop";
        for (Cli failed : List.of(Cli.run(address), Cli.run("schema", sales(), address))) {
            assertThat(failed.code()).isPositive();
            assertThat(failed.err()).isNotBlank().doesNotContain("hunter2");
        }
    }

    @Test
    void aQueryCannotChangeFiles() {
        Path data = sales();
        Cli failed = Cli.run("query", data, "COPY (SELECT 1) TO '" + data + "'");
        assertThat(failed.err()).contains("SELECT");
        assertThat(data).content(StandardCharsets.UTF_8).startsWith("shop,sold,day");
    }

    @Test
    void anUnknownColumnIsAnsweredWithTheRealOnes() {
        assertThat(Cli.run("query", sales(), "select price from data").err())
                .contains("price", "“shop”, “sold” and “day”");
    }

    @Test
    void anEmptyPathAndAProjectInPlaceOfDataAreRefused() {
        assertThat(Cli.run("query", "").err()).startsWith("The path is empty.");
        Path project = TestEngine.sample("examples/taxi-tips.wigeon");
        assertThat(Cli.run("run", project, "--source", project).err()).contains("is a project, where data is needed");
    }

    @Test
    void aPictureIsReplacedOnlyOnRequestAndGetsItsFolderMade() {
        Path project = folder.resolve("sales.wigeon");
        ProjectFile.save(Project.of(SourceSpec.of(sales())), project);
        Path mine = TestEngine.write(folder.resolve("mine.svg"), "my drawing");
        assertThat(Cli.run("run", project, "--out", mine).err()).contains("already exists", "--replace");
        assertThat(mine).hasContent("my drawing");

        Path fresh = folder.resolve("new/chart.svg");
        Cli.run("run", project, "--out", mine, "--replace").lines();
        Cli.run("run", project, "--out", fresh).lines();
        assertThat(List.of(mine, fresh))
                .allSatisfy(
                        file -> assertThat(file).content(StandardCharsets.UTF_8).contains("<svg"));
    }
}
