package wigeon.engine.chart.query;

import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Role;

/**
 * How many places a role has on the chart.
 *
 * @param categories for text, before the rest fold into "Other"
 * @param values for numbers and times, before they are grouped into ranges
 * @param ranges for those ranges
 * @param days for dates, and for periods that the user chose, before they are grouped into longer ones
 */
record GroupLimits(int categories, int values, int ranges, int days) {
    private static final int MOST_MARKS = 4000;
    private static final int MOST_BARS_OF_DAYS = 12_000;
    private static final int MOST_POINTS_OF_DAYS = 50_000;

    /** {@code copies} is how many series and panels each place is drawn for. */
    static GroupLimits of(ChartSpec spec, Role role, int copies) {
        if (role == Role.COLOUR) {
            return new GroupLimits(spec.kind() == ChartKind.MAP ? 11 : 7, 24, 8, 0);
        }
        if (role == Role.PANELS) {
            return new GroupLimits(11, 24, 12, 0);
        }
        Integer most = spec.most();
        GroupLimits wanted = switch (spec.kind()) {
            case BAR ->
                most == null
                        ? new GroupLimits(30, 400, 60, MOST_BARS_OF_DAYS)
                        : new GroupLimits(most, most, most, MOST_BARS_OF_DAYS);
            case BOX ->
                most == null ? new GroupLimits(20, 60, 24, MOST_MARKS) : new GroupLimits(most, most, most, MOST_MARKS);
            case HISTOGRAM ->
                most == null
                        ? new GroupLimits(0, 100, 60, MOST_BARS_OF_DAYS)
                        : new GroupLimits(0, most, most, MOST_BARS_OF_DAYS);
            case LINE, AREA -> new GroupLimits(60, 2500, 400, MOST_POINTS_OF_DAYS);
            case SCATTER, MAP -> new GroupLimits(30, 0, 0, 0);
            case HEAT_MAP -> new GroupLimits(30, 100, 55, MOST_BARS_OF_DAYS);
            case DONUT -> new GroupLimits(6, 7, 0, 0);
        };
        int affordable = Math.max(24, MOST_MARKS / copies);
        return new GroupLimits(
                Math.min(wanted.categories, affordable),
                Math.min(wanted.values, affordable),
                Math.min(wanted.ranges, affordable),
                Math.max(24, wanted.days / copies));
    }
}
