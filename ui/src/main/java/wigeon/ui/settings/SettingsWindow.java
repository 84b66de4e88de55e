package wigeon.ui.settings;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import wigeon.engine.Engine;
import wigeon.engine.duckdb.Limits;
import wigeon.engine.fastcopy.FastCopy;
import wigeon.engine.words.Words;
import wigeon.ui.job.Jobs;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Picker;
import wigeon.ui.kit.Sheet;
import wigeon.ui.kit.Shell;
import wigeon.ui.kit.Theme;
import wigeon.ui.preferences.Preferences;

/** Appearance, how much of the computer Wigeon may use, and the fast copies. */
public final class SettingsWindow {
    private SettingsWindow() {}

    public static void show(Preferences preferences, Supplier<Engine> engine, Jobs jobs, Shell shell) {
        SettingsModel model = new SettingsModel(preferences, engine, jobs, shell.dialogs());
        Button close = Controls.button("Close", () -> {});
        close.setDefaultButton(true);
        VBox body = Controls.column(
                choices(preferences, model),
                Controls.label("Fast copies", "strong", "section"),
                copies(model),
                downloads(model));
        Stage window = shell.popup(
                "Settings", new Sheet("Settings", "These apply to every window.", body, new Region(), close), 700, 540);
        close.setOnAction(event -> window.close());
        window.show();
    }

    private static Node choices(Preferences preferences, SettingsModel model) {
        Limits limits = preferences.limits.get();
        GridPane grid = Controls.styled(new GridPane(), "form");
        add(
                grid,
                "Appearance",
                new Picker<>("Appearance", List.of(Preferences.Appearance.values()), SettingsWindow::name)
                        .showing(preferences.appearance.get())
                        .onPick(preferences.appearance::set),
                "");
        add(
                grid,
                "Text size",
                new Picker<>(
                                "Text size",
                                IntStream.rangeClosed(Theme.SMALLEST_TEXT_SIZE, Theme.LARGEST_TEXT_SIZE)
                                        .boxed()
                                        .toList(),
                                size -> size + (size == Theme.USUAL_TEXT_SIZE ? " (usual)" : ""))
                        .showing(preferences.textSize.intValue())
                        .onPick(preferences.textSize::set),
                "18 or more suits a projector.");
        add(
                grid,
                "Memory",
                new Picker<>("Memory", model.memoryChoices(), Words::size)
                        .showing(limits.memoryBytes())
                        .onPick(model::setMemory),
                "Bigger jobs use the disk as well, which is slower.");
        add(
                grid,
                "Processor cores",
                new Picker<>("Processor cores", model.threadChoices(), String::valueOf)
                        .showing(limits.threads())
                        .onPick(model::setThreads),
                "Fewer leave more for other programs.");
        add(
                grid,
                "Room for fast copies",
                new Picker<>("Room for fast copies", model.capChoices(), Words::size)
                        .showing(preferences.fastCopyBytes.get())
                        .onPick(model::setCap),
                "When it is full, the longest unused goes first.");
        Label folder = Controls.label("");
        folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        folder.textProperty()
                .bind(preferences.limits.map(now -> now.workFolder().toString()));
        add(
                grid,
                "Working files",
                Controls.button("Choose a folder…", model::chooseWorkFolder),
                "A new folder is used from the next start.");
        grid.add(folder, 1, grid.getRowCount(), 2, 1);
        return grid;
    }

    private static void add(GridPane grid, String name, Control control, String help) {
        Label label = Controls.label(name);
        label.setLabelFor(control);
        label.setMinWidth(Region.USE_PREF_SIZE);
        control.setStyle("-fx-min-width: 11em;");
        grid.addRow(grid.getRowCount(), label, control, Controls.paragraph(help, Styles.TEXT_MUTED));
    }

    private static Node copies(SettingsModel model) {
        VBox list = Controls.column();
        Runnable fill = () -> {
            list.getChildren()
                    .setAll(model.copies.stream().map(copy -> line(copy, model)).toList());
            if (model.copies.isEmpty()) {
                list.getChildren()
                        .add(Controls.paragraph(
                                "None. Wigeon offers to make one when questions on a CSV file take seconds.",
                                Styles.TEXT_MUTED));
            }
        };
        model.copies.subscribe(fill);
        fill.run();
        return list;
    }

    private static Node downloads(SettingsModel model) {
        Label size = Controls.label("", Styles.TEXT_MUTED);
        size.textProperty().bind(model.downloadedBytes.map(bytes -> Words.size(bytes.longValue())));
        return Controls.shownWhen(
                Controls.column(
                        Controls.label("Downloads", "strong", "section"),
                        Controls.row(
                                Controls.growing(
                                        Controls.label("Kept by the command line, to save fetching them again")),
                                size,
                                Controls.button("Delete them", model::deleteDownloads))),
                model.downloadedBytes.greaterThan(0));
    }

    private static Node line(FastCopy copy, SettingsModel model) {
        Label source = Controls.growing(Controls.label(copy.source()));
        source.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Label size = Controls.label(Words.size(copy.bytes()), Styles.TEXT_MUTED);
        size.setMinWidth(Region.USE_PREF_SIZE);
        return Controls.row(source, size, Controls.button("Delete copy", () -> model.delete(copy)));
    }

    private static String name(Preferences.Appearance appearance) {
        return switch (appearance) {
            case SYSTEM -> "As the system";
            case LIGHT -> "Light";
            case DARK -> "Dark";
        };
    }
}
