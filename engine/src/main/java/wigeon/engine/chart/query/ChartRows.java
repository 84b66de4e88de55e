package wigeon.engine.chart.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartMeasure;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Meaning;
import wigeon.engine.chart.Role;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.query.ServerWork;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.DataType;

/** The rows of a result, cut down to the chart's columns under fixed names. */
final class ChartRows {
    static final Column PLACE = new Column("place", DataType.WHOLE);
    static final Column ABOUT = new Column("about", DataType.TEXT);
    static final Column SHAPE = new Column("shape", DataType.TEXT);

    private final Relation rows;
    private final Relation planned;
    private final ChartSpec spec;
    private final List<Field> fields;

    private ChartRows(Relation rows, Relation planned, ChartSpec spec, List<Field> fields) {
        this.rows = rows;
        this.planned = planned;
        this.spec = spec;
        this.fields = fields;
    }

    /** The chart must fit the columns. {@code planned} is how the steps make the rows, which may be stored by now. */
    static ChartRows of(Relation rows, Relation planned, ChartSpec spec) {
        List<Field> fields = new ArrayList<>();
        Optional<Column> shapes = shapes(rows, spec);
        for (Role role : Role.values()) {
            if (shapes.isPresent() && (role == Role.X || role == Role.Y)) {
                fields.add(Field.ofShapes(role, shapes.get()));
            } else {
                spec.column(role)
                        .flatMap(rows.schema()::find)
                        .ifPresent(column -> fields.add(fieldOf(spec, role, column)));
            }
        }
        for (ChartMeasure more : spec.further()) {
            fields.add(Field.of(
                    "more_" + fields.size(),
                    Role.Y,
                    rows.schema().find(more.column()).orElseThrow(),
                    false));
        }
        return new ChartRows(rows, planned, spec, fields);
    }

    /** A line's rows are combined first, and only a result of zero or less is left off its log scale. */
    private static Field fieldOf(ChartSpec spec, Role role, Column column) {
        boolean log = column.type().isNumber()
                && ((role == Role.X && spec.has(ChartOption.LOG_X))
                        || (role == Role.Y
                                && spec.has(ChartOption.LOG_Y)
                                && !spec.kind().combines()));
        Field field = Field.of(Field.id(role), role, column, log);
        if (spec.kind() == ChartKind.MAP && role == Role.X) {
            return field.between(-180, 360, "where " + column.name() + " is not a longitude in degrees");
        }
        return spec.kind() == ChartKind.MAP && role == Role.Y
                ? field.between(-90, 90, "where " + column.name() + " is not a latitude in degrees")
                : field;
    }

    private static Optional<Column> shapes(Relation rows, ChartSpec spec) {
        return spec.column(Role.X)
                .flatMap(rows.schema()::find)
                .filter(column -> spec.kind() == ChartKind.MAP && column.isGeometry());
    }

    /** Keeps only the rows where a field lies between two positions. */
    ChartRows trimmed(Field field, double least, double most) {
        Field trimmed = field.between(least, most, "with the most extreme values of " + field.name());
        return new ChartRows(
                rows,
                planned,
                spec,
                fields.stream().map(each -> each.equals(field) ? trimmed : each).toList());
    }

    /** About that share of the rows, picked anew each time. */
    ChartRows thinned(double share) {
        return new ChartRows(
                new FilterNode(rows, Operation.LESS.of(Operation.RANDOM.of(), Terms.number(share))),
                planned,
                spec,
                fields);
    }

    ChartSpec spec() {
        return spec;
    }

    boolean sorted() {
        return planned.ordering().sorted();
    }

    /** A server's rows have no order to be numbered in, unless a step has sorted them. */
    boolean onServer() {
        return ServerWork.isIn(rows);
    }

    boolean hasShapes() {
        return shapes(rows, spec).isPresent();
    }

    /** Whether a field holds averages or the like already. */
    boolean isStatistic(Field field) {
        return Meaning.of(planned, field.column()) == Meaning.STATISTIC;
    }

    Optional<Field> field(Role role) {
        return fields.stream()
                .filter(field -> field.id().equals(Field.id(role)))
                .findFirst();
    }

    List<Field> fields() {
        return fields;
    }

    /** A map's colour may be a measure or a category, which only its values tell. */
    Optional<Field> measure() {
        return spec.kind() == ChartKind.MAP
                ? Optional.empty()
                : field(spec.kind().measure());
    }

    List<Field> further() {
        return fields.subList(fields.size() - spec.further().size(), fields.size());
    }

    /** The fields without whose number a row has no place on the chart. A donut has no axis. */
    List<Field> placing() {
        return Stream.of(Role.X, Role.Y)
                .filter(role -> spec.kind() != ChartKind.DONUT
                        && (role != spec.kind().measure() || !spec.kind().combines()))
                .flatMap(role -> field(role).stream())
                .filter(Field::isOrdered)
                .toList();
    }

    Relation all() {
        return with(List.of());
    }

    /** The rows that have a place on the chart. */
    Relation placed() {
        return placed(List.of());
    }

    /** Those rows with {@link #PLACE}, which counts them in the result's order and so reads them on one thread. */
    Relation numbered() {
        return placed(List.of(new Output(
                PLACE.name(),
                new Window(AggregateFunction.ROW_NUMBER.of(), List.of(), List.of(), Window.Frame.SO_FAR))));
    }

    /** Those rows with {@link #ABOUT}, and with any {@link #SHAPE} in well-known text. */
    Relation described() {
        Expression shape =
                shapes(rows, spec).map(column -> new Reference(column).asText()).orElse(Literal.missing(DataType.TEXT));
        return placed(List.of(new Output(ABOUT.name(), about()), new Output(SHAPE.name(), shape)));
    }

    private Relation placed(List<Output> extra) {
        return placing().stream()
                .map(field -> Terms.filled(field.number()))
                .reduce(Operation.AND::of)
                .<Relation>map(test -> new FilterNode(with(extra), test))
                .orElseGet(() -> with(extra));
    }

    /** The first few of the other columns that name or date a row, a line each. */
    private Expression about() {
        List<Expression> lines = rows.schema().columns().stream()
                .filter(column ->
                        fields.stream().noneMatch(field -> field.column().equals(column)))
                .filter(column -> !Meaning.of(column).isMeasure() && Meaning.of(column) != Meaning.UNCHARTABLE)
                .limit(3)
                .<Expression>map(column -> Case.when(
                        Terms.filled(new Reference(column)),
                        Operation.CONCATENATE.of(
                                Literal.of(column.name() + ": "),
                                Operation.LEFT.of(new Reference(column), Literal.of(80)),
                                Literal.of("\n"))))
                .toList();
        return lines.isEmpty() ? Literal.of("") : Operation.CONCATENATE.of(lines);
    }

    private Relation with(List<Output> extra) {
        Relation values = new ProjectNode(
                rows,
                Stream.concat(fields.stream().flatMap(field -> field.values().stream()), extra.stream())
                        .toList());
        List<Output> outputs = Output.all(values.schema());
        fields.forEach(field -> field.position().ifPresent(outputs::add));
        return new ProjectNode(values, outputs);
    }
}
