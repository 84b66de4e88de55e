package wigeon.ui.window;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.css.PseudoClass;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuBar;
import javafx.scene.control.RadioButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import wigeon.engine.problem.Unexpected;
import wigeon.engine.source.SourceSpec;
import wigeon.ui.document.Message;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Dialogs;
import wigeon.ui.kit.Logo;
import wigeon.ui.kit.Shell;
import wigeon.ui.kit.Theme;

/** One window: the start screen, or one document. */
public final class MainWindow implements Shell {

    /** What a window needs from the application and the desktop. */
    public interface Host {
        MainWindow openWindow(List<Path> paths);

        /** Shows a folder, or the folder that a file is in. */
        void showInFileManager(Path path);
    }

    private static final double CRAMPED_EMS = 44;

    private final Stage stage;
    private final WindowModel model;
    private final Features features;
    private final Dialogs dialogs;
    private final Theme theme;
    private final Host host;
    private final Menus menus;
    private final StatusBar statusBar;
    private final BorderPane frame = new BorderPane();
    private final VBox top = Controls.styled(new VBox(), "window-top");
    private final VBox startNotices = Controls.styled(new VBox(), "notices");
    private MenuBar menuBar = new MenuBar();

    public MainWindow(Stage stage, WindowModel model, Features features, Dialogs dialogs, Theme theme, Host host) {
        this.stage = stage;
        this.model = model;
        this.features = features;
        this.dialogs = dialogs;
        this.theme = theme;
        this.host = host;
        menus = new Menus(this, model, features);
        statusBar = new StatusBar(model.jobs());
        frame.setTop(new VBox(top, Controls.shownWhen(startNotices, model.open().map(Optional::isEmpty))));
        frame.setBottom(statusBar);
    }

    public void show() {
        stage.setScene(newScene());
        stage.getIcons().add(Logo.image());
        WindowPlacement.remember(stage, model.workspace().preferences().windowSize, theme.textSize());
        stage.setOnCloseRequest(event -> {
            event.consume();
            requestClose();
        });
        stage.focusedProperty().addListener((property, before, focused) -> {
            if (focused) {
                model.open().get().ifPresent(open -> open.document().source().reopenIfChanged());
            }
        });
        stage.show();
    }

    /** All that the window holds, which from now on follows its model. Asked for once. */
    public Scene newScene() {
        Scene scene = new Scene(frame);
        dress(scene);
        acceptDrops(scene);
        model.open().subscribe(open -> open.ifPresentOrElse(this::showDocument, this::showStart));
        model.refusal()
                .subscribe(refused -> startNotices
                        .getChildren()
                        .setAll(refusal().stream()
                                .map(message -> NoticeArea.banner(message, this::dismissRefusal))
                                .toList()));
        return scene;
    }

    public WindowModel model() {
        return model;
    }

    /** Whether the window is on screen with nothing open. */
    public boolean isEmpty() {
        return stage.isShowing() && model.open().get().isEmpty();
    }

    /** Where the screen has room for few lines of text, windows give up their margins. */
    private void dress(Scene scene) {
        theme.apply(scene);
        scene.getStylesheets()
                .add(Objects.requireNonNull(MainWindow.class.getResource("window.css"))
                        .toExternalForm());
        Runnable fit = () -> scene.getRoot()
                .pseudoClassStateChanged(
                        PseudoClass.getPseudoClass("cramped"),
                        theme.textSize().get() * CRAMPED_EMS
                                > Screen.getPrimary().getVisualBounds().getHeight());

        scene.getRoot().styleProperty().subscribe(style -> fit.run());
    }

    private void showStart() {
        stage.titleProperty().unbind();
        stage.setTitle("Wigeon");
        menuBar = menus.forStart();
        top.getChildren().setAll(menuBar);
        frame.setCenter(features.startScreen(model, this));
        statusBar.showNothing();
    }

