package wigeon.ui.chart;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import wigeon.ui.chart.draw.Figure;
import wigeon.ui.chart.draw.Look;
import wigeon.ui.chart.draw.Pictures;
import wigeon.ui.chart.draw.Wording;
import wigeon.ui.chart.draw.Zoom;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;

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
        Lane saving = document.lane(Urgency.WRITING);
        Consumer<Path> write = file -> saving.run(
                "Saving the chart",
                job -> {
                    ChartFiles.write(figure(chart, zoom), file, job);
                    return file;
                },
                saved,
                dialogs::show);
        dialogs.chooseFileToSave("Export the chart", suggestion).ifPresent(chosen -> {
            // The system's dialog has asked about replacing the name it returned, but not one with an ending added.
            Path file = ChartFiles.isPicture(chosen) ? chosen : chosen.resolveSibling(chosen.getFileName() + ending);
            saving.run(
                    "Saving the chart",
                    job -> file.equals(chosen) || !Files.exists(file),
                    free -> {
                        if (free
                                || dialogs.confirm(
                                        "Replace " + file.getFileName() + "?",
                                        "A file of that name is already there.",
                                        "Replace")) {
                            write.accept(file);
                        }
                    },
                    dialogs::show);
        });
    }

    void copy(Wording chart, Optional<Zoom> zoom, Runnable copied) {
        copying.run(
                "Copying the chart",
                job -> forClipboard(Pictures.image(figure(chart, zoom))),
                image -> {
                    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image));
                    copied.run();
                },
                dialogs::show);
    }

    private static Figure figure(Wording chart, Optional<Zoom> zoom) {
        return new Figure(chart.spec(), chart.data(), Look.PAPER, zoom);
    }

    private static WritableImage forClipboard(BufferedImage drawn) {
        int width = drawn.getWidth();
        int height = drawn.getHeight();
        WritableImage image = new WritableImage(width, height);
        int[] pixels = drawn.getRGB(0, 0, width, height, null, 0, width);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return image;
    }
}
