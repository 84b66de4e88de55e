package wigeon.ui.steps.card;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import wigeon.engine.os.OperatingSystem;
import wigeon.engine.plan.Status;
import wigeon.engine.project.TableEdits;
import wigeon.engine.step.Step;
import wigeon.engine.step.SwitchedOff;
import wigeon.ui.kit.Controls;
import wigeon.ui.steps.StepsModel;
import wigeon.ui.steps.form.Form;

/** The card at one place in the list: a sentence, or while it is selected, the step's editor. */
final class StepCard extends Card {
    private final int index;
    private final StepsModel model;
    private final StepMenus menus;
    private final Form.Tools tools;
    private final Label title = Controls.paragraph("", "strong");
    private final Label sentence = Controls.paragraph("", Styles.TEXT_MUTED);
    private final HBox heading = Controls.styled(Controls.row(), "card-heading");
    private final VBox body = new VBox();
    private final Remarks remarks;
    private final ContextMenu menu = new ContextMenu();
    private @Nullable OpenEditor editor;
    private Status status = new Status.Fine(List.of());

    StepCard(int index, StepsModel model, StepMenus menus, Form.Tools tools) {
        super(tools.document(), index + 1);
        this.index = index;
        this.model = model;
        this.menus = menus;
        this.tools = tools;
        remarks = new Remarks(index, model, tools);
        Button more = Controls.iconButton(
                Feather.MORE_HORIZONTAL, "Actions for step " + (index + 1), () -> {}, Styles.FLAT, "quiet");
        more.setId("actions-" + (index + 1));
        more.setOnAction(event -> filledMenu().show(more, Side.BOTTOM, 0, 0));
        Label number = Controls.label(String.valueOf(index + 1), "step-number");
        HBox header =
                Controls.styled(Controls.row(number, heading, Controls.spacer(), rowCount(), more), "card-header");
        header.setOnContextMenuRequested(
                request -> filledMenu().show(header, request.getScreenX(), request.getScreenY()));
        sentence.setOnContextMenuRequested(header.getOnContextMenuRequested());
        getChildren().addAll(header, body, remarks);
    }

    void refresh() {
        Step step = model.steps().get(index);
        Optional<Status> known = model.status(index);
        status = known.orElse(status);
        title.setText(step.title());
        String words = SwitchedOff.unwrap(step).sentence(model.columnsBefore(index));
        sentence.setText(words.length() > 200 ? words.substring(0, 200) + "…" : words);
        setAccessibleText("Step " + (index + 1) + ", " + step.title() + ": " + sentence.getText());
        pseudoClassStateChanged(
                PseudoClass.getPseudoClass("off"), status instanceof Status.Off || status instanceof Status.Waiting);
        pseudoClassStateChanged(PseudoClass.getPseudoClass("broken"), status instanceof Status.Broken);
        showState(stateWord());
        if (selected()) {
            if (editor == null) {
                editor = new OpenEditor(index, model, tools, title, heading, body);
            }
            editor.refresh(known);
        } else if (editor != null || body.getChildren().isEmpty()) {
            close();
            heading.getChildren().setAll(title);
            body.getChildren().setAll(sentence);
        }
        remarks.show(status, selected());
    }

    /** Puts the user at the first blank of a step that has just been added. */
    void begin() {
        if (editor != null) {
            editor.begin();
        }
    }

    void close() {
        if (editor != null) {
            editor.close();
            editor = null;
        }
    }

    @Override
    boolean pressed(KeyCode key) {
        if (OperatingSystem.current().deleteKeys().contains(key.getName())) {
            model.delete(index);
            menus.selectNeighbour(0);
            return true;
        }
        return super.pressed(key);
    }

    private ContextMenu filledMenu() {
        menu.getItems().setAll(menus.forCard(index));
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        Controls.item(
                                "Branch from here",
                                () -> tools.document().edit(project -> TableEdits.branch(project, index + 1))));
        return menu;
    }

    private String stateWord() {
        if (status instanceof Status.Off) {
            return "switched off";
        }
        if (status instanceof Status.Incomplete) {
            return "unfinished";
        }
        if (status instanceof Status.Pending) {
            return "reading…";
        }
        if (status instanceof Status.Waiting waiting) {
            return waiting.forStep() == 0 ? "waits" : "waits for step " + waiting.forStep();
        }
        return status instanceof Status.Broken ? "cannot run" : "";
    }
}
