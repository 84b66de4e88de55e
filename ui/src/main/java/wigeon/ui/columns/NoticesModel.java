package wigeon.ui.columns;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import wigeon.engine.source.Dataset;
import wigeon.engine.source.Notice;
import wigeon.engine.source.Unreadable;
import wigeon.ui.document.Document;

/** Which notices about the data are on view: those that must be, the most pressing other one, and the rest on request. */
final class NoticesModel {
    final BooleanProperty expanded = new SimpleBooleanProperty();

    private final Document document;
    private final Set<String> dismissed = new HashSet<>();
    private final ObservableList<Notice> notices = FXCollections.observableArrayList();

    NoticesModel(Document document) {
        this.document = document;
        document.source().dataset().addListener((property, before, after) -> list());
        document.plan().addListener((property, before, after) -> list());
        list();
    }

    /** All that have not been dismissed. */
    ObservableList<Notice> notices() {
        return notices;
    }

    /** The bad row that stops the data from being read. */
    ObservableValue<Optional<Unreadable>> refusal() {
        return document.source()
                .problem()
                .map(problem -> problem.filter(Unreadable.class::isInstance).map(Unreadable.class::cast));
    }

    List<Notice> shown() {
        long pinned = notices.stream().filter(notice -> !canDismiss(notice)).count();
        return expanded.get()
                ? List.copyOf(notices)
                : notices.stream().limit(pinned + 1).toList();
    }

    static boolean canDismiss(Notice notice) {
        return notice.kind() != Notice.Kind.ROWS_LEFT_OUT;
    }

    void dismiss(Notice notice) {
        dismissed.add(notice.message());
        list();
    }

    void apply(Notice.Fix fix) {
        document.edit(project -> project.withSource(fix.change().apply(project.source())));
    }

    private void list() {
        Dataset main = document.source().dataset().get();
        // Fixes change the main source, so those of a file that a step brings in are left off.
        Stream<Notice> broughtIn = document.plan().get().datasets().stream()
                .skip(1)
                .flatMap(other -> other.notices().stream()
                        .map(notice -> new Notice(
                                notice.kind(),
                                "In " + other.spec().name() + ": " + notice.message(),
                                List.of(),
                                notice.details())));
        List<Notice> current = Stream.concat(main.notices().stream(), broughtIn)
                .filter(notice -> !canDismiss(notice) || !dismissed.contains(notice.message()))
                .sorted(Comparator.comparing(Notice::kind))
                .toList();
        if (!current.equals(notices)) {
            notices.setAll(current);
        }
    }
}
