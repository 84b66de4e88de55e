package wigeon.app.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.stage.Window;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.pivot.PivotField;
import wigeon.engine.pivot.PivotSpec;
import wigeon.engine.pivot.PivotValue;
import wigeon.engine.project.Project;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.TableReference;
import wigeon.engine.step.FirstRows;
import wigeon.engine.step.Join;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.recipe.Recipe;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.job.Urgency;
import wigeon.ui.steps.editor.NewColumnEditor;
import wigeon.ui.steps.editor.StepKinds;
import wigeon.ui.steps.form.EditorGroup;
import wigeon.ui.steps.form.EditorKind;
import wigeon.ui.steps.recipe.RecipeKinds;
import wigeon.ui.window.MainWindow;
import wigeon.ui.window.WindowModel;

/** Shows each of the window's views for the first time, on data that is open with a summary as its steps. */
record ViewTour(MainWindow window, UiTimer timer) {
    void take() throws Exception {
        charts();
        List<Step> summary = UiTimer.onUi(() -> document().project().get().steps());
        edit(project -> project.withSteps(List.of()).withChart(null));
        tabs();
        tableTools();
        editors();
        edit(project -> project.withSteps(summary));
        report();
        dialogs();
        show("Switching to the dark theme", () -> choose("Switch light and dark"));
        show("Larger text", () -> choose("Larger text"));
        UiTimer.prepare(() -> choose("Usual text size"), () -> true);
    }

    /** Views with much in them. {@code folder} is for a file of its own. */
    void takeCrowded(Path folder) throws Exception {
        Path examples = window.model().workspace().examples();
        open("The example with a report", examples.resolve("sales-report.wigeon"));
        show("Its report", () -> document().tab().set(TabName.REPORT));
        open("The example of box plots in panels", examples.resolve("flights-delay-boxes.wigeon"));
        open("A year of flights", examples.resolveSibling("flights.csv.gz"));
        flights();
        open("Airports", examples.resolveSibling("airports.csv"));
        chart("A map of them", ChartSpec.of(ChartKind.MAP, "lon", "lat"));
        show("Compare speed on them", () -> choose("Compare speed…"));
        timer.report(
                "Its race",
                () -> click("Build the usual three"),
                () -> window.model().jobs().running().isEmpty());
        open("A table of 1,000 columns", wideTable(folder));
        show("Its whole row", () -> choose("Show or hide the whole row"));
        showEditor("Its editor of columns", () -> choose("Choose, reorder or rename columns"));
        showEditor("Its editor of a filter", () -> choose("Filter"));
        show("Its Columns tab", () -> document().tab().set(TabName.COLUMNS));
        show("Its Code tab", () -> document().tab().set(TabName.CODE));
    }

    private void flights() throws Exception {
        chart("A scatter plot of them", ChartSpec.of(ChartKind.SCATTER, "dep_delay", "arr_delay"));
        chart("Bars for each destination", ChartSpec.of(ChartKind.BAR, "dest", "distance"));
        show("Their Customise pane", () -> click("Customise"));
        PivotSpec pivot =
                PivotSpec.of(List.of(PivotField.of("dest")), List.of(PivotField.of("month")), PivotValue.ROWS);
        show("A pivot of destinations by month", () -> {
            document().edit(project -> project.editing(project.current(), table -> table.withPivot(pivot)));
            document().tab().set(TabName.PIVOT);
        });
        List<Step> many = IntStream.range(0, 30)
                .<Step>mapToObj(step -> new FirstRows(1000 - step))
                .toList();
        show("Thirty steps at once", () -> document().edit(project -> project.withSteps(many)));
    }

    private static Path wideTable(Path folder) throws IOException {
        Function<String, String> line = prefix ->
                IntStream.range(0, 1000).mapToObj(column -> prefix + column).collect(Collectors.joining(",", "", "\n"));
        return Files.writeString(
                folder.resolve("wide.csv"),
                line.apply("column ") + line.apply("").repeat(200));
    }

    /** Unsaved work would send the file to another window. */
    private void open(String name, Path file) throws Exception {
        UiTimer.prepare(
                () -> window.model()
                        .open()
                        .get()
                        .map(WindowModel.Open::document)
                        .ifPresent(document -> {
                            while (!document.history().nothingToUndo().getValue()) {
                                document.history().undo();
                            }
                        }),
                this::answered);
        show(name, () -> window.model().open(List.of(file)));
    }

    private void chart(String name, ChartSpec spec) throws Exception {
        show(name, () -> {
            document().edit(project -> project.withChart(spec));
            document().tab().set(TabName.CHART);
        });
    }

    /** Whether the Chart tab shows the current rows; it dims a chart that is out of date. */
    static boolean charted() {
        Node chart = root().lookup("#chart");
        return chart != null && chart.getOpacity() == 1;
    }

    private void charts() throws Exception {
        show("The chart's Customise pane", () -> click("Customise"));
        for (ChartKind kind : ChartKind.values()) {
            show("The chart " + kind.label(), () -> click(kind.label()));
        }
        UiTimer.prepare(() -> document().tab().set(TabName.TABLE), this::answered);
    }

