package wigeon.ui.connect;

import atlantafx.base.theme.Styles;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import wigeon.engine.remote.download.Entry;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Controls;

/** The folders and files at an address, each with its size and a tick box. Space ticks the selected one. */
final class ListingTree extends TreeView<Entry> {
    private final DownloadModel model;

    ListingTree(DownloadModel model) {
        this.model = model;
        setAccessibleText("Folders and files");
        setCellFactory(tree -> new EntryCell());
        model.listing.subscribe(listing -> {
            TreeItem<Entry> root = listing.map(found -> item(found.root())).orElse(null);
            setRoot(root);
            if (root != null) {
                root.setExpanded(true);
                setShowRoot(root.getValue().files() > 1);
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.SPACE && getSelectionModel().getSelectedItem() != null) {
                model.toggle(getSelectionModel().getSelectedItem().getValue());
                key.consume();
            }
        });
    }

    /** A folder's items are made when it is first opened. */
    private static TreeItem<Entry> item(Entry entry) {
        TreeItem<Entry> item = new TreeItem<>(entry) {
            @Override
            public boolean isLeaf() {
                return entry.children().isEmpty();
            }
        };
        item.expandedProperty().addListener((property, before, expanded) -> {
            if (item.getChildren().isEmpty()) {
                item.getChildren()
                        .setAll(entry.children().stream().map(ListingTree::item).toList());
            }
        });
        return item;
    }

    private final class EntryCell extends TreeCell<Entry> {
        private final CheckBox box = new CheckBox();
        private final Label files = Controls.label("", Styles.TEXT_MUTED);
        private final Label size = Controls.label("", "entry-size");
        private final HBox line = Controls.row(Controls.growing(box), files, size);

        EntryCell() {
            box.setMnemonicParsing(false);
            box.setFocusTraversable(false);
            box.setOnAction(event -> model.toggle(getItem()));
            model.ticks.addListener((property, before, after) -> showTick());
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setGraphic(entry == null ? null : line);
            if (entry != null) {
                box.setText(entry.path().isEmpty() ? "Everything" : entry.name());
                files.setText(entry.children().isEmpty() ? "" : Words.count(entry.files(), "file"));
                size.setText(entry.bytes() < 0 ? "" : Words.size(entry.bytes()));
                showTick();
            }
        }

        private void showTick() {
            Entry entry = getItem();
            if (entry != null) {
                boolean all = model.ticks.get().covers(entry);
                box.setSelected(all);
                box.setIndeterminate(!all && model.ticks.get().touches(entry));
                setAccessibleText(box.getText() + ", " + size.getText() + (all ? ", ticked" : ", not ticked"));
            }
        }
    }
}
