package wigeon.app.journey;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationExtension;
import org.testfx.util.WaitForAsyncUtils;
import wigeon.app.Home;
import wigeon.app.Windows;
import wigeon.engine.problem.Unexpected;
import wigeon.ui.document.Document;
import wigeon.ui.job.Activity;
import wigeon.ui.kit.ScriptedDialogs;
import wigeon.ui.window.MainWindow;
import wigeon.ui.window.WindowModel;

/** Drives the whole application with TestFX's robot. Only the system's dialogs are scripted. */
@ExtendWith(ApplicationExtension.class)
abstract class Journey extends FxRobot {
    final ScriptedDialogs dialogs = new ScriptedDialogs();
    MainWindow mainWindow;

    @TempDir
    Path folder;

    private Windows.Services services;

    @BeforeEach
    void openWindow() {
        services = Windows.Services.start(Home.in(folder.resolve("home")));
        services.preferences().guideDismissed.set(true);
        interact(() -> mainWindow = new Windows(services, (stage, theme) -> dialogs).open(new Stage(), List.of()));
    }

    @AfterEach
    void closeWindow() {
        Optional<WindowModel.Refusal> refusal =
                onUi(() -> mainWindow.model().refusal().get());
        interact(() -> {
            mainWindow.model().open().get().ifPresent(open -> open.document().close());
            mainWindow.model().jobs().running().forEach(Activity::cancel);
            List.copyOf(Window.getWindows()).forEach(Window::hide);
        });
        settle();
        services.close();
        if (refusal.isPresent() && refusal.get().problem() instanceof Unexpected fault) {
            throw fault;
        }
    }

    void open(Path path) {
        interact(() -> mainWindow.model().open(List.of(path)));
        settle();
    }

    Document document() {
        return onUi(() -> mainWindow.model().open().get().orElseThrow().document());
    }

    /** Waits until no background work is left. */
    void settle() {
        for (int calm = 0; calm < 2; calm++) {
            WaitForAsyncUtils.waitForFxEvents(2);
            waitUntil(() -> mainWindow.model().jobs().running().isEmpty());
        }
    }

    /** The condition is evaluated on the UI thread. */
    void waitUntil(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(2, TimeUnit.MINUTES, () -> onUi(condition));
        } catch (TimeoutException never) {
            throw new AssertionError(never);
        }
    }

    <T> T onUi(Callable<T> question) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
    }

    /** Clicks the visible control with this text, or with this "#id", in the topmost window that has one. */
    void click(String query) {
        waitUntil(() -> find(query).isPresent());
        clickOn(onUi(() -> find(query).orElseThrow()));
        settle();
    }

    /** Opens the picker that shows {@code shown} and chooses from its list. */
    void pick(String shown, String choice) {
        click(shown);
        if (onUi(() -> lookup(".picker-popup .text-field")
                .match(Node::isVisible)
                .tryQuery()
                .isPresent())) {
            interact(() ->
                    lookup(".picker-popup .text-field").queryTextInputControl().setText(choice));
        }
        WaitForAsyncUtils.waitForFxEvents();
        clickOn(onUi(() -> lookup(".picker-popup .option-label")
                .match(cell -> isShown(cell) && choice.equals(((Labeled) cell).getText()))
                .<Node>query()));
        settle();
    }

    /** Everything that visible labels, buttons and links say. */
    List<String> visibleText() {
        return onUi(() -> lookup(node -> node instanceof Labeled && isShown(node)).queryAllAs(Labeled.class).stream()
                .map(Labeled::getText)
                .filter(Objects::nonNull)
                .toList());
    }

    /** The visible controls that the Tab key reaches and a screen reader could not name. */
    List<String> unnamedControls() {
        return onUi(() -> lookup((Node node) -> node.isFocusTraversable() && isShown(node)).queryAll().stream()
                .filter(node -> node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) == null)
                .filter(node -> node.getAccessibleText() == null
                        && !(node instanceof Labeled labeled
                                && !Objects.toString(labeled.getText(), "").isEmpty()))
                .map(node -> node + " in " + node.getParent())
                .toList());
    }

    private Optional<Node> find(String query) {
        return lookup(query).match(node -> isShown(node) && !node.isDisabled()).queryAll().stream()
                .max(Comparator.comparingInt(
                        node -> Window.getWindows().indexOf(node.getScene().getWindow())));
    }

    private static boolean isShown(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }
}
