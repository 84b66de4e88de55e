package wigeon.engine.chart;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Window;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.schema.Column;
import wigeon.engine.sql.Query;
import wigeon.engine.sql.Sql;

/** The rows of a result, cut down to the chart's columns under fixed names. */
final class ChartRows {
    private final Relation rows;
    private final ChartSpec spec;
    private final Map<Role, Field> fields = new EnumMap<>(Role.class);

    /** The chart must fit the relation's columns. */
    ChartRows(Relation rows, ChartSpec spec) {
        this.rows = rows;
        this.spec = spec;
        for (Role role : Role.values()) {
            spec.column(role)
                    .flatMap(rows.schema()::find)
                    .ifPresent(column -> fields.put(role, new Field(role, column, dropsBelowZero(role, column))));
        }
    }

    /** A line's rows are combined first, and only a result of zero or less is left off its log scale. */
    private boolean dropsBelowZero(Role role, Column column) {
        return column.type().isNumber()
                && ((role == Role.X && spec.has(ChartOption.LOG_X))
                        || (role == Role.Y
                                && spec.has(ChartOption.LOG_Y)
                                && !spec.kind().combines()));
    }

    /** Keeps only the rows whose x lies between two positions. */
    ChartRows trimmed(double least, double most) {
        ChartRows trimmed = new ChartRows(rows, spec);
        trimmed.fields.computeIfPresent(Role.X, (role, field) -> field.between(least, most));
        return trimmed;
    }

    ChartSpec spec() {
        return spec;
    }

    Optional<Field> field(Role role) {
        return Optional.ofNullable(fields.get(role));
    }

    List<Field> fields() {
        return List.copyOf(fields.values());
    }

    Optional<Field> measure() {
        return field(spec.kind().measure());
    }

    /** The fields without whose number a row has no place on the chart. */
    List<Field> placing() {
        return Stream.of(Role.X, Role.Y)
                .filter(role -> role != spec.kind().measure() || !spec.kind().combines())
                .flatMap(role -> field(role).stream())
                .filter(Field::isOrdered)
                .toList();
    }

    /** All rows, to follow FROM. */
    String all() {
        return from(rows, "", "true");
    }

    /** The rows that have a place on the chart. */
    String placed() {
        return from(rows, "", hasPlace());
    }

    /** Those rows with {@code place}, which counts them in the result's order and so reads them on one thread. */
    String numbered() {
        String place = rows.schema().unusedName("place");
        List<Output> outputs = Output.all(rows.schema());
        outputs.add(new Output(
                place, new Window(AggregateFunction.ROW_NUMBER.of(), List.of(), List.of(), Window.Frame.SO_FAR)));
        return from(new ProjectNode(rows, outputs), ", " + Sql.name(place) + " AS place", hasPlace());
    }

    private String hasPlace() {
        return Stream.concat(Stream.of("true"), placing().stream().map(field -> field.number() + " IS NOT NULL"))
                .collect(Collectors.joining(" AND "));
    }

    /** The first few of the other columns that name or date a row. DuckDB reads them only if they are asked for. */
    private String about() {
        return rows.schema().columns().stream()
                .filter(column ->
                        fields().stream().noneMatch(field -> field.column().equals(column)))
                .filter(column -> !Meaning.of(column).isMeasure() && Meaning.of(column) != Meaning.UNCHARTABLE)
                .limit(3)
                .map(column -> ", " + Sql.text(column.name() + ": ") + " || left(CAST(" + Sql.local(column)
                        + " AS VARCHAR), 80)")
                .collect(Collectors.joining("", "concat_ws(chr(10), NULL", ") AS about"));
    }

    private String from(Relation input, String extra, String condition) {
        Query query = SqlRenderer.renderUnordered(input);
        String definitions = fields().stream().map(Field::definitions).collect(Collectors.joining(", "));
        return "(SELECT * FROM (\n" + query.with() + "SELECT " + definitions + ", " + about() + extra + " FROM "
                + query.name() + "\n) WHERE " + condition + ")";
    }
}
