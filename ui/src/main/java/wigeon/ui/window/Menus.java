package wigeon.ui.window;

import static wigeon.ui.kit.Controls.item;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import wigeon.engine.plan.Plan;
import wigeon.engine.project.DataSwap;
import wigeon.engine.remote.server.ServerKind;
import wigeon.engine.source.SourceSpec;
import wigeon.ui.document.Document;
import wigeon.ui.document.History;
import wigeon.ui.document.TabName;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Theme;
import wigeon.ui.preferences.Preferences;

/** The menu bar and the toolbar: every command of the window, for the open document if there is one. */
final class Menus {

    private static final long SLOW_BYTES = 50_000_000;

    private final MainWindow window;
    private final WindowModel model;
    private final Features features;
    private final Preferences preferences;

    Menus(MainWindow window, WindowModel model, Features features) {
        this.window = window;
        this.model = model;
        this.features = features;
        this.preferences = model.workspace().preferences();
    }

    MenuBar forStart() {
        return bar(menu("_File", fileItems(List.of())), menu("_View", appearanceItems()), helpMenu());
    }

    MenuBar forDocument(WindowModel.Open open, Workbench workbench, StepsPaneModel pane) {
        Document document = open.document();
        List<MenuItem> documentItems = List.of(
                item("Save", "Shortcut+S", () -> open.saving().save(() -> {})),
                item("Save as…", "Shortcut+Shift+S", () -> open.saving().saveAs(() -> {})),
                otherDataMenu(open),
                new SeparatorMenuItem(),
                item("Export result…", "Shortcut+E", exportShown(document, workbench)),
                item("Export report…", workbench.exportReport()),
                item("Convert…", "Shortcut+Shift+E", workbench.convert()),
                item("Compare speed…", workbench.compare()),
                new SeparatorMenuItem(),
                item("Close this data", "Shortcut+W", () -> model.closeDocument(() -> {})));
        return bar(
                menu("_File", fileItems(documentItems)),
                menu("_Edit", editItems(document, workbench)),
                menu("_Tables", workbench.tablesMenu()),
                menu("_Steps", workbench.stepsMenu()),
                menu("_View", viewItems(document, pane)),
                helpMenu());
    }

    HBox toolbar(WindowModel.Open open, Workbench workbench) {
        History history = open.document().history();
        MenuButton openButton = new MenuButton("Open");
        openButton
                .getItems()
                .addAll(
                        item("File…", model::chooseFiles),
                        item("Folder…", model::chooseFolder),
                        recentMenu(),
                        new SeparatorMenuItem());
        openButton.getItems().addAll(features.otherSources(model.jobs(), window));
        Button undo = Controls.iconButton(Feather.CORNER_UP_LEFT, "Undo", history::undo);
        Button redo = Controls.iconButton(Feather.CORNER_UP_RIGHT, "Redo", history::redo);
        undo.disableProperty().bind(history.nothingToUndo());
        redo.disableProperty().bind(history.nothingToRedo());
        Button convert = explained(
                Controls.button("", workbench.convert()),
                "Parquet is a compact file format that is much faster to query than CSV");
        convert.setId("convert");
        convert.textProperty()
                .bind(open.document()
                        .source()
                        .dataset()
                        .map(data -> data.isParquet() ? "Convert or split…" : "Convert to Parquet…"));
        Document document = open.document();
        Button export = Controls.button("", exportShown(document, workbench));
        Runnable follow = () -> {
            Plan plan = document.plan().get();
            boolean report = document.tab().get() == TabName.REPORT;
            boolean converts = !report && worthConverting(plan);
            export.setText(report ? "Export report" : "Export result");
            explained(
                    export,
                    report
                            ? "Save the report as a workbook, a PDF or a web page"
                            : "Save the rows that your steps give");
            accent(convert, converts);
            accent(export, report || (!converts && !plan.isAllTheData()));
        };
        document.plan().subscribe(plan -> follow.run());
        document.tab().subscribe(tab -> follow.run());
        return Controls.styled(
                Controls.row(
                        openButton,
                        explained(
                                Controls.button("Save", () -> open.saving().save(() -> {})),
                                "Save your steps and chart as a project"),
                        undo,
                        redo,
                        Controls.spacer(),
                        explained(
                                Controls.button("Compare speed", workbench.compare()),
                                "Time your steps on different ways of storing the data"),
                        export,
                        convert),
                "toolbar");
    }

    private static Runnable exportShown(Document document, Workbench workbench) {
        return () -> (document.tab().get() == TabName.REPORT ? workbench.exportReport() : workbench.export()).run();
    }

    /** Small data gains nothing from Parquet, and someone who has asked a question wants its answer. */
    private static boolean worthConverting(Plan plan) {
        return !plan.dataset().isParquet()
                && plan.dataset().bytes() >= SLOW_BYTES
                && plan.keepsEveryRow(plan.steps().size());
    }

    private static void accent(Button button, boolean loud) {
        button.getStyleClass().remove(Styles.ACCENT);
        if (loud) {
            button.getStyleClass().add(Styles.ACCENT);
        }
    }

    private static Button explained(Button button, String help) {
        button.setTooltip(new Tooltip(help));
        button.setAccessibleHelp(help);
        return button;
    }

