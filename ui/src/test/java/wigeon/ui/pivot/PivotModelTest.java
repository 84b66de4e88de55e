package wigeon.ui.pivot;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.pivot.GroupPath;
import wigeon.engine.pivot.PivotField;
import wigeon.engine.pivot.PivotSpec.Side;
import wigeon.engine.pivot.PivotValue;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.HideColumns;
import wigeon.engine.step.measure.Statistic;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.job.TestJobs;

class PivotModelTest {
    private final TestJobs jobs = new TestJobs();
    private Document document;
    private PivotModel model;

    @TempDir
    Path folder;

    @BeforeEach
    void open() {
        Path file = TestEngine.write(
                folder.resolve("a.csv"), "item,shop,sold\njam,a,1\njam,b,2\ntea,b,6\ntea,b,3\ntea,,4\n");
        document = jobs.open(Project.of(SourceSpec.of(file)));
        model = new PivotModel(document);
        document.tab().set(TabName.PIVOT);
        jobs.settle();
        model.addField(Side.ROWS, PivotField.of("item"));
        model.addField(Side.COLUMNS, PivotField.of("shop"));
        model.addValue(PivotValue.of(Statistic.SUM, "sold"));
        jobs.settle();
    }

    @AfterEach
    void close() {
        document.close();
        jobs.settle();
    }

    @Test
    void theFirstValueReplacesTheCountOfRows() {
        assertThat(shown())
                .isEqualTo("item\ta\tb\t(missing)\tTotal\njam\t1\t2\t\t3\ntea\t\t9\t4\t13\nTotal\t1\t11\t4\t16\n");
    }

    @Test
    void aHeadingSortsDownThenUpThenNotAtAllWithoutAQuery() {
        model.sortBy(4);
        assertThat(shown()).containsSubsequence("tea", "jam");
        model.sortBy(4);
        assertThat(shown()).containsSubsequence("jam", "tea");
        model.sortBy(4);
        assertThat(document.project().get().table().pivot().sort()).isNull();
        assertThat(jobs.jobs().running()).isEmpty();
    }

    @Test
    void theRowsBehindAFigureShowUntilTheDataChanges() {
        model.showRowsBehind(GroupPath.of("tea"), GroupPath.of("b"));
        jobs.settle();
        PivotModel.RowsBehind behind = model.behind().get().orElseThrow();
        assertThat(behind.name()).isEqualTo("tea in b");
        assertThat(behind.rows().tabbed()).isEqualTo("item\tshop\tsold\ntea\tb\t6\ntea\tb\t3\n");

        document.addStep(new FirstRows(1));
        jobs.settle();
        assertThat(model.behind().get()).isEmpty();
        assertThat(shown()).endsWith("Total\t1\t1\n");
    }

    @Test
    void aPivotThatNoLongerFitsSaysWhyAndShowsNoOldFigures() {
        document.addStep(new HideColumns(List.of("shop")));
        jobs.settle();

        assertThat(model.shown().get()).isEmpty();
        assertThat(document.notices().board().get().shown().get(0).text()).contains("“shop”");
    }

    @Test
    void thePivotIsSavedWithItsSortAndFoldsAndFollowsARename() {
        model.sortBy(3);
        model.toggleFold(Side.ROWS, GroupPath.of((String) null));
        Project project = document.project().get();
        ProjectFile.save(project, folder.resolve("a.wigeon"));

        assertThat(ProjectFile.load(folder.resolve("a.wigeon"))).isEqualTo(project);
        assertThat(project.followRename(0, "sold", "units").table().pivot().title())
                .isEqualTo("Sum of units by item and shop");
    }

    private String shown() {
        return model.shown().get().orElseThrow().display().tabbed();
    }
}
