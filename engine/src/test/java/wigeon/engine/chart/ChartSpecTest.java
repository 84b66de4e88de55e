package wigeon.engine.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.source.SourceSpec;

class ChartSpecTest {
    private static final ChartSpec BOXES = ChartSpec.of(ChartKind.BOX, "month", "delay")
            .with(Role.PANELS, "origin")
            .with(ChartOption.POINTS, true)
            .withMost(20)
            .withPeriod(TimeStep.WEEK)
            .withMore(List.of(new ChartMeasure("speed", Combine.MEDIAN, true)))
            .withReference(new ReferenceLine(15, "Late"))
            .with(ChartStyle.AUTOMATIC.withOrder(List.of("b", "a")).withColour("speed", "#102030"))
            .with(new Captions("Delays", null, "Minutes"));

    @TempDir
    Path folder;

    @Test
    void aChartComesBackFromTheProjectFile() {
        Path file = folder.resolve("a.wigeon");
        ProjectFile.save(Project.of(SourceSpec.of(folder.resolve("a.csv"))).withChart(BOXES), file);
        assertThat(ProjectFile.load(file).chart()).isEqualTo(BOXES);
    }

    @Test
    void nonsenseInTheFileIsRefused() throws IOException {
        Path file = folder.resolve("a.wigeon");
        ProjectFile.save(Project.of(SourceSpec.of(folder.resolve("a.csv"))).withChart(BOXES), file);
        Files.writeString(file, Files.readString(file).replace("\"most\": 20", "\"most\": 0"));
        assertThatThrownBy(() -> ProjectFile.load(file)).hasMessageContaining("› chart: a value");
    }

    @Test
    void aRenamedMeasureKeepsItsColour() {
        ChartSpec renamed = BOXES.renamed("speed", "pace");

        assertThat(renamed.more()).containsExactly(new ChartMeasure("pace", Combine.MEDIAN, true));
        assertThat(renamed.style().colours()).containsEntry("pace", "#102030");
    }

    @Test
    void aRenamedColumnIsFollowedInEveryRole() {
        assertThat(BOXES.with(Role.COLOUR, "origin").renamed("Origin", "airport"))
                .isEqualTo(BOXES.with(Role.COLOUR, "airport").with(Role.PANELS, "airport"));
    }
}
