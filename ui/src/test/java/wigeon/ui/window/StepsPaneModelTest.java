package wigeon.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.project.Project;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Sort;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.job.TestJobs;

class StepsPaneModelTest {
    private final Document document = new TestJobs().open(Project.of(SourceSpec.of(TestEngine.sample("airlines.csv"))));
    private final StepsPaneModel pane = new StepsPaneModel(document);

    @Test
    void inANarrowWindowTheChartTakesTheRoomAndTheTableGivesItBack() {
        document.tab().set(TabName.CHART);
        assertThat(pane.open().get()).isTrue();
        pane.narrow.set(true);
        assertThat(pane.open().get()).isFalse();
        document.tab().set(TabName.TABLE);
        assertThat(pane.open().get()).isTrue();
    }

    @Test
    void aNewStepOpensThePane() {
        pane.toggle();
        document.addStep(Sort.by("name", false));
        assertThat(pane.open().get()).isTrue();
    }
}
