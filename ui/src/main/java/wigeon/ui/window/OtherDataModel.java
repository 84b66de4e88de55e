package wigeon.ui.window;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import wigeon.engine.problem.Problem;
import wigeon.engine.project.DataSwap;
import wigeon.engine.project.Project;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.options.ColumnEdit;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.document.Message;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;

/** Runs a project on next month's files, and says what came of each swap. */
public final class OtherDataModel {
    private final Document document;
    private final Dialogs dialogs;
    private final Consumer<Problem> refuse;
    private final Lane lane;
    private final ObjectProperty<Optional<DataSwap>> latest = new SimpleObjectProperty<>(Optional.empty());
    private final Set<List<Path>> swappedIn = new HashSet<>();

    OtherDataModel(Document document, Dialogs dialogs, Consumer<Problem> refuse) {
        this.document = document;
        this.dialogs = dialogs;
        this.refuse = refuse;
        lane = document.lane(Urgency.URGENT);
        document.notices().post(this::report, latest, document.project());
    }

    /** Every file or folder that the project reads. */
    List<SourceSpec> files() {
        return DataSwap.files(document.project().get());
    }

    /** Asks for the data that is to take the place of one of {@link #files}. */
    void swap(SourceSpec old, boolean folder) {
        String title = files().size() == 1 ? "Use these steps on other data" : "Choose what replaces " + old.name();
        List<Path> paths = folder
                ? dialogs.chooseFolder(title).stream().toList()
                : dialogs.chooseFiles(title, "Data", document.engine().sources().extensions());
        if (!paths.isEmpty()) {
            swap(old, new SourceSpec(paths, null));
        }
    }

    /** {@code other} may be a table on a server, with some of its columns hidden. */
    void swap(SourceSpec old, SourceSpec other) {
        Project project = document.project().get();
        lane.run(
                "Opening " + other.name(),
                job -> DataSwap.of(
                        project,
                        Map.of(old.paths(), other.paths()),
                        (before, after) -> other.server() == null ? after : onServer(before, other),
                        document.engine().sources(),
                        job),
                done -> {
                    if (!project.equals(document.project().get())) {
                        swap(old, other);
                        return;
                    }
                    swappedIn.add(other.paths());
                    document.edit(before -> done.project());
                    latest.set(Optional.of(done));
                },
                refuse);
    }

    private static SourceSpec onServer(SourceSpec before, SourceSpec table) {
        List<String> hidden = table.columns().stream()
                .filter(ColumnEdit::hidden)
                .map(ColumnEdit::column)
                .toList();
        return before.swappedFor(Objects.requireNonNull(table.server()), table.table())
                .withColumns(hidden, edit -> edit.withHidden(true));
    }

    /** It stands until it is dismissed or the swap is undone. */
    private List<Message> report() {
        DataSwap swap = latest.get()
                .filter(done -> DataSwap.files(done.project()).equals(files()))
                .orElse(null);
        List<SourceSpec> kept = files().stream()
                .filter(data -> !swappedIn.contains(data.paths()))
                .toList();
        if (swap == null || (swap.remarks().isEmpty() && kept.isEmpty())) {
            return List.of();
        }
        List<String> sentences = new ArrayList<>(swap.remarks());
        if (!kept.isEmpty()) {
            sentences.add("The project still reads "
                    + Words.list(kept.stream().map(SourceSpec::name).toList()) + ".");
        }
        Message message = Message.of(Message.Rank.QUESTION, String.join(" ", sentences))
                .onDismiss(() -> latest.set(Optional.empty()));
        for (SourceSpec data : kept.subList(0, Math.min(kept.size(), 3))) {
            message = message.with("Swap " + data.name() + "…", () -> swap(data, WindowModel.looksLikeFolder(data)));
        }
        return List.of(message);
    }
}
