package wigeon.ui.compare;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.util.Subscription;
import wigeon.engine.compare.Contender;
import wigeon.engine.compare.Race;
import wigeon.engine.compare.RaceFile;
import wigeon.engine.compare.Standing;
import wigeon.engine.compare.UsualLayouts;
import wigeon.engine.convert.Conversion;
import wigeon.engine.convert.Destination;
import wigeon.engine.disk.FileTrees;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.Project;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Step;
import wigeon.engine.step.SwitchedOff;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;

/** What is being compared, and how the race stands. It lasts as long as its document, so pinned questions do too. */
final class CompareModel {
    /** One question on several layouts, or several questions on one. */
    enum Mode {
        LAYOUTS,
        QUESTIONS
    }

    /** The run that is under way. */
    record Running(int index, long startedNanos) {}

    private record Question(String name, List<Step> steps) {}

    /** {@code applied} are the steps that the data went through before it was stored like this. */
    private record Entry(String label, SourceSpec source, List<Step> applied) {
        /** Running a step again would overwrite the folder column that it made, and no file could be skipped. */
        Contender asking(Project project) {
            List<Step> steps = project.steps();
            boolean continues = Collections.indexOfSubList(steps, applied) == 0;
            return new Contender(
                    label,
                    project.withSource(source).withSteps(steps.subList(continues ? applied.size() : 0, steps.size())));
        }
    }

