package wigeon.ui.chart.draw;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Mark;
import wigeon.engine.chart.Measured;
import wigeon.engine.chart.Role;

/** Whether a chart's series stand on each other. They do so only where their sum means something. */
enum Stacking {
    NONE,
    AMOUNTS,
    SHARES;

    static Stacking of(ChartSpec spec, ChartData data) {
        if (spec.kind() == ChartKind.HISTOGRAM) {
            return AMOUNTS;
        }
        if (!wanted(spec, data) || againstStacks(spec, data).isPresent()) {
            return NONE;
        }
        return spec.has(ChartOption.SHARES) && againstShares(data).isEmpty() ? SHARES : AMOUNTS;
    }

    /** Why the chart is not stacked as was asked, if it is not. */
    static Optional<String> note(ChartSpec spec, ChartData data) {
        return wanted(spec, data)
                ? againstStacks(spec, data).or(() -> againstShares(data).filter(reason -> spec.has(ChartOption.SHARES)))
                : Optional.empty();
    }

    /** The marks that can stand in a stack. */
    static Stream<Mark.Amount> parts(ChartData data) {
        return data.marks(Mark.Amount.class).stream()
                .filter(amount -> !Double.isNaN(amount.value())
                        && !data.measureOf(amount.series()).line());
    }

    private static boolean wanted(ChartSpec spec, ChartData data) {
        return (spec.has(ChartOption.STACKED) || spec.has(ChartOption.SHARES))
                && parts(data)
                        .anyMatch(amount ->
                                amount.series() > 0 || spec.column(Role.COLOUR).isPresent());
    }

    private static Optional<String> againstStacks(ChartSpec spec, ChartData data) {
        if (data.measures().stream().anyMatch(measure -> !measure.line() && !measure.additive())) {
            return Optional.of("Not stacked, as figures such as averages do not add up.");
        }
        boolean crossing = spec.kind() == ChartKind.AREA
                && parts(data)
                        .filter(amount -> amount.value() != 0)
                        .collect(Collectors.groupingBy(
                                amount -> List.of(amount.panel(), amount.series()),
                                Collectors.mapping(amount -> amount.value() < 0, Collectors.toSet())))
                        .values()
                        .stream()
                        .anyMatch(signs -> signs.size() > 1);
        return Optional.of("Not stacked, as areas that change sign would cross each other.")
                .filter(reason -> crossing);
    }

    private static Optional<String> againstShares(ChartData data) {
        if (parts(data).anyMatch(amount -> amount.value() < 0)) {
            return Optional.of("Not shown as shares, as some values are below zero.");
        }
        return Optional.of("Not shown as shares, as the lines would have no scale.")
                .filter(reason -> data.measures().stream().anyMatch(Measured::line));
    }
}
