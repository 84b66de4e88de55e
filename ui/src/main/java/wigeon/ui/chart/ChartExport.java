package wigeon.ui.chart;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Audit;
import wigeon.engine.plan.Plan;
import wigeon.ui.chart.draw.Figure;
import wigeon.ui.chart.draw.Look;
import wigeon.ui.chart.draw.Pictures;
import wigeon.ui.chart.draw.Wording;
import wigeon.ui.chart.draw.Zoom;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;
import wigeon.ui.kit.SaveAs;
import wigeon.ui.kit.Snapshots;

/** Saves or copies the chart on show, drawn afresh for a white page. */
final class ChartExport {
    private final Document document;
    private final Dialogs dialogs;
    private final Lane copying;

    ChartExport(Document document, Dialogs dialogs) {
        this.document = document;
        this.dialogs = dialogs;
        copying = document.lane(Urgency.URGENT);
    }

    /** {@code ending} is ".png" or ".svg". */
    void save(Wording chart, Optional<Zoom> zoom, String ending, Consumer<Path> saved) {
        String name = chart.title().replaceAll("[^\\p{L}\\p{N}]+", " ").strip();
        Path suggestion = document.project()
                .get()
                .source()
                .paths()
                .get(0)
                .resolveSibling((name.isEmpty() || name.length() > 80 ? "Chart" : name) + ending);
        Plan plan = document.plan().get();
        Lane saving = document.lane(Urgency.WRITING);
        Function<Path, Function<Job, Path>> writing = file -> job -> {
            Audit.requirePassing(plan, document.engine().database(), job);
            ChartFiles.write(figure(chart, zoom), file, job);
            return file;
        };
        SaveAs.choose(
                dialogs,
                saving,
                "Export the chart",
                suggestion,
                ChartFiles::isPicture,
                file -> write(saving, writing.apply(file), saved));
    }

    private void write(Lane saving, Function<Job, Path> writing, Consumer<Path> saved) {
        saving.run(
                "Saving the chart",
                writing,
                saved,
                failure -> dialogs.show(failure, () -> write(saving, writing, saved)));
    }

    void copy(Wording chart, Optional<Zoom> zoom, Runnable copied) {
        copying.run(
                "Copying the chart",
                job -> Snapshots.forWindow(Pictures.image(figure(chart, zoom))),
                image -> {
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
                    copied.run();
                },
                dialogs::show);
    }

    private static Figure figure(Wording chart, Optional<Zoom> zoom) {
        return new Figure(chart.spec(), chart.computed(), Look.PAPER, zoom);
    }
}
