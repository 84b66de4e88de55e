package wigeon.ui.report;

import atlantafx.base.theme.Styles;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.DoubleBinding;
import javafx.beans.property.DoubleProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.util.Duration;
import javafx.util.Subscription;
import wigeon.ui.chart.draw.Look;
import wigeon.ui.document.Document;
import wigeon.ui.document.Message;
import wigeon.ui.job.Urgency;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Snapshots;
import wigeon.ui.kit.Theme;
import wigeon.ui.report.content.ReportContent;
import wigeon.ui.report.content.Section;

/** The report as one long page, set as its PDF will be. A click on a part selects its card. */
final class ReportPage extends ScrollPane {
    private static final double WIDEST_EMS = 61;
    private static final double MARGINS_EMS = 10;
    private static final int SPOKEN_LETTERS = 2000;

    private final ReportModel model;
    private final Theme theme;
    private final PagePictures pictures;
    private final Pane parts = new Pane();
    private final DoubleBinding width;

    ReportPage(ReportModel model, Document document, Theme theme) {
        this.model = model;
        this.theme = theme;
        pictures = new PagePictures(document.lane(Urgency.URGENT));
        getStyleClass().add("report-page");
        Theme.style(this, "report.css");
        setFitToWidth(true);
        setFitToHeight(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setFocusTraversable(true);
        setAccessibleText("The report");
        DoubleProperty em = theme.textSize();
        width = Bindings.createDoubleBinding(
                () -> Math.floor(Math.max(
                        12 * em.get(),
                        Math.min(WIDEST_EMS * em.get(), getWidth() - MARGINS_EMS * Math.min(em.get(), 13)))),
                widthProperty(),
                em);
        parts.minWidthProperty().bind(width);
        parts.prefWidthProperty().bind(width);
        // Dimmed at once, the page would flicker with each letter typed.
        PauseTransition dimming = new PauseTransition(Duration.millis(500));
        dimming.setOnFinished(late -> parts.setOpacity(0.4));
        model.stale().subscribe(stale -> {
            dimming.stop();
            parts.setOpacity(1);
            if (stale) {
                dimming.play();
            }
        });
        Label empty = Controls.paragraph(
                "The report is empty. Add to it with the buttons under its cards, or with “Add to report” on any table, pivot or chart. It follows the data, so it is ready again next month.",
                Styles.TEXT_MUTED);
        empty.maxWidthProperty().bind(width);
        VBox paper = Controls.styled(
                new VBox(
                        Controls.shownWhen(
                                empty,
                                document.project()
                                        .map(project -> project.report().isEmpty())),
                        parts),
                "report-paper");
        paper.setMaxWidth(USE_PREF_SIZE);
        StackPane desk = Controls.styled(new StackPane(paper), "report-desk");
        desk.setMinHeight(USE_PREF_SIZE);
        setContent(desk);

        model.content().subscribe(this::draw);
        width.subscribe(this::draw);
        document.onClose(
                Subscription.combine(theme.dark().subscribe(this::draw), em.subscribe(this::draw))::unsubscribe);
        pictures.pictures().subscribe(this::show);
        model.selected().subscribe((before, index) -> reveal(index.intValue() + 1));
    }

    private void draw() {
        double scale = Optional.ofNullable(getScene())
                .map(Scene::getWindow)
                .map(Window::getOutputScaleX)
                .orElse(1.0);
        pictures.draw(
                model.content().get().filter(report -> !report.sections().isEmpty()),
                new Look(theme.dark().get(), theme.textSize().get()),
                width.get(),
                scale,
                failure -> model.tell(Message.of(failure)));
    }

    private void show(List<PagePictures.Picture> drawn) {
        boolean first = parts.getChildren().isEmpty();
        parts.getChildren().setAll(drawn.stream().map(this::part).toList());
        if (first) {
            reveal(model.selected().get() + 1);
        }
    }

    private Node part(PagePictures.Picture picture) {
        Rectangle2D area = picture.area();
        ImageView view = new ImageView(Snapshots.forWindow(picture.image()));
        view.setFitWidth(area.getWidth());
        view.setFitHeight(area.getHeight());
        view.relocate(area.getX(), area.getY());
        view.setAccessibleText(model.content()
                .get()
                .map(report -> spoken(report, picture.card()))
                .orElse(""));
        if (picture.card() >= 0) {
            view.setOnMouseClicked(click -> model.select(picture.card() - 1));
        }
        return view;
    }

    /** Scrolls no further than is needed to bring a card's part into view. */
    private void reveal(int card) {
        applyCss();
        layout();
        double view = getViewportBounds().getHeight();
        double hidden = getContent().getLayoutBounds().getHeight() - view;
        pictures.pictures().get().stream()
                .filter(picture -> hidden > 0 && Math.max(1, picture.card()) == card && picture.card() >= 0)
                .findFirst()
                .ifPresent(picture -> {
                    double above =
                            getContent().sceneToLocal(parts.localToScene(0, 0)).getY();
                    double top = picture.area().getY();
                    double bottom = above + picture.area().getMaxY() + above / 2;
                    setVvalue(Math.min(top, Math.max(getVvalue() * hidden, bottom - view)) / hidden);
                });
    }

    private static String spoken(ReportContent report, int card) {
        Stream<String> words = card == 0
                ? Stream.concat(Stream.of(report.title(), report.sources()), report.warnings().stream())
                : card < 0
                        ? report.notes().stream()
                        : report.sections().stream()
                                .filter(section -> section.number() == card)
                                .flatMap(ReportPage::spoken);
        String all = words.collect(Collectors.joining("\n"));
        return all.substring(0, Math.min(all.length(), SPOKEN_LETTERS));
    }

    private static Stream<String> spoken(Section section) {
        String body = section.body() instanceof Section.Prose prose
                ? prose.text()
                : section.body() instanceof Section.Tabular tabular
                        ? tabular.table().tabbed()
                        : section.body() instanceof Section.Failed failed
                                ? failed.problem().getMessage()
                                : "A chart.";
        return Stream.of(List.of(section.title()), section.warnings(), section.notes(), List.of(body))
                .flatMap(List::stream);
    }
}
