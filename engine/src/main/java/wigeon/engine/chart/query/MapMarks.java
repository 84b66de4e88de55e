package wigeon.engine.chart.query;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.io.ParseException;
import org.locationtech.jts.io.WKTReader;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;
import wigeon.engine.chart.ChartData;
import wigeon.engine.chart.Combine;
import wigeon.engine.chart.Mark;
import wigeon.engine.chart.Measured;
import wigeon.engine.chart.Role;
import wigeon.engine.chart.RoundNumbers;
import wigeon.engine.chart.Scale;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.schema.DataType;
import wigeon.engine.words.Words;

/** What a map shows: each row's point or shape, or squares of them if they are many. */
final class MapMarks {
    private static final int MOST_POINTS = 5000;
    private static final int MOST_SHAPES = 20_000;
    private static final long MOST_SHAPE_CHARACTERS = 100_000_000;
    private static final int SQUARES_ACROSS = 200;
    /** Corners closer to a shape's outline than this share of the map cannot be seen, even zoomed in. */
    private static final double FINEST = 1e-4;

    private final ChartQuery query;
    private final Field x;
    private final Field y;
    private final Optional<Field> shading;
    private final List<String> notes;
    private final Envelope bounds;
    private final boolean degrees;

    MapMarks(ChartQuery query) {
        this.query = query;
        x = query.chart().field(Role.X).orElseThrow();
        y = query.chart().field(Role.Y).orElseThrow();
        shading = Groupings.shading(query.chart(), query.survey());
        notes = query.notes();
        FirstLook.Extent across = query.survey().extent(x);
        FirstLook.Extent up = query.survey().extent(y);
        bounds = new Envelope(across.least(), across.most(), up.least(), up.most());
        degrees = new Envelope(-181, 361, -91, 91).contains(bounds);
        if (!degrees) {
            notes.add("The coordinates are not in degrees, so no countries are drawn.");
        }
    }

    ChartData data() {
        return fits() ? features() : squares();
    }

    private boolean fits() {
        if (!query.chart().hasShapes() || query.survey().rows() > MOST_SHAPES) {
            return query.survey().rows() <= MOST_POINTS;
        }
        Expression characters = AggregateFunction.SUM.of(Operation.LENGTH.of(new Reference(ChartRows.SHAPE)));
        Row size = query.rows(
                        new AggregateNode(query.chart().described(), List.of(), Output.unnamed(List.of(characters))))
                .get(0);
        return size.cell(0) == null || size.whole(0) <= MOST_SHAPE_CHARACTERS;
    }

    private ChartData features() {
        List<Row> rows = query.rows(new ProjectNode(
                query.chart().described(),
                Terms.joined(
                        query.groupings().keys().subList(0, 2),
                        new Output("x", x.number()),
                        new Output("y", y.number()),
                        new Output("shade", shading.map(Field::number).orElse(Literal.missing(DataType.FLOATING))),
                        Output.of(ChartRows.ABOUT),
                        Output.of(ChartRows.SHAPE))));
        MarkPlaces places = new MarkPlaces(query.groupings(), rows);
        GeometryFactory factory = new GeometryFactory();
        List<Mark> marks = new ArrayList<>();
        for (Row row : rows) {
            query.job().stopIfCancelled();
            Optional<Geometry> geometry = row.cell(6) == null
                    ? Optional.of(factory.createPoint(new Coordinate(row.number(2), row.number(3))))
                    : shape(row.text(6));
            geometry.ifPresent(shape -> marks.add(new Mark.Feature(
                    places.panel(row),
                    places.series(row),
                    row.number(2),
                    shape,
                    row.number(4),
                    row.text(5).stripTrailing())));
        }
        if (marks.size() < rows.size()) {
            notes.add("Left out: " + Words.count(rows.size() - marks.size(), "row") + " whose shape cannot be drawn.");
        }
        return mapped(places, marks, 0, query.measured(shading, Combine.AVERAGE, false, false));
    }

    private Optional<Geometry> shape(String text) {
        try {
            WKTReader reader = new WKTReader();
            reader.setFixStructure(true);
            Geometry shape = reader.read(text);
            if (!Arrays.stream(shape.getCoordinates()).allMatch(Coordinate::isValid)) {
                return Optional.empty();
            }
            DouglasPeuckerSimplifier simplifier = new DouglasPeuckerSimplifier(shape);
            simplifier.setDistanceTolerance(Math.min(
                    bounds.maxExtent() * FINEST, shape.getEnvelopeInternal().minExtent() / 20));
            simplifier.setEnsureValid(false);
            return Optional.of(simplifier.getResultGeometry())
                    .filter(simpler -> !simpler.isEmpty())
                    .or(() -> Optional.of(shape));
        } catch (ParseException | IllegalArgumentException unreadable) {
            return Optional.empty();
        }
    }

    private ChartData squares() {
        double across = SQUARES_ACROSS
                / Math.sqrt(Math.max(1, query.groupings().panels().places()));
        double side = RoundNumbers.atLeast(Math.max(1e-6, bounds.maxExtent() / across));
        Combine combine = query.spec().combine();
        Aggregate all = AggregateFunction.ROWS.of();
        List<Row> rows = query.rows(new AggregateNode(
                query.chart().placed(),
                Terms.joined(
                        query.groupings().keys().subList(0, 2),
                        new Output("x_key", Terms.roundedDown(x.number(), side)),
                        new Output("y_key", Terms.roundedDown(y.number(), side))),
                Output.unnamed(List.of(
                        shading.map(field -> query.combined(field, combine)).orElse(all), all))));
        MarkPlaces places = new MarkPlaces(query.groupings(), rows);
        Map<List<Double>, List<Row>> squares = rows.stream()
                .collect(Collectors.groupingBy(
                        row -> List.of(row.number(0), row.number(2), row.number(3)),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<Mark> marks = new ArrayList<>();
        for (List<Row> square : squares.values()) {
            Row most = Collections.max(square, Comparator.comparingLong(row -> row.whole(5)));
            long count = square.stream().mapToLong(row -> row.whole(5)).sum();
            marks.add(new Mark.Cell(
                    places.panel(most),
                    places.series(most),
                    most.number(2),
                    most.number(3),
                    shading.isPresent() ? most.number(4) : count,
                    count));
        }
        notes.add("The " + Words.count(query.survey().rows(), "row") + " are gathered into squares of "
                + Scale.Numbers.COUNTS.exactly(BigDecimal.valueOf(side)) + (degrees ? "°" : "")
                + (query.chart().hasShapes() ? ", each by its first point." : "."));
        query.chart()
                .field(Role.COLOUR)
                .filter(colour -> shading.isEmpty())
                .ifPresent(colour -> notes.add("Each has the colour of its commonest " + colour.name() + "."));
        if (shading.isPresent() && combine == Combine.MEDIAN) {
            query.survey().estimateNote("Medians").ifPresent(notes::add);
        }
        return mapped(places, marks, side, query.measured(shading, combine, true, false));
    }

    private ChartData mapped(MarkPlaces places, List<Mark> marks, double side, Measured measured) {
        Scale scale = new Scale.Coordinates(degrees, side);
        return new ChartData(scale, scale, places.series(), places.panels(), marks, List.of(measured), notes);
    }
}
