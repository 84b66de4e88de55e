package wigeon.ui.steps.card;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.css.PseudoClass;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import wigeon.engine.plan.Status;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.Step;
import wigeon.engine.step.SwitchedOff;
import wigeon.engine.step.input.ColumnGone;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Picker;
import wigeon.ui.steps.StepsModel;
import wigeon.ui.steps.form.Form;

/** The card at one place in the list: a sentence, or while it is selected, the step's editor. */
final class StepCard extends Card {
    private final int index;
    private final StepsModel model;
    private final StepMenus menus;
    private final Form.Tools tools;
    private final Label title = Controls.label("", "strong");
    private final Label sentence = Controls.paragraph("", Styles.TEXT_MUTED);
    private final HBox heading = Controls.styled(Controls.row(), "card-heading");
    private final VBox body = new VBox();
    private final VBox remarks = Controls.styled(Controls.column(), "remarks");
    private final ContextMenu menu = new ContextMenu();
    private @Nullable OpenEditor editor;
    private Status status = new Status.Fine(List.of());
    private List<Object> remarked = List.of();

    StepCard(int index, StepsModel model, StepMenus menus, Form.Tools tools) {
        super(tools.document(), index + 1);
        this.index = index;
        this.model = model;
        this.menus = menus;
        this.tools = tools;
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
        getChildren().addAll(header, body, Controls.shownWhen(remarks, Bindings.isNotEmpty(remarks.getChildren())));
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
        remark();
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
        if (key == KeyCode.DELETE) {
            model.delete(index);
            menus.selectNeighbour(0);
            return true;
        }
        return super.pressed(key);
    }

    private ContextMenu filledMenu() {
        menu.getItems().setAll(menus.forCard(index));
        return menu;
    }

    private String stateWord() {
        if (status instanceof Status.Off) {
            return "switched off";
        }
        if (status instanceof Status.Incomplete) {
            return "unfinished";
        }
        if (status instanceof Status.Waiting waiting) {
            return "waits for step " + waiting.forStep();
        }
        return status instanceof Status.Broken ? "cannot run" : "";
    }

    private void remark() {
        Schema columns = model.columnsBefore(index);
        List<Object> state = List.of(
                status instanceof Status.Broken broken ? broken.problem().getMessage() : status, selected(), columns);
        if (state.equals(remarked)) {
            return;
        }
        remarked = state;
        remarks.getChildren().clear();
        if (status instanceof Status.Broken broken) {
            remarks.getChildren()
                    .add(new Banner(Banner.Tone.PROBLEM, broken.problem().getMessage()));
            if (broken.problem() instanceof ColumnGone gone) {
                remarks.getChildren()
                        .add(Picker.ofColumns("Use another column instead", columns.columns())
                                .onPick(column -> model.useInstead(index, gone.column(), column.name())));
            }
        } else if (status instanceof Status.Incomplete incomplete) {
            remarks.getChildren().add(Controls.paragraph(incomplete.whatToDo(), "to-do"));
        } else if (status instanceof Status.Fine fine) {
            fine.notes().forEach(note -> remarks.getChildren().add(Controls.paragraph(note, Styles.TEXT_MUTED)));
        } else if (status instanceof Status.Off && selected()) {
            remarks.getChildren().add(Controls.link("Switch on", () -> model.switchOnOrOff(index)));
        }
    }
}
