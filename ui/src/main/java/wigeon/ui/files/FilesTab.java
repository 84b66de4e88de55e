package wigeon.ui.files;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeTableColumn;
import javafx.scene.control.TreeTableRow;
import javafx.scene.control.TreeTableView;
import org.jspecify.annotations.Nullable;
import wigeon.engine.inspect.FileNode;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Theme;

/** The folder tree above the inside of one file. */
public final class FilesTab extends SplitPane {

    public FilesTab(Document document) {
        FilesModel model = new FilesModel(document);
        TreeTableView<FileNode> tree = new TreeTableView<>();
        tree.setAccessibleText("Files");
        tree.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        tree.setColumnResizePolicy(TreeTableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        tree.setPlaceholder(new Label());
        tree.getColumns()
                .addAll(List.of(
                        column("Name", 340, node -> node.isFolder() ? node.name() + "/" : node.name()),
                        numbers("Files", node -> node.isFolder() ? Words.number(node.files()) : ""),
                        numbers("Size", node -> Words.size(node.bytes())),
                        numbers(
                                "Rows",
                                node -> node.rows().isPresent()
                                        ? Words.number(node.rows().getAsLong())
                                        : ""),
                        column("Your last question", 160, model::use)));
        tree.setRowFactory(view -> new TreeTableRow<>() {
            @Override
            protected void updateItem(@Nullable FileNode node, boolean empty) {
                super.updateItem(node, empty);
                pseudoClassStateChanged(
                        PseudoClass.getPseudoClass("skipped"),
                        node != null && model.use(node).equals("skipped"));
            }
        });
        tree.getSelectionModel().selectedItemProperty().addListener((property, before, item) -> {
            if (item != null) {
                model.choose(item.getValue());
            }
        });
        document.preview().stale().subscribe(stale -> tree.refresh());

        setOrientation(Orientation.VERTICAL);
        getItems().addAll(tree, new ParquetView(model));
        setResizableWithParent(tree, false);
        model.tree.subscribe(root -> root.ifPresent(node -> {
            tree.setRoot(item(node));
            tree.getRoot().setExpanded(true);
            Platform.runLater(() -> setDividerPositions(node.isFolder() ? 0.5 : 0.14));
        }));
        Theme.style(this, "files.css");
    }

    /** Children are made on first opening, as there can be 100,000 files. */
    private static TreeItem<FileNode> item(FileNode node) {
        TreeItem<FileNode> item = new TreeItem<>(node) {
            @Override
            public boolean isLeaf() {
                return !node.isFolder();
            }
        };
        item.expandedProperty().subscribe(expanded -> {
            if (expanded && item.getChildren().isEmpty()) {
                item.getChildren()
                        .setAll(node.children().stream().map(FilesTab::item).toList());
                if (node.children().size() == 1) {
                    item.getChildren().get(0).setExpanded(true);
                }
            }
        });
        return item;
    }

    private static TreeTableColumn<FileNode, String> numbers(String name, Function<FileNode, String> text) {
        TreeTableColumn<FileNode, String> column = column(name, 120, text);
        column.getStyleClass().add(Tweaks.ALIGN_RIGHT);
        return column;
    }

    private static TreeTableColumn<FileNode, String> column(
            String name, double width, Function<FileNode, String> text) {
        TreeTableColumn<FileNode, String> column = new TreeTableColumn<>(name);
        column.setCellValueFactory(
                cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue().getValue())));
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        return column;
    }
}
