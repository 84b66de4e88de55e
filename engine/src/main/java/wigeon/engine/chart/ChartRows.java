package wigeon.engine.chart;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Cte;
import wigeon.engine.sql.Query;

/** The rows of a result, cut down to the chart's columns under fixed names. */
final class ChartRows {
    private final Query query;
    private final ChartSpec spec;
    private final Map<Role, Field> fields = new EnumMap<>(Role.class);

    /** The chart must fit the query's columns. */
    ChartRows(Query query, ChartSpec spec) {
        this.query = query;
        this.spec = spec;
        for (Role role : Role.values()) {
            spec.column(role)
                    .flatMap(query.schema()::find)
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
        return from("", "true");
    }

    /** The rows that have a place on the chart. */
    String placed() {
        return from("", hasPlace());
    }

    /** Those rows with {@code place}, which counts them in the result's order and so reads them on one thread. */
    String numbered() {
        String order = query.order().isEmpty() ? "" : "ORDER BY " + String.join(", ", query.order());
        return from(", row_number() OVER (" + order + ") AS place", hasPlace());
    }

    private String hasPlace() {
        return Stream.concat(Stream.of("true"), placing().stream().map(field -> field.number() + " IS NOT NULL"))
                .collect(Collectors.joining(" AND "));
    }

    private String from(String extra, String condition) {
        String definitions = fields().stream().map(Field::definitions).collect(Collectors.joining(", "));
        List<Cte> ctes = new ArrayList<>(query.ctes());
        ctes.add(new Cte("charted", "The chart's columns", "SELECT " + definitions + extra + " FROM " + query.name()));
        List<Column> columns = Stream.concat(
                        fields().stream().flatMap(field -> Stream.of(field.value(), field.number())),
                        extra.isEmpty() ? Stream.empty() : Stream.of("place"))
                .map(name -> new Column(name, "ANY"))
                .toList();
        return "(\n" + new Query(ctes, new Schema(columns), List.of()).unorderedSql() + "\nWHERE " + condition + "\n)";
    }
}
