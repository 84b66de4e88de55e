package wigeon.engine.chart.query;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.Mark;
import wigeon.engine.chart.Measured;
import wigeon.engine.duckdb.Row;
import wigeon.engine.query.Queries;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.SampleNode;
import wigeon.engine.words.Words;

/** A point for each row, or for a sample of them. */
final class PointMarks {
    static final int MOST_POINTS = 4000;
    private static final long MOST_NUMBERED_ROWS = 5_000_000;
    /** A random share a little larger than is wanted is all but certain to be enough. */
    private static final double SPARE = 1.1;

    private PointMarks() {}

    static ChartData scatter(ChartQuery query) {
        List<String> notes = query.notes();
        List<Row> rows = sample(query, notes);
        MarkPlaces places = new MarkPlaces(query.groupings(), rows);
        List<Mark> marks = new ArrayList<>(points(rows, places));
        if (query.spec().has(ChartOption.TREND)) {
            marks.addAll(Trends.ofRows(query, places));
        }
        Measured measured = query.uncombined();
        return places.data(measured.numbers(), marks, List.of(measured), notes);
    }

    /** Rows of the groupings' keys, y, and what tells the row from others. */
    static List<Row> sample(ChartQuery query, List<String> notes) {
        long count = query.survey().rows();
        if (count <= MOST_POINTS) {
            return query.marks(selected(query, query.chart()));
        }
        notes.add("The points are a random sample of " + Words.number(MOST_POINTS) + " of " + Words.count(count, "row")
                + ".");
        if (count <= MOST_NUMBERED_ROWS && !query.chart().onServer()) {
            return query.marks(new SampleNode(selected(query, query.chart()), MOST_POINTS, 1));
        }
        // This sample differs from run to run, but it alone uses every core, and runs on a server.
        Relation some = selected(query, query.chart().thinned(SPARE * MOST_POINTS / count));
        List<Row> rows = new ArrayList<>(Queries.someRows(query.database(), some, 2 * MOST_POINTS, query.job()));
        Collections.shuffle(rows, new Random(1));
        return rows.stream().limit(MOST_POINTS).toList();
    }

    static List<Mark.Point> points(List<Row> rows, MarkPlaces places) {
        return rows.stream()
                .map(row -> new Mark.Point(
                        places.panel(row),
                        places.series(row),
                        places.x(row),
                        row.number(3),
                        row.text(4).stripTrailing()))
                .toList();
    }

    private static Relation selected(ChartQuery query, ChartRows chart) {
        return new ProjectNode(
                chart.described(),
                Terms.joined(
                        query.groupings().keys(),
                        new Output("y", chart.measure().orElseThrow().number()),
                        Output.of(ChartRows.ABOUT)));
    }
}
