package wigeon.ui.tables;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.plan.Status;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectTable;
import wigeon.engine.project.TableEdits;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.TableReference;
import wigeon.engine.step.Append;
import wigeon.engine.step.Filter;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.Step;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Operator;
import wigeon.ui.document.Document;
import wigeon.ui.job.TestJobs;
import wigeon.ui.kit.ScriptedDialogs;

class TablesModelTest {
    private static final Step OVER_ONE = Filter.keep(Comparison.of("sold", Operator.MORE_THAN, "1"));

    @TempDir
    Path folder;

    private final TestJobs jobs = new TestJobs();
    private final ScriptedDialogs dialogs = new ScriptedDialogs();
    private Document document;
    private TablesModel model;

    @BeforeEach
    void open() {
        Path sales = TestEngine.write(folder.resolve("sales.csv"), "shop,sold\nA,1\nB,2\nC,3\n");
        document = jobs.open(Project.of(SourceSpec.of(sales), OVER_ONE, new FirstRows(1)));
        model = new TablesModel(document, dialogs);
    }

    private List<String> rows() {
        jobs.settle();
        return TestEngine.lines(
                document.state().get().currentRows().orElseThrow().relation());
    }

    private List<String> names() {
        return model.project().tables().stream().map(ProjectTable::name).toList();
    }

    @Test
    void anotherTableNeverShowsThisOnesRowsAndGoingThereIsNoEdit() {
        dialogs.paths.add(TestEngine.write(folder.resolve("shops.csv"), "shop,town\nB,Oslo\n"));
        model.addData(false);
        assertThat(rows()).containsExactly("B|Oslo");
        Project added = model.project();

        document.showTable("sales");
        assertThat(document.preview().result().get()).isEmpty();
        assertThat(rows()).containsExactly("B|2");
        assertThat(model.project().sameWork(added)).isTrue();

        document.history().undo();
        assertThat(names()).containsExactly("sales");
    }

    @Test
    void aBranchFromAnEarlierCardFollowsEditsOfTheStepsBeforeIt() {
        document.edit(project -> TableEdits.branch(project, 1));
        assertThat(names()).containsExactly("sales start", "sales", "sales 2");
        assertThat(rows()).containsExactly("B|2", "C|3");

        document.edit(project -> project.editing("sales start", table -> table.withSteps(List.of())));
        assertThat(rows()).containsExactly("A|1", "B|2", "C|3");
        document.showTable("sales");
        assertThat(rows()).containsExactly("A|1");
    }

    @Test
    void aDuplicateHasTheSameRowsAndATakenNameIsRefused() {
        model.duplicate("sales");
        assertThat(rows()).containsExactly("B|2");

        dialogs.answers.add("SALES");
        model.rename("sales 2");
        assertThat(dialogs.problems).singleElement().asString().contains("Two tables would be called");
        assertThat(names()).containsExactly("sales", "sales 2");
    }

    @Test
    void deletingATableThatOthersUseAsksFirstAndLeavesTheirStepsUnfinished() {
        model.duplicate("sales");
        model.addFrom("sales 2");
        document.showTable("sales");
        document.addStep(new Append(new TableReference("sales 3"), List.of()));
        assertThat(TableEdits.usable(model.project().showing("sales 2"))).isEmpty();

        model.delete("sales 2");
        assertThat(names()).hasSize(3);
        dialogs.answers.add("Delete");
        model.delete("sales 2");
        jobs.settle();
        assertThat(names()).containsExactly("sales");
        assertThat(document.plan().get().status(3)).isInstanceOf(Status.Incomplete.class);

        document.history().undo();
        assertThat(rows()).containsExactly("B|2", "B|2");
    }
}
