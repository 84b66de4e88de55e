package wigeon.ui.start;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import wigeon.engine.disk.AtomicFile;
import wigeon.engine.disk.Places;
import wigeon.engine.problem.Problem;
import wigeon.ui.document.Document;
import wigeon.ui.document.Message;
import wigeon.ui.job.Jobs;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Shell;

/** Opens cells from the clipboard. They are kept as a file of the user's, so that a project on them opens again. */
public final class PastedCells {
    private static final String FOLDER = "Wigeon pasted data";
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH.mm", Locale.ROOT);

    private PastedCells() {}

    public static MenuItem item(Jobs jobs, Shell shell) {
        Lane lane = jobs.lane(Urgency.WRITING);
        return Controls.item("Paste cells", () -> {
            Clipboard clipboard = Clipboard.getSystemClipboard();
            if (clipboard.hasFiles()) {
                shell.open(clipboard.getFiles().stream().map(File::toPath).toList());
                return;
            }
            String text = Objects.requireNonNullElse(clipboard.getString(), "");
            lane.run(
                    "Pasting",
                    job -> keep(text, Places.documents(), LocalDateTime.now(ZoneId.systemDefault())),
                    file -> shell.open(List.of(file)),
                    shell.dialogs()::show);
        });
    }

    /** Says where the cells are kept, since the user did not choose the place. */
    public static void post(Document document) {
        document.notices()
                .post(
                        () -> document.project().get().source().paths().stream()
                                .limit(1)
                                .filter(file -> file.resolveSibling("").endsWith(FOLDER))
                                .map(file -> Message.of(
                                        Message.Rank.NOTE,
                                        "The pasted cells are kept as " + file
                                                + ". A project on them needs that file."))
                                .toList(),
                        document.project());
    }

    /** Never replaces cells that were pasted before. */
    static Path keep(String text, Path documents, LocalDateTime now) {
        if (text.isBlank()) {
            throw new Problem(
                    "There are no cells to paste. Copy some in a spreadsheet or on a web page, then try again.");
        }
        Path folder = documents.resolve(FOLDER);
        try {
            Places.privateFolder(folder);
            for (int number = 1; ; number++) {
                Path file = folder.resolve(
                        "Pasted " + TIME.format(now) + (number == 1 ? "" : " (" + number + ")") + ".txt");
                try {
                    Files.createFile(file);
                } catch (FileAlreadyExistsException taken) {
                    continue;
                }
                AtomicFile.write(file, text.getBytes(StandardCharsets.UTF_8));
                return file;
            }
        } catch (IOException failure) {
            throw Problem.ofFile("keep the pasted cells in", folder, failure);
        }
    }
}
