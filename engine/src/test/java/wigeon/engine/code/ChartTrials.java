package wigeon.engine.code;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.TestEngine;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartMeasure;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Combine;
import wigeon.engine.chart.ReferenceLine;
import wigeon.engine.chart.Role;
import wigeon.engine.chart.TimeStep;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;

/** Every kind of chart, with its options, on a small table. */
final class ChartTrials {
    private ChartTrials() {}

    static List<ScriptTrial> all(Path folder) {
        String rows = IntStream.range(0, 60)
                .mapToObj(row -> "%s,%d,2021-0%d-1%d,%d.5,%d\n"
                        .formatted(
                                List.of("York", "Hull", "").get(row % 3),
                                row % 2,
                                row % 5 + 1,
                                row % 7,
                                row % 11 + 1,
                                row))
                .collect(Collectors.joining("", "shop name,till,day,sold,n\n", ""));
        Relation table = new ScanNode(TestEngine.open(TestEngine.write(folder.resolve("shops.csv"), rows)));
        return Stream.of(ChartKind.values())
                .map(kind -> new ScriptTrial("charts", kind.name(), table, spec(kind)))
                .toList();
    }

    private static ChartSpec spec(ChartKind kind) {
        ChartSpec spec = switch (kind) {
            case BAR -> ChartSpec.of(kind, "shop name", "sold").with(Role.COLOUR, "till");
            case LINE ->
                ChartSpec.of(kind, "day", "sold")
                        .withPeriod(TimeStep.MONTH)
                        .withMore(List.of(new ChartMeasure("n", Combine.SUM, true)));
            case AREA -> ChartSpec.of(kind, "day", null).with(Role.COLOUR, "till");
            case SCATTER, MAP -> ChartSpec.of(kind, "sold", "sold").with(Role.COLOUR, "shop name");
            case HISTOGRAM -> ChartSpec.of(kind, "sold", null).with(Role.PANELS, "shop name");
            case BOX -> ChartSpec.of(kind, "till", "sold").withReference(new ReferenceLine(5, null));
            case HEAT_MAP -> ChartSpec.of(kind, "till", "shop name");
            case DONUT -> ChartSpec.of(kind, "shop name", "sold");
        };
        for (ChartOption option : kind.options()) {
            spec = spec.with(option, true);
        }
        return spec;
    }
}
