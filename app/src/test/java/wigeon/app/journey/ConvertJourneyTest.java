package wigeon.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.pipeline.Filter;
import wigeon.engine.pipeline.condition.Comparison;
import wigeon.engine.pipeline.condition.Operator;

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
        click("All the data");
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
    void theResultIsExportedAsCsv() {
        open(pets());
        click("Export result");
        click("CSV (.csv)");
        dialogs.paths.add(folder.resolve("out.csv"));
        click("Export…");
        assertThat(folder.resolve("out.csv")).hasContent("kind,n\ncat,1\ndog,2\ndog,3\n");
    }
}
