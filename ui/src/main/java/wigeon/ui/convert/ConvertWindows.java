package wigeon.ui.convert;

import java.nio.file.Path;
import java.util.function.Consumer;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Shell;

/** Opens the Convert and Export windows. */
public final class ConvertWindows {
    private ConvertWindows() {}

    /** {@code compare} opens Compare speed with one more layout. */
    public static void convert(Document document, Shell shell, Consumer<Path> compare) {}

    public static void export(Document document, Shell shell) {}
}
