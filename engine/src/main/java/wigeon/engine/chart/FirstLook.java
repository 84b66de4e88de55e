package wigeon.engine.chart;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.words.Words;

/**
 * A first look at the rows, which settles how they are grouped.
 *
 * @param rows those that have a place on the chart
 * @param notes on the rows that do not, or that have nothing to measure
 */
record FirstLook(long rows, Map<Role, Extent> extents, List<String> notes) {
    private static final int FIGURES_A_FIELD = 5;
    private static final long MOST_EXACT_ROWS = 20_000_000;

    /**
     * The spread of a field of numbers or times.
     *
     * @param distinct an estimate
     * @param grain the longest period that all of the times are starts of
     * @param whole whether all of the numbers are whole, whatever their type
     */
    record Extent(double least, double most, long distinct, TimeStep grain, boolean whole) {
        private static final Extent NOTHING = new Extent(1, 1, 0, TimeStep.DAY, true);
    }

    static FirstLook of(Session session, ChartRows chart) {
        List<Field> placing = chart.placing();
        List<Field> ordered = chart.fields().stream().filter(Field::isOrdered).toList();
        String measured = chart.measure()
                .map(field -> "count(" + field.value() + "), count(" + field.number() + ")")
                .orElse("count(*), count(*)");
        String figures = ordered.stream().map(FirstLook::figures).collect(Collectors.joining());
        List<Row> groups = session.rows("SELECT %s AS reason, count(*), %s%s FROM %s GROUP BY 1 ORDER BY 1"
                .formatted(reasonForLeavingOut(placing), measured, figures, chart.all()));
        long rows = 0;
        Map<Role, Extent> extents = new EnumMap<>(Role.class);
        List<String> leftOut = new ArrayList<>();
        for (Row group : groups) {
            int reason = (int) group.whole(0);
            if (reason >= 0) {
                leftOut.add(why(group.whole(1), placing.get(reason / 3), Reason.values()[reason % 3]));
                continue;
            }
            rows = group.whole(1);
            if (group.whole(2) < rows) {
                leftOut.add(why(rows - group.whole(2), chart.measure().orElseThrow(), Reason.MISSING));
            }
            if (group.whole(3) < group.whole(2)) {
                leftOut.add(why(group.whole(2) - group.whole(3), chart.measure().orElseThrow(), Reason.INFINITE));
            }
            for (int index = 0; index < ordered.size(); index++) {
                extents.put(ordered.get(index).role(), extent(group, 4 + index * FIGURES_A_FIELD));
            }
        }
        return new FirstLook(
                rows,
                extents,
                leftOut.isEmpty() ? List.of() : List.of("Left out: " + String.join("; ", leftOut) + "."));
    }

    /** Exact quantiles hold every value in memory. */
    boolean allowsExactQuantiles() {
        return rows <= MOST_EXACT_ROWS;
    }

    Extent extent(Field field) {
        return extents.getOrDefault(field.role(), Extent.NOTHING);
    }

    private static Extent extent(Row row, int first) {
        if (row.cell(first) == null) {
            return Extent.NOTHING;
        }
        double least = row.number(first);
        double most = row.number(first + 1);
        boolean aligned = row.text(first + 4).equals("true");
        TimeStep grain = TimeStep.values()[(int) row.whole(first + 3)];
        if (grain.compareTo(TimeStep.DAY) >= 0 && least == most) {
            grain = TimeStep.DAY;
        } else if (grain == TimeStep.DAY && aligned) {
            grain = TimeStep.WEEK;
        }
        return new Extent(least, most, row.whole(first + 2), grain, aligned);
    }

    /** The least, the most, how many differ, the grain, and whether all are whole numbers or Mondays. */
    private static String figures(Field field) {
        String spread = ", min(%1$s), max(%1$s), approx_count_distinct(%1$s)".formatted(field.number());
        if (!field.isTime()) {
            return spread + ", 0, bool_and(%1$s = floor(%1$s))".formatted(field.number());
        }
        // The numbers are those of TimeStep's constants; 1970 began on a Thursday, four days before a Monday.
        return spread + """
                , min(CASE WHEN %1$s IS NULL THEN NULL WHEN %1$s %% 1000 <> 0 THEN 0 WHEN %1$s %% 60000 <> 0 THEN 1
                    WHEN %1$s %% 3600000 <> 0 THEN 2 WHEN %1$s %% 86400000 <> 0 THEN 3 WHEN day(%2$s) <> 1 THEN 4
                    WHEN month(%2$s) %% 3 <> 1 THEN 6 WHEN month(%2$s) <> 1 THEN 7 ELSE 8 END),
                bool_and((%1$s - 4 * 86400000) %% 604800000 = 0)""".formatted(field.number(), field.value());
    }

    /** Each row counts under its first reason only, three to a field, or under -1 if it stays. */
    private static String reasonForLeavingOut(List<Field> placing) {
        StringBuilder cases = new StringBuilder("CASE WHEN false THEN 0");
        for (int index = 0; index < placing.size(); index++) {
            Field field = placing.get(index);
            String belowZero = field.log() ? field.value() + " <= 0" : "false";
            cases.append(" WHEN %s IS NULL THEN %s + CASE WHEN %s IS NULL THEN 0 WHEN %s THEN 1 ELSE 2 END"
                    .formatted(field.number(), index * 3, field.value(), belowZero));
        }
        return cases + " ELSE -1 END";
    }

    private static String why(long rows, Field field, Reason reason) {
        return Words.count(rows, "row")
                + switch (reason) {
                    case MISSING -> " with no " + field.name();
                    case BELOW_ZERO -> " where " + field.name() + " is zero or less, which a log scale cannot show";
                    case INFINITE ->
                        field.isTrimmed()
                                ? " with the most extreme values of " + field.name()
                                : " where " + field.name() + " is infinite";
                };
    }

    private enum Reason {
        MISSING,
        BELOW_ZERO,
        INFINITE
    }
}
