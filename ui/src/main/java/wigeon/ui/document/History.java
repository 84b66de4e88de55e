package wigeon.ui.document;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import wigeon.engine.project.Project;

/** A project and its earlier and undone values. */
public final class History {
    private final ReadOnlyObjectWrapper<Project> project;
    private final ObservableList<Project> earlier = FXCollections.observableArrayList();
    private final ObservableList<Project> undone = FXCollections.observableArrayList();
    private final BooleanBinding nothingToUndo = Bindings.isEmpty(earlier);
    private final BooleanBinding nothingToRedo = Bindings.isEmpty(undone);
    private @Nullable Object lastGesture;
    private boolean revisiting;

    History(Project first) {
        project = new ReadOnlyObjectWrapper<>(first);
    }

    ReadOnlyObjectProperty<Project> project() {
        return project.getReadOnlyProperty();
    }

    void record(Project next, @Nullable Object gesture) {
        if (next.equals(project.get())) {
            return;
        }
        if (gesture == null || !gesture.equals(lastGesture)) {
            earlier.add(project.get());
        }
        lastGesture = gesture;
        revisiting = false;
        undone.clear();
        project.set(next);
    }

    /** Going to another table is no edit. Undoing one goes back to the table in which it was made. */
    void show(String table) {
        lastGesture = null;
        project.set(project.get().showing(table));
    }

    /** Whether the project is as it is through undo or redo. */
    boolean revisiting() {
        return revisiting;
    }

    public void undo() {
        move(earlier, undone);
    }

    public void redo() {
        move(undone, earlier);
    }

    public BooleanBinding nothingToUndo() {
        return nothingToUndo;
    }

    public BooleanBinding nothingToRedo() {
        return nothingToRedo;
    }

    private void move(List<Project> from, List<Project> to) {
        if (!from.isEmpty()) {
            lastGesture = null;
            revisiting = true;
            to.add(project.get());
            project.set(from.remove(from.size() - 1));
        }
    }
}
