package wigeon.engine.chart;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.ColumnType;

/** Chooses charts that suit a table's columns, and what its steps made of them. */
public final class Suggestions {
    /** Beyond this many columns a table that no step has summarised is taken for raw records. */
    private static final int WIDEST_SUMMARY = 6;

    private static final Pattern LONGITUDE = Pattern.compile("(?i)(.*[^a-z])?(lon|lng|long)|.*longitude.*");
    private static final Pattern LATITUDE = Pattern.compile("(?i)(.*[^a-z])?lat|.*latitude.*");

    private final Relation rows;
    private final List<Column> columns;
    private final Map<Column, Meaning> meanings = new HashMap<>();
    private final Map<Column, ColumnOrigin> origins = new HashMap<>();

    public Suggestions(Relation rows) {
        this.rows = rows;
        columns = rows.schema().columns();
        columns.forEach(column -> {
            meanings.put(column, Meaning.of(rows, column));
            origins.put(column, ColumnOrigin.of(rows, column));
        });
    }

    /** The chart to open on. */
    public ChartSpec best() {
        List<Column> measures = measures();
        List<Column> keys =
                columns.stream().filter(column -> origin(column).key()).toList();
        Optional<Column> made =
                measures.stream().findFirst().filter(column -> origin(column).made());
        List<Column> groups = keys.isEmpty() ? columns : keys;
        Optional<ChartSpec> map =
                map(groups).filter(chart -> meaning(groups, Meaning.TIME).isEmpty());
        if (map.isPresent()) {
            return made.map(measure ->
                            map.get().with(Role.COLOUR, measure.name()).with(combineOf(measure)))
                    .orElse(map.get());
        }
        if (measures.isEmpty()) {
            return counts();
        }
        if (keys.isEmpty() && columns.size() > WIDEST_SUMMARY) {
            return made.map(this::ofRecords).orElseGet(this::counts);
        }
        return ofSummary(groups, measures, !keys.isEmpty());
    }

    private ChartSpec ofRecords(Column made) {
        List<Column> times = meaning(columns, Meaning.TIME);
        return times.isEmpty() ? chart(ChartKind.HISTOGRAM, made, null) : chart(ChartKind.LINE, times.get(0), made);
    }

    private ChartSpec ofSummary(List<Column> groups, List<Column> measures, boolean grouped) {
        List<Column> labels = meaning(groups, Meaning.LABEL);
        List<Column> calendar = meaning(groups, Meaning.YEAR, Meaning.CALENDAR);
        List<Column> times = meaning(groups, Meaning.TIME);
        Column y = measures.get(0);
        boolean total = meanings.get(y) == Meaning.TOTAL;
        // Dated amounts with several labels are single sales or the like, of which a line for each day is only noise.
        if (!grouped
                && total
                && labels.size() > 1
                && !times.isEmpty()
                && times.get(0).type() == ColumnType.DATE) {
            return chart(ChartKind.BAR, times.get(0), y).withPeriod(TimeStep.MONTH);
        }
        if (!times.isEmpty()) {
            return chart(ChartKind.LINE, times.get(0), y).with(Role.COLOUR, name(labels, 0));
        }
        if (!calendar.isEmpty()) {
            return overCalendar(calendar, y, labels);
        }
        if (!labels.isEmpty()) {
            return chart(ChartKind.BAR, labels.get(0), y)
                    .with(Role.COLOUR, name(labels, 1))
                    .with(ChartOption.STACKED, labels.size() > 1 && total)
                    .with(ChartOption.HORIZONTAL, labels.get(0).order().isEmpty());
        }
        if (grouped) {
            return chart(ChartKind.BAR, groups.get(0), y).with(Role.COLOUR, name(groups, 1));
        }
        if (measures.size() == 1) {
            List<Column> ids = meaning(groups, Meaning.ID);
            return total && !ids.isEmpty() ? chart(ChartKind.BAR, ids.get(0), y) : chart(ChartKind.HISTOGRAM, y, null);
        }
        Column x = columns.stream().filter(measures::contains).findFirst().orElseThrow();
        boolean groupedByFirst = x.equals(columns.get(0)) && x.type() == ColumnType.WHOLE_NUMBER;
        return chart(groupedByFirst ? ChartKind.BAR : ChartKind.SCATTER, x, x.equals(y) ? measures.get(1) : y);
    }

