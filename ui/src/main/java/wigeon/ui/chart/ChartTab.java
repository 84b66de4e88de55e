package wigeon.ui.chart;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import javafx.util.Subscription;
import wigeon.engine.chart.ChartKind;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Shell;
import wigeon.ui.kit.Theme;

/** A chart of the rows after the selected step. */
public final class ChartTab extends VBox {
    private final ChartModel model;
    private final Shell shell;
    private final ChartExport export;
    private final ChartSurface surface;
    private final HBox news = Controls.row();
    private final PauseTransition newsTime = new PauseTransition(Duration.seconds(6));

    public ChartTab(Document document, Shell shell) {
        this.shell = shell;
        model = new ChartModel(document);
        export = new ChartExport(document, shell.dialogs());
        surface = new ChartSurface(shell.theme());
        getStyleClass().add("chart-tab");
        Theme.style(this, "chart.css");

        CaptionFields captions = new CaptionFields(model);
        ToggleButton labels = Controls.described(new ToggleButton("Labels"), "Edit the title and the axis labels");
        labels.setMinWidth(USE_PREF_SIZE);
        labels.setOnAction(event -> captions.focus());
        VBox controls = Controls.styled(
                Controls.column(
                        Controls.row(Controls.growing(kinds()), labels, exportMenu()),
                        new ChartPickers(model),
                        Controls.shownWhen(captions, labels.selectedProperty())),
                "chart-controls");
        controls.setMinHeight(USE_PREF_SIZE);
        controls.disableProperty().bind(model.choices().map(Optional::isEmpty));
        getChildren().addAll(controls, Controls.growing(stage()));

        model.shown().subscribe(surface::show);
        model.stale().subscribe(stale -> surface.setOpacity(stale ? 0.4 : 1));

        newsTime.setOnFinished(event -> news.getChildren().clear());
        Subscription themed = Subscription.combine(
                shell.theme().dark().subscribe(dark -> surface.redraw()),
                shell.theme().textSize().subscribe(size -> surface.redraw()));
        document.onClose(themed::unsubscribe);
    }

    private FlowPane kinds() {
        FlowPane kinds = Controls.styled(new FlowPane(), "chart-kinds");
        ToggleGroup group = new ToggleGroup();
        for (ChartKind kind : ChartKind.values()) {
            ToggleButton button = new ToggleButton(kind.label(), Controls.styled(new Region(), "kind-icon"));
            button.setId("chart-kind-" + kind.name().toLowerCase(Locale.ROOT));
            button.setToggleGroup(group);
            // A second click would leave no kind selected, and the arrow keys select without a click.
            button.setOnAction(event -> button.setSelected(true));
            button.selectedProperty().addListener((property, was, selected) -> {
                if (selected) {
                    model.chooseKind(kind);
                }
            });
            model.choices()
                    .subscribe(
                            current -> current.filter(choices -> choices.spec().kind() == kind)
                                    .ifPresent(choices -> button.setSelected(true)));
            kinds.getChildren().add(button);
        }
        return kinds;
    }

    private MenuButton exportMenu() {
        MenuButton menu = new MenuButton("Export chart");
        menu.setMinWidth(USE_PREF_SIZE);
        menu.disableProperty().bind(model.stale());
        menu.getItems()
                .addAll(
                        Controls.item("Copy as a picture", this::copy),
                        Controls.item("Save as PNG…", () -> save(".png")),
                        Controls.item("Save as SVG…", () -> save(".svg")));
        return menu;
    }

    private StackPane stage() {
        Button reset = Controls.button("Reset zoom", () -> surface.zoom().set(Optional.empty()));
        Label hint = Controls.label("Drag to zoom", Styles.TEXT_SUBTLE, "chart-hint");
        HBox corner = Controls.styled(
                Controls.row(
                        news,
                        Controls.shownWhen(
                                hint,
                                Bindings.createBooleanBinding(
                                        () -> surface.isHover()
                                                && !model.stale().get()
                                                && surface.zoom().get().isEmpty(),
                                        surface.hoverProperty(),
                                        model.stale(),
                                        surface.zoom())),
                        Controls.shownWhen(reset, surface.zoom().map(Optional::isPresent))),
                "chart-corner");
        hint.setMouseTransparent(true);
        corner.setPickOnBounds(false);
        corner.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane.setAlignment(corner, Pos.TOP_RIGHT);
        Label waiting = Controls.label("Making the chart…", Styles.TEXT_MUTED);
        waiting.visibleProperty().bind(model.busy().and(model.shown().isEqualTo(Optional.empty())));
        StackPane stage = new StackPane(surface, waiting, corner);
        stage.setMinSize(0, 0);
        return stage;
    }

    private void save(String ending) {
        model.shown()
                .get()
                .ifPresent(chart -> export.save(
                        chart,
                        surface.zoom().get(),
                        ending,
                        file -> tell(
                                "Saved " + file.getFileName(),
                                Controls.link("Show in folder", () -> shell.showInFileManager(file)))));
    }

    private void copy() {
        model.shown().get().ifPresent(chart -> export.copy(chart, surface.zoom().get(), () -> tell("Copied")));
    }

    private void tell(String message, Node... actions) {
        news.getChildren().setAll(new Banner(Banner.Tone.GOOD, message, actions));
        newsTime.playFromStart();
    }
}
