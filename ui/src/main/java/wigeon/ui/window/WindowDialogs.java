package wigeon.ui.window;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import wigeon.engine.disk.Places;
import wigeon.engine.os.OperatingSystem;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.problem.Problem;
import wigeon.engine.remote.server.FetchNeeded;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Dialogs;
import wigeon.ui.kit.Theme;

/** The real dialogs, over one window. */
public final class WindowDialogs implements Dialogs {
    private final Stage owner;
    private final Theme theme;
    private final List<Path> recent;

    private @Nullable File lastFolder;

    /** File dialogs start beside the file last chosen in them or, at first, beside the most {@code recent} one. */
    public WindowDialogs(Stage owner, Theme theme, List<Path> recent) {
        this.recent = recent;
        this.owner = owner;
        this.theme = theme;
    }

    @Override
    public List<Path> chooseFiles(String title, String kind, List<String> extensions) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(startFolder());
        // GTK matches patterns by case.
        List<String> patterns = extensions.stream()
                .flatMap(ending -> Stream.of("*." + ending, "*." + ending.toUpperCase(Locale.ROOT)))
                .toList();
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter(kind, patterns),
                        new FileChooser.ExtensionFilter(
                                "All files", OperatingSystem.current().allFilesPattern()));
        List<File> files = chooser.showOpenMultipleDialog(front());
        return files == null ? List.of() : files.stream().map(this::remembered).toList();
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(startFolder());
        return Optional.ofNullable(chooser.showDialog(front())).map(this::remembered);
    }

    @Override
    public Optional<Path> chooseFileToSave(String title, Path suggestion) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(
                FileLookup.await(() -> Places.writableFolderFor(suggestion).toFile())
                        .orElse(null));
        chooser.setInitialFileName(suggestion.getFileName().toString());
        return Optional.ofNullable(chooser.showSaveDialog(front())).map(this::remembered);
    }

    @Override
    public Optional<String> ask(String question, String explanation, List<String> answers) {
        Dialog<ButtonType> dialog = dialog(question, Controls.paragraph(explanation));
        for (String answer : answers) {
            boolean first = answer.equals(answers.get(0));
            dialog.getDialogPane()
                    .getButtonTypes()
                    .add(new ButtonType(answer, first ? ButtonBar.ButtonData.OK_DONE : ButtonBar.ButtonData.LEFT));
        }
        dialog.getDialogPane().getButtonTypes().add(new ButtonType("Cancel", ButtonBar.ButtonData.CANCEL_CLOSE));
        return dialog.showAndWait()
                .filter(button -> !button.getButtonData().isCancelButton())
                .map(ButtonType::getText);
    }

    @Override
    public Optional<String> askText(String question, String initial) {
        TextField field = new TextField(initial);
        field.setAccessibleText(question);
        return typedInto(field, dialog(question, field));
    }

    @Override
    public Optional<String> askSecret(String question, String explanation, String name) {
        PasswordField field = new PasswordField();
        field.setAccessibleText(name);
        return typedInto(
                field,
                dialog(
                        question,
                        Controls.column(Controls.paragraph(explanation), Controls.label(name, "strong"), field)));
    }

    private static Optional<String> typedInto(TextField field, Dialog<ButtonType> dialog) {
        ButtonType ok = new ButtonType("OK", ButtonBar.ButtonData.OK_DONE);
        dialog.getDialogPane().getButtonTypes().addAll(ok, new ButtonType("Cancel", ButtonBar.ButtonData.CANCEL_CLOSE));
        dialog.setOnShown(event -> Platform.runLater(field::requestFocus));
        return dialog.showAndWait().filter(ok::equals).map(button -> field.getText());
    }

    @Override
    public void show(Problem problem) {
        if (problem instanceof Cancelled) {
            return;
        }
        Banner banner = Banner.of(problem);
        Dialog<ButtonType> dialog =
                dialog(problem instanceof FetchNeeded ? FetchNeeded.QUESTION : "That did not work", banner);
        banner.getChildren().addListener((InvalidationListener)
                details -> Platform.runLater(dialog.getDialogPane().getScene().getWindow()::sizeToScene));
        dialog.getDialogPane().getButtonTypes().add(new ButtonType("Close", ButtonBar.ButtonData.CANCEL_CLOSE));
        dialog.show();
    }

    private Dialog<ButtonType> dialog(String heading, Node body) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(front());
        dialog.setTitle("Wigeon");
        VBox content = Controls.column(Controls.paragraph(heading, "heading"), body);
        content.setPrefWidth(theme.textSize().get() * 36);
        content.setStyle("-fx-padding: 1.3em 1.3em 0.3em 1.3em;");
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().setStyle("-fx-font-size: " + theme.textSize().get() + "px;");
        return dialog;
    }

    /** The popup that has the focus, so that a dialog never opens behind it. */
    private Window front() {
        return Window.getWindows().stream()
                .filter(window -> window.isFocused()
                        && window instanceof Stage stage
                        && owner.equals(stage.getOwner())
                        && stage.getModality() == Modality.NONE)
                .findFirst()
                .orElse(owner);
    }

    private Path remembered(File file) {
        lastFolder = file.getParentFile();
        return file.toPath();
    }

    /** Null leaves the choice to the system. */
    private @Nullable File startFolder() {
        List<File> candidates = Stream.concat(
                        Stream.ofNullable(lastFolder),
                        recent.stream()
                                .limit(1)
                                .map(path -> path.resolveSibling("").toFile()))
                .toList();
        return FileLookup.await(() -> candidates.stream()
                        .filter(File::isDirectory)
                        .findFirst()
                        .orElseGet(() -> Places.documents().toFile()))
                .orElse(null);
    }
}
