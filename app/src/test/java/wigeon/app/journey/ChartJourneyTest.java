package wigeon.app.journey;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;

class ChartJourneyTest extends Journey {
    @Test
    void barsBecomeBoxesWithPointsInPanelsAndAreExported() {
        open(
                TestEngine.parquet(
                        folder.resolve("delays.parquet"),
                        "SELECT 'carrier ' || i % 4 AS carrier, ['EWR', 'JFK'][i % 3 % 2 + 1] AS origin, i AS delay FROM range(60) t(i)"));
        click("#tab-chart");
        assertThat(chartText()).startsWith("Bar: Average of delay by carrier and origin");

        pick("#chart-combine", "Sum of");
        assertThat(chartText()).startsWith("Bar: Sum of delay");

        click("Histogram");
        type(KeyCode.RIGHT);
        settle();
        assertThat(chartText()).startsWith("Box plot");
        pick("#chart-colour", "None");
        pick("#chart-panels", "origin");
        click("Points");
        click("Customise");
        interact(() -> lookup("#chart-title").queryTextInputControl().setText("Late again"));
        dialogs.paths.add(folder.resolve("boxes"));
        click("Export chart");
        click("Save as SVG…");

        assertThat(folder.resolve("boxes.svg"))
                .content(StandardCharsets.UTF_8)
                .contains(">Late again<", ">EWR<", ">JFK<");
        ChartSpec saved = onUi(() -> mainWindow
                .model()
                .open()
                .get()
                .orElseThrow()
                .document()
                .project()
                .get()
                .chart());
        assertThat(saved.has(ChartOption.POINTS)).isTrue();
    }

    @Test
    void pointingShowsAValueAndTheKeyboardZoomsUntilReset() {
        open(TestEngine.parquet(folder.resolve("one.parquet"), "SELECT 'Oslo' AS city, 1234 AS visits"));
        click("#tab-chart");
        click("#chart");
        assertThat(visibleText()).doesNotContain("Reset zoom");
        moveBy(3, 3);
        waitUntil(() -> lookup("City: Oslo\nVisits: 1,234").tryQuery().isPresent());

        type(KeyCode.EQUALS);
        click("Reset zoom");
        assertThat(visibleText()).doesNotContain("Reset zoom");
    }

    private String chartText() {
        return onUi(() -> lookup("#chart").query().getAccessibleText());
    }
}
