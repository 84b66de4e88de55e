package wigeon.ui.steps;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import wigeon.engine.pipeline.Status;
import wigeon.engine.pipeline.Step;
import wigeon.engine.pipeline.SwitchedOff;

/**
 * The editor in the selected card. Typing changes the step and leaves the controls alone; a pick, an undo or new
 * columns build them afresh, with the focus where it was or at the next blank.
 */
final class OpenEditor {
    private final int index;
    private final StepsModel model;
    private final Form.Tools tools;
    private final Node title;
    private final HBox heading;
    private final VBox body;
    private @Nullable Form form;
    private Step shown;
    private boolean writing;

    OpenEditor(int index, StepsModel model, Form.Tools tools, Node title, HBox heading, VBox body) {
        this.index = index;
        this.model = model;
        this.tools = tools;
        this.title = title;
        this.heading = heading;
        this.body = body;
        shown = current();
    }

    void refresh(Optional<Status> status) {
        if (writing) {
            return;
        }
        if (form == null || !shown.equals(current()) || !form.schema().equals(model.columnsBefore(index))) {
            rebuild();
        }
        status.ifPresent(Objects.requireNonNull(form)::planned);
    }

    void begin() {
        advance(0, true);
    }

    void close() {
        if (form != null) {
            form.close();
        }
    }

    private Step current() {
        return SwitchedOff.unwrap(model.steps().get(index));
    }

    private void write(Step step, @Nullable Object typing) {
        int place = focusedPlace();
        shown = step;
        writing = true;
        try {
            model.replace(index, step, typing == null ? new Object() : typing);
        } finally {
            writing = false;
        }
        if (typing == null) {
            rebuild();
            advance(Math.max(0, place), false);
        }
        model.status(index).ifPresent(Objects.requireNonNull(form)::planned);
    }

    private void rebuild() {
        int place = focusedPlace();
        int caret = place >= 0 && controls().get(place) instanceof TextInputControl text ? text.getCaretPosition() : 0;
        close();
        shown = current();
        Form fresh = new Form(model, index, tools);
        form = fresh;
        Node editor = Editors.of(new Draft<>(() -> shown, this::write), fresh);
        heading.getChildren().setAll(fresh.heading().isEmpty() ? List.of(title) : fresh.heading());
        body.getChildren().setAll(editor);
        List<Control> controls = controls();
        if (place >= 0 && !controls.isEmpty()) {
            Control same = controls.get(Math.min(place, controls.size() - 1));
            same.requestFocus();
            if (same instanceof TextInputControl text) {
                text.positionCaret(caret);
            }
        }
    }

    /** Goes to the first blank from that place on, and opens it if it is a list. */
    private void advance(int from, boolean orFirstControl) {
        List<Control> controls = controls();
        Optional<Control> blank =
                controls.stream().skip(from).filter(Form::isBlank).findFirst();
        blank.or(() -> controls.stream().filter(control -> orFirstControl).findFirst())
                .ifPresent(Node::requestFocus);
        if (blank.orElse(null) instanceof Button picker) {
            Platform.runLater(() -> {
                if (picker.getScene() != null && picker.getScene().getWindow() != null) {
                    picker.getScene().getRoot().applyCss();
                    picker.getScene().getRoot().layout();
                    picker.fire();
                }
            });
        }
    }

    private int focusedPlace() {
        return body.getScene() == null ? -1 : controls().indexOf(body.getScene().getFocusOwner());
    }

    private List<Control> controls() {
        return Stream.of(heading, body).flatMap(OpenEditor::controlsIn).toList();
    }

    private static Stream<Control> controlsIn(Node node) {
        if (node instanceof Control control) {
            return control instanceof Label || !control.isVisible() ? Stream.empty() : Stream.of(control);
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(OpenEditor::controlsIn)
                : Stream.empty();
    }
}
