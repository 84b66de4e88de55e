package wigeon.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.convert.TestConversions;
import wigeon.engine.step.Filter;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Operator;

class ConvertJourneyTest extends Journey {
    private Path pets() {
        return TestEngine.write(folder.resolve("data/pets.csv"), "kind,n\ncat,1\ndog,2\ndog,3\n");
    }

    @Test
    void dataIsSplitWithAForecastThenRacedAndThePictureSaved() throws IOException {
        open(pets());
        interact(() -> document().addStep(Filter.keep(Comparison.of("kind", Operator.IS, "dog"))));
        settle();
        click("#convert");
        pick("Add a column…", "kind");
        assertThat(visibleText())
                .contains("kind=cat/", "kind=dog/")
                .anyMatch(text -> text.startsWith("2 files, about"));

        click("#start-converting");
        assertThat(visibleText()).anyMatch(text -> text.startsWith("Checked: 3 rows"));
        click("Compare speed");
        waitUntil(() -> lookup("Run again").tryQuery().isPresent());
        assertThat(visibleText())
                .contains("Both gave the same answer.")
                .anyMatch(text -> text.startsWith("Read 1 of 2 files"));

        dialogs.paths.add(folder.resolve("race.png"));
        click("Save picture…");
        assertThat(ImageIO.read(folder.resolve("race.png").toFile()).getWidth()).isGreaterThan(1600);
    }

    @Test
    void anotherFileIsAddedToAFolderMadeEarlier() {
        Path earlier = folder.resolve("by-kind");
        TestConversions.run(pets(), TestConversions.by("kind"), earlier);
        open(TestEngine.write(folder.resolve("more/pets.csv"), "n,kind\n4,fish\n"));
        click("#convert");
        dialogs.paths.add(earlier);
        click("Add to a folder that you made earlier…");
        assertThat(visibleText())
                .contains("kind=fish/")
                .doesNotContain("Format")
                .anyMatch(text -> text.startsWith("The columns match."));

        click("Add to the folder");
        assertThat(TestConversions.rows(earlier)).containsExactlyInAnyOrder("cat|1", "dog|2", "dog|3", "fish|4");
    }

    @Test
    void theResultIsExportedAsCsv() {
        open(pets());
        click("Export result");
        click("CSV (.csv)");
        dialogs.paths.add(folder.resolve("out.csv"));
        click("Export…");
        assertThat(folder.resolve("out.csv")).hasContent("kind,n\ncat,1\ndog,2\ndog,3\n");
    }

    @Test
    void theRaceKeepsItsColoursWhenTheStepsChangeWhileItIsClosed() {
        open(pets());
        click("Compare speed");
        Logger styling = Logger.getLogger("javafx.css");
        List<String> unresolved = new CopyOnWriteArrayList<>();
        styling.setFilter(warning -> unresolved.add(warning.getMessage()));

        interact(() -> lookup("#run-race").query().getScene().getWindow().hide());
        interact(() -> document().addStep(new FirstRows(1)));
        settle();
        click("Compare speed");
        styling.setFilter(null);

        assertThat(unresolved).isEmpty();
    }
}
