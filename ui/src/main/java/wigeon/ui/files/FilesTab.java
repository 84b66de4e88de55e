package wigeon.ui.files;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.List;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.binding.StringExpression;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeTableColumn;
import javafx.scene.control.TreeTableRow;
import javafx.scene.control.TreeTableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import wigeon.engine.inspect.FileNode;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Theme;

/** The folder tree above the inside of one file. */
public final class FilesTab extends VBox {

    public FilesTab(Document document) {
        FilesModel model = new FilesModel(document);
        TreeTableView<FileNode> tree = new TreeTableView<>();
        tree.setAccessibleText("Files");
        tree.getStyleClass().addAll(Styles.DENSE, Tweaks.EDGE_TO_EDGE);
        tree.setColumnResizePolicy(TreeTableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        tree.setPlaceholder(new Label());
        TreeTableColumn<FileNode, String> use = column("For your steps", 160, model::use);
        use.getStyleClass().add("use");
        tree.getColumns()
                .addAll(List.of(
                        column("Name", 340, node -> node.isFolder() ? node.name() + "/" : node.name()),
                        numbers("Files", node -> Words.number(node.files())),
                        numbers("Size", node -> Words.size(node.bytes())),
                        numbers(
                                "Rows",
                                node -> node.rows().isPresent()
                                        ? Words.number(node.rows().getAsLong())
                                        : ""),
                        use));
        tree.setRowFactory(view -> new TreeTableRow<>() {
            @Override
            protected void updateItem(@Nullable FileNode node, boolean empty) {
                super.updateItem(node, empty);
                pseudoClassStateChanged(PseudoClass.getPseudoClass("skipped"), node != null && model.passedOver(node));
            }
        });
        tree.getSelectionModel().selectedItemProperty().addListener((property, before, item) -> {
            if (item != null) {
                model.choose(item.getValue());
            }
        });
        model.summary.subscribe(summary -> tree.refresh());
        document.preview().stale().subscribe(stale -> tree.refresh());
        model.tree.subscribe(root -> root.ifPresentOrElse(
                node -> {
                    tree.setRoot(item(node));
                    tree.getRoot().setExpanded(true);
                },
                () -> tree.setRoot(null)));

        // The inside of a file takes room only once there is one to show, and keeps it while the next is read.
        SplitPane panes = Controls.growing(new SplitPane(tree));
        panes.setPrefHeight(0);
        panes.setOrientation(Orientation.VERTICAL);
        ParquetView inside = new ParquetView(model);
        model.layout.subscribe(layout -> {
            if (layout.isPresent() && panes.getItems().size() == 1) {
                panes.getItems().add(inside);
                panes.setDividerPositions(tree.getRoot().isLeaf() ? 0.12 : 0.4);
            }
        });
        tree.heightProperty().subscribe(() -> Platform.runLater(() -> revealChosen(tree)));
        model.instead.subscribe(instead -> {
            if (!instead.isEmpty()) {
                panes.getItems().remove(inside);
            }
        });
        getChildren()
                .addAll(
                        line(
                                model.summary,
                                Controls.shownWhen(Controls.link("Find out", model::measure), model.canMeasure)),
                        panes,
                        Controls.styled(line(model.instead), "below"));
        Theme.style(this, "files.css");
    }

    /** The tree shrinks to make room for the inside of the chosen file, which must stay in view. */
    private static void revealChosen(TreeTableView<FileNode> tree) {
        int chosen = tree.getSelectionModel().getSelectedIndex();
        if (chosen >= 0 && tree.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.scrollTo(chosen);
        }
    }

    private static Node line(StringExpression words, Node... actions) {
        Label label = Controls.paragraph("", Styles.TEXT_MUTED);
        label.textProperty().bind(words);
        HBox line = Controls.row(label);
        line.getChildren().addAll(actions);
        return Controls.shownWhen(Controls.styled(line, "tab-bar"), words.isNotEmpty());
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
