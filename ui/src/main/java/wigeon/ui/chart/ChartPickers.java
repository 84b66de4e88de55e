package wigeon.ui.chart;

import static wigeon.ui.chart.CustomisePane.include;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import wigeon.engine.chart.Category;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Combine;
import wigeon.engine.chart.Role;
import wigeon.engine.chart.Scale;
import wigeon.engine.chart.TimeStep;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Picker;
import wigeon.ui.kit.TypeBadge;

/** The chart's columns and options, in a row that wraps. Only what the kind of chart uses is there. */
final class ChartPickers extends FlowPane {
    private static final List<Integer> COUNTS = List.of(5, 10, 20, 30, 50, 100, 200, 400);

    private final ChartModel model;
    private final Map<Role, ColumnPicker> columns = new EnumMap<>(Role.class);
    private final Map<ChartOption, CheckBox> options = new EnumMap<>(ChartOption.class);
    private final Picker<Combine> combine =
            new Picker<>("Combine rows by", List.of(Combine.values()), choice -> choice.label() + " of");
    private final Picker<Optional<Integer>> most = new Picker<>(
            "How many",
            Stream.concat(Stream.of(Optional.<Integer>empty()), COUNTS.stream().map(Optional::of))
                    .toList(),
            count -> count.map(number -> "Up to " + number).orElse("Automatic"));
    private final Picker<Optional<TimeStep>> period = new Picker<>(
            "Group dates by",
            Stream.concat(
                            Stream.of(Optional.<TimeStep>empty()),
                            Stream.of(
                                            TimeStep.HOUR,
                                            TimeStep.DAY,
                                            TimeStep.WEEK,
                                            TimeStep.MONTH,
                                            TimeStep.QUARTER,
                                            TimeStep.YEAR)
                                    .map(Optional::of))
                    .toList(),
            step -> step.map(chosen -> "By " + chosen.word()).orElse("Automatic"));
    private final Label mostLabel = Controls.label("", Styles.TEXT_MUTED);
    private final HBox mostGroup = Controls.row(mostLabel, most);

    ChartPickers(ChartModel model) {
        this.model = model;
        getStyleClass().add("chart-pickers");
        for (Role role : Role.values()) {
            columns.put(role, new ColumnPicker(role));
            getChildren().add(columns.get(role));
        }
        combine.setId("chart-combine");
        combine.setTooltip(new Tooltip("How rows that share a place on the chart become one number"));
        combine.onPick(choice -> model.change(spec -> spec.with(choice)));
        most.setId("chart-most");
        most.onPick(count -> model.change(spec -> spec.withMost(count.orElse(null))));
        getChildren().add(mostGroup);
        period.setId("chart-period");
        period.onPick(step -> model.change(spec -> spec.withPeriod(step.orElse(null))));
        Objects.requireNonNull(columns.get(Role.X)).getChildren().add(period);
        // These are chosen in the pane that customises the chart.
        for (ChartOption option : EnumSet.complementOf(
                EnumSet.of(ChartOption.TREND, ChartOption.SECOND_AXIS, ChartOption.LARGEST_FIRST))) {
            CheckBox box = new CheckBox(option.label());
            box.setOnAction(event -> model.choose(option, box.isSelected()));
            options.put(option, box);
            getChildren().add(box);
        }
        model.onEitherChange(this::show);
    }

