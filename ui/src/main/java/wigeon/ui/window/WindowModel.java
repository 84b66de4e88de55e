package wigeon.ui.window;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import wigeon.engine.Engine;
import wigeon.engine.plan.Plan;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.DataSwap;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.project.UnapprovedShare;
import wigeon.engine.remote.server.NotConnected;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.folder.MissingData;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.document.ServerSignIn;
import wigeon.ui.document.TabName;
import wigeon.ui.job.Activity;
import wigeon.ui.job.Jobs;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;

/** What one window has open, and the ways to change that. Until something else has opened, what was open stays. */
public final class WindowModel {

    /** A document with its place on disk. */
    public record Open(Document document, Saving saving, OtherDataModel otherData) {}

    /** Why something did not open; {@code locate} is there if pointing to the moved data would help. */
    public record Refusal(Problem problem, Optional<Runnable> locate) {}

    private record Loaded(Project project, Optional<Path> file, boolean safe, String name) {}

    private final Workspace workspace;
    private final Jobs jobs;
    private final Dialogs dialogs;
    private final Supplier<WindowModel> newWindow;
    private final Lane opening;
    private final ReadOnlyObjectWrapper<Optional<Open>> open = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ObjectProperty<Optional<Refusal>> refusal = new SimpleObjectProperty<>(Optional.empty());

    public WindowModel(Workspace workspace, Jobs jobs, Dialogs dialogs, Supplier<WindowModel> newWindow) {
        this.newWindow = newWindow;
        this.workspace = workspace;
        this.jobs = jobs;
        this.dialogs = dialogs;
        opening = jobs.lane(Urgency.URGENT);
    }

    public Workspace workspace() {
        return workspace;
    }

    public Jobs jobs() {
        return jobs;
    }

    public ReadOnlyObjectProperty<Optional<Open>> open() {
        return open.getReadOnlyProperty();
    }

    public ObjectProperty<Optional<Refusal>> refusal() {
        return refusal;
    }

    public boolean hasUnsavedWork() {
        return open.get().filter(current -> current.saving().unsaved().get()).isPresent();
    }

    public void chooseFiles() {
        opening.run(
                "Starting",
                job -> workspace.engine().get().sources().extensions(),
                extensions -> {
                    List<String> all = Stream.concat(extensions.stream(), Stream.of(ProjectFile.EXTENSION))
                            .toList();
                    open(dialogs.chooseFiles("Open data or a project", "Data and projects", all));
                },
                this::refuse);
    }

    public void chooseFolder() {
        dialogs.chooseFolder("Open a folder of data files").ifPresent(folder -> open(List.of(folder)));
    }

    /** Opens a project, a data file, a folder, or several files as one table; in a new window if this one holds unsaved work. */
    public void open(List<Path> chosen) {
        if (chosen.isEmpty()) {
            return;
        }
        List<Path> paths =
                chosen.stream().map(path -> path.toAbsolutePath().normalize()).toList();
        refusal.set(Optional.empty());
        open(paths, List.of());
    }

    /** Opens data as a new project, even if no path names it. */
    public void open(SourceSpec data) {
        refusal.set(Optional.empty());
        start(new Loaded(Project.of(data), Optional.empty(), true, data.name()), data.files());
    }

    private void open(List<Path> paths, List<String> approvedShares) {
        opening.run("Opening", job -> load(paths, approvedShares), loaded -> start(loaded, paths), problem -> {
            if (!(problem instanceof UnapprovedShare asked)) {
                refuse(problem);
            } else if (dialogs.confirm(
                    "Connect to " + asked.share() + "?",
                    "This project reads data from another computer. Windows will sign in to it as you, so connect only if you know it.",
                    "Connect")) {
                open(
                        paths,
                        Stream.concat(approvedShares.stream(), Stream.of(asked.share()))
                                .toList());
            }
        });
    }

    /** Asks where the open document's data has gone. */
    public void locateData() {
        open.get()
                .map(Open::document)
                .ifPresent(document -> locate(document.project().get().source())
                        .ifPresent(moved -> document.edit(project -> moved(project, moved))));
    }

    /** Closes the document, if the user agrees, and then goes on. */
    public void closeDocument(Runnable then) {
        secure(() -> {
            opening.abandon();
            replace(Optional.empty());
            then.run();
        });
    }