    /** The chart as another kind, with other columns wherever that kind cannot do with the present ones. */
    public ChartSpec asKind(ChartSpec chart, ChartKind kind) {
        if (kind == chart.kind()) {
            return chart;
        }
        if (kind == ChartKind.MAP) {
            ChartSpec map = map(columns).orElse(ChartSpec.of(kind, null, null));
            return chart.with(kind).with(Role.X, map.x()).with(Role.Y, map.y());
        }
        // The measure is Y, but a heat map's colour and a histogram's X. It moves through Y to its new place.
        ChartSpec from = chart.kind() == ChartKind.MAP && chart.x() == null ? best().with(chart.captions()) : chart;
        ChartSpec changed =
                exchanged(exchanged(from, from.kind()), kind).with(kind).withMost(null);
        if (from.kind() == ChartKind.HISTOGRAM && kind == ChartKind.BOX && changed.y() == null) {
            changed = changed.with(Role.Y, changed.x()).with(Role.X, null);
        }
        for (Role role : Role.values()) {
            boolean suits = changed.column(role)
                    .flatMap(rows.schema()::find)
                    .filter(column -> kind.accepts(role, column) && !column.isGeometry())
                    .isPresent();
            if (kind.uses(role) && !suits) {
                changed = changed.with(role, kind.needs(role) ? name(unused(changed, role), 0) : null);
            }
        }
        return kind == ChartKind.DONUT ? addingUp(changed) : changed;
    }

    /** The chart with sums in place of its usual averages, for drawing parts of a whole; unless the column holds averages. */
    public ChartSpec addingUp(ChartSpec chart) {
        boolean summable = chart.column(Role.Y)
                .flatMap(rows.schema()::find)
                .filter(y -> meanings.get(y) != Meaning.STATISTIC)
                .isPresent();
        return summable && chart.combine() == Combine.AVERAGE ? chart.with(Combine.SUM) : chart;
    }

    /** Sums for a column whose name says that it is meant to be added up, and otherwise averages. */
    public static Combine combineFor(Column measure) {
        return Meaning.of(measure) == Meaning.TOTAL ? Combine.SUM : Combine.AVERAGE;
    }

    /** Likewise for one of these rows' columns, going first by how it was made. */
    public Combine combineOf(Column measure) {
        return !meanings.containsKey(measure)
                ? combineFor(measure)
                : meanings.get(measure) == Meaning.TOTAL ? Combine.SUM : Combine.AVERAGE;
    }

    /** A column to add to a chart. An average over bars of totals is a line. */
    public ChartMeasure further(ChartSpec chart, Column measure) {
        boolean overTotals = chart.column(Role.Y)
                .flatMap(rows.schema()::find)
                .filter(y -> meanings.get(y) == Meaning.STATISTIC)
                .isEmpty();
        boolean statistic = meanings.get(measure) == Meaning.STATISTIC;
        return new ChartMeasure(
                measure.name(),
                !statistic && chart.combine() == Combine.SUM ? Combine.SUM : combineOf(measure),
                statistic && overTotals);
    }

    private static Optional<ChartSpec> map(List<Column> among) {
        Function<Pattern, Optional<String>> named = pattern -> among.stream()
                .filter(column -> column.type().isNumber())
                .map(Column::name)
                .filter(pattern.asMatchPredicate())
                .findFirst();
        return among.stream()
                .filter(Column::isGeometry)
                .findFirst()
                .map(shapes -> ChartSpec.of(ChartKind.MAP, shapes.name(), null))
                .or(() -> named.apply(LONGITUDE)
                        .flatMap(x -> named.apply(LATITUDE).map(y -> ChartSpec.of(ChartKind.MAP, x, y))));
    }

    private static ChartSpec exchanged(ChartSpec chart, ChartKind kind) {
        if (kind == ChartKind.HEAT_MAP) {
            return chart.with(Role.Y, chart.colour()).with(Role.COLOUR, chart.y());
        }
        return kind == ChartKind.HISTOGRAM && chart.y() != null
                ? chart.with(Role.X, chart.y()).with(Role.Y, chart.x())
                : chart;
    }

