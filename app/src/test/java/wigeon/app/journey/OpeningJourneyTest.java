package wigeon.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.measure.Measure;

class OpeningJourneyTest extends Journey {

    @Test
    void aFileChosenOnTheStartScreenOpens() {
        dialogs.paths.add(TestEngine.sample("airlines.csv"));
        click("Open file…");
        assertThat(visibleText()).contains("16 rows × 2 columns");
    }

    @Test
    void theGuideLeadsToAChartAndThenStaysFinished() {
        interact(() ->
                mainWindow.model().workspace().preferences().guideDismissed.set(false));
        open(TestEngine.write(folder.resolve("pets.csv"), "kind,n\ncat,1\ndog,2\n"));
        assertThat(visibleText()).anyMatch(text -> text.startsWith("Guide, 1 of 3"));
        interact(() -> document().addStep(Summarise.by(List.of("kind"), Measure.rows("rows"))));
        assertThat(visibleText()).anyMatch(text -> text.startsWith("Guide, 3 of 3"));
        click("#tab-chart");
        click("#tab-table");
        assertThat(visibleText()).anyMatch(text -> text.startsWith("That is your first chart"));
    }

    @Test
    void aMissingFileGetsAMessageAndWhatWasOpenStaysOpen() {
        open(TestEngine.sample("airlines.csv"));
        open(folder.resolve("gone.csv"));
        assertThat(visibleText()).contains("16 rows × 2 columns").anyMatch(text -> text.contains("gone.csv"));
    }
}
