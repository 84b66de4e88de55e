package wigeon.ui.steps.card;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import wigeon.engine.plan.Status;
import wigeon.engine.step.Step;
import wigeon.engine.step.SwitchedOff;
import wigeon.ui.steps.StepsModel;
import wigeon.ui.steps.editor.StepKinds;
import wigeon.ui.steps.form.Draft;
import wigeon.ui.steps.form.EditorKind;
import wigeon.ui.steps.form.Form;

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
        controls().stream().findFirst().ifPresent(Node::requestFocus);
        advance(blanksFrom(0).findFirst());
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
        // A field that is being removed can still report its last text, by when this place may hold another step.
        if (index >= model.steps().size() || !shown.equals(current())) {
            return;
        }
        int place = focusedPlace();
        shown = step;
        writing = true;
        try {
            model.replace(index, step, typing == null ? new Object() : typing);
        } finally {
            writing = false;
        }
        if (typing == null) {
            long blanksBefore = blanksFrom(0).count();
            rebuild();
            // A button that adds a row may sit below the row it adds.
            boolean added = blanksFrom(0).count() > blanksBefore;
            advance(blanksFrom(Math.max(0, place))
                    .findFirst()
                    .or(() -> blanksFrom(0).filter(blank -> added).reduce((earlier, later) -> later)));
        }
        model.status(index).ifPresent(Objects.requireNonNull(form)::planned);
    }

    private void rebuild() {
        int place = focusedPlace();
        int afterCaret = place >= 0 && controls().get(place) instanceof TextInputControl text
                ? text.getLength() - text.getCaretPosition()
                : 0;
        close();
        shown = current();
        Form fresh = new Form(model, index, tools);
        form = fresh;
        Node editor =
                EditorKind.find(StepKinds.ALL, shown).editor().apply(new Draft<>(() -> shown, this::write), fresh);
        heading.getChildren().setAll(fresh.heading().isEmpty() ? List.of(title) : fresh.heading());
        body.getChildren().setAll(editor);
        List<Control> controls = controls();
        if (place >= 0 && !controls.isEmpty()) {
            Control same = controls.get(Math.min(place, controls.size() - 1));
            same.requestFocus();
            if (same instanceof TextInputControl text) {
                text.positionCaret(text.getLength() - afterCaret);
            }
        }
    }

    private Stream<Control> blanksFrom(int place) {
        return controls().stream().skip(place).filter(Form::isBlank);
    }

    /** Goes to a blank, and opens it if it is a list. */
    private void advance(Optional<Control> blank) {
        blank.ifPresent(Node::requestFocus);
        if (blank.orElse(null) instanceof Button picker) {
            Platform.runLater(() -> Optional.ofNullable(picker.getScene()).ifPresent(scene -> open(picker, scene)));
        }
    }

    /** After the frame that places the picker, which also keeps two slow things from stalling the window together. */
    private static void open(Button picker, Scene scene) {
        scene.addPostLayoutPulseListener(new Runnable() {
            @Override
            public void run() {
                scene.removePostLayoutPulseListener(this);
                Platform.runLater(() -> {
                    if (picker.getScene() != null && scene.getWindow().isShowing()) {
                        picker.fire();
                    }
                });
            }
        });
        Platform.requestNextPulse();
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
