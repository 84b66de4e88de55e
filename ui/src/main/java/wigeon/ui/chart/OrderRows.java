package wigeon.ui.chart;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.feather.Feather;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartStyle;
import wigeon.engine.chart.Role;
import wigeon.engine.chart.Scale;
import wigeon.ui.chart.draw.Look;
import wigeon.ui.chart.draw.Palette;
import wigeon.ui.chart.draw.Wording;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Theme;

/** The series of a chart, or the categories of its X, each with its colour and the means to move it. */
final class OrderRows extends VBox {
    private static final int MOST_ROWS = 62;

    private final ChartModel model;
    private final Theme theme;
    private final Role role;
    private final Label heading = CustomisePane.heading("");
    private final VBox rows = new VBox();
    private final Hyperlink reset;
    private final CheckBox largestFirst = new CheckBox(ChartOption.LARGEST_FIRST.label());
    private List<Entry> entries = List.of();

    /** {@code label} is what the chart's style calls it. */
    private record Entry(String label, String name, Optional<Color> colour, boolean movable) {}

    OrderRows(ChartModel model, Theme theme, Role role) {
        this.model = model;
        this.theme = theme;
        this.role = role;
        getStyleClass().addAll("stack", "chart-order");
        reset = Controls.link("Reset", () -> model.change(spec -> spec.with(plain(spec.style()))));
        getChildren().addAll(Controls.row(Controls.growing(heading), reset), largestFirst, rows);
        largestFirst.setOnAction(event -> model.choose(ChartOption.LARGEST_FIRST, largestFirst.isSelected()));
        model.onEitherChange(choices -> show());
    }

    /** Also for a change of theme, which brings other colours. */
    void show() {
        Optional<Wording> chart = model.shown().get();
        List<Entry> current =
                chart.map(this::entries).filter(all -> all.size() <= MOST_ROWS).orElse(List.of());
        if (!current.equals(entries)) {
            entries = current;
            rows.getChildren()
                    .setAll(IntStream.range(0, entries.size())
                            .mapToObj(this::row)
                            .toList());
        }
        CustomisePane.include(this, !entries.isEmpty());
        chart.map(Wording::spec).ifPresent(spec -> {
            boolean coloured = entries.stream().anyMatch(entry -> entry.colour().isPresent());
            String what =
                    entries.stream().noneMatch(Entry::movable) ? "Colours" : coloured ? "Order and colours" : "Order";
            heading.setText(what + spec.column(role).map(name -> " of " + name).orElse(""));
            largestFirst.setSelected(spec.has(ChartOption.LARGEST_FIRST));
            CustomisePane.include(
                    largestFirst, role == Role.X && spec.kind().options().contains(ChartOption.LARGEST_FIRST));
            CustomisePane.include(reset, !plain(spec.style()).equals(spec.style()));
        });
    }

    private List<Entry> entries(Wording chart) {
        ChartData data = chart.data();
        Palette palette = new Palette(chart, new Look(theme.dark().get(), 1));
        if (role == Role.X) {
            int count =
                    data.x() instanceof Scale.Categories named && chart.spec().x() != null
                            ? named.categories().size()
                            : 0;
            return IntStream.range(0, count)
                    .mapToObj(index -> new Entry(
                            data.x().describe(index),
                            data.x().describe(index),
                            palette.coloursCategories()
                                    ? Optional.of(colour(palette.category(index)))
                                    : Optional.empty(),
                            count > 1))
                    .toList();
        }
        return IntStream.range(
                        0,
                        palette.isShaded() || chart.spec().kind() == ChartKind.DONUT
                                ? 0
                                : data.series().size())
                .mapToObj(index -> new Entry(
                        data.series().label(index),
                        chart.series(index),
                        Optional.of(colour(palette.series(index))),
                        index < data.firstSeries() && data.firstSeries() > 1))
                .toList();
    }

    private Node row(int index) {
        Entry entry = entries.get(index);
        HBox row = Controls.row();
        entry.colour().ifPresent(colour -> {
            ColorPicker picker = Controls.described(
                    Controls.styled(new ColorPicker(colour), ColorPicker.STYLE_CLASS_BUTTON),
                    "Colour of " + entry.name());
            picker.setMinWidth(USE_PREF_SIZE);
            picker.setOnAction(event -> model.change(spec -> spec.with(spec.style()
                    .withColour(
                            entry.label(), "#" + picker.getValue().toString().substring(2, 8)))));
            row.getChildren().add(picker);
        });
        row.getChildren().add(Controls.growing(Controls.label(entry.name())));
        if (entry.movable()) {
            row.getChildren().addAll(mover(index, -1), mover(index, 1));
        }
        return row;
    }

    private Button mover(int index, int step) {
        String style = step < 0 ? "earlier" : "later";
        Button button = Controls.iconButton(
                step < 0 ? Feather.ARROW_UP : Feather.ARROW_DOWN,
                "Move " + entries.get(index).name() + " " + style,
                () -> {
                    List<String> labels = entries.stream()
                            .filter(Entry::movable)
                            .map(Entry::label)
                            .collect(Collectors.toCollection(ArrayList::new));
                    Collections.swap(labels, index, index + step);
                    model.change(
                            this,
                            spec -> spec.with(ordered(spec.style(), labels))
                                    .with(
                                            ChartOption.LARGEST_FIRST,
                                            role != Role.X && spec.has(ChartOption.LARGEST_FIRST)));
                    // The rows are new by now, and the keyboard goes on with the one that moved.
                    Node moved = rows.getChildren().get(index + step);
                    moved.lookupAll(".button.flat").stream()
                            .filter(each -> !each.isDisabled())
                            .max(Comparator.comparing(
                                    each -> each.getStyleClass().contains(style)))
                            .ifPresent(Node::requestFocus);
                },
                Styles.FLAT,
                style);
        button.setDisable(index + step < 0
                || index + step >= entries.stream().filter(Entry::movable).count());
        return button;
    }

    private ChartStyle ordered(ChartStyle style, List<String> labels) {
        return role == Role.X ? style.withOrder(labels) : style.withSeriesOrder(labels);
    }

    private ChartStyle plain(ChartStyle style) {
        return ordered(style, List.of())
                .withoutColours(entries.stream().map(Entry::label).toList());
    }

    private static Color colour(java.awt.Color drawn) {
        return Color.rgb(drawn.getRed(), drawn.getGreen(), drawn.getBlue());
    }
}