    private ChartSpec overCalendar(List<Column> calendar, Column y, List<Column> labels) {
        Column first = calendar.get(0);
        if (calendar.size() == 1) {
            return chart(labels.isEmpty() ? ChartKind.BAR : ChartKind.LINE, first, y)
                    .with(Role.COLOUR, name(labels, 0));
        }
        ChartSpec chart = meanings.get(first) == Meaning.YEAR
                ? chart(ChartKind.LINE, calendar.get(1), y).with(Role.COLOUR, first.name())
                : chart(ChartKind.BOX, first, y).with(ChartOption.POINTS, true);
        return chart.with(Role.PANELS, name(labels, 0));
    }

    private ChartSpec counts() {
        List<Column> dates =
                columns.stream().filter(column -> column.type().hasDate()).toList();
        if (!dates.isEmpty()) {
            return chart(ChartKind.HISTOGRAM, dates.get(0), null);
        }
        return Stream.of(
                        Meaning.YEAR,
                        Meaning.CALENDAR,
                        Meaning.LABEL,
                        Meaning.MEASURE,
                        Meaning.STATISTIC,
                        Meaning.TOTAL,
                        Meaning.TIME)
                .flatMap(wanted -> meaning(columns, wanted).stream()
                        .map(x -> wanted.isMeasure() || wanted == Meaning.TIME
                                ? chart(ChartKind.HISTOGRAM, x, null)
                                : chart(ChartKind.BAR, x, null).with(ChartOption.HORIZONTAL, wanted == Meaning.LABEL)))
                .findFirst()
                .orElse(ChartSpec.of(ChartKind.BAR, name(columns, 0), null));
    }

    /** The columns that could fill a role, the likeliest first. */
    private List<Column> unused(ChartSpec chart, Role role) {
        ChartKind kind = chart.kind();
        boolean wantsMeasure = role == kind.measure() || kind == ChartKind.HISTOGRAM || kind == ChartKind.SCATTER;
        Set<String> taken = Arrays.stream(Role.values())
                .flatMap(other -> chart.column(other).stream())
                .collect(Collectors.toSet());
        List<Column> measures = measures();
        return columns.stream()
                .filter(column -> kind.accepts(role, column))
                .sorted(Comparator.comparing((Column column) -> taken.contains(column.name()))
                        .thenComparing(column -> measures.contains(column) != wantsMeasure)
                        .thenComparing(column -> meanings.get(column) != Meaning.LABEL))
                .toList();
    }

    /** What a table was made for is likely to be what it is sorted by, or else what was made last, or money; but not its count of rows. */
    private List<Column> measures() {
        Optional<Column> firstSort = rows.ordering().keys().stream().findFirst().map(OrderKey::column);
        return meaning(columns, Meaning.MEASURE, Meaning.STATISTIC, Meaning.TOTAL).stream()
                .filter(column -> !origin(column).key())
                .sorted(Comparator.comparing((Column column) -> !firstSort.equals(Optional.of(column)))
                        .thenComparingInt(column -> origin(column).age())
                        .thenComparing(column ->
                                column.name().equals("rows") || origin(column).countsRows())
                        .thenComparing(column ->
                                !(column.format() instanceof ColumnFormat.Numeric format && format.hasUnit())))
                .toList();
    }

    private ColumnOrigin origin(Column column) {
        return Objects.requireNonNull(origins.get(column));
    }

    private List<Column> meaning(List<Column> among, Meaning... wanted) {
        return among.stream()
                .filter(column -> List.of(wanted).contains(meanings.get(column)))
                .toList();
    }

    private ChartSpec chart(ChartKind kind, Column x, @Nullable Column y) {
        return y == null
                ? ChartSpec.of(kind, x.name(), null)
                : ChartSpec.of(kind, x.name(), y.name()).with(combineOf(y));
    }

    private static @Nullable String name(List<Column> candidates, int index) {
        return index < candidates.size() ? candidates.get(index).name() : null;
    }
}
