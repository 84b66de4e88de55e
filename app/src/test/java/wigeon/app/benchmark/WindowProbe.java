package wigeon.app.benchmark;

import java.io.BufferedReader;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.logging.LogManager;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.Window;
import wigeon.app.Home;
import wigeon.app.Launcher;
import wigeon.app.Windows;
import wigeon.engine.job.Job;
import wigeon.engine.practice.PracticeKind;
import wigeon.engine.result.Result;
import wigeon.engine.step.Sort;
import wigeon.engine.step.Step;
import wigeon.engine.step.Summarise;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.job.Activity;
import wigeon.ui.window.MainWindow;

/** Times the real window from inside its own process. */
public final class WindowProbe {
    private static final String LAUNCHED = "launched";
    private static final Duration CHOOSING_A_FILE = Duration.ofMillis(2600);

    private final MainWindow window;
    private final UiTimer timer = new UiTimer();

    private WindowProbe(MainWindow window) {
        this.window = window;
    }

    static void measure(BenchmarkData data) throws Exception {

        List<Double> launches = new ArrayList<>();
        for (int run = 0; run < data.runs(5); run++) {
            ProcessBuilder launch = BenchmarkData.java(data.fresh("home"), LaunchProbe.class);
            launches.add(Timings.seconds(() -> {
                try (BufferedReader output = launch.start().inputReader(StandardCharsets.UTF_8)) {
                    Objects.requireNonNull(output.readLine(), "The window did not open");
                }
            }));
            Thread.sleep(500);
        }
        Timings.table("In the window", "Time", "Longest stall", "In processor time");
        Timings.row("Launch to the start screen", Timings.time(Timings.median(launches)), "", "");
        Path huge = data.practice(PracticeKind.CHECKOUTS, 9 * BenchmarkData.GIGABYTE);
        BenchmarkData.java(data.fresh("home"), FileLaunchProbe.class, data.fresh("home"), huge)
                .inheritIO()
                .start()
                .waitFor();
        Stream<Path> inputs = Stream.of(
                data.fresh("home"),
                data.checkouts(),
                huge,
                data.taxi(),
                data.copies((int) Math.min(10_000, data.scaled(10_000)), 10),
                data.copies(126, data.scaled(8_000_000)));
        BenchmarkData.java(data.fresh("home"), WindowProbe.class, inputs.toArray())
                .inheritIO()
                .start()
                .waitFor();
    }

    /** Starts Wigeon as a user would, and prints a line once its window has been drawn. */
    public static final class LaunchProbe {
        private LaunchProbe() {}

        public static void main(String[] arguments) throws InterruptedException {
            new Thread(() -> Launcher.main(arguments)).start();
            while (Thread.getAllStackTraces().keySet().stream()
                    .noneMatch(thread -> thread.getName().equals("JavaFX Application Thread"))) {
                Thread.sleep(50);
            }
            Platform.runLater(() -> new AnimationTimer() {
                private int frames;

                @Override
                public void handle(long now) {
                    if (!Window.getWindows().isEmpty() && ++frames == 2) {
                        System.out.println(LAUNCHED);
                        Runtime.getRuntime().halt(0);
                    }
                }
            }.start());
        }
    }

    /** Starts Wigeon with a file, so that no rehearsal comes before the first rows. */
    public static final class FileLaunchProbe {
        private FileLaunchProbe() {}

        public static void main(String[] arguments) throws Exception {
            WindowProbe probe = launch(Path.of(arguments[0]), List.of(Path.of(arguments[1])));
            probe.timer.watchForStalls();
            UiTimer.time(() -> {}, probe::fresh);
            probe.timer.row(
                    "Launch with a CSV of " + Words.size(Files.size(Path.of(arguments[1]))) + " to its first rows",
                    ManagementFactory.getRuntimeMXBean().getUptime() / 1e3);
            Runtime.getRuntime().halt(0);
        }
    }

    private static WindowProbe launch(Path home, List<Path> files) {
        System.setProperty("java.awt.headless", "true");
        LogManager.getLogManager().reset();
        Windows.Services services = Windows.Services.start(Home.in(home));
        CompletableFuture<MainWindow> opened = new CompletableFuture<>();
        Platform.startup(() -> {
            Windows windows = new Windows(services);
            MainWindow first = windows.open(new Stage(), files);
            var unused = windows.rehearse(first);
            opened.complete(first);
        });
        return new WindowProbe(opened.join());
    }

