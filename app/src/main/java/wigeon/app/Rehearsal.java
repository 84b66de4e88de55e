package wigeon.app;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import wigeon.engine.Engine;
import wigeon.engine.duckdb.Limits;
import wigeon.engine.job.Job;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.project.Drafts;
import wigeon.engine.project.Project;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.job.Activity;
import wigeon.ui.job.Jobs;
import wigeon.ui.job.Urgency;
import wigeon.ui.preferences.Preferences;
import wigeon.ui.steps.card.StepsView;
import wigeon.ui.table.TableTab;
import wigeon.ui.window.MainWindow;
import wigeon.ui.window.WindowModel;
import wigeon.ui.window.Workspace;

/**
 * Opens a small file in a window that is never shown, and visits its tabs. Java runs code several times slower at
 * first, which would stall the real window on each view's first showing. JavaFX can lay out only on its own thread, so
 * this goes in short slices, which give way to what the user has just asked for. It has its own engine and settings, and so
 * leaves no trace.
 */
final class Rehearsal implements Runnable {
    private static final Logger LOG = Logger.getLogger("wigeon");
    private static final Duration BETWEEN_SLICES = Duration.ofMillis(5);
    private static final Duration WHILE_BUSY = Duration.ofMillis(100);
    private static final Duration LONG_WORK = Duration.ofSeconds(3);
    private static final String ROWS =
            "name,amount,day\n" + "\"Oat, rolled\",2.5,2021-03-04\nRye,7,2022-11-30\n".repeat(1000);
    private static final Step SUMMARY = Summarise.by(List.of("name"), Measure.of("total", Statistic.SUM, "amount"));

    private final Windows.Services services;
    private final MainWindow real;
    private final MainWindow.Host host;
    private final Queue<Runnable> work = new ConcurrentLinkedQueue<>();
    private final Jobs jobs = new Jobs(work::add, Platform::runLater, Duration.ZERO);

    Rehearsal(Windows.Services services, MainWindow real, MainWindow.Host host) {
        this.services = services;
        this.real = real;
        this.host = host;
    }

    @Override
    public void run() {
        Home home = Home.in(services.engine().database().scratch().resolve("rehearsal"));
        awaitTurn();
        try (Engine engine = home.startEngine(Limits.forThisMachine(home.work()))) {
            SourceSpec data = SourceSpec.of(Files.writeString(home.cacheFolder().resolve("rehearsal.csv"), ROWS));
            Preferences preferences = new Preferences(engine.database().limits());
            Workspace workspace = new Workspace(
                    () -> engine, preferences, new Drafts(home.drafts()), work::add, services.examples(), home.log());
            link(MainWindow.class, "wigeon/ui/");
            link(Control.class, "javafx/scene/control/");
            parts(workspace, data);
            window(workspace, data);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A whole document at once would be too long a slice. */
    private void parts(Workspace workspace, SourceSpec data) {
        Engine engine = workspace.engine().get();
        Job job = new Job();
        Plan plan = engine.planner().plan(engine.sources().open(data, job), List.of(), job);
        Document document = slice(() -> new Document(engine, jobs, Project.of(data), plan));
        List<Supplier<Node>> parts = List.of(
                () -> new StepsView(document, real),
                () -> new TableTab(document, real),
                () -> new SplitPane(
                        new AllFeatures(workspace).workbench(document, real).tableStrip()),
                Rehearsal::smallTable);
        for (Supplier<Node> part : parts) {
            Node view = slice(part);
            draw(slice(() -> {
                Scene scene = new Scene(new StackPane(view));
                real.theme().apply(scene);
                return scene.getRoot();
            }));
        }
        act(document::close);
    }

    private static Node smallTable() {
        TableView<String> table = new TableView<>(FXCollections.observableArrayList("row"));
        table.getColumns().add(new TableColumn<>("column"));
        return table;
    }

    private void window(Workspace workspace, SourceSpec data) {
        WindowModel model = slice(() -> new WindowModel(workspace, jobs, real.dialogs(), real::model));
        Parent root = slice(
                () -> new MainWindow(new Stage(), model, new AllFeatures(workspace), real.dialogs(), real.theme(), host)
                        .newScene()
                        .getRoot());
        draw(root);
        // Java compiles only what has run often.
        for (int time = 0; time < 2; time++) {
            act(() -> model.open(data));
            draw(root);
        }
        Document document = slice(() -> model.open().get().orElseThrow().document());
        act(() -> document.addStep(SUMMARY));
        draw(root);
        for (TabName tab : TabName.values()) {
            act(() -> document.tab().set(tab));
            draw(root);
        }
        act(document::close);
    }

    /** Twice, as a view asks for its data once it knows its size. */
    private void draw(Parent root) {
        for (int pass = 0; pass < 2; pass++) {
            act(root::applyCss);
            act(() -> {
                root.resize(1100, 600);
                root.layout();
            });
        }
    }

    private void act(Runnable action) {
        slice(() -> {
            action.run();
            return action;
        });
    }

    /** Runs on the UI thread, and then does here all the background work that this leads to. */
    private <T> T slice(Supplier<T> step) {
        awaitTurn();
        T outcome = onUi(step);
        while (!onUi(() -> jobs.running().isEmpty()) || !work.isEmpty()) {
            awaitTurn();
            Optional.ofNullable(work.poll()).ifPresent(Runnable::run);
        }
        return outcome;
    }

    private void awaitTurn() {
        for (Duration pause = BETWEEN_SLICES; ; pause = WHILE_BUSY) {
            if (services.background().isShutdown()) {
                throw new Cancelled();
            }
            new Job().pause(pause);
            if (onUi(() -> real.model().jobs().running().stream().noneMatch(Rehearsal::isAwaited))) {
                return;
            }
        }
    }

    /** Long work, such as a check, gets company: the user will be looking around meanwhile. */
    private static boolean isAwaited(Activity activity) {
        return activity.urgency() == Urgency.URGENT && activity.age().compareTo(LONG_WORK) < 0;
    }

    private static <T> T onUi(Supplier<T> step) {
        return CompletableFuture.supplyAsync(step, Platform::runLater).join();
    }

    /** Loads and verifies the classes of a package in the neighbour's jar, but runs none of their code. */
    private static void link(Class<?> neighbour, String prefix) {
        try (ZipFile jar = new ZipFile(new File(
                neighbour.getProtectionDomain().getCodeSource().getLocation().toURI()))) {
            for (String entry : jar.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.startsWith(prefix) && name.endsWith(".class"))
                    .toList()) {
                try {
                    var unused = Class.forName(
                                    entry.substring(0, entry.lastIndexOf('.')).replace('/', '.'),
                                    false,
                                    neighbour.getClassLoader())
                            .getDeclaredFields();
                } catch (LinkageError | ClassNotFoundException needsAnOptionalLibrary) {
                    LOG.log(Level.FINEST, entry, needsAnOptionalLibrary);
                }
            }
        } catch (IOException | URISyntaxException notInAJar) {
            LOG.log(Level.FINE, prefix, notInAJar);
        }
    }
}
