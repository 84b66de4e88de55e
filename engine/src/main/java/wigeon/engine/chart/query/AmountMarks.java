package wigeon.engine.chart.query;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Combine;
import wigeon.engine.chart.Gaps;
import wigeon.engine.chart.Mark;
import wigeon.engine.chart.Measured;
import wigeon.engine.chart.Role;
import wigeon.engine.chart.Scale;
import wigeon.engine.chart.TimeStep;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.Relation;
import wigeon.engine.words.Words;

/** The marks for which the rows that share a place become one number: bars, lines, areas, parts and tiles. */
final class AmountMarks {
    private static final int FIRST_FIGURE = 5;

    private final ChartQuery query;
    private final ChartSpec spec;
    private final Groupings groupings;
    private final List<String> notes;

    AmountMarks(ChartQuery query) {
        this.query = query;
        spec = query.spec();
        groupings = query.groupings();
        notes = query.notes();
        if (spec.combine() == Combine.MEDIAN
                || spec.further().stream().anyMatch(more -> more.combine() == Combine.MEDIAN)) {
            query.survey().estimateNote("Medians").ifPresent(notes::add);
        }
    }

    ChartData cells() {
        List<Row> rows = combined(groupings).stream()
                .filter(row -> !groupings.y().hides(row.number(3)))
                .toList();
        MarkPlaces places = new MarkPlaces(groupings, rows);
        List<Mark.Cell> cells = rows.stream()
                .map(row -> new Mark.Cell(
                        places.panel(row),
                        0,
                        places.x(row),
                        groupings.y().position(row.number(3)),
                        value(row, 0),
                        count(row, 0)))
                .toList();
        return places.data(groupings.y().scale(), cells, List.of(measured(rows, 0)), notes);
    }

    ChartData amounts() {
        List<Row> rows = combined(groupings);
        // A colour splits only the first measure.
        List<Row> unsplit = spec.further().isEmpty() || spec.column(Role.COLOUR).isEmpty()
                ? rows
                : combined(new Groupings(groupings.panels(), Grouping.NONE, groupings.x(), groupings.y())).stream()
                        .filter(row -> rows.stream().anyMatch(split -> Objects.equals(split.cell(0), row.cell(0))))
                        .toList();
        MarkPlaces places = new MarkPlaces(groupings, rows);
        List<Measured> measures = new ArrayList<>();
        List<Mark.Amount> amounts = new ArrayList<>();
        for (int measure = 0; measure <= spec.further().size(); measure++) {
            List<Row> own = measure == 0 ? rows : unsplit;
            measures.add(measured(own, measure));
            for (Row row : own) {
                int series = measure == 0 ? places.series(row) : places.seriesCount() + measure - 1;
                amounts.add(new Mark.Amount(
                        places.panel(row),
                        series,
                        places.x(row),
                        value(row, measure),
                        count(row, measure),
                        isPartial(row, measures.get(measure))));
            }
            if (measure > 0) {
                noteUnmeasured(own, measure);
            }
        }
        amounts.sort(Comparator.comparingInt(Mark::panel).thenComparingInt(Mark::series));
        notePartial(amounts);
        if (spec.has(ChartOption.LOG_Y)) {
            leaveOffLogScale(amounts);
        }
        boolean joined = spec.kind() == ChartKind.LINE || spec.kind() == ChartKind.AREA;
        List<Mark> marks = new ArrayList<>(Gaps.marked(
                amounts,
                groupings.x().scale(),
                series -> joined
                        || measures.get(Math.max(0, series - places.seriesCount() + 1))
                                .line()));
        Scale.Numbers first = measures.get(0).numbers();
        Scale.Numbers y = new Scale.Numbers(
                amounts.stream().noneMatch(amount -> Math.abs(amount.value() % 1) > 0),
                first.plain(),
                first.log(),
                first.format());
        if (spec.has(ChartOption.TREND)) {
            marks.addAll(Trends.through(
                    amounts.stream()
                            .filter(amount -> amount.series() < places.seriesCount())
                            .toList(),
                    groupings.x().scale(),
                    y));
        }
        return places.data(y, marks, measures, notes);
    }