    public static void main(String[] arguments) throws Exception {
        List<Path> paths = Stream.of(arguments).map(Path::of).toList();
        WindowProbe probe = launch(paths.get(0), List.of());
        try {
            probe.waiting();
            probe.opening(paths.get(2), paths.get(3), paths.get(4), paths.get(5));
            probe.working(paths.get(1));
            ViewTour tour = new ViewTour(probe.window, probe.timer);
            tour.take();
            tour.takeCrowded(paths.get(0));
        } catch (Exception failure) {
            System.out.println("The measurement failed: " + failure);
        }
        Runtime.getRuntime().halt(0);
    }

    private void waiting() throws Exception {
        UiTimer.prepare(() -> {}, () -> true);
        timer.watchForStalls();
        long chosen = System.nanoTime() + CHOOSING_A_FILE.toNanos();
        timer.report("The start screen, while a file is chosen", () -> {}, () -> System.nanoTime() > chosen);
    }

    private void opening(Path hugeCsv, Path taxi, Path manyFiles, Path billion) throws Exception {
        timer.report(
                "A CSV of " + Words.size(Files.size(hugeCsv)) + " to its first rows", () -> open(hugeCsv), this::fresh);
        Thread.sleep(3000);
        timer.report(
                "Cancelling its check",
                () -> window.model().jobs().running().forEach(Activity::cancel),
                () -> !document().source().checking().get());
        timer.report(
                "126 Parquet files to their row count",
                () -> open(taxi),
                () -> shows(taxi) && document().rowCounts().known().containsKey(0));
        timer.report(
                Words.count(Objects.requireNonNull(manyFiles.toFile().list()).length, "file") + " to their first rows",
                () -> open(manyFiles),
                () -> shows(manyFiles) && fresh());
        UiTimer.prepare(() -> open(billion), () -> shows(billion) && fresh());
        Result result = UiTimer.onUi(() -> document().preview().result().get().orElseThrow());
        long rows = result.count(new Job());
        Timings.row(
                "The last page of " + Words.roughCount(rows, "row"),
                Timings.time(Timings.seconds(
                        () -> result.page(rows - 100, 100, result.schema().columns(), new Job()))),
                "",
                "");
    }

    private void working(Path csv) throws Exception {
        timer.report(
                "Checking every row of a CSV of " + Words.size(Files.size(csv)),
                () -> open(csv),
                () -> shows(csv) && document().source().dataset().get().checked());
        UiTimer.prepare(() -> window.model().closeDocument(() -> {}), this::idle);
        timer.report(
                "Reopening it, already checked",
                () -> open(csv),
                () -> fresh() && document().source().dataset().get().checked());
        Step summary =
                Summarise.by(List.of("CheckoutYear", "MaterialType"), Measure.of("total", Statistic.SUM, "Checkouts"));
        UiTimer.prepare(() -> document().addStep(Summarise.by(List.of("Title"), Measure.rows("rows"))), () -> true);
        Thread.sleep(1000);
        timer.report(
                "Cancelling a summary",
                () -> window.model().jobs().running().forEach(Activity::cancel),
                () -> document().state().get().rowsProblem().isPresent() || fresh());
        UiTimer.prepare(() -> document().edit(project -> project.withSteps(List.of(summary))), this::idle);
        timer.report("Sorting a computed summary", () -> document().addStep(Sort.by("total", true)), this::fresh);
        timer.report("Undo", () -> document().history().undo(), this::fresh);
        timer.report("Charting it, the first time", () -> document().tab().set(TabName.CHART), ViewTour::charted);
        timer.report("Redo, with the chart", () -> document().history().redo(), () -> fresh() && ViewTour.charted());
    }

    private void open(Path path) {
        window.model().open(List.of(path));
    }

    private Document document() {
        return window.model().open().get().orElseThrow().document();
    }

    private boolean shows(Path path) {
        return document().project().get().source().paths().contains(path);
    }

    private boolean fresh() {
        return window.model().open().get().isPresent()
                && document()
                        .plan()
                        .get()
                        .steps()
                        .equals(document().project().get().steps())
                && !document().preview().stale().get();
    }

    private boolean idle() {
        return window.model().jobs().running().isEmpty();
    }
}
