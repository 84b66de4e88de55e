package wigeon.engine.chart;

import java.util.List;
import java.util.stream.Stream;
import wigeon.engine.duckdb.Session;

/** Decides how each of a chart's columns sorts the rows into places. */
record Groupings(Grouping panels, Grouping series, Grouping x, Grouping y) {
    static Groupings choose(Session session, ChartRows chart, FirstLook survey, boolean sorted) {
        Chooser chooser = new Chooser(chart, survey, new CategoryCounts(session, chart, survey, sorted), sorted);
        Grouping panels = chooser.group(Role.PANELS, 1);
        Grouping series = chooser.group(Role.COLOUR, 1);
        int copies = Math.max(1, panels.places() * series.places());
        Grouping y = chooser.group(Role.Y, copies * 24);
        return new Groupings(panels, series, chooser.group(Role.X, copies * Math.max(1, y.places())), y);
    }

    /** The start of a SELECT list, in the order that {@link MarkPlaces} reads. */
    String keys() {
        return "%s AS panel_key, %s AS series_key, %s AS x_key".formatted(panels.key(), series.key(), x.key());
    }

    List<String> notes() {
        return Stream.of(x, y, series, panels)
                .flatMap(grouping -> grouping.note().stream())
                .toList();
    }

    private record Chooser(ChartRows chart, FirstLook survey, CategoryCounts counts, boolean sorted) {
        Grouping group(Role role, int copies) {
            return chart.field(role)
                    .filter(field -> role != chart.spec().kind().measure())
                    .map(field -> group(field, GroupLimits.of(chart.spec(), role, copies)))
                    .orElse(Grouping.NONE);
        }

        private Grouping group(Field field, GroupLimits room) {
            if (!field.isOrdered()) {
                return counts.top(field, room.categories()).grouping(withOther(field));
            }
            FirstLook.Extent extent = survey.extent(field);
            double span = Grouping.span(field, extent);
            boolean few = extent.distinct() <= room.values();
            if (field.role() == Role.COLOUR || field.role() == Role.PANELS) {
                return few || span <= room.values()
                        ? Grouping.exact(field, extent)
                        : Grouping.ranges(field, extent, room.ranges());
            }
            return switch (chart.spec().kind()) {
                case SCATTER -> Grouping.exact(field, extent);
                case LINE, AREA -> few ? Grouping.exact(field, extent) : Grouping.ranges(field, extent, room.ranges());
                case HISTOGRAM ->
                    Grouping.ranges(field, extent, span <= room.values() ? room.values() : room.ranges())
                            .covering();
                case BAR, BOX, HEAT_MAP -> sideBySide(field, room, extent, span);
            };
        }

        private boolean withOther(Field field) {
            return field.role() != Role.X || !chart.spec().has(ChartOption.HIDE_OTHER);
        }

        /** Bars, boxes and tiles stand on a real axis, unless the values are ids, far apart, or ranked by a sort. */
        private Grouping sideBySide(Field field, GroupLimits room, FirstLook.Extent extent, double span) {
            boolean few = extent.distinct() <= Math.min(room.values(), 2 * room.categories());
            boolean dense = span <= room.values() && (field.isTime() || span <= 20 + 4 * extent.distinct());
            if (Meaning.of(field.column()) == Meaning.ID) {
                return counts.top(field, room.categories()).grouping(withOther(field));
            }
            if (few && (!dense || (sorted && chart.spec().kind() == ChartKind.BAR))) {
                TopCategories top = counts.top(field, room.values());
                if (!dense || top.ranked()) {
                    return top.grouping(withOther(field));
                }
            }
            return Grouping.ranges(field, extent, dense ? room.values() : room.ranges());
        }
    }
}
