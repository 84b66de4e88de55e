package wigeon.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import javafx.application.ColorScheme;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.stage.Stage;
import wigeon.engine.Engine;
import wigeon.engine.duckdb.Limits;
import wigeon.engine.os.OperatingSystem;
import wigeon.engine.problem.Problem;
import wigeon.engine.problem.Unexpected;
import wigeon.engine.project.Drafts;
import wigeon.ui.job.Jobs;
import wigeon.ui.kit.Dialogs;
import wigeon.ui.kit.Theme;
import wigeon.ui.preferences.Preferences;
import wigeon.ui.window.MainWindow;
import wigeon.ui.window.WindowDialogs;
import wigeon.ui.window.WindowModel;
import wigeon.ui.window.Workspace;

/** Makes windows, and keeps the theme and the stored settings in step with the user's preferences. */
public final class Windows implements MainWindow.Host {
    private static final Duration PAUSE_AFTER_EDIT = Duration.ofMillis(250);

    /** What runs beside the windows and outlives each of them. */
    public record Services(
            Home home,
            Path examples,
            Preferences preferences,
            CompletableFuture<Engine> starting,
            ExecutorService background,
            ExecutorService inOrder)
            implements AutoCloseable {

        public static Services start(Home home) {
            Preferences preferences = SettingsFile.load(home).preferences(home);
            Limits limits = preferences.limits.get();
            ExecutorService background = Executors.newCachedThreadPool(BackgroundThreads::create);
            background.execute(BackgroundThreads::includeTheCompiler);
            return new Services(
                    home,
                    Home.examples(),
                    preferences,
                    CompletableFuture.supplyAsync(() -> home.startEngine(limits), background),
                    background,
                    Executors.newSingleThreadExecutor(BackgroundThreads::create));
        }

        Engine engine() {
            try {
                return starting.join();
            } catch (CompletionException failure) {
                throw Unexpected.explain(Objects.requireNonNullElse(failure.getCause(), failure));
            }
        }

        /** Gives cancelled work time to remove what it had half written. */
        @Override
        public void close() {
            try {
                for (ExecutorService threads : List.of(inOrder, background)) {
                    threads.shutdown();
                    threads.awaitTermination(10, TimeUnit.SECONDS);
                }
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            }
            if (background.isTerminated() && !starting.isCompletedExceptionally()) {
                engine().close();
            }
        }
    }

    private final Services services;
    private final BiFunction<Stage, Theme, Dialogs> dialogs;
    private final Workspace workspace;
    private final Theme theme = new Theme();

    public Windows(Services services) {
        this(services, (stage, theme) -> new WindowDialogs(stage, theme, services.preferences().recent));
    }

    public Windows(Services services, BiFunction<Stage, Theme, Dialogs> dialogs) {
        this.services = services;
        this.dialogs = dialogs;
        Home home = services.home();
        Preferences preferences = services.preferences();
        workspace = new Workspace(
                services::engine,
                preferences,
                new Drafts(home.drafts()),
                services.inOrder(),
                services.examples(),
                home.log());

        ReadOnlyObjectProperty<ColorScheme> system = Platform.getPreferences().colorSchemeProperty();
        theme.dark()
                .bind(Bindings.createBooleanBinding(
                        () -> switch (preferences.appearance.get()) {
                            case SYSTEM -> system.get() == ColorScheme.DARK;
                            case LIGHT -> false;
                            case DARK -> true;
                        },
                        preferences.appearance,
                        system));
        theme.textSize().bind(preferences.textSize);
        preferences.limits.addListener((property, before, limits) ->
                services.inOrder().execute(() -> services.engine().database().limit(limits)));
        preferences
                .all()
                .forEach(setting -> setting.subscribe(() -> {
                    SettingsFile settings = SettingsFile.of(preferences, home);
                    services.inOrder().execute(() -> settings.save(home));
                }));
    }

    public MainWindow open(Stage stage, List<Path> paths) {
        Dialogs windowDialogs = dialogs.apply(stage, theme);
        WindowModel model = new WindowModel(
                workspace,
                new Jobs(services.background(), Platform::runLater, PAUSE_AFTER_EDIT),
                windowDialogs,
                () -> openWindow(List.of()).model());
        MainWindow window = new MainWindow(stage, model, new AllFeatures(workspace), windowDialogs, theme, this);
        Thread.UncaughtExceptionHandler report = (thread, failure) -> {
            Problem problem = Unexpected.explain(failure);
            Platform.runLater(
                    () -> model.refusal().set(Optional.of(new WindowModel.Refusal(problem, Optional.empty()))));
        };
        Thread.setDefaultUncaughtExceptionHandler(report);
        stage.focusedProperty().addListener((property, before, focused) -> {
            if (focused) {
                Thread.setDefaultUncaughtExceptionHandler(report);
            }
        });
        model.open(paths);
        window.show();
        return window;
    }

    /** Prepares the views in the moments that {@code first} has to spare. Completes when that is over. */
    public CompletableFuture<Void> rehearse(MainWindow first) {
        return CompletableFuture.runAsync(new Rehearsal(services, first, this), services.background());
    }

    @Override
    public MainWindow openWindow(List<Path> paths) {
        return open(new Stage(), paths);
    }

    @Override
    public void showInFileManager(Path path) {
        String opener = OperatingSystem.current().fileManager();
        Runnable show = () -> {
            Path folder = Files.isDirectory(path) ? path : path.resolveSibling("");
            try {
                new ProcessBuilder(opener, folder.toAbsolutePath().toString())
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start();
            } catch (IOException failure) {
                throw new Problem("Wigeon could not start a file manager. The folder is " + folder + ".", failure);
            }
        };
        // On a background thread, the file manager would inherit its low priority.
        new Thread(show, "wigeon-file-manager").start();
    }
}
