package wigeon.ui.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.NodeList;
import wigeon.engine.TestEngine;
import wigeon.engine.chart.Captions;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.TestCharts;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Relation;

class ChartFilesTest {
    private static final ChartSpec BARS = ChartSpec.of(ChartKind.BAR, "k", "v");

    @TempDir
    Path folder;

    @Test
    void aPngIsWideEnoughForPrintAndNeedsNoSavedChart() throws IOException {
        Path file = folder.resolve("chart.PNG");
        ChartFiles.write(
                TestEngine.engine(), List.of(), TestCharts.query("SELECT 'a' AS k, 1 AS v"), null, file, new Job());
        BufferedImage image = ImageIO.read(file.toFile());
        assertThat(image.getWidth()).isGreaterThanOrEqualTo(1600);
        assertThat(image.getRGB(image.getWidth() / 2, image.getHeight() / 2) & 0xFFFFFF)
                .isEqualTo(0x0072B2);
    }

    @Test
    void textStaysTextInAnSvgAndTheNotesGoWithIt() throws Exception {
        Path file = folder.resolve("chart.svg");
        Relation rows = TestCharts.query(
                "FROM (VALUES ('<script>&', 1), ('a' || chr(1) || chr(10) || '😀', 2), (']]>', NULL)) t(k, v)");
        ChartFiles.write(
                TestEngine.engine(),
                List.of(),
                rows,
                BARS.with(new Captions("\"Odd\" \uD800\0", null, null)),
                file,
                new Job());
        NodeList texts = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(file.toFile())
                .getElementsByTagName("text");
        assertThat(IntStream.range(0, texts.getLength())
                        .mapToObj(index -> texts.item(index).getTextContent()))
                .contains("<script>&", "a␁ 😀", "]]>", "\"Odd\" \uFFFD␀", "Left out: 1 row with no v.");
    }

    @Test
    void aChartWhoseColumnsAreGoneLeavesTheOldFileAlone() {
        Path file = TestEngine.write(folder.resolve("chart.svg"), "old");
        assertThatThrownBy(() -> ChartFiles.write(
                        TestEngine.engine(), List.of(), TestCharts.query("SELECT 1 AS other"), BARS, file, new Job()))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("“k” and “v”");
        assertThat(file).hasContent("old");
    }
}
