package wigeon.ui.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectTable;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Dialogs;
import wigeon.ui.kit.Option;
import wigeon.ui.kit.Picker;
import wigeon.ui.kit.Theme;

/** The project's tables and its report, above the cards. Someone with one table and no report does not see it. */
public final class TableStrip extends HBox {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private static final double MOST_LINES = 3.5;

    private final Document document;
    private final TablesModel model;
    private final FlowPane names = Controls.styled(new FlowPane(), "table-names");
    private final ContextMenu menu = new ContextMenu();

    public TableStrip(Document document, Dialogs dialogs) {
        this.document = document;
        model = new TablesModel(document, dialogs);
        getStyleClass().add("table-strip");
        Theme.style(this, "tables.css");
        names.setMinWidth(0);
        Button reportTab = reportTab();
        // Many tables scroll, so that they never crowd out the cards.
        ScrollPane scroll = new ScrollPane(names);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setPrefWidth(0);
        scroll.setMinHeight(USE_PREF_SIZE);
        names.heightProperty()
                .subscribe(height -> Platform.runLater(() -> scroll.setPrefHeight(
                        Math.min(height.doubleValue() + 1, MOST_LINES * (reportTab.getHeight() + names.getVgap())))));
        getChildren().addAll(Controls.growing(scroll), reportTab);
        Controls.shownWhen(
                this,
                document.project()
                        .flatMap(project -> document.tab()
                                .map(tab -> project.tables().size() > 1
                                        || !project.report().isEmpty()
                                        || tab == TabName.REPORT)));
        document.project()
                .map(project ->
                        project.tables().stream().map(ProjectTable::name).toList())
                .subscribe(this::list);
        document.project().map(Project::current).subscribe(current -> markCurrent());
        document.tab().subscribe(tab -> markCurrent());
    }

    /** The Tables menu, which is about the current table. */
    public List<MenuItem> menuItems() {
        List<MenuItem> items = new ArrayList<>(List.of(
                Controls.item("Add a table from a file…", "Shortcut+T", () -> model.addData(false)),
                Controls.item("Add a table from a folder…", () -> model.addData(true)),
                new SeparatorMenuItem()));
        items.addAll(actions(() -> model.project().current()));
        items.addAll(List.of(
                new SeparatorMenuItem(),
                Controls.item("Previous table", "Shortcut+Shift+Open Bracket", () -> model.showNeighbour(-1)),
                Controls.item("Next table", "Shortcut+Shift+Close Bracket", () -> model.showNeighbour(1))));
        return items;
    }

    private List<MenuItem> actions(Supplier<String> table) {
        return List.of(
                Controls.item("New table from this one", () -> model.addFrom(table.get())),
                Controls.item("Rename table…", () -> model.rename(table.get())),
                Controls.item("Duplicate table", () -> model.duplicate(table.get())),
                Controls.item("Delete table", () -> model.delete(table.get())));
    }

    private void list(List<String> tables) {
        boolean focused = names.isFocusWithin();
        names.getChildren().setAll(tables.stream().map(this::tab).toList());
        Picker<String> add = Controls.styled(Picker.ofActions("+ Table", this::starts), "add-table");
        add.setId("add-table");
        names.getChildren().add(add);
        markCurrent();
        if (focused) {
            names.getChildren().get(tables.indexOf(model.project().current())).requestFocus();
        }
    }

    private List<Option<Runnable>> starts() {
        return Stream.concat(
                        Stream.of(
                                Option.<Runnable>of(() -> model.addData(false), "From a file…"),
                                Option.<Runnable>of(() -> model.addData(true), "From a folder…")),
                        model.project().tables().stream()
                                .map(table -> Option.<Runnable>of(
                                                () -> model.addFrom(table.name()), "From " + table.name())
                                        .inSection(1)))
                .toList();
    }

    private Button tab(String name) {
        Button tab = Controls.button(name, () -> {});
        tab.getStyleClass().setAll("table-tab");
        tab.setUserData(name);
        tab.setMinWidth(0);
        tab.setContentDisplay(ContentDisplay.RIGHT);
        tab.setAccessibleRole(AccessibleRole.TAB_ITEM);
        tab.setOnAction(event -> {
            if (isShown(name)) {
                showMenu(tab, name);
            } else {
                if (document.tab().get() == TabName.REPORT) {
                    document.tab().set(TabName.TABLE);
                }
                document.showTable(name);
            }
        });
        tab.setOnContextMenuRequested(request -> showMenu(tab, name));
        tab.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.F2) {
                model.rename(name);
            }
        });
        tab.setAccessibleText("Table " + name);
        return tab;
    }

    private Button reportTab() {
        Button tab = Controls.button("Report", () -> document.tab().set(TabName.REPORT));
        tab.getStyleClass().setAll("table-tab");
        tab.setId("show-report");
        tab.setAccessibleRole(AccessibleRole.TAB_ITEM);
        document.tab().subscribe(shown -> tab.pseudoClassStateChanged(SELECTED, shown == TabName.REPORT));
        return tab;
    }

    private boolean isShown(String table) {
        return table.equals(model.project().current()) && document.tab().get() != TabName.REPORT;
    }

    private void showMenu(Node tab, String name) {
        menu.getItems().setAll(actions(() -> name));
        // Owned by the tab, the menu would take its bold type.
        Bounds place = tab.localToScreen(tab.getLayoutBounds());
        menu.show(names, place.getMinX(), place.getMaxY());
    }

    private void markCurrent() {
        for (Node node : names.getChildren()) {
            if (node instanceof Button tab && tab.getUserData() instanceof String name) {
                boolean current = isShown(name);
                tab.pseudoClassStateChanged(SELECTED, current);
                tab.setGraphic(current ? new FontIcon(Feather.CHEVRON_DOWN) : null);
                tab.setAccessibleHelp(current ? "Shown. Press for its menu" : "Press to show it");
            }
        }
    }
}
