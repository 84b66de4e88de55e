package wigeon.engine.chart;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Schema;

/** Chooses charts that suit a table's columns. */
public final class Suggestions {
    /** Beyond this many columns a table is taken for raw records, in which no one number stands out. */
    private static final int WIDEST_SUMMARY = 6;

    private final List<Column> columns;

    private final Optional<Column> firstSort;

    public Suggestions(Relation rows) {
        columns = rows.schema().columns();
        firstSort = rows.ordering().keys().stream().findFirst().map(OrderKey::column);
    }

    /** The chart to open on. */
    public ChartSpec best() {
        List<Column> measures = measures();
        if (measures.isEmpty() || columns.size() > WIDEST_SUMMARY) {
            return counts();
        }
        List<Column> labels = meaning(Meaning.LABEL);
        List<Column> calendar = meaning(Meaning.YEAR, Meaning.CALENDAR);
        List<Column> times = meaning(Meaning.TIME);
        Column y = measures.get(0);
        if (!times.isEmpty()) {
            return chart(ChartKind.LINE, times.get(0), y).with(Role.COLOUR, name(labels, 0));
        }
        if (!calendar.isEmpty()) {
            return overCalendar(calendar, y, labels);
        }
        if (!labels.isEmpty()) {
            return chart(ChartKind.BAR, labels.get(0), y)
                    .with(Role.COLOUR, name(labels, 1))
                    .with(ChartOption.STACKED, labels.size() > 1 && Meaning.of(y) == Meaning.TOTAL)
                    .with(ChartOption.HORIZONTAL, true);
        }
        if (measures.size() == 1) {
            boolean byId =
                    Meaning.of(y) == Meaning.TOTAL && !meaning(Meaning.ID).isEmpty();
            return byId ? chart(ChartKind.BAR, meaning(Meaning.ID).get(0), y) : chart(ChartKind.HISTOGRAM, y, null);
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
        // The measure is Y, but a heat map's colour and a histogram's X. It moves through Y to its new place.
        ChartSpec changed =
                exchanged(exchanged(chart, chart.kind()), kind).with(kind).withMost(null);
        if (chart.kind() == ChartKind.HISTOGRAM && kind == ChartKind.BOX && changed.y() == null) {
            changed = changed.with(Role.Y, changed.x()).with(Role.X, null);
        }
        for (Role role : Role.values()) {
            boolean suits = changed.column(role)
                    .flatMap(new Schema(columns)::find)
                    .filter(column -> kind.accepts(role, column))
                    .isPresent();
            if (kind.uses(role) && !suits) {
                changed = changed.with(role, kind.needs(role) ? name(unused(changed, role), 0) : null);
            }
        }
        return changed;
    }

    /** Sums for what is meant to be added up, and otherwise averages. */
    public static Combine combineFor(Column measure) {
        return Meaning.of(measure) == Meaning.TOTAL ? Combine.SUM : Combine.AVERAGE;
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
        ChartSpec chart = Meaning.of(first) == Meaning.YEAR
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
        return Stream.of(Meaning.YEAR, Meaning.CALENDAR, Meaning.LABEL, Meaning.MEASURE, Meaning.TOTAL, Meaning.TIME)
                .flatMap(wanted -> meaning(wanted).stream())
                .findFirst()
                .map(x -> Meaning.of(x).isMeasure() || Meaning.of(x) == Meaning.TIME
                        ? chart(ChartKind.HISTOGRAM, x, null)
                        : chart(ChartKind.BAR, x, null).with(ChartOption.HORIZONTAL, Meaning.of(x) == Meaning.LABEL))
                .orElse(ChartSpec.of(ChartKind.BAR, name(columns, 0), null));
    }

    /** The columns that could fill a role, the likeliest first. */
    private List<Column> unused(ChartSpec chart, Role role) {
        ChartKind kind = chart.kind();
        boolean wantsMeasure = role == kind.measure() || kind == ChartKind.HISTOGRAM || kind == ChartKind.SCATTER;
        Set<String> taken = Arrays.stream(Role.values())
                .flatMap(other -> chart.column(other).stream())
                .collect(Collectors.toSet());
        return columns.stream()
                .filter(column -> kind.accepts(role, column))
                .sorted(Comparator.comparing((Column column) -> taken.contains(column.name()))
                        .thenComparing(column -> Meaning.of(column).isMeasure() != wantsMeasure)
                        .thenComparing(column -> Meaning.of(column) != Meaning.LABEL))
                .toList();
    }

    /** What a summary was made for is likely to be what it is sorted by, and unlikely to be its count of rows. */
    private List<Column> measures() {
        return meaning(Meaning.MEASURE, Meaning.TOTAL).stream()
                .sorted(Comparator.comparing((Column column) -> !firstSort.equals(Optional.of(column)))
                        .thenComparing(column -> column.name().equals("rows")))
                .toList();
    }

    private List<Column> meaning(Meaning... wanted) {
        return columns.stream()
                .filter(column -> List.of(wanted).contains(Meaning.of(column)))
                .toList();
    }

    private static ChartSpec chart(ChartKind kind, Column x, @Nullable Column y) {
        return y == null
                ? ChartSpec.of(kind, x.name(), null)
                : ChartSpec.of(kind, x.name(), y.name()).with(combineFor(y));
    }

    private static @Nullable String name(List<Column> candidates, int index) {
        return index < candidates.size() ? candidates.get(index).name() : null;
    }
}
