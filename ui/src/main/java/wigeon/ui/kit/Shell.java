package wigeon.ui.kit;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.Parent;
import javafx.stage.Stage;
import wigeon.engine.source.SourceSpec;

/** What the window does for the features in it. */
public interface Shell {
    Dialogs dialogs();

    Theme theme();

    /** Opens data or a project, in a new window if this one holds unsaved work. */
    void open(List<Path> paths);

    /** Likewise, for data that no path names. */
    void open(SourceSpec data);

    void showInFileManager(Path path);

    /** A themed window over this one that does not block it, not yet shown. Escape asks it to close. */
    Stage popup(String title, Parent content, double width, double height);
}