    private void tabs() throws Exception {
        show("The tab Columns", () -> document().tab().set(TabName.COLUMNS));
        show("Its reading options", () -> click("Reading options"));
        for (TabName tab : List.of(TabName.PIVOT, TabName.CODE, TabName.FILES, TabName.TABLE)) {
            show("The tab " + tab.label(), () -> document().tab().set(tab));
        }
    }

    private void tableTools() throws Exception {
        show("The File menu", () -> menuBar().getMenus().get(0).show());
        UiTimer.prepare(() -> menuBar().getMenus().get(0).hide(), () -> true);
        show("Find", () -> choose("Find…"));
        show("The whole row", () -> choose("Show or hide the whole row"));
        showAndClose("A column's profile", () -> choose("Show the column’s profile"));
        UiTimer.prepare(() -> choose("Show or hide the whole row"), () -> true);
    }

    private void editors() throws Exception {
        showAndClose("The list of steps", () -> click("More"));
        for (EditorKind<Step> kind : EditorGroup.kinds(StepKinds.ALL).toList()) {
            showEditor("The editor " + kind.label(), () -> choose(kind.label()));
        }
        for (EditorKind<Recipe> kind : EditorGroup.kinds(RecipeKinds.ALL).toList()) {
            showEditor("The new column " + kind.label(), () -> {
                Schema columns = document().plan().get().after(0).schema();
                document().addStep(NewColumnEditor.named(kind.blank().apply(columns), columns, List.of()));
            });
        }
        String other = UiTimer.onUi(() -> document().project().get().current());
        edit(project -> project.withSteps(List.of(Summarise.by(List.of("CheckoutYear"), Measure.rows("rows")))));
        show("A second table", () -> choose("New table from this one"));
        Join.Key year = new Join.Key("CheckoutYear", "CheckoutYear");
        show(
                "The editor of a join with its keys",
                () -> document()
                        .addStep(new Join(new TableReference(other), Join.Kind.LEFT, List.of(year), List.of())));
        UiTimer.prepare(() -> document().showTable(other), this::answered);
    }

    private void report() throws Exception {
        for (TabName tab : List.of(TabName.TABLE, TabName.PIVOT, TabName.CHART)) {
            UiTimer.prepare(() -> document().tab().set(tab), this::answered);
            UiTimer.prepare(() -> click("Add to report"), this::answered);
        }
        show("The report", () -> document().tab().set(TabName.REPORT));
        UiTimer.prepare(() -> document().tab().set(TabName.TABLE), this::answered);
    }

    private void dialogs() throws Exception {
        for (String item : List.of(
                "Convert…",
                "Export result…",
                "Compare speed…",
                "Settings…",
                "Practice data…",
                "PostgreSQL…",
                "Web or S3 address…",
                "Keyboard shortcuts",
                "About Wigeon")) {
            showAndClose("The window " + item, () -> choose(item));
        }
        // Its dialog waits for an answer.
        showAndClose("A question", () -> Platform.runLater(() -> choose("Go to row…")));
    }

    private void show(String name, Runnable action) throws Exception {
        timer.report(name, action, this::answered);
    }

    /** Does not wait for the step's rows, or for a dialog's forecast: that work runs beside the view as it appears. */
    private void showAndClose(String name, Runnable action) throws Exception {
        timer.report(name, action, () -> true);
        UiTimer.time(() -> Window.getWindows().stream().skip(1).toList().forEach(Window::hide), () -> true);
    }

    private void showEditor(String name, Runnable add) throws Exception {
        showAndClose(name, add);
        UiTimer.time(() -> document().edit(project -> project.withSteps(List.of())), this::answered);
    }

    private void edit(UnaryOperator<Project> change) throws Exception {
        UiTimer.prepare(() -> document().edit(change), () -> true);
    }

    /** Whether nothing is running that the user waits for. */
    private boolean answered() {
        return window.model().jobs().running().stream().allMatch(activity -> activity.urgency() == Urgency.PATIENT);
    }

    private Document document() {
        return window.model().open().get().orElseThrow().document();
    }

    private static void click(String label) {
        Window.getWindows().stream()
                .flatMap(shown -> shown.getScene().getRoot().lookupAll("*").stream())
                .flatMap(node ->
                        node instanceof ButtonBase button && says(button, label) ? Stream.of(button) : Stream.empty())
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("No button says " + label))
                .fire();
    }

    private static boolean says(ButtonBase button, String label) {
        return label.equals(button.getText()) || label.equals(button.getAccessibleText());
    }

    private static void choose(String label) {
        menuBar().getMenus().stream()
                .flatMap(ViewTour::items)
                .filter(item -> label.equals(item.getText()))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("No menu has " + label))
                .fire();
    }

    private static Stream<MenuItem> items(MenuItem item) {
        return item instanceof Menu menu ? menu.getItems().stream().flatMap(ViewTour::items) : Stream.of(item);
    }

    private static MenuBar menuBar() {
        return (MenuBar) root().lookup(".menu-bar");
    }

    private static Node root() {
        return Window.getWindows().get(0).getScene().getRoot();
    }
}
