package wigeon.ui.kit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Predicate;
import wigeon.ui.job.Lane;

/** Asks where to save a file whose name must have a certain kind of ending. */
public final class SaveAs {
    private SaveAs() {}

    /** A name that lacks such an ending gets that of {@code suggestion}. */
    public static void choose(
            Dialogs dialogs,
            Lane lane,
            String title,
            Path suggestion,
            Predicate<Path> hasEnding,
            Consumer<Path> write) {
        String name = suggestion.toString();
        dialogs.chooseFileToSave(title, suggestion).ifPresent(chosen -> {
            // The system's dialog has asked about replacing the name it returned, but not one with an ending added.
            Path file = hasEnding.test(chosen)
                    ? chosen
                    : chosen.resolveSibling(chosen.getFileName() + name.substring(name.lastIndexOf('.')));
            lane.run(
                    title,
                    job -> file.equals(chosen) || !Files.exists(file),
                    free -> {
                        if (free
                                || dialogs.confirm(
                                        "Replace " + file.getFileName() + "?",
                                        "A file of that name is already there.",
                                        "Replace")) {
                            write.accept(file);
                        }
                    },
                    dialogs::show);
        });
    }
}
