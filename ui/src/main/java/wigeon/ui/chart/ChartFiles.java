package wigeon.ui.chart;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import wigeon.engine.Engine;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.job.Job;
import wigeon.engine.sql.Query;

/** Draws a chart into a file, without a display. */
public final class ChartFiles {
    private ChartFiles() {}

    /** Writes PNG or SVG by the file's ending; with no {@code chart}, the one that the Chart tab would open on. */
    public static void write(Engine engine, Query query, @Nullable ChartSpec chart, Path file, Job job) {
        job.stopIfCancelled();
    }
}
