package wigeon.ui.table;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.BooleanBinding;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import wigeon.engine.problem.Problem;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.document.Message;
import wigeon.ui.document.TabName;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Dialogs;
import wigeon.ui.kit.Shell;
import wigeon.ui.kit.Theme;
import wigeon.ui.table.find.FindBar;
import wigeon.ui.table.find.FindModel;
import wigeon.ui.table.grid.Grid;
import wigeon.ui.table.grid.GridKeys;
import wigeon.ui.table.grid.GridMouse;
import wigeon.ui.table.grid.HeaderTip;
import wigeon.ui.table.profile.ProfilesModel;
import wigeon.ui.table.rowpanel.RowModel;
import wigeon.ui.table.rowpanel.RowPanel;
import wigeon.ui.table.rows.TableModel;

/** The rows after the selected step. */
public final class TableTab extends BorderPane {
    private static final double TOAST_SECONDS = 2;

    private final Document document;
    private final Dialogs dialogs;
    private final TableModel model;
    private final ProfilesModel profiles;
    private final RowModel row;
    private final CopyModel copying;
    private final Grid grid;
    private final TableCommands commands;
    private final FindBar finder;
    private final Label toast = Controls.label("", "table-toast");
    private final PauseTransition toastTime = new PauseTransition(javafx.util.Duration.seconds(TOAST_SECONDS));

    public TableTab(Document document, Shell shell) {
        this.document = document;
        dialogs = shell.dialogs();
        model = new TableModel(document);
        profiles = new ProfilesModel(document);
        row = new RowModel(document, model);
        copying = new CopyModel(document, model, dialogs, this::putOnClipboard);
        new SelectionSummary(document, model);
        grid = new Grid(model, profiles);
        commands = new TableCommands(grid, model, profiles, new QuickStepsModel(document, dialogs), copying, row);
        HeaderTip tip = new HeaderTip(grid, model, profiles);
        new GridKeys(grid, model, commands).install();
        new GridMouse(grid, model, commands, tip).install();

        Theme.style(this, "table.css");
        setMinSize(0, 0);
        FindModel finding = new FindModel(document, model);
        finding.onMoved(() -> grid.reveal(true, true));
        Stream.of(finding.open, finding.text)
                .forEach(input -> input.addListener((property, before, after) -> grid.mark(finding.wanted())));
        finder = new FindBar(finding, grid::requestFocus);
        finding.open.subscribe(open -> setTop(open ? finder : null));
        toast.setVisible(false);
        toast.setMouseTransparent(true);
        toastTime.setOnFinished(event -> toast.setVisible(false));
        Node corner = corner();
        StackPane layers = new StackPane(grid, new TableNotes(document, model, profiles), corner, tip, toast);
        layers.setMinSize(0, 0);
        layers.setAlignment(Pos.TOP_LEFT);
        StackPane.setAlignment(toast, Pos.BOTTOM_CENTER);
        setCenter(layers);
        RowPanel panel = new RowPanel(row, model, grid);
        row.open().subscribe(open -> {
            setRight(open ? panel : null);
            grid.reveal(false, open);
        });
        sceneProperty().addListener(new InvalidationListener() {
            @Override
            public void invalidated(javafx.beans.Observable scene) {
                // The window opens ready for the arrow keys.
                scene.removeListener(this);
                Platform.runLater(grid::requestFocus);
            }
        });
        document.notices()
                .post(
                        () -> model
                                .problem()
                                .get()
                                .filter(failure -> document.tab().get() == TabName.TABLE)
                                .map(failure -> Message.of(failure, model::retry))
                                .stream()
                                .toList(),
                        model.problem(),
                        document.tab());
    }

    /** The table's part of the Edit menu. */
    public List<MenuItem> menuItems() {
        List<MenuItem> items = new ArrayList<>(List.of(
                Controls.item(
                        "Copy", "Shortcut+C", () -> unlessTyping(TextInputControl::copy, () -> copying.copy(true))),
                Controls.item(
                        "Copy without headers",
                        "Shortcut+Shift+C",
                        () -> unlessTyping(TextInputControl::copy, () -> copying.copy(false))),
                Controls.item(
                        "Select all", "Shortcut+A", () -> unlessTyping(TextInputControl::selectAll, this::selectAll)),
                new SeparatorMenuItem()));
        items.addAll(viewItems());
        // On other tabs these keys belong to whatever is there.
        BooleanBinding away =
                document.tab().isNotEqualTo(TabName.TABLE).or(model.sheet().isEqualTo(Optional.empty()));
        items.forEach(item -> item.disableProperty().bind(away));
        return items;
    }

    private List<MenuItem> viewItems() {
        return List.of(
                Controls.item("Go to row…", "Shortcut+G", this::goToRow),
                Controls.item("Find…", "Shortcut+F", finder::open),
                Controls.item("Show or hide the whole row", "Shortcut+R", commands::toggleRow),
                Controls.item("Show the column’s profile", "Shortcut+I", () -> {
                    grid.reveal(false, true);
                    commands.openProfile(model.selection().get().column());
                }),
                Controls.item("Reset column widths", grid::resetWidths),
                Controls.item("Unfreeze columns", () -> grid.freeze(0)));
    }

    /** The empty corner over the row numbers offers the ways to get around. */
    private Node corner() {
        ContextMenu menu = new ContextMenu();
        Button button =
                Controls.iconButton(Feather.SEARCH, "Find, or go to a row", () -> {}, Styles.FLAT, "table-corner");
        button.setOnAction(event -> {
            menu.getItems().setAll(viewItems());
            menu.show(button, Side.BOTTOM, 0, 0);
        });
        button.visibleProperty().bind(model.sheet().map(Optional::isPresent));
        return button;
    }

    /** A system menu bar sees a shortcut before the focused text field does. */
    private void unlessTyping(Consumer<TextInputControl> inField, Runnable inTable) {
        Node focused = getScene() == null ? null : getScene().getFocusOwner();
        if (focused instanceof TextInputControl field) {
            inField.accept(field);
        } else if (focused == null || focused.getInputMethodRequests() == null) {
            inTable.run();
        }
    }

    private void selectAll() {
        model.selectAll();
        grid.requestFocus();
    }

    private void goToRow() {
        String range = model.counted() ? " (1 to " + Words.number(model.rows().get()) + ")" : "";
        try {
            dialogs.askText("Go to which row?" + range, "").ifPresent(number -> {
                model.goToRow(number);
                grid.reveal(true, false);
                grid.requestFocus();
            });
        } catch (Problem notANumber) {
            dialogs.show(notANumber);
        }
    }

    private void putOnClipboard(Clip.Copied copied) {
        Clipboard.getSystemClipboard()
                .setContent(Map.of(DataFormat.PLAIN_TEXT, copied.plain(), DataFormat.HTML, copied.html()));
        toast.setText("Copied " + Words.count(copied.rows(), "row") + " × " + Words.count(copied.columns(), "column"));
        toast.setVisible(true);
        toastTime.playFromStart();
    }
}
