package wigeon.ui.window;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import wigeon.engine.project.Drafts;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;
import wigeon.ui.preferences.Preferences;

/** Where one document is saved, whether it differs from what is there, and its draft in case of a crash. */
public final class Saving {
    private final Document document;
    private final Dialogs dialogs;
    private final Drafts drafts;
    private final Executor inOrder;
    private final Preferences preferences;
    private final Lane lane;
    /** Known to every later task of {@link #inOrder}. */
    private final CompletableFuture<Path> draft;

    private final ObjectProperty<Optional<Path>> file;
    private final ObjectProperty<Optional<Project>> saved;
    private final BooleanBinding unsaved;
    private final StringBinding name;

    /** {@code saved} is the project as it can be had again without this window, if it can. */
    Saving(
            Document document,
            Optional<Path> file,
            Optional<Project> saved,
            String fallbackName,
            Workspace workspace,
            Dialogs dialogs) {
        this.document = document;
        this.dialogs = dialogs;
        this.drafts = workspace.drafts();
        this.inOrder = workspace.inOrder();
        this.preferences = workspace.preferences();
        this.lane = document.lane(Urgency.WRITING);
        this.file = new SimpleObjectProperty<>(file);
        this.saved = new SimpleObjectProperty<>(saved);
        this.name = Bindings.createStringBinding(
                () -> this.file.get().map(path -> path.getFileName().toString()).orElse(fallbackName), this.file);
        String stem = stem();
        this.draft = CompletableFuture.supplyAsync(() -> drafts.reserve(stem), inOrder);
        this.unsaved =
                Bindings.createBooleanBinding(() -> differs(document.project().get()), this.saved, document.project());
        document.project().subscribe(project -> updateDraft());
        document.onClose(() -> inOrder.execute(() -> drafts.discard(draft.join())));
    }

    public BooleanBinding unsaved() {
        return unsaved;
    }

    /** The project's file name, or the data's until there is one. */
    public StringBinding name() {
        return name;
    }

    public void save(Runnable then) {
        file.get().ifPresentOrElse(path -> write(path, then), () -> saveAs(then));
    }

    public void saveAs(Runnable then) {
        Path folder = file.get()
                .orElse(document.project().get().source().paths().get(0))
                .resolveSibling("");
        dialogs.chooseFileToSave("Save the project", folder.resolve(stem() + "." + ProjectFile.EXTENSION))
                .ifPresent(chosen -> {
                    if (ProjectFile.isProject(chosen)) {
                        write(chosen, then);
                    } else {
                        // Adding the ending keeps a slip in the dialog from saving the project over its data.
                        writeUnlessTaken(
                                chosen.resolveSibling(chosen.getFileName() + "." + ProjectFile.EXTENSION), then);
                    }
                });
    }

    /** The system's dialog asked about replacing only the name that was typed. */
    private void writeUnlessTaken(Path path, Runnable then) {
        lane.run(
                "Saving",
                job -> Files.exists(path),
                taken -> {
                    if (!taken
                            || dialogs.confirm(
                                    "Replace " + path.getFileName() + "?",
                                    "A project with this name is already there.",
                                    "Replace")) {
                        write(path, then);
                    }
                },
                dialogs::show);
    }

    /** Goes on once the work is saved or the user has given it up. */
    void secure(Runnable then) {
        if (!unsaved.get()) {
            then.run();
            return;
        }
        dialogs.ask(
                        "Save your work on " + name.get() + "?",
                        "A project holds your steps, column settings and chart. Your data is never changed.",
                        List.of("Save", "Don’t save"))
                .ifPresent(answer -> {
                    if (answer.equals("Save")) {
                        save(then);
                    } else {
                        then.run();
                    }
                });
    }

    private void write(Path path, Runnable then) {
        Project project = document.project().get();
        lane.run(
                "Saving",
                job -> {
                    // A save that a later one has replaced must not land after it.
                    synchronized (lane) {
                        job.stopIfCancelled();
                        ProjectFile.save(project, path);
                    }
                    return path;
                },
                written -> {
                    file.set(Optional.of(written));
                    saved.set(Optional.of(project));
                    preferences.remember(written);
                    updateDraft();
                    then.run();
                },
                dialogs::show);
    }

    private void updateDraft() {
        Project project = document.project().get();
        boolean needed = differs(project);
        inOrder.execute(needed ? () -> drafts.keep(project, draft.join()) : () -> drafts.discard(draft.join()));
    }

    private String stem() {
        return name.get().replaceFirst("(?i)(?<=.)(\\.[a-z0-9]{1,8})?(\\.gz)?$", "");
    }

    private boolean differs(Project project) {
        return saved.get().filter(project::sameWork).isEmpty();
    }
}