    /** The keys of panel, series, x and y; the rows; then for each measure its number and how many rows went into it. */
    private List<Row> combined(Groupings by) {
        Aggregate all = AggregateFunction.ROWS.of();
        List<Expression> figures = new ArrayList<>(List.of(all));
        for (int measure = 0; measure <= spec.further().size(); measure++) {
            Combine combine = combine(measure);
            figures.add(
                    field(measure).map(field -> query.combined(field, combine)).orElse(all));
            figures.add(field(measure)
                    .map(field -> AggregateFunction.COUNT.of(field.number()))
                    .orElse(all));
        }
        Relation marks = new AggregateNode(
                query.chart().placed(),
                Terms.joined(by.keys(), new Output("y_key", by.y().key())),
                Output.unnamed(figures));
        return query.rows(marks).stream().filter(by::shows).toList();
    }

    private Optional<Field> field(int measure) {
        return measure == 0
                ? query.chart().measure()
                : Optional.of(query.chart().further().get(measure - 1));
    }

    private Combine combine(int measure) {
        return measure == 0 ? spec.combine() : spec.further().get(measure - 1).combine();
    }

    private Measured measured(List<Row> rows, int measure) {
        boolean line = measure > 0
                && (spec.further().get(measure - 1).line()
                        || spec.kind() == ChartKind.LINE
                        || spec.column(Role.COLOUR).isPresent());
        return query.measured(
                field(measure), combine(measure), rows.stream().anyMatch(row -> count(row, measure) > 1), line);
    }

    private static double value(Row row, int measure) {
        return row.number(FIRST_FIGURE + 2 * measure);
    }

    private static long count(Row row, int measure) {
        return row.whole(FIRST_FIGURE + 2 * measure + 1);
    }

    /** Part of a period has a smaller total, but not a smaller average. */
    private boolean isPartial(Row row, Measured measured) {
        boolean grows =
                measured.column() == null || measured.combine() == Combine.SUM || measured.combine() == Combine.COUNT;
        return grows
                && groupings.x().scale() instanceof Scale.Times times
                && times.grouped()
                && times.dated()
                && AxisPeriods.isPartial(row.number(2), times.step(), dates());
    }

    private FirstLook.Extent dates() {
        return query.survey().extent(query.chart().field(Role.X).orElseThrow());
    }

    private void notePartial(List<Mark.Amount> amounts) {
        List<String> periods = amounts.stream()
                .filter(Mark.Amount::partial)
                .map(Mark::x)
                .distinct()
                .sorted()
                .map(groupings.x().scale()::describe)
                .toList();
        if (!periods.isEmpty() && groupings.x().scale() instanceof Scale.Times times) {
            TimeStep grain = times.step().compareTo(TimeStep.DAY) > 0 ? TimeStep.DAY : TimeStep.MINUTE;
            Scale exact = query.chart()
                    .field(Role.X)
                    .orElseThrow()
                    .times(grain.compareTo(dates().grain()) > 0 ? grain : dates().grain(), true);
            notes.add(Words.list(periods) + (periods.size() == 1 ? " is" : " are")
                    + " incomplete, and drawn faintly: the data runs from " + exact.describe(dates().least()) + " to "
                    + exact.describe(dates().most()) + ".");
        }
    }

    /** Where a mark has no value at all, the gap shows it. */
    private void noteUnmeasured(List<Row> rows, int measure) {
        long unseen = rows.stream()
                .filter(row -> count(row, measure) > 0)
                .mapToLong(row -> row.whole(FIRST_FIGURE - 1) - count(row, measure))
                .sum();
        if (unseen > 0) {
            notes.add("Left out of " + field(measure).orElseThrow().name() + ": " + Words.count(unseen, "row")
                    + " where it is missing or infinite.");
        }
    }

    private void leaveOffLogScale(List<Mark.Amount> amounts) {
        long belowZero = amounts.stream().filter(amount -> amount.value() <= 0).count();
        if (belowZero > 0) {
            notes.add("Left out: " + Words.count(belowZero, "point")
                    + " of zero or less, which a log scale cannot show.");
        }
        amounts.replaceAll(amount -> amount.value() <= 0
                ? new Mark.Amount(amount.panel(), amount.series(), amount.x(), Double.NaN, amount.rows(), false)
                : amount);
    }
}
