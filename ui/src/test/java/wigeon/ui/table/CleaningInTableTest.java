package wigeon.ui.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.project.Project;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.CorrectCells;
import wigeon.ui.document.Document;
import wigeon.ui.job.TestJobs;
import wigeon.ui.kit.ScriptedDialogs;
import wigeon.ui.table.find.FindModel;
import wigeon.ui.table.rows.Selection;
import wigeon.ui.table.rows.TableModel;

class CleaningInTableTest {
    private final TestJobs jobs = new TestJobs();

    @TempDir
    Path folder;

    private Document open() {
        return jobs.open(Project.of(SourceSpec.of(TestEngine.write(
                folder.resolve("a.csv"), "id,paper size,tool\n1,A4,R\n2,A5,Paper\n3,A4,newspaper\n"))));
    }

    @Test
    void findingGoesThroughColumnNamesAndThenRowsAndCanKeepThem() {
        Document document = open();
        TableModel table = new TableModel(document);
        FindModel find = new FindModel(document, table);

        find.open.set(true);
        find.text.set("paper");
        jobs.settle();
        assertThat(table.selection().get()).isEqualTo(Selection.cell(0, 1));
        find.move(-1);
        assertThat(table.selection().get()).isEqualTo(Selection.cell(2, 2));
        assertThat(find.status.get()).isEqualTo("1 column name, 2 of 2 rows");

        find.keepRows();
        jobs.settle();
        assertThat(TestEngine.lines(document.plan().get().finished())).containsExactly("2|A5|Paper", "3|A4|newspaper");
    }

    @Test
    void theFocusStaysOnACorrectedCell() {
        Document document = open();
        TableModel table = new TableModel(document);
        table.select(Selection.cell(2, 1));

        new QuickStepsModel(document, new ScriptedDialogs())
                .correct(table.sheet().get().orElseThrow(), 2, 1, "A3");
        jobs.settle();

        assertThat(table.describeFocus()).isEqualTo("Row 3, paper size: A3");
    }

    @Test
    void correctionsShareAStepUntilOneLooksForWhatAnotherWrote() {
        Document document = open();
        TableModel table = new TableModel(document);
        QuickStepsModel steps = new QuickStepsModel(document, new ScriptedDialogs());

        for (String edit : List.of("0,2,SQL", "1,1,", "0,2,Python", "2,0,9", "2,2,Excel")) {
            String[] parts = edit.split(",", -1);
            steps.correct(
                    table.sheet().get().orElseThrow(), Long.parseLong(parts[0]), Integer.parseInt(parts[1]), parts[2]);
            jobs.settle();
        }

        assertThat(TestEngine.lines(document.plan().get().finished()))
                .containsExactly("1|A4|Python", "2|∅|Paper", "9|A4|Excel");
        assertThat(document.project().get().steps())
                .extracting(step -> ((CorrectCells) step).corrections().size())
                .containsExactly(3, 1);
    }
}
