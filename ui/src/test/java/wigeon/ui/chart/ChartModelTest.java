package wigeon.ui.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static wigeon.engine.chart.TestCharts.amounts;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.chart.Captions;
import wigeon.engine.chart.ChartMeasure;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Combine;
import wigeon.engine.chart.Role;
import wigeon.engine.project.Project;
import wigeon.engine.schema.Column;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.HideColumns;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.job.TestJobs;

class ChartModelTest {
    private final TestJobs jobs = new TestJobs();
    private Document document;
    private ChartModel model;

    @BeforeEach
    void open(@TempDir Path folder) {
        Path file = TestEngine.parquet(
                folder.resolve("a.parquet"),
                "FROM (VALUES ('a', 1, 10), ('b', 2, 20), ('b', 6, 30)) t(shop, price, total_sold)");
        document = jobs.open(Project.of(SourceSpec.of(file)));
        model = new ChartModel(document);
    }

    @AfterEach
    void close() {
        document.close();
        jobs.settle();
    }

    @Test
    void nothingIsComputedUntilTheTabShowsAndLookingIsNoEdit() {
        assertThat(jobs.jobs().running()).isEmpty();
        show();
        assertThat(shown()).containsExactly("a=1", "b=4");
        assertThat(document.project().get().chart()).isNull();
        assertThat(document.history().nothingToUndo().get()).isTrue();
    }

    @Test
    void aChoiceIsSavedDimsTheOldChartAndUndoesWithoutAQuery() {
        show();
        model.chooseColumn(Role.Y, new Column("total_sold", "INTEGER"));
        assertThat(model.stale().get()).isTrue();
        assertThat(shown()).containsExactly("a=10", "b=50");
        assertThat(document.project().get().chart().y()).isEqualTo("total_sold");

        document.history().undo();
        assertThat(jobs.jobs().running()).isEmpty();
        assertThat(shown()).containsExactly("a=1", "b=4");
    }

    @Test
    void stackingMakesSumsOfAveragesAndSharesGoWithTheStack() {
        show();
        model.choose(ChartOption.SHARES, true);
        assertThat(shown()).containsExactly("a=1", "b=8");

        model.choose(ChartOption.STACKED, false);
        assertThat(document.project().get().chart().has(ChartOption.SHARES)).isFalse();
    }

    @Test
    void aMeasureIsAddedChangedAndRemoved() {
        show();
        model.addMeasure(new Column("total_sold", "INTEGER"));
        assertThat(shown()).containsExactly("a=1", "b=4", "a=10", "b=50");
        model.replaceMeasure(0, new ChartMeasure("total_sold", Combine.MAXIMUM, true));
        assertThat(shown()).containsExactly("a=1", "b=4", "a=10", "b=30");
        model.replaceMeasure(0, null);
        assertThat(shown()).containsExactly("a=1", "b=4");
    }

    @Test
    void typingATitleIsOneEditAndALabelGoesWithItsColumn() {
        show();
        model.change("typing", spec -> spec.with(new Captions("S", "Shop", "Pounds")));
        model.change("typing", spec -> spec.with(new Captions("Sales", "Shop", "Pounds")));
        assertThat(model.shown().get().orElseThrow().title()).isEqualTo("Sales");
        model.chooseColumn(Role.Y, null);
        assertThat(document.project().get().chart().captions()).isEqualTo(new Captions("Sales", "Shop", null));
        document.history().undo();
        document.history().undo();
        assertThat(document.project().get().chart()).isNull();
    }

    @Test
    void aStepWithoutTheChartsColumnsOffersASuggestionAndKeepsTheSavedChart() {
        show();
        model.change(spec -> spec.with(Combine.MAXIMUM));
        ChartSpec saved = document.project().get().chart();
        document.addStep(new HideColumns(List.of("price")));
        jobs.settle();
        assertThat(model.choices().get().orElseThrow().misfit().orElseThrow()).contains("“price”");
        assertThat(model.shown().get()).isEmpty();

        model.trySuggestion();
        model.change(spec -> spec.with(Combine.MINIMUM));
        assertThat(shown()).containsExactly("a=10", "b=20");
        assertThat(document.project().get().chart()).isEqualTo(saved);

        document.select(0);
        assertThat(shown()).containsExactly("a=1", "b=6");

        document.select(1);
        jobs.settle();
        model.trySuggestion();
        model.keepStandIn();
        assertThat(shown()).containsExactly("a=10", "b=50");
        assertThat(document.project().get().chart().y()).isEqualTo("total_sold");
    }

    @Test
    void aChartOfAFileThatHasChangedIsMadeFromTheFileAsItIsNow() {
        show();
        TestEngine.parquet(
                document.project().get().source().paths().get(0),
                "FROM (VALUES ('a', 1, 70), ('b', 2, 80), ('c', 6, 90)) t(shop, price, total_sold)");

        model.chooseColumn(Role.Y, new Column("total_sold", "INTEGER"));

        assertThat(shown()).containsExactlyInAnyOrder("a=70", "b=80", "c=90");
    }

    private void show() {
        document.tab().set(TabName.CHART);
        jobs.settle();
    }

    private List<String> shown() {
        jobs.settle();
        assertThat(model.stale().get()).isFalse();
        return amounts(model.shown().get().orElseThrow().data());
    }
}
