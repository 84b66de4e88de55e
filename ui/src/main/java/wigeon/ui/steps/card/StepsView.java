package wigeon.ui.steps.card;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.VBox;
import wigeon.ui.document.Document;
import wigeon.ui.kit.CardDrag;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Shell;
import wigeon.ui.kit.Theme;
import wigeon.ui.steps.FindingsModel;
import wigeon.ui.steps.JoinModel;
import wigeon.ui.steps.StepsModel;
import wigeon.ui.steps.ValuesModel;
import wigeon.ui.steps.form.Form;

/** The source's card, the steps' cards and the buttons that add more. */
public final class StepsView extends VBox {
    private final Document document;
    private final StepsModel model;

    private final StepMenus menus;
    private final Form.Tools tools;
    private final SourceCard source;
    private final List<StepCard> cards = new ArrayList<>();
    private final VBox list = Controls.styled(new VBox(), "cards");
    private final CardScroller scroller;
    private final CardDrag drag;
    private String table = "";

    public StepsView(Document document, Shell shell) {
        this.document = document;
        model = new StepsModel(document);

        menus = new StepMenus(model, this::focusSelected);
        model.onAdded(() -> Platform.runLater(() -> {
            revealSelected();
            selectedCard().ifPresent(StepCard::begin);
        }));
        tools = new Form.Tools(
                document, shell, new ValuesModel(document), new JoinModel(document), new FindingsModel(document));
        source = new SourceCard(document);
        drag = new CardDrag(list, model::move);
        Label hint = Controls.paragraph(
                "Steps turn your data into an answer. They never change your file.", Styles.TEXT_MUTED, "steps-hint");
        VBox content = Controls.styled(
                new VBox(source, Controls.shownWhen(list, Bindings.isNotEmpty(list.getChildren()))),
                "cards",
                "steps-content");
        scroller = new CardScroller(content);
        getChildren()
                .addAll(
                        scroller,
                        Controls.styled(
                                new VBox(
                                        menus.addButtons(),
                                        new TableUsers(document),
                                        Controls.shownWhen(hint, Bindings.isEmpty(list.getChildren()))),
                                "cards",
                                "add-buttons"));
        getStyleClass().addAll("steps", "subtle-pane");
        Theme.style(this, "steps.css");

        InvalidationListener refresh = changed -> refresh();
        Stream.of(
                        document.rowCounts().known(),
                        tools.values().changes(),
                        tools.findings().changes())
                .forEach(input -> input.addListener(refresh));
        Stream.of(
                        document.project(),
                        document.plan(),
                        document.selected(),
                        document.scansAllowed(),
                        document.rowCounts().counting())
                .forEach(input -> input.addListener((property, before, after) -> refresh()));
        document.selected().addListener((property, before, after) -> Platform.runLater(this::revealSelected));
        // What a step finds stands at the foot of its card, which may be out of sight.
        tools.findings().changes().addListener(changed -> Platform.runLater(this::revealSelected));
        scroller.heightProperty().addListener((property, before, after) -> Platform.runLater(this::revealSelected));
        refresh();
    }

    /** The Steps menu. */
    public List<MenuItem> menuItems() {
        List<MenuItem> items = menus.forMenuBar();
        document.project().subscribe(project -> menus.enable());
        document.selected().subscribe(selected -> menus.enable());
        return items;
    }

    private void refresh() {
        int count = model.steps().size();
        // An editor that is open on one table must never write into another.
        int kept = table.equals(document.project().get().current()) ? count : 0;
        table = document.project().get().current();
        while (cards.size() > kept) {
            cards.remove(cards.size() - 1).close();
            list.getChildren().remove(cards.size());
        }
        while (cards.size() < count) {
            StepCard card = new StepCard(cards.size(), model, menus, tools);
            drag.attach(card, cards.size());
            cards.add(card);
            list.getChildren().add(card);
        }
        source.refresh();
        cards.forEach(StepCard::refresh);
    }

    private Optional<StepCard> selectedCard() {
        int index = model.selected();
        return index >= 0 && index < cards.size() ? Optional.of(cards.get(index)) : Optional.empty();
    }

    private void focusSelected() {
        selectedCard().ifPresentOrElse(Node::requestFocus, source::requestFocus);
    }

    private void revealSelected() {
        scroller.reveal(selectedCard().<Node>map(card -> card).orElse(source));
        scroller.revealFocus();
    }
}
