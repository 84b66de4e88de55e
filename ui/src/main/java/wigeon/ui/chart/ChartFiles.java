package wigeon.ui.chart;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wigeon.engine.Engine;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Suggestions;
import wigeon.engine.chart.query.Charts;
import wigeon.engine.disk.AtomicFile;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Relation;
import wigeon.engine.source.dataset.Dataset;
import wigeon.ui.chart.draw.Figure;
import wigeon.ui.chart.draw.Look;
import wigeon.ui.chart.draw.Pictures;

/** Draws a chart into a file, without a display. */
public final class ChartFiles {
    private ChartFiles() {}

    /** Writes PNG or SVG by the file's ending; with no {@code chart}, the one that the Chart tab would open on. */
    public static void write(
            Engine engine, List<Dataset> sources, Relation rows, @Nullable ChartSpec chart, Path file, Job job) {
        Function<Figure, byte[]> format = format(file);
        ChartSpec spec = chart == null ? new Suggestions(rows).best() : chart;
        ChartData data = engine.sources()
                .reading(sources, job, () -> Charts.computeFromFiles(engine.database(), rows, spec, job));
        write(new Figure(spec, data, Look.PAPER, Optional.empty()), format, file, job);
    }

    static boolean isPicture(Path file) {
        return endsWith(file, ".png") || endsWith(file, ".svg");
    }

    static void write(Figure figure, Path file, Job job) {
        write(figure, format(file), file, job);
    }

    private static void write(Figure figure, Function<Figure, byte[]> format, Path file, Job job) {
        byte[] picture = format.apply(figure);
        job.stopIfCancelled();
        AtomicFile.write(file, picture);
    }

    private static Function<Figure, byte[]> format(Path file) {
        if (!isPicture(file)) {
            throw new Problem("A chart cannot be saved as " + file.getFileName() + ". End the name with .png or .svg.");
        }
        return endsWith(file, ".png") ? Pictures::png : Pictures::svg;
    }

    private static boolean endsWith(Path file, String ending) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
    }
}
