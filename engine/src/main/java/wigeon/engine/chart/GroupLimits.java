package wigeon.engine.chart;

/**
 * How many places a role has on the chart.
 *
 * @param categories for text, before the rest fold into "Other"
 * @param values for numbers and times, before they are grouped into ranges
 * @param ranges for those ranges
 */
record GroupLimits(int categories, int values, int ranges) {
    private static final int MOST_MARKS = 4000;

    /** {@code copies} is how many series and panels each place is drawn for. */
    static GroupLimits of(ChartSpec spec, Role role, int copies) {
        if (role == Role.COLOUR) {
            return new GroupLimits(7, 24, 8);
        }
        if (role == Role.PANELS) {
            return new GroupLimits(11, 24, 12);
        }
        Integer most = spec.most();
        GroupLimits wanted = switch (spec.kind()) {
            case BAR -> most == null ? new GroupLimits(30, 400, 60) : new GroupLimits(most, most, most);
            case BOX -> most == null ? new GroupLimits(20, 60, 24) : new GroupLimits(most, most, most);
            case HISTOGRAM -> most == null ? new GroupLimits(0, 100, 60) : new GroupLimits(0, most, most);
            case LINE, AREA -> new GroupLimits(60, 2500, 400);
            case SCATTER -> new GroupLimits(30, 0, 0);
            case HEAT_MAP -> new GroupLimits(30, 100, 55);
        };
        int affordable = Math.max(24, MOST_MARKS / copies);
        return new GroupLimits(
                Math.min(wanted.categories, affordable),
                Math.min(wanted.values, affordable),
                Math.min(wanted.ranges, affordable));
    }
}
