package wigeon.ui.chart;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartMeasure;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Combine;
import wigeon.engine.chart.Measured;
import wigeon.engine.chart.Role;
import wigeon.engine.schema.Column;
import wigeon.ui.kit.Controls;
import wigeon.ui.kit.Picker;

/** The further measures of a chart, and the way to add one. */
final class MeasureRows extends VBox {
    private final ChartModel model;
    private final VBox rows = Controls.column();
    private final Picker<Column> add = Picker.ofColumns("Add a measure…", List.of());
    private final CheckBox secondAxis = new CheckBox("Lines on a second axis");
    private List<Object> shown = List.of();

    MeasureRows(ChartModel model) {
        this.model = model;
        getStyleClass().add("stack");
        add.setId("chart-add-measure");
        add.onPick(column -> {
            add.showing(null);
            model.addMeasure(column);
        });
        secondAxis.setOnAction(event -> model.choose(ChartOption.SECOND_AXIS, secondAxis.isSelected()));
        getChildren().addAll(CustomisePane.heading("More measures"), rows, Controls.growing(add), secondAxis);
        model.onEitherChange(this::show);
    }

    private void show(ChartModel.Choices choices) {
        ChartSpec spec = choices.spec();
        CustomisePane.include(this, spec.kind().takesMore());
        add.setChoices(choices.schema().columns().stream()
                .filter(column -> column.type().isNumber())
                .toList());
        add.setDisable(spec.more().size() == ChartSpec.MOST_MORE);
        List<Measured> measures =
                model.shown().get().map(chart -> chart.data().measures()).orElse(List.of());
        secondAxis.setSelected(spec.has(ChartOption.SECOND_AXIS));
        CustomisePane.include(
                secondAxis,
                spec.kind().options().contains(ChartOption.SECOND_AXIS)
                        && !spec.has(ChartOption.HORIZONTAL)
                        && !spec.has(ChartOption.LOG_Y)
                        && measures.stream().anyMatch(Measured::line));
        CustomisePane.include(rows, !spec.more().isEmpty());

        // Made anew only when they change, since that takes the focus away.
        List<Boolean> combining = spec.more().stream()
                .map(more -> more.combine() == Combine.COUNT
                        || measures.stream()
                                .anyMatch(measure ->
                                        measure.combined() && more.column().equalsIgnoreCase(measure.column())))
                .toList();
        List<Object> state = List.of(spec.more(), spec.kind(), spec.column(Role.COLOUR), combining);
        if (!state.equals(shown)) {
            shown = state;
            rows.getChildren()
                    .setAll(IntStream.range(0, spec.more().size())
                            .mapToObj(index -> row(spec, index, combining.get(index)))
                            .toList());
        }
    }

    private Node row(ChartSpec spec, int index, boolean combining) {
        ChartMeasure measure = spec.more().get(index);
        Picker<Combine> combine = new Picker<>("Combine rows by", List.of(Combine.values()), Combine::label)
                .showing(measure.combine())
                .onPick(choice ->
                        model.replaceMeasure(index, new ChartMeasure(measure.column(), choice, measure.line())));
        Picker<Boolean> form = new Picker<>(
                "Drawn as",
                List.of(false, true),
                line -> line ? "As a line" : spec.kind() == ChartKind.BAR ? "As bars" : "As an area");
        form.showing(measure.line())
                .onPick(line ->
                        model.replaceMeasure(index, new ChartMeasure(measure.column(), measure.combine(), line)));
        CustomisePane.include(combine, combining);
        CustomisePane.include(
                form, spec.kind() != ChartKind.LINE && spec.column(Role.COLOUR).isEmpty());
        Button remove = Controls.iconButton(
                Feather.X, "Remove " + measure.column(), () -> model.replaceMeasure(index, null), Styles.FLAT);
        HBox how = Controls.row(combine, form);
        CustomisePane.include(how, combine.isVisible() || form.isVisible());
        return Controls.styled(
                new VBox(Controls.row(Controls.growing(Controls.label(measure.column())), remove), how),
                "chart-measure");
    }
}
