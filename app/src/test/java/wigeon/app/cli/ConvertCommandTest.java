package wigeon.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.convert.TestConversions;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Filter;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Operator;

class ConvertCommandTest {
    @TempDir
    Path folder;

    private Path data;

    @BeforeEach
    void writeData() {
        data = TestEngine.write(
                folder.resolve("data.csv"), "day,kind,n\n2024-01-05,a,1\n2024-02-05,b,2\n2024-02-06,b,3\n");
    }

    private static JsonNode json(Object... arguments) throws IOException {
        return new ObjectMapper().readTree(String.join("", Cli.run(arguments).lines()));
    }

    private Path project() {
        Path file = folder.resolve("b.wigeon");
        ProjectFile.save(Project.of(SourceSpec.of(data), Filter.keep(Comparison.of("kind", Operator.IS, "b"))), file);
        return file;
    }

    @Test
    void theFormatFollowsTheOptionThenTheEndingElseParquet() throws IOException {
        Cli.run("convert", data, folder.resolve("a.csv")).lines();
        Cli.run("convert", data, folder.resolve("b.dat"), "--format", "CSV").lines();
        Cli.run("convert", data, folder.resolve("c")).lines();
        assertThat(folder.resolve("a.csv")).hasSameTextualContentAs(data);
        assertThat(folder.resolve("b.dat")).hasSameTextualContentAs(data);
        assertThat(Files.readAllBytes(folder.resolve("c"))).startsWith('P', 'A', 'R', '1');
        assertThat(Cli.run("convert", data, folder.resolve("d"), "--format", "sas")
                        .err())
                .contains("“sas” names no format");
    }

    @Test
    void aNameThatPromisesSomethingElseIsRefused() {
        Path project = project();
        assertThat(Cli.run("convert", project, project, "--replace").err()).contains("name of a project");
        assertThat(Cli.run("convert", data, folder.resolve("out.json")).err()).contains("names no format");
        assertThat(ProjectFile.load(project).steps()).hasSize(1);
        assertThat(TestConversions.entries(folder)).containsExactly("b.wigeon", "data.csv");
    }

    @Test
    void aDestinationThatEndsInASlashGetsAFileInsideIt() {
        assertThat(Cli.run("convert", data, folder.resolve("out") + "/").err()).contains("1 Parquet file");
        assertThat(TestConversions.files(folder.resolve("out"))).containsExactly("data.parquet");
    }

    @Test
    void codesThatHappenToLookLikeNumbersAreAddedAsTheTextTheyAre() throws IOException {
        Path out = folder.resolve("out");
        Path more = TestEngine.write(folder.resolve("more.csv"), "day,kind,n\n2024-03-01,1.50,4\n2024-03-02,NA,5\n");
        Cli.run("convert", data, out, "--append").lines();
        assertThat(json("convert", more, out, "--append", "--dry-run", "--json").get("warnings"))
                .isEmpty();
        Cli.run("convert", more, out, "--append").lines();
        assertThat(TestConversions.rows(out)).endsWith("2024-03-01|1.50|4", "2024-03-02|NA|5");
    }

    @Test
    void aProjectsResultIsSplitByColumnsAndPartsOfDates() {
        Path out = folder.resolve("out");
        Cli.run("convert", project(), out, "--partition-by", "month(day),kind").lines();
        assertThat(TestConversions.files(out)).containsExactly("_wigeon.json", "month=2/kind=b/part-00000.parquet");
    }

    @Test
    void aDryRunWritesNothingAndListsWhatARealRunWouldRefuse() throws IOException {
        Path out = folder.resolve("out");
        JsonNode fresh = json("convert", data, out, "--partition-by", "kind", "--dry-run", "--json");
        assertThat(fresh.fieldNames()).toIterable().containsExactly("files", "bytes", "warnings");
        assertThat(fresh.get("files").asInt()).isEqualTo(2);
        assertThat(fresh.get("warnings")).isEmpty();
        assertThat(TestConversions.entries(folder)).containsExactly("data.csv");

        Cli.run("convert", data, out, "--partition-by", "kind").lines();
        Cli refused = Cli.run("convert", data, out, "--partition-by", "kind");
        assertThat(refused.code()).isEqualTo(1);
        assertThat(json("convert", data, out, "--dry-run", "--json")
                        .get("warnings")
                        .get(0)
                        .asText())
                .contains("--replace")
                .isEqualTo(refused.err().strip());
        assertThat(json("convert", data, out, "--replace", "--dry-run", "--json")
                        .get("warnings"))
                .isEmpty();
        assertThat(json("convert", data, out, "--partition-by", "nope", "--dry-run", "--json")
                        .get("warnings")
                        .get(0)
                        .asText())
                .contains("nope");
    }

    @Test
    void runWritesItsResultButNeverOverItsData() {
        Path out = folder.resolve("b.csv");
        Cli.run("run", project(), "--out", out).lines();
        assertThat(out).hasContent("day,kind,n\n2024-02-05,b,2\n2024-02-06,b,3\n");
        assertThat(Cli.run("run", project(), "--out", data, "--replace").err()).contains("the source");
    }

    @Test
    void compareGivesTheFiguresOfEachLayout() throws IOException {
        Path split = folder.resolve("split");
        Cli.run("convert", data, split, "--partition-by", "kind").lines();
        Path other = TestEngine.write(folder.resolve("other.csv"), "day,kind,n\n2024-02-05,b,2\n");

        JsonNode list = json("compare", project(), data, split, other, "--json");
        assertThat(list.get(0).fieldNames())
                .toIterable()
                .containsExactly("source", "seconds", "files_read", "files", "bytes", "same_answer");
        assertThat(list.findValuesAsText("source"))
                .containsExactly(data.toString(), split.toString(), other.toString());
        assertThat(list.findValuesAsText("files")).containsExactly("1", "2", "1");
        assertThat(list.findValuesAsText("files_read")).containsExactly("1", "1", "1");
        assertThat(list.findValuesAsText("same_answer")).containsExactly("true", "true", "false");
        assertThat(list.get(0).get("bytes").asLong()).isEqualTo(Files.size(data));
    }

    @Test
    void appendingStartsADatasetInAFolderThatIsStillEmpty() throws IOException {
        Path dataset = Files.createDirectory(folder.resolve("monthly"));
        for (String month : List.of("1", "2")) {
            Cli.run(
                            "convert",
                            TestEngine.write(folder.resolve(month + ".csv"), "month,sold\n" + month + ",5\n"),
                            dataset,
                            "--append",
                            "--partition-by",
                            "month")
                    .lines();
        }
        assertThat(Cli.run("query", dataset).lines()).containsExactly("month,sold", "1,5", "2,5");
    }
}
