package wigeon.ui.convert;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.css.PseudoClass;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import org.jspecify.annotations.Nullable;
import wigeon.engine.convert.forecast.Forecast;
import wigeon.engine.words.Words;

/** The folders that a forecast foresees, each with a bar for its size. */
final class FolderTree extends TreeView<FolderTree.Line> {
    private static final int MOST_IN_A_LEVEL = 400;

    /** {@code share} is the size against the largest folder; a line that only counts the rest has none. */
    record Line(String name, String size, double share) {
        @Override
        public String toString() {
            return name + " " + size;
        }
    }

    FolderTree(Forecast forecast, String destination) {
        getStyleClass().add("folder-tree");
        setAccessibleText("The folders that would be written");
        setShowRoot(false);
        setPrefHeight(0);
        TreeItem<Line> root = new TreeItem<>();
        if (forecast.layout().split().isEmpty()) {
            root.getChildren().add(new TreeItem<>(new Line(destination, size(forecast.folders()), 1)));
        } else {
            fill(root, forecast.folders(), 0, forecast.layout().split().size());
        }
        pseudoClassStateChanged(
                PseudoClass.getPseudoClass("flat"), forecast.layout().split().size() < 2);
        setRoot(root);
        setCellFactory(tree -> new LineCell());
    }

    private static void fill(TreeItem<Line> parent, List<Forecast.Folder> folders, int level, int levels) {
        Map<String, List<Forecast.Folder>> groups = folders.stream()
                .collect(Collectors.groupingBy(
                        folder -> folder.names().get(level), LinkedHashMap::new, Collectors.toList()));
        double largest = level > 0
                ? (double) bytes(folders) / parent.getValue().share()
                : (double) groups.values().stream()
                        .mapToLong(FolderTree::bytes)
                        .max()
                        .orElse(1);
        groups.entrySet().stream().limit(MOST_IN_A_LEVEL).forEach(group -> {
            TreeItem<Line> item = new TreeItem<>(
                    new Line(group.getKey() + "/", size(group.getValue()), (double) bytes(group.getValue()) / largest));
            if (level + 1 < levels) {
                fill(item, group.getValue(), level + 1, levels);
                item.setExpanded(parent.getChildren().isEmpty());
            }
            parent.getChildren().add(item);
        });
        if (groups.size() > MOST_IN_A_LEVEL) {
            parent.getChildren()
                    .add(new TreeItem<>(
                            new Line("and " + Words.number(groups.size() - MOST_IN_A_LEVEL) + " more", "", 0)));
        }
    }

    private static long bytes(List<Forecast.Folder> folders) {
        return folders.stream().mapToLong(Forecast.Folder::bytes).sum();
    }

    private static String size(List<Forecast.Folder> folders) {
        long files = folders.stream().mapToLong(Forecast.Folder::files).sum();
        return Words.size(bytes(folders)) + (files > 1 ? " in " + Words.count(files, "file") : "");
    }

    private static final class LineCell extends TreeCell<Line> {
        LineCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            setGraphic(line == null ? null : OutcomeView.bar(line.name(), line.share(), line.size()));
            setAccessibleText(line == null ? null : line.toString());
        }
    }
}
