package wigeon.ui.chart;

import atlantafx.base.theme.Styles;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.ReferenceLine;
import wigeon.engine.chart.Scale;
import wigeon.engine.expression.Literals;
import wigeon.ui.chart.draw.Wording;
import wigeon.ui.kit.Controls;

/** The trend line and the reference line. */
final class LineFields extends VBox {
    private final ChartModel model;
    private final CheckBox trend = new CheckBox(ChartOption.TREND.label());
    private final TextField value = new TextField();
    private final TextField label = new TextField();
    private final HBox labelRow = CustomisePane.named("Called", label);
    private final Label mistake = Controls.paragraph("Type a number, such as 1500 or 12.5.", Styles.DANGER);
    private boolean filling;

    LineFields(ChartModel model) {
        this.model = model;
        getStyleClass().add("stack");
        trend.setOnAction(event -> model.choose(ChartOption.TREND, trend.isSelected()));
        value.setId("chart-reference");
        value.setPromptText("Such as a target");
        label.setId("chart-reference-label");
        Stream.of(value, label)
                .forEach(field -> field.textProperty().addListener((property, before, after) -> {
                    if (!filling) {
                        model.change(field, spec -> spec.withReference(typed().orElse(null)));
                        showMistake();
                    }
                }));
        getChildren()
                .addAll(
                        CustomisePane.heading("Lines"),
                        trend,
                        CustomisePane.named("Line at", value),
                        mistake,
                        labelRow);
        model.onEitherChange(this::show);
    }

    private void show(ChartModel.Choices choices) {
        ChartSpec spec = choices.spec();
        CustomisePane.include(this, spec.kind().hasValueAxis());
        boolean ordered = model.shown()
                .get()
                .filter(chart -> !(chart.data().x() instanceof Scale.Categories))
                .isPresent();
        boolean stacked = (spec.has(ChartOption.STACKED) || spec.has(ChartOption.SHARES))
                && (spec.colour() != null || !spec.further().isEmpty());
        trend.setSelected(spec.has(ChartOption.TREND));
        CustomisePane.include(
                trend,
                spec.kind().options().contains(ChartOption.TREND) && (trend.isSelected() || (ordered && !stacked)));
        ReferenceLine line = spec.reference();
        if (!Objects.equals(typed().orElse(null), line)) {
            filling = true;
            value.setText(
                    line == null
                            ? ""
                            : BigDecimal.valueOf(line.value())
                                    .multiply(unit())
                                    .stripTrailingZeros()
                                    .toPlainString());
            label.setText(line == null || line.label() == null ? "" : line.label());
            filling = false;
        }
        showMistake();
    }

    private void showMistake() {
        CustomisePane.include(
                mistake, typed().isEmpty() && !value.getText().strip().matches("[-.]?"));
        CustomisePane.include(labelRow, typed().isPresent());
    }

    /** The number is typed as the axis shows it, so 50 on an axis of percentages is a half. */
    private Optional<ReferenceLine> typed() {
        return Optional.of(value.getText().replaceAll("[\\p{Sc}%]|(?<=\\d),(?=\\d{3}(\\D|$))", ""))
                .filter(Literals::isNumber)
                .map(digits -> Literals.decimal(digits).divide(unit()).doubleValue())
                .filter(ReferenceLine::allows)
                .map(number -> new ReferenceLine(number, label.getText().isEmpty() ? null : label.getText()));
    }

    private BigDecimal unit() {
        return model.shown().get().map(Wording::yScale).orElse(null) instanceof Scale.Numbers numbers
                ? numbers.inUnit(BigDecimal.ONE)
                : BigDecimal.ONE;
    }
}
