package wigeon.ui.chart;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import wigeon.engine.chart.ChartKind;
import wigeon.ui.document.Document;
import wigeon.ui.kit.Banner;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.FoldingRow;
import wigeon.ui.kit.Shell;
import wigeon.ui.kit.Theme;
import wigeon.ui.kit.WrappingRow;

/** A chart of the rows after the selected step. */
public final class ChartTab extends VBox {
    private static final double LOW_EMS = 32;
    private static final double NARROW_EMS = 68;

    private final BooleanBinding low;
    private final BooleanBinding narrow;
    private final ChartModel model;
    private final Shell shell;
    private final ChartExport export;
    private final ChartSurface surface;
    private final HBox news = Controls.row();
    private final PauseTransition newsTime = new PauseTransition(Duration.seconds(6));
    private @Nullable CustomisePane customise;

    public ChartTab(Document document, Shell shell) {
        this.shell = shell;
        model = new ChartModel(document);
        export = new ChartExport(document, shell.dialogs());
        surface = new ChartSurface(shell.theme());
        getStyleClass().add("chart-tab");
        setMinSize(0, 0);
        DoubleProperty em = shell.theme().textSize();
        low = heightProperty().greaterThan(0).and(heightProperty().lessThan(em.multiply(LOW_EMS)));
        narrow = widthProperty().lessThan(em.multiply(NARROW_EMS));
        Theme.style(this, "chart.css");

        ToggleButton more =
                Controls.described(new ToggleButton("Customise"), "Labels, more measures, lines, order and colours");
        more.setMinWidth(USE_PREF_SIZE);
        more.setOnAction(event -> Optional.ofNullable(customise).ifPresent(CustomisePane::focus));
        ToggleButton options = Controls.described(new ToggleButton("Options"), "Choose the columns and options");
        options.setSelected(true);
        HBox tools = Controls.row(Controls.shownWhen(options, low), more, exportMenu());
        Region top = Controls.styled(new FoldingRow(kinds(), tools), "chart-top");
        VBox choices = Controls.styled(Controls.column(new ChartPickers(model)), "chart-controls");
        Stream.of(top, choices)
                .forEach(part -> part.disableProperty().bind(model.choices().map(Optional::isEmpty)));
        getChildren().addAll(top, Controls.growing(arrange(choices, options, more)));

        model.shown().subscribe(surface::show);
        model.stale().subscribe(stale -> surface.setOpacity(stale ? 0.4 : 1));

        newsTime.setOnFinished(event -> news.getChildren().clear());
        Subscription themed = Subscription.combine(
                shell.theme().dark().subscribe(dark -> {
                    surface.redraw();
                    Optional.ofNullable(customise).ifPresent(CustomisePane::recolour);
                }),
                shell.theme().textSize().subscribe(size -> surface.redraw()));
        document.onClose(themed::unsubscribe);
    }

    /** In a low tab the choices go beside the plot, where they can be folded away, and take turns with the pane. */
    private Region arrange(VBox choices, ToggleButton unfolded, ToggleButton customising) {
        BorderPane body = new BorderPane(stage());
        body.setMinSize(0, 0);
        ScrollPane side = side(unfolded);
        ScrollPane pane = Controls.styled(side(customising), "right");
        pane.disableProperty().bind(model.choices().map(Optional::isEmpty));
        // Made when first wanted, as it has a row of controls for each category.
        customising.selectedProperty().subscribe(wanted -> {
            if (wanted && customise == null) {
                customise = new CustomisePane(model, shell.theme());
                pane.setContent(customise);
            }
        });
        body.setRight(pane);
        ToggleGroup turns = new ToggleGroup();
        low.subscribe(beside -> {
            body.setTop(null);
            side.setContent(beside ? choices : null);
            body.setLeft(beside ? side : null);
            body.setTop(beside ? null : choices);
            unfolded.setSelected(!customising.isSelected());
            Stream.of(unfolded, customising).forEach(button -> button.setToggleGroup(beside ? turns : null));
        });
        return body;
    }

    private static ScrollPane side(ToggleButton shown) {
        ScrollPane side = Controls.shownWhen(Controls.styled(new ScrollPane(), "chart-side"), shown.selectedProperty());
        side.setFitToWidth(true);
        side.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        side.setPrefHeight(0);
        return side;
    }

    private FlowPane kinds() {
        FlowPane kinds = Controls.styled(new WrappingRow(), "chart-kinds");
        ToggleGroup group = new ToggleGroup();
        for (ChartKind kind : ChartKind.values()) {
            ToggleButton button = new ToggleButton(kind.label(), Controls.styled(new Region(), "kind-icon"));
            button.setId("chart-kind-" + kind.name().toLowerCase(Locale.ROOT));
            button.setToggleGroup(group);
            Controls.described(button, kind.label());
            button.contentDisplayProperty()
                    .bind(Bindings.when(narrow.and(button.selectedProperty().not()))
                            .then(ContentDisplay.GRAPHIC_ONLY)
                            .otherwise(ContentDisplay.LEFT));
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
                                                && model.shown()
                                                        .get()
                                                        .filter(chart ->
                                                                chart.spec().kind() != ChartKind.DONUT)
                                                        .isPresent()
                                                && surface.zoom().get().isEmpty(),
                                        surface.hoverProperty(),
                                        model.shown(),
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
