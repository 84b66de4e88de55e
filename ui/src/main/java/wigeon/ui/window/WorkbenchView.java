package wigeon.ui.window;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.IntegerBinding;
import javafx.beans.property.DoubleProperty;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import wigeon.engine.plan.Plan;
import wigeon.engine.plan.Status;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Unreadable;
import wigeon.engine.source.folder.MissingData;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.document.Preview;
import wigeon.ui.document.TabName;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;

/** Steps on the left; on the right the tabs, under whatever needs saying about the data. */
final class WorkbenchView extends SplitPane {
    private final Document document;
    private final WindowModel model;
    private final VBox trouble = new VBox();

    WorkbenchView(Document document, Workbench workbench, WindowModel model, DoubleProperty em) {
        this.document = document;
        this.model = model;
        StackPane content = Controls.growing(new StackPane());
        content.setMinSize(0, 0);
        Map<TabName, Node> tabs = new EnumMap<>(TabName.class);
        document.tab().subscribe(tab -> content.getChildren().setAll(tabs.computeIfAbsent(tab, workbench.newTab())));

        VBox notices = Controls.styled(new VBox(trouble), "notices");
        notices.getChildren().addAll(workbench.notices());
        notices.setMinHeight(USE_PREF_SIZE);
        // An answered notice goes away, and would otherwise drop the focus on the toolbar.
        notices.addEventFilter(
                ActionEvent.ACTION, answer -> focusable(content).findFirst().ifPresent(Node::requestFocus));
        VBox right = Controls.styled(new VBox(tabStrip(), notices, content), "work-area");
        StackPane left = new StackPane(workbench.steps());
        left.minWidthProperty()
                .bind(Bindings.min(em.multiply(27.5), widthProperty().multiply(0.4)));
        right.setMinWidth(0);
        getItems().addAll(left, right);
        setResizableWithParent(left, false);
        widthProperty().addListener((property, before, width) -> {
            if (before.doubleValue() == 0) {
                setDividerPositions(Math.min(0.45, em.get() * 29.5 / width.doubleValue()));
            }
        });

        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.F6) {
                Node other = left.isFocusWithin()
                        ? content
                        : left.lookup("#card-" + document.selected().get());
                focusable(other).findFirst().ifPresent(Node::requestFocus);
                key.consume();
            }
        });

        Preview preview = document.preview();
        Stream.of(
                        document.source().problem(),
                        document.source().checking(),
                        document.planProblem(),
                        preview.problem(),
                        preview.paused(),
                        preview.stale())
                .forEach(input -> input.addListener((property, before, after) -> explain()));
        explain();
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

    private Node tabStrip() {
        HBox strip = Controls.styled(new HBox(), "tab-strip");
        for (TabName name : TabName.values()) {
            Button tab = Controls.button(name.label(), () -> document.tab().set(name));
            tab.getStyleClass().setAll("strip-tab");
            tab.setAccessibleText(name.label() + " tab");
            tab.setId("tab-" + name.name().toLowerCase(Locale.ROOT));
            tab.setAccessibleRole(AccessibleRole.TAB_ITEM);
            document.tab()
                    .subscribe(current ->
                            tab.pseudoClassStateChanged(PseudoClass.getPseudoClass("selected"), current == name));
            strip.getChildren().add(tab);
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
        strip.getChildren()
                .addAll(
                        Controls.spacer(),
                        leftOut(),
                        Controls.shownWhen(earlier, document.selected().lessThan(steps)));
        return strip;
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
        return Controls.shownWhen(note, note.textProperty().isNotEmpty());
    }

    private void explain() {
        Preview preview = document.preview();
        Optional<Problem> problem = document.source()
                .problem()
                .get()
                .or(document.planProblem()::get)
                .or(preview.problem()::get);
        trouble.getChildren().clear();
        // Rows that cannot be read are explained, with their fixes, among the notices about reading.
        if (problem.isPresent()
                && problem.get() instanceof Unreadable
                && document.source().problem().get().isPresent()) {
            return;
        }
        if (problem.isPresent()) {
            trouble.getChildren().add(banner(problem.get()));
        } else if (preview.paused().get()) {
            Button refresh = Controls.button("Refresh now", preview::refresh);
            refresh.setDisable(!preview.stale().get());
            trouble.getChildren()
                    .add(new Banner(
                            Banner.Tone.INFO,
                            "Refreshing is paused.",
                            refresh,
                            Controls.button("Resume", () -> preview.paused().set(false))));
        }
    }

    private Banner banner(Problem problem) {
        if (problem instanceof Cancelled) {
            return new Banner(
                    Banner.Tone.INFO,
                    "Stopped. Any rows below are from before your last change.",
                    Controls.button("Run again", document::retry));
        }
        if (document.source().problem().get().isEmpty()
                && document.plan().get().obstacle(document.selected().get()).isPresent()) {
            return Banner.of(problem);
        }
        if (problem instanceof MissingData) {
            return Banner.of(
                    problem,
                    Controls.button("Locate the data…", model::locateData),
                    Controls.button("Try again", document::retry));
        }
        if (document.source().checking().get()) {
            return new Banner(
                    Banner.Tone.INFO,
                    "Later rows are not like the first ones. The result will follow once every row has been checked.");
        }
        return Banner.of(problem, Controls.button("Try again", document::retry));
    }
}
