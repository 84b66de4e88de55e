package wigeon.ui.report;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import wigeon.engine.project.ProjectTable;
import wigeon.engine.report.ReportCard;
import wigeon.ui.document.Document;
import wigeon.ui.document.TabName;
import wigeon.ui.kit.CardDrag;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Theme;
import wigeon.ui.kit.WrappingRow;

/** The report's cards, and under them the buttons that add one. */
final class ReportCards extends VBox {
    private final ReportModel model;
    private final Document document;
    private final VBox list = Controls.styled(new VBox(), "report-list");
    private final ScrollPane scroller = new ScrollPane();
    private final CardDrag drag;
    private List<ReportCardView> views = List.of();
    private List<String> names = List.of();

    ReportCards(ReportModel model, Document document) {
        this.model = model;
        this.document = document;
        drag = new CardDrag(list, (from, to) -> model.move(from, to - from));
        getStyleClass().add("report-cards");
        Theme.style(this, "report.css");
        scroller.setFitToWidth(true);
        scroller.setMinHeight(0);

        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        Button text = Controls.button("+ Text", () -> {
            model.addText();
            views.get(model.selected().get()).focusTitle();
        });
        WrappingRow buttons = Controls.styled(
                new WrappingRow(text, adder(TabName.TABLE), adder(TabName.PIVOT), adder(TabName.CHART)), "report-add");
        buttons.setMinHeight(USE_PREF_SIZE);
        scroller.setContent(new VBox(list, buttons));
        getChildren().add(Controls.growing(scroller));
        Stream.of(document.project(), model.stale(), model.selected())
                .forEach(input -> input.addListener((property, was, now) -> show()));
        model.selected().subscribe((before, index) -> follow(views.stream().anyMatch(Node::isFocused)));
        show();
    }

    private Button adder(TabName tab) {
        Button button = Controls.button("+ " + tab.label(), () -> {});
        button.setId("report-add-" + tab.name().toLowerCase(Locale.ROOT));
        button.setOnAction(event -> {
            List<ProjectTable> tables = document.project().get().tables();
            if (tables.size() == 1) {
                model.add(tables.get(0).name(), tab);
            } else {
                new ContextMenu(tables.stream()
                                .map(table -> Controls.item(table.name(), () -> model.add(table.name(), tab)))
                                .toArray(MenuItem[]::new))
                        .show(button, Side.BOTTOM, 0, 0);
            }
        });
        return button;
    }

    /** Views are kept while the cards keep their kinds and places, so that typing goes on undisturbed. */
    private void show() {
        List<String> now = model.cards().stream().map(ReportCard::name).toList();
        if (!now.equals(names)) {
            boolean focused = list.isFocusWithin();
            names = now;
            views = IntStream.range(0, now.size())
                    .mapToObj(index -> new ReportCardView(model, index))
                    .toList();
            list.getChildren().setAll(views);
            IntStream.range(0, views.size()).forEach(index -> drag.attach(views.get(index), index));
            follow(focused);
        }
        views.forEach(ReportCardView::show);
    }

    private void follow(boolean withFocus) {
        int index = model.selected().get();
        if (index < 0 || index >= views.size() || getScene() == null) {
            return;
        }
        if (withFocus) {
            views.get(index).requestFocus();
        }
        applyCss();
        layout();
        Bounds card = views.get(index).getBoundsInParent();
        double view = scroller.getViewportBounds().getHeight();
        double hidden = scroller.getContent().getLayoutBounds().getHeight() - view;
        double bottom = index == views.size() - 1 ? hidden + view : card.getMaxY();
        if (hidden > 0) {
            scroller.setVvalue(
                    Math.min(card.getMinY(), Math.max(scroller.getVvalue() * hidden, bottom - view)) / hidden);
        }
    }
}
