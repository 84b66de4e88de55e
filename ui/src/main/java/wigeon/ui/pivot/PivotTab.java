package wigeon.ui.pivot;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import wigeon.engine.pivot.PivotSpec;
import wigeon.engine.words.Words;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Shell;
import wigeon.ui.kit.Theme;

/** A pivot table of the rows after the selected step. */
public final class PivotTab extends VBox {
    private static final double LOW_EMS = 32;

    private final PivotModel model;
    private final CheckMenuItem fieldsShown = new CheckMenuItem("Show the fields");
    private final SheetView figures;
    private final PivotSheet sheet;

    public PivotTab(Document document, Shell shell) {
        model = new PivotModel(document);
        figures = new SheetView(document, shell.theme());
        figures.setId("pivot-figures");
        sheet = new PivotSheet(model, figures);
        getStyleClass().add("pivot-tab");
        setMinSize(0, 0);
        Theme.style(this, "pivot.css");

        Label start = Controls.paragraph(
                "Add a column to Rows, and another to Columns, to set their values against each other with totals.",
                Styles.TEXT_MUTED);
        start.visibleProperty()
                .bind(model.choices()
                        .map(choices -> choices.filter(now -> now.spec().equals(PivotSpec.BLANK))
                                .isPresent()));
        figures.visibleProperty().bind(model.shown().map(Optional::isPresent));
        figures.opacityProperty().bind(model.stale().map(stale -> stale ? 0.4 : 1));
        Node stage = Controls.styled(new StackPane(figures, start), "pivot-body");
        SplitPane body = new SplitPane(stage);
        body.setOrientation(Orientation.VERTICAL);
        body.setMinSize(0, 0);
        SheetView rows = new SheetView(document, shell.theme());
        Node behind = rowsBehind(rows);
        HBox controls = controls();
        model.behind().map(Optional::isPresent).subscribe(open -> {
            // In a low tab there is room for the figures or the rows, but not for both.
            boolean alone =
                    open && getHeight() < LOW_EMS * shell.theme().textSize().get();
            controls.setVisible(!alone);
            controls.setManaged(!alone);
            body.getItems().setAll(alone ? List.of(behind) : open ? List.of(stage, behind) : List.of(stage));
            body.setDividerPositions(0.55);
            if (open) {
                Platform.runLater((alone ? rows : figures)::requestFocus);
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE && model.behind().get().isPresent()) {
                close();
            }
        });

        getChildren().addAll(controls, Controls.growing(body));
        document.notices()
                .status(TabName.PIVOT)
                .bind(Bindings.createStringBinding(sheet::hint, model.shown(), model.stale(), figures.current()));
    }

    private HBox controls() {
        fieldsShown.setSelected(true);
        Label title = Controls.label("", "strong", "pivot-line");
        title.textProperty()
                .bind(model.choices()
                        .map(choices -> choices.map(now -> now.spec().title()).orElse("")));
        HBox controls = Controls.styled(
                new HBox(
                        Controls.shownWhen(Controls.growing(new FieldChips(model)), fieldsShown.selectedProperty()),
                        Controls.shownWhen(
                                Controls.growing(title),
                                fieldsShown.selectedProperty().not()),
                        options()),
                "pivot-controls");
        controls.setMinHeight(USE_PREF_SIZE);
        return controls;
    }

    private Node options() {
        MenuButton options = new MenuButton("Options");
        options.setMinWidth(USE_PREF_SIZE);

        MenuItem fold = Controls.item("Fold all groups", () -> model.foldAll(true));
        MenuItem unfold = Controls.item("Unfold all groups", () -> model.foldAll(false));
        MenuItem subtotals = tick("Subtotals", PivotSpec.Part.SUBTOTALS);
        model.choices()
                .subscribe(choices -> choices.ifPresent(now -> Stream.of(fold, unfold, subtotals)
                        .forEach(item -> item.setDisable(now.spec().rows().size() < 2
                                && now.spec().columns().size() < 2))));
        options.getItems()
                .addAll(
                        tick("Totals", PivotSpec.Part.TOTALS),
                        subtotals,
                        tick("Shade by value", PivotSpec.Part.SHADING),
                        new SeparatorMenuItem(),
                        fold,
                        unfold,
                        Controls.item("Swap rows and columns", () -> model.change(PivotSpec::swapped)),
                        new SeparatorMenuItem(),
                        fieldsShown,
                        Controls.item("Copy the whole table", sheet::copyAll));
        return options;
    }

    private MenuItem tick(String words, PivotSpec.Part part) {
        CheckMenuItem item = new CheckMenuItem(words);
        item.setOnAction(event -> model.change(spec -> spec.with(part, item.isSelected())));
        model.choices()
                .subscribe(choices ->
                        choices.ifPresent(now -> item.setSelected(now.spec().shows(part))));
        return item;
    }

    private Node rowsBehind(SheetView rows) {
        Label name = Controls.label("", "strong");
        Label count = Controls.label("", Styles.TEXT_MUTED);
        count.setId("pivot-rows-behind");
        count.setMinWidth(USE_PREF_SIZE);
        model.behind()
                .subscribe(behind -> behind.ifPresent(found -> {
                    int shown = found.rows().rows().size();
                    name.setText(found.name());
                    count.setText((shown < found.count() ? "The first " + Words.number(shown) + " of " : "")
                            + Words.count(found.count(), "row"));
                    rows.show(found.rows(), SheetPainter.Marks.NONE);
                }));
        HBox top = Controls.row(
                name,
                count,
                Controls.spacer(),
                Controls.link(
                        "Copy these",
                        () -> model.behind()
                                .get()
                                .ifPresent(found -> Controls.copy(found.rows().tabbed()))),
                Controls.iconButton(Feather.X, "Close the rows", this::close, Styles.FLAT));
        VBox panel = Controls.styled(new VBox(top, Controls.growing(rows)), "pivot-behind");
        panel.setMinHeight(0);
        return panel;
    }

    private void close() {
        model.closeRowsBehind();
        Platform.runLater(figures::requestFocus);
    }
}
