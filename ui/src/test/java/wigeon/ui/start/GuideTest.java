package wigeon.ui.start;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.project.Project;
import wigeon.engine.source.SourceSpec;
import wigeon.ui.document.Document;
import wigeon.ui.document.Message;
import wigeon.ui.document.TabName;
import wigeon.ui.job.TestJobs;

class GuideTest {
    @Test
    void theGuideComesBeforeQuestionsAboutTheDataOnlyOnceItIsAskedFor() {
        Document document = new TestJobs().open(Project.of(SourceSpec.of(TestEngine.sample("airlines.csv"))));
        document.notices().post(() -> List.of(Message.of(Message.Rank.QUESTION, "Day first?")));
        BooleanProperty dismissed = new SimpleBooleanProperty();
        Guide.post(document, dismissed, TestEngine.sample("examples"));
        assertThat(document.notices().board().get().shown().get(0).text()).isEqualTo("Day first?");

        dismissed.set(true);
        dismissed.set(false);

        assertThat(document.notices().board().get().shown().get(0).text()).startsWith("Guide, 1 of 3");
    }

    @Test
    void theGuideIsSilentOnThePivotTabAndGoesOnAfterwards() {
        Document document = new TestJobs().open(Project.of(SourceSpec.of(TestEngine.sample("airlines.csv"))));
        Guide.post(document, new SimpleBooleanProperty(), TestEngine.sample("examples"));

        document.tab().set(TabName.PIVOT);
        assertThat(document.notices().board().get().shown()).isEmpty();

        document.tab().set(TabName.TABLE);
        assertThat(document.notices().board().get().shown().get(0).text()).startsWith("Guide, 1 of 3");
    }
}
