package wigeon.ui.compare;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import wigeon.engine.compare.Standing;
import wigeon.engine.convert.FolderNames;
import wigeon.engine.source.DataFile;
import wigeon.ui.kit.Controls;

/** A picture of a layout's files: those that were read in colour, and those that were skipped in grey. */
final class FileTiles {
    private static final int MOST_NAMED = 24;
    private static final int MOST_TILES = 400;
    private static final int LONGEST_NAME = 16;

    private FileTiles() {}

    static Region of(Standing standing) {
        List<DataFile> files = standing.data().files();
        Set<DataFile> read = new HashSet<>(standing.filesOpened());
        Path root = standing.data().spec().paths().get(0);
        // Past the limit, a tile stands for several neighbouring files and is coloured if any of them was read.
        int each = (files.size() + MOST_TILES - 1) / MOST_TILES;
        List<TileGrid.Tile> tiles = new ArrayList<>();
        for (int first = 0; first < files.size() && files.size() > 1; first += each) {
            List<DataFile> group = files.subList(first, Math.min(files.size(), first + each));
            tiles.add(new TileGrid.Tile(
                    place(root, group.get(0).place()) + (each > 1 ? " and the next few" : ""),
                    group.stream().anyMatch(read::contains)));
        }
        Region picture = files.size() > MOST_NAMED
                ? new TileGrid(tiles)
                : Controls.styled(
                        new FlowPane(tiles.stream().map(FileTiles::named).toArray(Node[]::new)), "file-tiles");
        picture.setAccessibleText("Read " + standing.reading());
        return picture;
    }

    private static Label named(TileGrid.Tile tile) {
        String values = tile.place().replaceAll("[^/=]*=", "");
        Label label = Controls.label(
                values.length() > LONGEST_NAME ? values.substring(0, LONGEST_NAME) + "…" : values,
                "file-tile",
                tile.read() ? "read" : "skipped");
        label.setTooltip(new Tooltip(tile.description()));
        return label;
    }

    /** The file's folders below the root or, where it has none, its name. */
    private static String place(Path root, Path file) {
        Path folder = file.resolveSibling("");
        return folder.startsWith(root) && !folder.equals(root)
                ? FolderNames.readable(root.relativize(folder).toString().replace(File.separatorChar, '/'))
                : String.valueOf(file.getFileName());
    }
}
