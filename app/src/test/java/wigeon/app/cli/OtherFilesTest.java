package wigeon.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.project.ProjectTable;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.TableReference;
import wigeon.engine.step.Append;
import wigeon.engine.step.Join;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.measure.Measure;

/** {@code --result} and {@code --source} on a project that reads two files, one of them twice. */
class OtherFilesTest {
    @TempDir
    Path folder;

    private Path project;

    private Path csv(String name, String text) {
        return TestEngine.write(folder.resolve(name), text);
    }

    @BeforeEach
    void saveProject() {
        SourceSpec sales = SourceSpec.of(csv("sales.csv", "shop,sold\nA,1\nB,2\n"));
        project = folder.resolve("a.wigeon");
        ProjectFile.save(
                Project.of(
                        ProjectTable.of("Sales", sales, new Append(sales, List.of())),
                        ProjectTable.of(
                                "By town",
                                new TableReference("Sales"),
                                new Join(
                                        new TableReference("Shops"),
                                        Join.Kind.LEFT,
                                        List.of(new Join.Key("shop", "shop")),
                                        List.of()),
                                Summarise.by(List.of("town"), Measure.rows("rows"))),
                        ProjectTable.of("Shops", SourceSpec.of(csv("year=2020.csv", "shop,town\nA,Oslo\nB,Bergen\n")))),
                project);
    }

    @Test
    void theResultIsTheLastTableThatNoOtherUsesUnlessOneIsNamed() {
        assertThat(Cli.run("run", project).lines()).containsExactly("town,rows", "Bergen,2", "Oslo,2");
        assertThat(Cli.run("run", project, "--result", "shops").lines())
                .containsExactly("shop,town", "A,Oslo", "B,Bergen");
        assertThat(Cli.run("run", project, "--result", "Nope").err()).contains("“Sales”, “By town” and “Shops”");
    }

    @Test
    void aBarePathSwapsTheFirstTablesDataWhereverItIsUsedAndSaysWhatDiffers() {
        Cli run = Cli.run("run", project, "--source", csv("month=2.csv", "SHOP,price\nB,5\n"));

        assertThat(run.lines()).containsExactly("town,rows", "Bergen,2");
        assertThat(run.err())
                .contains("New in month=2.csv: the column “price”.", "Gone from month=2.csv: the column “sold”.");
    }

    @Test
    void eachFileIsSwappedByItsName() {
        Path sales = csv("next.csv", "shop,sold\nC,1\n");
        Path shops = csv("shops.csv", "shop,town\nC,Bodø\n");

        assertThat(Cli.run("run", project, "--source", "year=2020.csv=" + shops, "--source", "sales.csv=" + sales)
                        .lines())
                .containsExactly("town,rows", "Bodø,2");
        assertThat(Cli.run("run", project, "--source", "slaes.csv=" + sales).err())
                .contains("nothing called “slaes.csv”", "“sales.csv” and “year=2020.csv”");
        assertThat(Cli.run("run", project, "--source", sales, "--source", shops).err())
                .contains("Two --source options");
    }

    @Test
    void aJoinThatMultipliesRowsInATableThatIsUsedIsReported() {
        Path twice = csv("shops.csv", "shop,town\nA,Oslo\nA,Asker\nB,Bergen\n");

        assertThat(Cli.run("run", project, "--source", "year=2020.csv=" + twice, "--out", folder.resolve("out.csv"))
                        .err())
                .contains("Several matches: 2 rows", "inflates totals");
    }
}
