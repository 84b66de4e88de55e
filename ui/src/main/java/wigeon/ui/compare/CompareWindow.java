package wigeon.ui.compare;

import java.nio.file.Path;
import java.util.List;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Shell;

/** Opens the Compare speed window. */
public final class CompareWindow {
    private CompareWindow() {}

    public static void show(Document document, Shell shell, List<Path> moreLayouts) {}
}