    private void showDocument(WindowModel.Open open) {
        Workbench workbench = features.workbench(open.document(), this);
        StepsPaneModel pane = new StepsPaneModel(open.document());
        open.document().onClose(open.document().notices().post(this::refusal, model.refusal())::unsubscribe);
        new ProgressNotices(open.document(), model::locateData).post();
        Saving saving = open.saving();
        stage.titleProperty()
                .bind(saving.name()
                        .concat(Bindings.when(saving.unsaved())
                                .then(" (edited)")
                                .otherwise(""))
                        .concat(" - Wigeon"));
        // The old bar must leave the scene first, or it takes the new one's shortcuts with it.
        top.getChildren().clear();
        menuBar = menus.forDocument(open, workbench, pane);
        top.getChildren().addAll(menuBar, menus.toolbar(open, workbench));
        // Styling this part now shortens the next frame, which has all the rest to do.
        top.applyCss();
        frame.setCenter(new WorkbenchView(open.document(), workbench, pane, theme.textSize()));
        statusBar.show(open.document());
    }

    private List<Message> refusal() {
        return model.refusal().get().stream()
                .map(refused -> {
                    Message message = Message.of(refused.problem()).onDismiss(this::dismissRefusal);
                    if (refused.problem() instanceof Unexpected) {
                        return message.with(
                                "Show the log",
                                () -> showInFileManager(model.workspace().log()));
                    }
                    return refused.locate()
                            .map(locate -> message.with("Locate the data…", locate))
                            .orElse(message);
                })
                .toList();
    }

    private void dismissRefusal() {
        model.refusal().set(Optional.empty());
    }

    private void acceptDrops(Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
                frame.pseudoClassStateChanged(PseudoClass.getPseudoClass("dropping"), true);
            }
        });
        scene.setOnDragExited(event -> frame.pseudoClassStateChanged(PseudoClass.getPseudoClass("dropping"), false));
        scene.setOnDragDropped(event -> {
            model.open(
                    event.getDragboard().getFiles().stream().map(File::toPath).toList());
            event.setDropCompleted(true);
        });
    }

    void requestClose() {
        model.closeWindow(stage::close);
    }

    void openAnother() {
        host.openWindow(List.of());
    }

    void showShortcuts() {
        help("Keyboard shortcuts", Shortcuts.view(menuBar), 1100, 660);
    }

    void showAbout() {
        help("About Wigeon", new About(), 440, 260);
    }

    private void help(String title, Parent content, double width, double height) {

        popup(title, content, width, height).show();
    }

    @Override
    public Dialogs dialogs() {
        return dialogs;
    }

    @Override
    public Theme theme() {
        return theme;
    }

    @Override
    public void open(List<Path> paths) {
        model.open(paths);
    }

    @Override
    public void open(SourceSpec data) {
        model.open(data);
    }

    @Override
    public void showInFileManager(Path path) {
        host.showInFileManager(path);
    }

    @Override
    public Stage popup(String title, Parent content, double width, double height) {
        double scale = theme.textSize().get() / Theme.USUAL_TEXT_SIZE;
        Stage popup = new Stage();
        Scene scene = new Scene(new StackPane(content));
        dress(scene);
        scene.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                popup.fireEvent(new WindowEvent(popup, WindowEvent.WINDOW_CLOSE_REQUEST));
            }
        });
        // These controls swallow Enter without using it.
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER
                    && (key.getTarget() instanceof RadioButton || key.getTarget() instanceof CheckBox)) {
                Optional.ofNullable(scene.getAccelerators().get(new KeyCodeCombination(KeyCode.ENTER)))
                        .ifPresent(Runnable::run);
                key.consume();
            }
        });
        popup.initOwner(stage);
        popup.setTitle(title);
        popup.getIcons().setAll(stage.getIcons());
        popup.setScene(scene);
        WindowPlacement.over(stage, popup, width * scale, height * scale);
        return popup;
    }
}