    /** Like {@link #closeDocument}, and also stops work that writes files, waiting for it to tidy up. */
    public void closeWindow(Runnable then) {
        List<String> writing = jobs.running().stream()
                .filter(activity -> activity.urgency() == Urgency.WRITING)
                .map(Activity::label)
                .toList();
        if (writing.isEmpty()
                || dialogs.confirm(
                        "Stop and close?",
                        "Wigeon is still busy: " + Words.list(writing) + ". Stopping leaves your files as they were.",
                        "Stop and close")) {
            closeDocument(() -> {
                jobs.running().forEach(Activity::cancel);
                then.run();
            });
        }
    }

    private Loaded load(List<Path> paths, List<String> approvedShares) {
        Path first = paths.get(0);
        if (paths.size() > 1 || !ProjectFile.isProject(first)) {
            SourceSpec source = SourceSpec.of(paths.toArray(Path[]::new));
            return new Loaded(Project.of(source), Optional.empty(), true, source.name());
        }
        boolean recovered = workspace.drafts().holds(first);
        boolean ownFile = !recovered && !first.startsWith(workspace.examples());
        return new Loaded(
                ProjectFile.load(first, approvedShares::contains),
                Optional.of(first).filter(file -> ownFile),
                !recovered,
                first.getFileName().toString());
    }

    private void start(Loaded loaded, List<Path> paths) {
        Project project = loaded.project();
        opening.run(
                "Opening " + loaded.name(),
                job -> {
                    Engine engine = workspace.engine().get();
                    return engine.planner()
                            .outline(engine.sources().open(project.source(), job), project.pipelines(), job);
                },
                plan -> (hasUnsavedWork() ? newWindow.get() : this).show(loaded, plan, paths),
                problem -> {
                    if (problem instanceof NotConnected needed) {
                        new ServerSignIn(workspace.engine(), opening, dialogs, System.getenv())
                                .ask(needed.server(), () -> start(loaded, paths), this::refuse);
                        return;
                    }
                    boolean canLocate = problem instanceof MissingData && ProjectFile.isProject(paths.get(0));
                    Runnable locate = () -> locate(project.source())
                            .ifPresent(moved -> start(
                                    new Loaded(moved(project, moved), loaded.file(), false, loaded.name()), paths));
                    refuse(problem, Optional.of(locate).filter(action -> canLocate));
                });
    }

    private void show(Loaded loaded, Plan plan, List<Path> paths) {
        Document document = new Document(workspace.engine().get(), jobs, loaded.project(), plan);
        Saving saving = new Saving(
                document,
                loaded.file(),
                Optional.of(loaded.project()).filter(project -> loaded.safe()),
                loaded.name(),
                workspace,
                dialogs);
        if (loaded.project().chart() != null) {
            document.tab().set(TabName.CHART);
        }
        refusal.set(Optional.empty());
        replace(Optional.of(new Open(document, saving, new OtherDataModel(document, dialogs, this::refuse))));
        if (paths.isEmpty()) {
            return;
        }
        Path first = paths.get(0);
        if (workspace.drafts().holds(first)) {
            workspace.inOrder().execute(() -> workspace.drafts().discard(first));
        } else if (paths.size() == 1 && !first.startsWith(workspace.examples())) {
            workspace.preferences().remember(first);
        }
    }

    private static Project moved(Project project, List<Path> found) {
        return DataSwap.moved(project, project.source().paths(), found);
    }

    /** For data that may be gone, and so cannot be looked at. */
    static boolean looksLikeFolder(SourceSpec source) {
        return source.paths().size() == 1 && !source.name().contains(".");
    }

    private Optional<List<Path>> locate(SourceSpec source) {
        String title = "Where is " + source.name() + "?";
        List<Path> paths = looksLikeFolder(source)
                ? dialogs.chooseFolder(title).stream().toList()
                : dialogs.chooseFiles(
                        title, "Data", workspace.engine().get().sources().extensions());
        return Optional.of(paths).filter(chosen -> !chosen.isEmpty());
    }

    private void secure(Runnable then) {
        open.get().ifPresentOrElse(current -> current.saving().secure(then), then);
    }

    private void replace(Optional<Open> next) {
        open.get().ifPresent(current -> current.document().close());
        open.set(next);
    }

    private void refuse(Problem problem) {
        refuse(problem, Optional.empty());
    }

    private void refuse(Problem problem, Optional<Runnable> locate) {
        if (!(problem instanceof Cancelled)) {
            refusal.set(Optional.of(new Refusal(problem, locate)));
        }
    }
}
