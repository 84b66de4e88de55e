package wigeon.ui.window;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.IntegerBinding;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wigeon.engine.plan.Plan;
import wigeon.engine.plan.Status;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.FoldingRow;
import wigeon.ui.kit.WrappingRow;

/** The tabs, and beside them which step's rows they show. */
final class TabStrip extends VBox {
    private final Document document;

    TabStrip(Document document, StepsPaneModel pane, Node noticeCount, Node tools) {
        this.document = document;
        HBox strip = Controls.styled(new HBox(stepsToggle(pane)), "tabs");
        for (TabName name : TabName.values()) {
            Button tab = Controls.button(name.label(), () -> document.tab().set(name));
            tab.getStyleClass().setAll("strip-tab");
            tab.setAccessibleText(name.label() + " tab");
            tab.setId("tab-" + name.name().toLowerCase(Locale.ROOT));
            tab.setAccessibleRole(AccessibleRole.TAB_ITEM);
            document.tab()
                    .subscribe(current ->
                            tab.pseudoClassStateChanged(PseudoClass.getPseudoClass("selected"), current == name));
            strip.getChildren()
                    .add(Controls.shownWhen(
                            tab,
                            document.tab().map(current -> (current == TabName.REPORT) == (name == TabName.REPORT))));
        }
        IntegerBinding steps = Bindings.createIntegerBinding(
                () -> document.project().get().steps().size(), document.project());
        Label position = Controls.label("", Styles.TEXT_MUTED);
        position.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> document.selected().get() == 0
                                ? "Before any step ·"
                                : "After step " + document.selected().get() + " of " + steps.get() + " ·",
                        document.selected(),
                        steps));
        HBox earlier = Controls.row(position, Controls.link("Show final result", () -> document.select(steps.get())));
        getChildren()
                .add(Controls.styled(
                        new FoldingRow(
                                strip,
                                new WrappingRow(
                                        leftOut(),
                                        Controls.shownWhen(
                                                earlier,
                                                document.selected()
                                                        .lessThan(steps)
                                                        .and(document.tab().isNotEqualTo(TabName.REPORT))),
                                        noticeCount,
                                        tools)),
                        "tab-strip"));
    }

    private Node stepsToggle(StepsPaneModel pane) {
        Button toggle = Controls.button("", pane::toggle, Styles.FLAT, "steps-toggle");
        toggle.setId("steps-toggle");
        toggle.textProperty()
                .bind(pane.open()
                        .flatMap(open ->
                                document.tab().map(tab -> open ? "" : tab == TabName.REPORT ? "Cards" : "Steps")));
        pane.open().subscribe(open -> {
            toggle.setGraphic(new FontIcon(open ? Feather.CHEVRONS_LEFT : Feather.CHEVRONS_RIGHT));
            Controls.described(toggle, open ? "Hide the steps" : "Show the steps");
        });
        return toggle;
    }

    /** The card says so too, but it may be out of sight, and the rows look like a finished answer. */
    private Node leftOut() {
        Label note = Controls.label("", "left-out");
        note.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> {
                            Plan plan = document.plan().get();
                            List<String> steps = IntStream.rangeClosed(
                                            1,
                                            Math.min(
                                                    document.selected().get(),
                                                    plan.steps().size()))
                                    .filter(number -> plan.status(number) instanceof Status.Incomplete)
                                    .mapToObj(number -> "step " + number)
                                    .toList();
                            return steps.isEmpty() ? "" : "Unfinished and left out: " + Words.list(steps);
                        },
                        document.plan(),
                        document.selected()));
        return Controls.shownWhen(
                note, note.textProperty().isNotEmpty().and(document.tab().isNotEqualTo(TabName.REPORT)));
    }
}
