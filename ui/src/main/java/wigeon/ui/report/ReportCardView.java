package wigeon.ui.report;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Side;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import wigeon.engine.report.DataCard;
import wigeon.engine.report.PivotCard;
import wigeon.engine.report.ReportCard;
import wigeon.engine.report.TableCard;
import wigeon.engine.report.TextCard;
import wigeon.engine.schema.CellFormat;
import wigeon.engine.words.Words;
import wigeon.ui.kit.Controls;
import wigeon.ui.report.content.Section;

/** One card of the report. While it is selected, its title, text and width can be changed. */
final class ReportCardView extends VBox {
    private static final int LONGEST_SUMMARY = 200;

    private final ReportModel model;
    private final int index;
    private final Label summary = Controls.label("", Styles.TEXT_MUTED);
    private final Label trouble = Controls.paragraph("", "report-trouble");
    private final TextField title = new TextField();
    private final TextArea text = new TextArea();
    private final CheckBox half = new CheckBox("Half width");
    private boolean showing;

    ReportCardView(ReportModel model, int index) {
        this.model = model;
        this.index = index;
        ReportCard card = card();
        getStyleClass().add("report-card");
        setId("report-card-" + (index + 1));
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.LIST_ITEM);
        Button more =
                Controls.iconButton(Feather.MORE_HORIZONTAL, "More for this card", () -> {}, Styles.FLAT, "quiet");
        more.setOnAction(event -> menu().show(more, Side.BOTTOM, 0, 0));
        setOnContextMenuRequested(
                request -> menu().show(getScene().getWindow(), request.getScreenX(), request.getScreenY()));
        HBox header = Controls.row(
                Controls.label(String.valueOf(index + 1), "report-number"),
                Controls.growing(Controls.label(card.name(), "strong")),
                more);
        ObservableValue<Boolean> selected = model.selected().map(current -> current.intValue() == index);
        getChildren()
                .addAll(
                        header,
                        Controls.shownWhen(summary, selected.map(open -> !open)),
                        Controls.shownWhen(editor(card), selected),
                        Controls.shownWhen(trouble, trouble.textProperty().isNotEmpty()));
        setOnMouseClicked(click -> {
            if (click.isStillSincePress() && !selected.getValue()) {
                requestFocus();
                model.select(index);
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);
    }

    void show() {
        ReportCard card = card();
        Optional<Section> section = model.content()
                .get()
                .filter(report ->
                        !model.stale().get() && index < report.sections().size())
                .map(report -> report.sections().get(index));
        showing = true;
        if (!title.getText().equals(card.title())) {
            title.setText(card.title());
        }
        if (card instanceof TextCard words && !text.getText().equals(words.text())) {
            text.setText(words.text());
        }
        half.setSelected(card.half());
        showing = false;
        pseudoClassStateChanged(
                PseudoClass.getPseudoClass("selected"), model.selected().get() == index);
        section.ifPresent(found -> {
            if (card instanceof DataCard && card.title().isBlank()) {
                title.setPromptText(found.title());
            }
            boolean failed = found.body() instanceof Section.Failed;
            pseudoClassStateChanged(PseudoClass.getPseudoClass("broken"), failed);
            trouble.setText(
                    found.body() instanceof Section.Failed problem
                            ? problem.problem().getMessage()
                            : String.join("\n", found.warnings()));
            summary.setText(summary(card, found) + (card.half() ? " · half width" : ""));
        });
        setAccessibleText(
                "Card " + (index + 1) + ", " + card.name() + ". " + summary.getText() + " " + trouble.getText());
    }

    void focusTitle() {
        title.requestFocus();
    }

    private static String summary(ReportCard card, Section section) {
        if (card instanceof TextCard words) {
            String start = words.title().isBlank() ? words.text() : words.title();
            return start.isBlank()
                    ? "Empty"
                    : CellFormat.oneLine(start.substring(0, Math.min(start.length(), LONGEST_SUMMARY)));
        }
        return card instanceof TableCard && section.body() instanceof Section.Tabular table
                ? (card.title().isBlank() ? "" : card.title() + " · ") + Words.count(table.allRows(), "row")
                : section.title();
    }

    private Node editor(ReportCard card) {
        title.setPromptText(
                card instanceof DataCard ? "Automatic" : index == 0 ? "The report’s title" : "Heading, if any");
        title.setAccessibleText("Title");
        title.textProperty().subscribe((before, typed) -> change(title, old -> old.with(typed, old.half())));
        half.selectedProperty().subscribe((before, on) -> change(new Object(), old -> old.with(old.title(), on)));
        if (card instanceof DataCard) {
            Node edit = Controls.link(
                    card instanceof TableCard
                            ? "Go to the table"
                            : card instanceof PivotCard ? "Edit the pivot" : "Edit the chart",
                    () -> model.edit(index));
            Label name = Controls.label("Title", Styles.TEXT_MUTED);
            name.setMinWidth(USE_PREF_SIZE);
            return Controls.column(
                    Controls.row(name, Controls.growing(title)), Controls.row(half, Controls.spacer(), edit));
        }
        text.setPromptText("Text, if any");
        text.setAccessibleText("Text");
        text.setWrapText(true);
        text.setPrefRowCount(4);
        text.textProperty()
                .subscribe((before, typed) -> change(text, old -> new TextCard(old.title(), typed, old.half())));
        text.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.TAB && !key.isShiftDown()) {
                half.requestFocus();
                key.consume();
            }
        });
        return Controls.column(title, text, half);
    }

    private void change(Object gesture, UnaryOperator<ReportCard> change) {
        if (!showing) {
            model.change(index, gesture, change);
        }
    }

    private ContextMenu menu() {
        MenuItem up = Controls.item("Move up", () -> model.move(index, -1));
        up.setDisable(index == 0);
        MenuItem down = Controls.item("Move down", () -> model.move(index, 1));
        down.setDisable(index == model.cards().size() - 1);
        ContextMenu menu = new ContextMenu(
                Controls.item(
                        card().half() ? "Full width" : "Half width",
                        () -> change(new Object(), old -> old.with(old.title(), !old.half()))),
                up,
                down,
                Controls.item("Duplicate", () -> model.duplicate(index)),
                new SeparatorMenuItem(),
                Controls.item("Delete", () -> model.delete(index)));
        menu.setAutoHide(true);
        return menu;
    }

    private void pressed(KeyEvent key) {
        if (!isFocused()) {
            return;
        }
        int by = key.getCode() == KeyCode.UP ? -1 : key.getCode() == KeyCode.DOWN ? 1 : 0;
        if (by != 0 && key.isAltDown()) {
            model.move(index, by);
        } else if (by != 0 || key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.SPACE) {
            model.select(index + by);
        } else if (key.getCode() == KeyCode.DELETE) {
            model.delete(index);
        } else {
            return;
        }
        key.consume();
    }

    private ReportCard card() {
        return model.cards().get(index);
    }
}