    private List<MenuItem> fileItems(List<MenuItem> documentItems) {
        List<MenuItem> items = new ArrayList<>(List.of(
                item("Open file…", "Shortcut+O", model::chooseFiles),
                item("Open folder…", "Shortcut+Shift+O", model::chooseFolder),
                recentMenu()));
        items.addAll(features.otherSources(model.jobs(), window));
        items.addAll(List.of(
                item("Practice data…", () -> features.showPracticeData(model.jobs(), window)),
                item("New window", "Shortcut+N", window::openAnother),
                new SeparatorMenuItem()));
        items.addAll(documentItems);
        items.addAll(List.of(
                item("Settings…", "Shortcut+Comma", () -> features.showSettings(model.jobs(), window)),
                item("Close window", "Shortcut+Shift+W", window::requestClose)));
        return items;
    }

    /** With several files, it lists them all. */
    private Menu otherDataMenu(WindowModel.Open open) {
        OtherDataModel model = open.otherData();
        Function<SourceSpec, List<MenuItem>> choices = data -> Stream.concat(
                        Stream.of(
                                item("A file…", () -> model.swap(data, false)),
                                item("A folder…", () -> model.swap(data, true))),
                        Stream.of(ServerKind.values())
                                .map(kind -> item(
                                        "A table on " + kind.label() + "…",
                                        () -> features.chooseOnServer(
                                                kind,
                                                open.document().jobs(),
                                                window,
                                                table -> model.swap(data, table)))))
                .toList();
        Menu menu = new Menu("Use these steps on other data");
        open.document()
                .project()
                .map(DataSwap::files)
                .subscribe(files -> menu.getItems()
                        .setAll(
                                files.size() == 1
                                        ? choices.apply(files.get(0))
                                        : files.stream()
                                                .map(data -> {
                                                    Menu file = menu("In place of " + data.name(), choices.apply(data));
                                                    file.setMnemonicParsing(false);
                                                    return file;
                                                })
                                                .toList()));
        return menu;
    }

    private Menu recentMenu() {
        Menu menu = new Menu("Open recent");
        InvalidationListener fill = changed -> {
            menu.getItems()
                    .setAll(preferences.recent.stream()
                            .map(path -> item(path.toString(), () -> model.open(List.of(path))))
                            .toList());
            menu.setDisable(preferences.recent.isEmpty());
        };
        menu.setUserData(fill);
        preferences.recent.addListener(new WeakInvalidationListener(fill));
        fill.invalidated(preferences.recent);
        return menu;
    }

    private static List<MenuItem> editItems(Document document, Workbench workbench) {
        MenuItem undo = item("Undo", "Shortcut+Z", document.history()::undo);
        MenuItem redo = item("Redo", "Shortcut+Shift+Z", document.history()::redo);
        undo.disableProperty().bind(document.history().nothingToUndo());
        redo.disableProperty().bind(document.history().nothingToRedo());
        return Stream.concat(Stream.of(undo, redo, new SeparatorMenuItem()), workbench.editMenu().stream())
                .toList();
    }

    private List<MenuItem> viewItems(Document document, StepsPaneModel pane) {
        List<MenuItem> items = new ArrayList<>();
        for (TabName tab : TabName.values()) {
            items.add(item(
                    tab.label(),
                    "Shortcut+" + (tab.ordinal() + 1),
                    () -> document.tab().set(tab)));
        }
        CheckMenuItem pause = new CheckMenuItem("Pause refreshing");
        pause.setAccelerator(KeyCombination.keyCombination("Shortcut+P"));
        pause.selectedProperty().bindBidirectional(document.preview().paused());
        items.addAll(List.of(
                new SeparatorMenuItem(),
                item("Show or hide the steps", "Shortcut+B", pane::toggle),
                pause,
                item("Read the data again", "F5", document.source()::reopen),
                new SeparatorMenuItem()));
        items.addAll(appearanceItems());
        return items;
    }

    private List<MenuItem> appearanceItems() {
        return List.of(
                item("Larger text", "Shortcut+Equals", () -> resizeText(1)),
                item("Smaller text", "Shortcut+Minus", () -> resizeText(-1)),
                item("Usual text size", "Shortcut+0", () -> preferences.textSize.set(Theme.USUAL_TEXT_SIZE)),
                item(
                        "Switch light and dark",
                        "Shortcut+Shift+L",
                        () -> preferences.appearance.set(
                                window.theme().dark().get()
                                        ? Preferences.Appearance.LIGHT
                                        : Preferences.Appearance.DARK)));
    }

    private void resizeText(int by) {
        preferences.textSize.set(
                Math.max(Theme.SMALLEST_TEXT_SIZE, Math.min(Theme.LARGEST_TEXT_SIZE, preferences.textSize.get() + by)));
    }

    private void restartGuide() {
        preferences.guideDismissed.set(true);
        preferences.guideDismissed.set(false);
    }

    private Menu helpMenu() {
        return menu(
                "_Help",
                List.of(
                        item("Guide to a first chart", this::restartGuide),
                        item("Keyboard shortcuts", "F1", window::showShortcuts),
                        item(
                                "Show the log",
                                () -> window.showInFileManager(model.workspace().log())),
                        item("About Wigeon", window::showAbout)));
    }

    private static Menu menu(String name, List<MenuItem> items) {
        return new Menu(name, null, items.toArray(MenuItem[]::new));
    }

    private static MenuBar bar(Menu... menus) {
        MenuBar bar = new MenuBar(menus);
        SystemMenuBar.use(bar);
        return bar;
    }
}
