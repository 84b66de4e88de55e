package wigeon.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;

class OpeningJourneyTest extends Journey {

    @Test
    void aFileChosenOnTheStartScreenOpens() {
        dialogs.paths.add(TestEngine.sample("airlines.csv"));
        click("Open file…");
        assertThat(visibleText()).contains("16 rows × 2 columns");
    }

    @Test
    void aMissingFileGetsAMessageAndWhatWasOpenStaysOpen() {
        open(TestEngine.sample("airlines.csv"));
        open(folder.resolve("gone.csv"));
        assertThat(visibleText()).contains("16 rows × 2 columns").anyMatch(text -> text.contains("gone.csv"));
    }
}
