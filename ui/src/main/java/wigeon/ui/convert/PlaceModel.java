package wigeon.ui.convert;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import wigeon.engine.convert.Conversion;
import wigeon.engine.convert.Converter;
import wigeon.engine.convert.Destination;
import wigeon.engine.convert.Layout;
import wigeon.engine.disk.AddressText;
import wigeon.engine.source.SourceSpec;
import wigeon.ui.document.Document;
import wigeon.ui.job.Lane;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Dialogs;

/** Where a conversion is saved. The name follows the layout until the user gives one. */
final class PlaceModel {
    final StringProperty text = new SimpleStringProperty("");
    final BooleanProperty append = new SimpleBooleanProperty();

    private final Converter converter;
    private final Dialogs dialogs;
    private final Lane lane;
    private final SourceSpec source;
    private @Nullable Path folder;
    private @Nullable Path agreedToReplace;
    private String suggested = "";
    private Layout layout;
    private boolean ofResult;

    PlaceModel(Document document, Dialogs dialogs, Layout layout) {
        this.dialogs = dialogs;
        this.layout = layout;
        converter = document.engine().converter();
        source = document.project().get().source();
        lane = document.lane(Urgency.URGENT);
        lane.run(
                "Finding a place to save",
                job -> Destination.folderNear(source.paths().get(0)),
                this::suggestIn,
                dialogs::show);
    }

    /** Empty while the text is no usable path. One without an ending gets the format's. */
    Optional<Path> path() {
        try {
            String typed = text.get()
                    .strip()
                    .replaceFirst("^~(?=[/\\\\])", Matcher.quoteReplacement(System.getProperty("user.home")));
            if (typed.isEmpty() || AddressText.isAddress(typed) || folder == null) {
                return Optional.empty();
            }
            Path path = folder.resolve(typed);
            boolean complete = append.get()
                    || layout.needsFolder()
                    || layout.format().endingOf(path).isPresent();
            return Optional.of(complete ? path : path.resolveSibling(path.getFileName() + "." + layout.ending()));
        } catch (InvalidPathException unusable) {
            return Optional.empty();
        }
    }

    /** Whether the system's dialog has already asked about replacing what is there. */
    boolean replacingAgreed() {
        return !layout.format().holdsTables()
                && path().filter(path -> path.equals(agreedToReplace)).isPresent();
    }

    void follow(Layout newLayout, boolean result) {
        boolean sameEnding = ending(newLayout).equals(ending(layout));
        layout = newLayout;
        ofResult = result;
        if (folder != null && text.get().equals(suggested) && !append.get()) {
            suggestIn(folder);
        } else if (!sameEnding && !append.get()) {
            String stem = converter.formats().stream()
                    .flatMap(format -> format.extensions().stream())
                    .filter(known -> text.get().toLowerCase(Locale.ROOT).endsWith("." + known))
                    .findFirst()
                    .map(known -> text.get().substring(0, text.get().length() - known.length() - 1))
                    .orElse(text.get());
            text.set(stem + ending(layout));
        }
    }

    void choose() {
        if (!layout.needsFolder() && !append.get()) {
            dialogs.chooseFileToSave("Save to", path().orElse(Path.of(name()))).ifPresent(file -> {
                agreedToReplace = file;
                text.set(file.toString());
            });
            return;
        }
        dialogs.chooseFolder("Choose where to put the folders")
                .ifPresent(chosen -> lane.run(
                        "Looking at " + chosen.getFileName(),
                        job -> Destination.of(chosen).occupant(),
                        occupant -> {
                            if (occupant == Destination.Occupant.WIGEON_FOLDER) {
                                text.set(chosen.toString());
                            } else {
                                append.set(false);
                                suggestIn(chosen);
                            }
                        },
                        dialogs::show));
    }

    void chooseFolderToAddTo() {
        dialogs.chooseFolder("Choose a folder that Wigeon wrote").ifPresent(chosen -> {
            append.set(true);
            text.set(chosen.toString());
        });
    }

    private void suggestIn(Path newFolder) {
        boolean keepTyped = folder == null && !text.get().isEmpty();
        folder = newFolder;
        suggested = newFolder.resolve(name()).toString();
        if (!keepTyped) {
            text.set(suggested);
        }
    }

    private String name() {
        Path first = source.paths().get(0);
        String stem = Conversion.stem(first) + (ofResult ? "-result" : "");
        if (!layout.split().isEmpty()) {
            return layout.split().stream()
                    .map(key ->
                            (key.part() == null ? key.column() : key.part().label()).replaceAll("[^A-Za-z0-9_]+", "-"))
                    .collect(Collectors.joining("-", stem + "-by-", ""));
        }
        String name = layout.needsFolder() ? stem + "-parts" : stem + ending(layout);
        return name.equalsIgnoreCase(String.valueOf(first.getFileName())) ? stem + "-copy" + ending(layout) : name;
    }

    private static String ending(Layout layout) {
        return layout.needsFolder() ? "" : "." + layout.ending();
    }
}
