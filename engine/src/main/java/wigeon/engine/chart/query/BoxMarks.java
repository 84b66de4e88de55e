package wigeon.engine.chart.query;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.Mark;
import wigeon.engine.chart.Measured;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.JoinNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.SortNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;
import wigeon.engine.words.Words;

/** Boxes with their whiskers, and the points beyond them. */
final class BoxMarks {
    /** A missing key would match nothing in a join, so this stands for it. No position is as large. */
    private static final double NO_KEY = 1e300;

    private static final int MOST_BOXES = 20_000;
    /** The multiples of this number spread evenly between whole numbers. */
    private static final double GOLDEN = 0.6180339887498949;

    private BoxMarks() {}

    static ChartData of(ChartQuery query) {
        List<String> notes = query.notes();
        query.survey().estimateNote("Quartiles").ifPresent(notes::add);
        List<Row> tails = query.marks(outliersLast(tails(query)));
        MarkPlaces places = new MarkPlaces(query.groupings(), tails);
        List<Mark> marks = new ArrayList<>();
        List<Row> outliers = new ArrayList<>();
        for (Row row : tails) {
            if (row.cell(3) != null) {
                outliers.add(row);
                continue;
            }
            double low = row.number(5);
            double high = row.number(7);
            marks.add(new Mark.Box(
                    places.panel(row),
                    places.series(row),
                    places.x(row),
                    Math.min(low, row.number(9)),
                    low,
                    row.number(6),
                    high,
                    Math.max(high, row.number(10)),
                    row.whole(8)));
        }
        marks.sort(Comparator.comparingInt(Mark::panel)
                .thenComparingInt(Mark::series)
                .thenComparingDouble(Mark::x));
        if (query.spec().has(ChartOption.POINTS)) {
            outliers = PointMarks.sample(query, notes);
        } else if (outliers.size() > PointMarks.MOST_POINTS) {
            notes.add("The points are a sample of " + Words.number(PointMarks.MOST_POINTS) + " of the "
                    + Words.number(outliers.get(0).whole(11))
                    + " values beyond the whiskers, with the furthest of each box.");
            outliers = outliers.subList(0, PointMarks.MOST_POINTS);
        }
        marks.addAll(PointMarks.points(outliers, places));
        Measured measured = query.uncombined();
        return places.data(measured.numbers(), marks, List.of(measured), notes);
    }

    /**
     * A row for the values within each box's whiskers, and one for each value beyond them: the keys, that value, the
     * quartiles, the box's rows, and the least and the most value.
     */
    private static Relation tails(ChartQuery query) {
        Field measure = query.chart().measure().orElseThrow();
        List<Output> keys = query.groupings().keys().stream()
                .map(key -> new Output(
                        key.name(), Operation.FIRST_FILLED.of(key.value().as(DataType.FLOATING), Terms.number(NO_KEY))))
                .toList();
        List<Expression> figures = new ArrayList<>(
                query.survey().percentiles(AggregateFunction.PERCENTILE, measure, "0.25", "0.5", "0.75"));
        figures.add(AggregateFunction.ROWS.of());
        List<Output> box = Output.unnamed(figures);
        List<Output> brought =
                box.stream().map(figure -> Output.of(figure.column())).toList();
        Output y = new Output("y", measure.number());
        Relation values = new JoinNode(
                new ProjectNode(query.chart().placed(), Terms.joined(keys, y)),
                new AggregateNode(query.chart().placed(), keys, box),
                JoinNode.Kind.INNER,
                keys.stream()
                        .map(key -> new JoinNode.Key(key.column(), key.column()))
                        .toList(),
                brought);

        Expression low = Terms.ref(box.get(0));
        Expression high = Terms.ref(box.get(2));
        Expression reach = Operation.MULTIPLY.of(Operation.SUBTRACT.of(high, low), Terms.number(1.5));
        Expression within =
                Terms.between(Terms.ref(y), Operation.SUBTRACT.of(low, reach), Operation.ADD.of(high, reach));
        List<Output> groups = new ArrayList<>();
        keys.forEach(key -> groups.add(new Output(
                key.name(), Case.when(Operation.LESS.of(Terms.ref(key), Terms.number(NO_KEY)), Terms.ref(key)))));
        groups.add(new Output("outlier", Case.when(Operation.NOT.of(within), Terms.ref(y))));
        groups.add(new Output(ChartRows.ABOUT.name(), Literal.of("")));
        groups.addAll(brought);
        return new AggregateNode(
                values,
                groups,
                List.of(
                        new Output("least", AggregateFunction.MINIMUM.of(Terms.ref(y))),
                        new Output("most", AggregateFunction.MAXIMUM.of(Terms.ref(y)))));
    }

    /** The boxes, then the furthest outliers of each, then an even spread of the others; with the count of all outliers. */
    private static Relation outliersLast(Relation tails) {
        List<Column> box = tails.schema().columns().subList(0, 3);
        Expression outlier = new Reference(tails.schema().columns().get(3));
        Expression furthest = Operation.OR.of(
                Operation.EQUAL.of(
                        outlier, AggregateFunction.MINIMUM.of(outlier).over(box)),
                Operation.EQUAL.of(
                        outlier, AggregateFunction.MAXIMUM.of(outlier).over(box)));
        Expression rank = new Window(
                AggregateFunction.RANK.of(),
                List.of(),
                OrderKey.ascending(tails.schema().columns().subList(0, 4)),
                Window.Frame.GROUP);
        Expression spread = Operation.REMAINDER.of(Operation.MULTIPLY.of(rank, Terms.number(GOLDEN)), Terms.number(1));
        Output turn = new Output(
                "turn",
                Case.of(
                        List.of(Operation.IS_MISSING.of(outlier), furthest),
                        List.of(Literal.of(-2), Literal.of(-1), spread)));
        Relation numbered = new ProjectNode(
                tails,
                Terms.joined(
                        Output.all(tails.schema()),
                        new Output(
                                "outliers", AggregateFunction.COUNT.of(outlier).over(List.of())),
                        turn));
        return new LimitNode(
                new SortNode(numbered, OrderKey.ascending(List.of(turn.column()))),
                MOST_BOXES + PointMarks.MOST_POINTS,
                List.of());
    }
}