    private void show(ChartModel.Choices choices) {
        ChartSpec spec = choices.spec();
        ChartKind kind = spec.kind();
        columns.values().forEach(picker -> picker.show(spec, choices.schema()));

        boolean combining = model.shown()
                .get()
                .map(chart -> chart.data().measure().combined()
                        && chart.data().measure().column() != null)
                .orElse(false);
        List<Node> measure = Objects.requireNonNull(columns.get(kind.measure())).getChildren();
        if (!measure.contains(combine)) {
            measure.add(1, combine);
        }
        combine.showing(spec.combine());
        include(
                combine,
                spec.column(kind.measure()).isPresent()
                        && (combining || (kind.combines() && spec.combine() == Combine.COUNT)));

        mostLabel.setText(kind == ChartKind.BOX ? "Boxes" : "Bars");
        most.showing(Optional.ofNullable(spec.most()));
        Optional<Column> x = spec.column(Role.X).flatMap(choices.schema()::find);
        boolean dated = x.filter(
                        column -> column.type().hasDate() && kind != ChartKind.SCATTER && kind != ChartKind.DONUT)
                .isPresent();
        Optional<Scale.Times> times = model.shown()
                .get()
                .map(chart -> chart.data().x())
                .filter(Scale.Times.class::isInstance)
                .map(Scale.Times.class::cast);
        period.showing(times.map(Scale.Times::step).or(() -> Optional.ofNullable(spec.period())));
        include(
                period,
                dated
                        && (spec.period() != null
                                || times.filter(scale ->
                                                scale.grouped() || scale.step().compareTo(TimeStep.MONTH) < 0)
                                        .isPresent()));
        boolean slotted = kind == ChartKind.BAR || kind == ChartKind.BOX || kind == ChartKind.HISTOGRAM;
        include(mostGroup, slotted && !(dated && times.isPresent() && (spec.most() == null || spec.period() != null)));

        boolean numbersOnX = x.filter(column -> column.type().isNumber()).isPresent();
        boolean split =
                spec.column(Role.COLOUR).isPresent() || spec.further().stream().anyMatch(more -> !more.line());
        options.forEach((option, box) -> {
            box.setSelected(spec.has(option) || (option == ChartOption.STACKED && spec.has(ChartOption.SHARES)));
            boolean idle = ((option == ChartOption.STACKED || option == ChartOption.SHARES) && !split)
                    || (option == ChartOption.LOG_X && !numbersOnX)
                    || (option == ChartOption.HIDE_OTHER && !spec.has(option) && !folded());
            include(box, kind.options().contains(option) && !idle);
        });
    }

    private boolean folded() {
        return model.shown()
                .get()
                .filter(chart -> chart.data().x() instanceof Scale.Categories named
                        && named.categories().stream().anyMatch(category -> category.kind() == Category.Kind.OTHER))
                .isPresent();
    }

    /** Its first choice, where the role may be empty, stands for no column. No real column has its type. */
    private final class ColumnPicker extends HBox {
        private final Role role;
        private final Picker<Column> picker;
        private final Label name = Controls.label("", Styles.TEXT_MUTED);
        private Column none = new Column("None", "NONE");

        ColumnPicker(Role role) {
            this.role = role;
            picker = Picker.ofColumns(role.label(), List.of())
                    .badged(column -> column.equals(none) ? null : new TypeBadge(column.type()));
            picker.setId("chart-" + role.name().toLowerCase(Locale.ROOT));
            picker.onPick(column -> model.chooseColumn(role, column.equals(none) ? null : column));
            picker.offering(() -> model.hiddenColumns(role));
            getStyleClass().add("row");
            getChildren().addAll(name, picker);
        }

        void show(ChartSpec spec, Schema schema) {
            ChartKind kind = spec.kind();
            boolean shapes = kind == ChartKind.MAP
                    && spec.column(Role.X)
                            .flatMap(schema::find)
                            .filter(Column::isGeometry)
                            .isPresent();
            name.setText(shapes && role == Role.X ? "Shapes" : kind.label(role));
            none = new Column(role == kind.measure() && kind != ChartKind.MAP ? "Number of rows" : "None", "NONE");
            Stream<Column> suitable = schema.columns().stream().filter(column -> kind.accepts(role, column));
            picker.setChoices(Stream.concat(kind.needs(role) ? Stream.empty() : Stream.of(none), suitable)
                    .toList());
            picker.showing(spec.column(role)
                    .map(name -> schema.find(name).orElse(new Column(name, "VARCHAR")))
                    .orElse(kind.needs(role) ? null : none));
            include(this, kind.uses(role) && !(shapes && role == Role.Y));
        }
    }
}
