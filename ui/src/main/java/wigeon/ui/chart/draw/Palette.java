package wigeon.ui.chart.draw;

import java.awt.Color;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jfree.data.Range;
import wigeon.engine.chart.Category;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.ChartSplit;
import wigeon.engine.chart.Mark;
import wigeon.engine.chart.Role;
import wigeon.engine.chart.Scale;

/** The colour of each part of one chart: the user's own, or else the look's. */
public final class Palette {
    /** Beyond this ratio of largest to smallest, even shades would show only the largest on a map. */
    private static final double SKEWED = 300;

    private final ChartSpec spec;
    private final ChartData data;
    private final ChartData computed;
    private final Look look;
    private final List<Color> series;
    private final Range values;

    public Palette(Wording wording, Look look) {
        this.look = look;
        spec = wording.spec();
        data = wording.data();
        computed = wording.computed();
        series = IntStream.range(0, data.series().size())
                .mapToObj(index -> own(data.series().label(index))
                        .orElseGet(() -> usual(
                                index < data.firstSeries()
                                        ? computed.series()
                                                .parts()
                                                .indexOf(data.series().parts().get(index))
                                        : index)))
                .toList();
        values = data.marks().stream()
                .map(Palette::shadedBy)
                .filter(value -> !value.isNaN())
                .map(value -> new Range(value, value))
                .reduce(Range::combine)
                .orElse(new Range(0, 0));
    }

    public Color series(int index) {
        return series.get(index);
    }

    /** Whether each category of X can have a colour of its own. */
    public boolean coloursCategories() {
        return data.x() instanceof Scale.Categories
                && (spec.kind() == ChartKind.DONUT
                        || (spec.kind() == ChartKind.BAR
                                && spec.column(Role.COLOUR).isEmpty()
                                && data.series().size() == 1));
    }

    public Color category(int index) {
        List<Category> categories = ((Scale.Categories) computed.x()).categories();
        Category category = ((Scale.Categories) data.x()).categories().get(index);
        boolean leftover = category.kind() != Category.Kind.VALUE;
        return own(category.label())
                .orElseGet(() -> spec.kind() == ChartKind.DONUT || leftover
                        ? look.series(new ChartSplit(categories, false), categories.indexOf(category))
                        : series(0));
    }

    Color of(Mark mark) {
        if (isShaded()) {
            double value = shadedBy(mark);
            return Double.isNaN(value) ? look.leftover(Category.Kind.OTHER) : shade(value);
        }
        return coloursCategories() ? category((int) mark.x()) : series(mark.series());
    }

    /** Whether colours stand for numbers, and not for series. */
    public boolean isShaded() {
        return spec.kind() == ChartKind.HEAT_MAP
                || (spec.kind() == ChartKind.MAP
                        && (data.measure().column() != null
                                || (data.measure().combined()
                                        && spec.column(Role.COLOUR).isEmpty())));
    }

    Range values() {
        return values;
    }

    boolean isLog() {
        return spec.kind() == ChartKind.MAP
                && values.getLowerBound() > 0
                && values.getUpperBound() > SKEWED * values.getLowerBound();
    }

    /** The shade that far along the key. */
    Color shadeAt(double share) {
        return shade(
                isLog()
                        ? values.getLowerBound() * Math.pow(values.getUpperBound() / values.getLowerBound(), share)
                        : values.getLowerBound() + values.getLength() * share);
    }

    private Color shade(double value) {
        if (spec.kind() == ChartKind.HEAT_MAP) {
            return look.heat(value, values);
        }
        double least = values.getLowerBound();
        double share = isLog()
                ? Math.log(value / least) / Math.log(values.getUpperBound() / least)
                : values.getLength() == 0 ? 0.5 : (value - least) / values.getLength();
        return look.grade(look.dark() ? share : 1 - share);
    }

    private static double shadedBy(Mark mark) {
        return mark instanceof Mark.Cell cell
                ? cell.value()
                : mark instanceof Mark.Feature feature ? feature.value() : Double.NaN;
    }

    private Optional<Color> own(String label) {
        return Optional.ofNullable(spec.style().colours().get(label)).map(Color::decode);
    }

    /** By the series' place before the user moved it, so that it keeps its colour. Bars under a line are paler, so that the line stands out. */
    private Color usual(int index) {
        IntPredicate over = each -> data.measureOf(each).line()
                && (spec.kind() != ChartKind.LINE || spec.column(Role.COLOUR).isPresent());
        if (over.test(index)) {
            return look.overlay((int) IntStream.range(0, index).filter(over).count());
        }
        List<Category> under = IntStream.range(0, data.series().size())
                .filter(over.negate())
                .mapToObj(computed.series().parts()::get)
                .toList();
        Color colour = look.series(new ChartSplit(under, data.series().ordered()), (int)
                IntStream.range(0, index).filter(over.negate()).count());
        return under.size() < data.series().size() && spec.kind() == ChartKind.BAR
                ? Look.blend(List.of(look.background(), colour), look.dark() ? 0.75 : 0.55)
                : colour;
    }
}
