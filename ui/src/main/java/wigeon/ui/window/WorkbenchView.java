package wigeon.ui.window;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.DoubleProperty;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import wigeon.ui.document.Document;
import wigeon.ui.document.History;
import wigeon.ui.document.TabName;
import wigeon.ui.kit.Controls;

/** Steps on the left; on the right the tabs, under whatever needs saying about the data. */
final class WorkbenchView extends SplitPane {
    private static final double STEPS_EMS = 29.5;
    private static final double NARROWEST_STEPS_EMS = 27.5;
    private static final double NARROW_BELOW_EMS = 76;

    private final Region steps;
    private final DoubleProperty em;

    WorkbenchView(Document document, Workbench workbench, StepsPaneModel pane, DoubleProperty em) {
        this.em = em;
        StackPane content = Controls.growing(new StackPane());
        content.setMinSize(0, 0);
        content.setPrefHeight(0);
        Map<TabName, Node> tabs = new EnumMap<>(TabName.class);
        document.tab().subscribe(tab -> content.getChildren().setAll(tabs.computeIfAbsent(tab, workbench.newTab())));

        NoticeArea notices = new NoticeArea(document.notices());
        // An answered notice goes away, and would otherwise drop the focus on the toolbar.
        notices.addEventFilter(ActionEvent.ACTION, answer -> focus(content));
        VBox right = Controls.styled(
                new VBox(new TabStrip(document, pane, notices.count(), workbench.tabTools()), notices, content),
                "work-area");
        right.setMinSize(0, 0);
        getItems().add(right);
        setMinSize(0, 0);

        steps = Controls.styled(cards(document, workbench), "subtle-pane");
        steps.minWidthProperty()
                .bind(Bindings.min(
                        em.multiply(NARROWEST_STEPS_EMS), widthProperty().multiply(0.4)));
        setResizableWithParent(steps, false);
        pane.narrow.bind(widthProperty().greaterThan(0).and(widthProperty().lessThan(em.multiply(NARROW_BELOW_EMS))));
        pane.open().subscribe(open -> {
            if (open) {
                getItems().add(0, steps);
                placeDivider();
            } else {
                getItems().remove(steps);
            }
        });
        widthProperty().subscribe((before, width) -> {
            if (before.doubleValue() == 0 || pane.narrow.get()) {
                placeDivider();
            }
        });
        document.onClose(em.subscribe((before, size) -> placeDivider())::unsubscribe);
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.F6) {
                if (steps.isFocusWithin()) {
                    focus(content);
                } else {
                    pane.choose(true);
                    focus(Objects.requireNonNullElse(
                            steps.lookup("#card-" + document.selected().get()), steps));
                }
                key.consume();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, key -> undoFromAnyField(key, steps.isFocusWithin(), document.history()));
    }

    /**
     * A text field would keep these keys even with nothing of its own to undo. In a card, each keystroke is in the
     * project's history already.
     */
    private static void undoFromAnyField(KeyEvent key, boolean inCard, History history) {
        if (key.getTarget() instanceof TextInputControl field
                && key.isShortcutDown()
                && !key.isAltDown()
                && key.getCode() == KeyCode.Z
                && (inCard || !(key.isShiftDown() ? field.isRedoable() : field.isUndoable()))) {
            key.consume();
            if (key.isShiftDown()) {
                history.redo();
            } else {
                history.undo();
            }
        }
    }

    /** The strip of tables, over the current table's steps or the report's cards. */
    private static Region cards(Document document, Workbench workbench) {
        BorderPane pane = new BorderPane();
        topWhileVisible(pane, workbench.tableStrip());
        BorderPane steps = new BorderPane(workbench.steps());
        topWhileVisible(steps, workbench.sheetChooser());
        Map<Boolean, Node> lists = new HashMap<>();
        document.tab()
                .map(tab -> tab == TabName.REPORT)
                .subscribe(report -> pane.setCenter(lists.computeIfAbsent(
                        report, first -> report ? workbench.newReportCards().get() : steps)));
        return pane;
    }

    /** JavaFX styles an invisible node like any other, and most documents never show these. */
    private static void topWhileVisible(BorderPane pane, Node top) {
        top.visibleProperty().subscribe(visible -> pane.setTop(visible ? top : null));
    }

    private void placeDivider() {
        if (getWidth() > 0 && getItems().contains(steps)) {
            setDividerPositions(Math.min(0.42, em.get() * STEPS_EMS / getWidth()));
        }
    }

    private static void focus(Node within) {
        focusable(within).findFirst().ifPresent(Node::requestFocus);
    }

    private static Stream<Node> focusable(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Stream.empty();
        }
        if (node.isFocusTraversable()) {
            return Stream.of(node);
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(WorkbenchView::focusable)
                : Stream.empty();
    }
}
