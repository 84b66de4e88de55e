package wigeon.engine.chart;

/**
 * How many places a role has on the chart.
 *
 * @param categories for text, before the rest fold into "Other"
 * @param values for numbers and times, before they are grouped into ranges
 * @param ranges for those ranges
 */
record Room(int categories, int values, int ranges) {
    private static final int MOST_MARKS = 4000;

    /** {@code copies} is how many series and panels each place is drawn for. */
    static Room of(ChartSpec spec, Role role, int copies) {
        if (role == Role.COLOUR) {
            return new Room(7, 24, 8);
        }
        if (role == Role.PANELS) {
            return new Room(11, 24, 12);
        }
        Integer most = spec.most();
        Room wanted = switch (spec.kind()) {
            case BAR -> most == null ? new Room(30, 400, 60) : new Room(most, most, most);
            case BOX -> most == null ? new Room(20, 60, 24) : new Room(most, most, most);
            case HISTOGRAM -> most == null ? new Room(0, 100, 60) : new Room(0, most, most);
            case LINE, AREA -> new Room(60, 2500, 400);
            case SCATTER -> new Room(30, 0, 0);
            case HEAT_MAP -> new Room(30, 100, 55);
        };
        int affordable = Math.max(24, MOST_MARKS / copies);
        return new Room(
                Math.min(wanted.categories, affordable),
                Math.min(wanted.values, affordable),
                Math.min(wanted.ranges, affordable));
    }
}