    final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.LAYOUTS);
    final ObservableList<Contender> contenders = FXCollections.observableArrayList();
    /** Empty before a race; otherwise one for each contender. */
    final ObjectProperty<List<Standing>> standings = new SimpleObjectProperty<>(List.of());

    final ObjectProperty<Optional<Running>> running = new SimpleObjectProperty<>(Optional.empty());
    final BooleanProperty finished = new SimpleBooleanProperty();
    final ObjectProperty<Optional<Problem>> problem = new SimpleObjectProperty<>(Optional.empty());
    /** Whether a race is held back until other work has finished. */
    final BooleanProperty waiting = new SimpleBooleanProperty();

    final Lane lane;

    private final Document document;
    private final Dialogs dialogs;
    private final List<Entry> layouts = new ArrayList<>();
    private final List<Question> questions = new ArrayList<>();
    private final List<Path> copies = new ArrayList<>();
    private Object race = new Object();
    private boolean racing;

    CompareModel(Document document, Dialogs dialogs) {
        this.document = document;
        this.dialogs = dialogs;
        lane = document.lane(Urgency.URGENT);
        startAfresh();
        mode.subscribe(this::changed);
        document.project().subscribe((before, after) -> {
            if (!before.source().equals(after.source())) {
                startAfresh();
            } else if (mode.get() == Mode.LAYOUTS && !before.steps().equals(after.steps())) {
                changed();
            } else {
                problem.set(Optional.empty());
            }
        });
        // Deferred, because a lane learns which activity is its own only after the list has changed.
        Subscription watching = document.jobs().running().subscribe(() -> {
            if (racing || waiting.get()) {
                document.jobs().ui().execute(this::keepQuiet);
            }
        });
        document.onClose(watching::unsubscribe);
        document.onClose(this::removeCopies);
    }

    /** The current steps in a line. */
    String question() {
        return describe(document.project().get().steps());
    }

    String sourceName() {
        return document.project().get().source().name();
    }

    static String describe(List<Step> steps) {
        String words = steps.stream()
                .filter(step -> !(step instanceof SwitchedOff))
                .map(step -> step.title() + ": " + step.sentence())
                .collect(Collectors.joining("  →  "));
        return words.isEmpty() ? "Read every row and column" : words;
    }

    void add(Path path) {
        add(path, List.of());
    }

    void add(Path path, List<Step> applied) {
        SourceSpec open = document.project().get().source();
        SourceSpec source = applied.isEmpty() ? open.swappedFor(List.of(path)) : SourceSpec.of(path);
        if (!source.paths().equals(open.paths())) {
            // Convert's names, such as checkouts-by-year, are long and differ only at the end.
            String start = "^" + Pattern.quote(Conversion.stem(open.paths().get(0))) + "(-result)?-by-";
            layouts.removeIf(layout -> layout.source().paths().equals(source.paths()));
            layouts.add(new Entry(source.name().replaceFirst(start, "Split by "), source, applied));
        }
        changed();
    }

    /** What to say under a contender's name: its steps or, for a layout, those that it need not run. */
    String detail(Contender contender) {
        if (mode.get() == Mode.QUESTIONS) {
            return describe(contender.project().steps());
        }
        int done = document.project().get().steps().size()
                - contender.project().steps().size();
        return done == 0 ? "" : "Saved after step " + done;
    }

    void addFiles() {
        dialogs.chooseFiles(
                        "Add a layout of the same data",
                        "Data",
                        document.engine().sources().extensions())
                .forEach(this::add);
    }

    void addFolder() {
        dialogs.chooseFolder("Add a layout of the same data").ifPresent(this::add);
    }

    /** A pinned question cannot be edited, so one that cannot run is refused. */
    void pin() {
        try {
            document.plan().get().finished();
        } catch (Problem unfinished) {
            problem.set(Optional.of(unfinished));
            return;
        }
        List<Step> steps = document.project().get().steps();
        dialogs.askText("Name this question", "Question " + (questions.size() + 1))
                .ifPresent(name -> {
                    questions.add(
                            new Question(name.isBlank() ? "Question " + (questions.size() + 1) : name.strip(), steps));
                    changed();
                });
    }

    void remove(int index) {
        (mode.get() == Mode.LAYOUTS ? layouts : questions).remove(index);
        changed();
    }

    /** Makes temporary copies in the usual layouts, and races them. */
    void buildUsual() {
        stop();
        problem.set(Optional.empty());
        removeCopies();
        changed();
        Project project = document.project().get();
        Path folder = document.engine().database().scratch().resolve("layouts-" + UUID.randomUUID());
        copies.add(folder);
        lane.run(
                "Building the layouts",
                job -> UsualLayouts.build(document.engine(), project, folder, job),
                built -> {
                    layouts.removeIf(layout -> layout.source().equals(project.source()));
                    layouts.addAll(
                            0,
                            built.stream()
                                    .map(stored -> new Entry(stored.label(), stored.source(), List.of()))
                                    .toList());
                    changed();
                    run();
                },
                this::failed);
    }

    void run() {
        stop();
        clearResults();
        waiting.set(true);
        keepQuiet();
    }

    void stop() {
        race = new Object();
        racing = false;
        waiting.set(false);
        lane.abandon();
        running.set(Optional.empty());
    }

    /** A race starts only when nothing else runs, and starts over if something else begins meanwhile. */
    private void keepQuiet() {
        boolean othersRun = document.jobs().running().stream()
                .anyMatch(activity -> activity.urgency() != Urgency.PATIENT
                        && !lane.activity().equals(Optional.of(activity)));
        if (racing && othersRun) {
            run();
        } else if (waiting.get() && !othersRun) {
            start();
        }
    }

    private void start() {
        Object thisRace = race;
        List<Contender> entered = List.copyOf(contenders);
        boolean sameQuestion = mode.get() == Mode.LAYOUTS;
        Race.Spectator spectator = (sofar, index) -> {
            Optional<Running> run = index.stream()
                    .mapToObj(at -> new Running(at, System.nanoTime()))
                    .findFirst();
            document.jobs().ui().execute(() -> {
                if (thisRace.equals(race)) {
                    standings.set(sofar);
                    running.set(run);
                }
            });
        };
        racing = true;
        lane.run(
                "Comparing speed",
                job -> Race.on(document.engine()).run(entered, sameQuestion, spectator, job),
                result -> {
                    stop();
                    standings.set(result);
                    finished.set(true);
                },
                this::failed);
        waiting.set(false);
    }

    private void failed(Problem failure) {
        stop();
        problem.set(Optional.of(failure));
    }

    /** Asks where to save, then works out the content in the background and writes it. */
    void save(String ending, Supplier<byte[]> content) {
        List<Standing> result = standings.get();
        Path source = document.project().get().source().paths().get(0);
        Lane saving = document.lane(Urgency.WRITING);
        Consumer<Path> write = file -> saving.run(
                "Saving " + file.getFileName(),
                job -> {
                    RaceFile.save(result, file, content.get());
                    return file;
                },
                saved -> {},
                dialogs::show);
        saving.run(
                "Finding a place to save",
                job -> Destination.folderNear(source).resolve(Conversion.stem(source) + "-speed." + ending),
                suggestion -> dialogs.chooseFileToSave("Save the comparison", suggestion)
                        .ifPresent(write),
                dialogs::show);
    }

    private void startAfresh() {
        stop();
        removeCopies();
        layouts.clear();
        layouts.add(new Entry(sourceName(), document.project().get().source(), List.of()));
        changed();
    }

    private void changed() {
        if (racing || waiting.get()) {
            stop();
        }
        clearResults();
        Project project = document.project().get();
        contenders.setAll(
                mode.get() == Mode.LAYOUTS
                        ? layouts.stream().map(layout -> layout.asking(project)).toList()
                        : questions.stream()
                                .map(question -> new Contender(question.name(), project.withSteps(question.steps())))
                                .toList());
    }

    private void clearResults() {
        finished.set(false);
        standings.set(List.of());
        problem.set(Optional.empty());
    }

    private void removeCopies() {
        List<Path> unused = List.copyOf(copies);
        copies.clear();
        layouts.removeIf(
                layout -> unused.stream().anyMatch(layout.source().paths().get(0)::startsWith));
        if (!unused.isEmpty()) {
            document.jobs()
                    .lane(Urgency.URGENT)
                    .run(
                            "Removing temporary copies",
                            job -> {
                                unused.forEach(FileTrees::deleteQuietly);
                                return unused;
                            },
                            removed -> {},
                            failure -> {});
        }
    }
}
