package wigeon.engine.chart.query;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Combine;
import wigeon.engine.chart.Meaning;
import wigeon.engine.chart.Role;
import wigeon.engine.chart.TimeStep;
import wigeon.engine.duckdb.Row;
import wigeon.engine.relation.Output;

/** Decides how each of a chart's columns sorts the rows into places. */
record Groupings(Grouping panels, Grouping series, Grouping x, Grouping y) {
    /** Whole numbers that lie this close together, such as time zones, colour a map as categories do. */
    private static final int WIDEST_CODES = 24;

    static Groupings choose(ChartRows chart, FirstLook survey, CategoryCounts counts) {
        Chooser chooser = new Chooser(chart, survey, counts);
        Grouping panels = chooser.group(Role.PANELS, 1);
        Grouping series = shading(chart, survey).isPresent() ? Grouping.NONE : chooser.group(Role.COLOUR, 1);
        if (chart.spec().kind() == ChartKind.MAP) {
            return new Groupings(panels, series, Grouping.NONE, Grouping.NONE);
        }
        int copies =
                Math.max(1, panels.places() * (series.places() + chart.further().size()));
        Grouping y = chooser.group(Role.Y, copies * 24);
        return new Groupings(panels, series, chooser.group(Role.X, copies * Math.max(1, y.places())), y);
    }

    /** The numbers that shade a map, if its colour is not a category. */
    static Optional<Field> shading(ChartRows chart, FirstLook survey) {
        return chart.field(Role.COLOUR)
                .filter(field -> chart.spec().kind() == ChartKind.MAP
                        && field.column().type().isNumber())
                .filter(field -> Meaning.of(field.column()) == Meaning.TOTAL
                        || Grouping.span(field, survey.extent(field)) > WIDEST_CODES);
    }

    /** The first outputs of a relation of marks, in the order that {@link MarkPlaces} reads. */
    List<Output> keys() {
        return List.of(
                new Output("panel_key", panels.key()),
                new Output("series_key", series.key()),
                new Output("x_key", x.key()));
    }

    /** Whether a row that begins with those keys is to be drawn. */
    boolean shows(Row row) {
        return !panels.hides(row.number(0)) && !series.hides(row.number(1)) && !x.hides(row.number(2));
    }

    List<String> notes() {
        return Stream.of(x, y, series, panels)
                .flatMap(grouping -> grouping.note().stream())
                .toList();
    }

    private record Chooser(ChartRows chart, FirstLook survey, CategoryCounts counts) {
        Grouping group(Role role, int copies) {
            return chart.field(role)
                    .filter(field -> !chart.measure().equals(Optional.of(field)))
                    .map(field -> group(field, GroupLimits.of(chart.spec(), role, copies)))
                    .orElse(Grouping.NONE);
        }

        private Grouping group(Field field, GroupLimits room) {
            ChartKind kind = chart.spec().kind();
            if (!field.isOrdered() || (kind == ChartKind.DONUT && field.role() == Role.X)) {
                int names = chart.spec().most() == null ? field.column().order().size() : 0;
                return top(field, Math.max(room.categories(), Math.min(names, room.values())))
                        .grouping(surplus(field));
            }
            FirstLook.Extent extent = survey.extent(field);
            double span = Grouping.span(field, extent);
            boolean few = extent.distinct() <= room.values();
            if (field.role() == Role.COLOUR || field.role() == Role.PANELS) {
                return few || span <= room.values()
                        ? Grouping.exact(field, extent)
                        : Grouping.ranges(field, extent, room.ranges());
            }
            TimeStep period = chart.spec().period();
            if (period != null
                    && field.role() == Role.X
                    && field.column().type().hasDate()
                    && kind != ChartKind.SCATTER) {
                Grouping chosen = Grouping.periods(field, extent, period, room.days());
                return kind == ChartKind.HISTOGRAM ? chosen.covering() : chosen;
            }
            // Days are not made into months unasked, as long as they can be drawn.
            boolean days = field.column().type().hasDate()
                    && extent.grain().compareTo(TimeStep.DAY) >= 0
                    && span <= room.days();
            return switch (kind) {
                case SCATTER, MAP -> Grouping.exact(field, extent);
                case LINE, AREA ->
                    few || days ? Grouping.exact(field, extent) : Grouping.ranges(field, extent, room.ranges());
                case HISTOGRAM ->
                    Grouping.ranges(field, extent, span <= room.values() ? room.values() : room.ranges())
                            .covering();
                case BAR, BOX, HEAT_MAP, DONUT ->
                    sideBySide(
                            field,
                            room,
                            extent,
                            span,
                            days && kind == ChartKind.BAR && chart.spec().most() == null);
            };
        }

        private TopCategories top(Field field, int most) {
            ChartKind kind = chart.spec().kind();
            boolean bySize = field.role() == Role.X && (kind == ChartKind.BAR || kind == ChartKind.DONUT);
            return new TopCategories(
                    field, survey.numbers(field), counts.tally(field, most), most, chart.sorted(), bySize);
        }

        private TopCategories.Surplus surplus(Field field) {
            ChartSpec spec = chart.spec();
            if (field.role() == Role.X && spec.has(ChartOption.HIDE_OTHER)) {
                return TopCategories.Surplus.HIDDEN;
            }
            boolean unsound = chart.measure()
                            .filter(measure -> spec.kind().combines() && isUnsound(measure, spec.combine()))
                            .isPresent()
                    || IntStream.range(0, spec.further().size())
                            .anyMatch(index -> field.role() != Role.COLOUR
                                    && isUnsound(
                                            chart.further().get(index),
                                            spec.further().get(index).combine()));
            return unsound ? TopCategories.Surplus.NOT_COMBINABLE : TopCategories.Surplus.FOLDED;
        }

        private boolean isUnsound(Field measure, Combine combine) {
            return chart.isStatistic(measure)
                    && EnumSet.of(Combine.SUM, Combine.AVERAGE, Combine.MEDIAN).contains(combine);
        }

        /** Bars, boxes and tiles stand on a real axis, unless the values are ids, far apart, or ranked by a sort. */
        private Grouping sideBySide(Field field, GroupLimits room, FirstLook.Extent extent, double span, boolean days) {
            boolean few = extent.distinct() <= Math.min(room.values(), 2 * room.categories());
            boolean dense = span <= room.values() && (field.isTime() || span <= 20 + 4 * extent.distinct());
            if (Meaning.of(field.column()) == Meaning.ID) {
                return top(field, room.categories()).grouping(surplus(field));
            }
            if (few && (!dense || (chart.sorted() && chart.spec().kind() == ChartKind.BAR))) {
                TopCategories top = top(field, room.values());
                if (!dense || top.ranked()) {
                    return top.grouping(surplus(field));
                }
            }
            return Grouping.ranges(field, extent, days ? room.days() : dense ? room.values() : room.ranges());
        }
    }
}
