package wigeon.ui.compare;

import java.io.File;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import wigeon.engine.compare.Standing;
import wigeon.engine.convert.FolderNames;
import wigeon.engine.source.DataFile;
import wigeon.ui.kit.Controls;

/** A picture of a layout's files: those that were read in colour, and those that were skipped in grey. */
final class FileTiles extends FlowPane {
    private static final int MOST_NAMED = 24;
    private static final int MOST_TILES = 400;
    private static final int LONGEST_NAME = 16;

    FileTiles(Standing standing) {
        getStyleClass().add("file-tiles");
        setAccessibleText("Read " + standing.reading());
        List<DataFile> files = standing.data().files();
        Set<DataFile> read = new HashSet<>(standing.filesOpened());
        Path root = standing.data().spec().paths().get(0);
        // Past the limit, a tile stands for several neighbouring files and is coloured if any of them was read.
        int each = (files.size() + MOST_TILES - 1) / MOST_TILES;
        for (int first = 0; first < files.size() && files.size() > 1; first += each) {
            List<DataFile> group = files.subList(first, Math.min(files.size(), first + each));
            boolean wasRead = group.stream().anyMatch(read::contains);
            String place = place(root, group.get(0).place());
            Label tile = Controls.label("", "file-tile", wasRead ? "read" : "skipped");
            if (files.size() <= MOST_NAMED) {
                String values = place.replaceAll("[^/=]*=", "");
                tile.setText(values.length() > LONGEST_NAME ? values.substring(0, LONGEST_NAME) + "…" : values);
                tile.getStyleClass().add("named");
            }
            tile.setTooltip(
                    new Tooltip(place + (each > 1 ? " and the next few" : "") + (wasRead ? ": read" : ": skipped")));
            getChildren().add(tile);
        }
    }

    /** The file's folders below the root or, where it has none, its name. */
    private static String place(Path root, Path file) {
        Path folder = file.resolveSibling("");
        return folder.startsWith(root) && !folder.equals(root)
                ? FolderNames.readable(root.relativize(folder).toString().replace(File.separatorChar, '/'))
                : String.valueOf(file.getFileName());
    }
}
