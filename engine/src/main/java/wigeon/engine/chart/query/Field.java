package wigeon.engine.chart.query;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import wigeon.engine.chart.Meaning;
import wigeon.engine.chart.Role;
import wigeon.engine.chart.Scale;
import wigeon.engine.chart.TimeStep;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.relation.Output;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;

/**
 * A column in its role, and the columns that {@link ChartRows} makes of it.
 *
 * @param id what the names of those columns begin with
 * @param source its value in the result's rows
 * @param least the lowest position that its axis can show, and {@code most} the highest
 * @param beyond why rows outside those are left out, to follow "12 rows"
 */
record Field(
        String id, Role role, Column column, Expression source, boolean log, double least, double most, String beyond) {
    /** Ranges of larger numbers would overflow. */
    private static final double LIMIT = 1e290;

    static Field of(String id, Role role, Column column, boolean log) {
        Expression value = new Reference(column);
        boolean words = column.type() == ColumnType.TEXT || column.type() == ColumnType.OTHER;
        return new Field(
                id,
                role,
                column,
                words ? value.asText() : value,
                log,
                log ? 1 / LIMIT : -LIMIT,
                LIMIT,
                "where " + column.name() + " is infinite");
    }

    /** One coordinate of the first point of each shape. */
    static Field ofShapes(Role role, Column shapes) {
        Expression start = Operation.LEFT.of(new Reference(shapes), Literal.of(200));
        Expression digits = Operation.REPLACE_MATCHES.of(
                start, Literal.of("^[^-0-9]*([^ ]+) ([^ ,)]+).*$"), Literal.of(role == Role.X ? "\\1" : "\\2"));
        Field field = of(id(role), role, new Column(shapes.name(), DataType.FLOATING), false);
        return new Field(
                field.id, role, field.column, Operation.READ_NUMBER.of(digits), false, -LIMIT, LIMIT, field.beyond);
    }

    static String id(Role role) {
        return role.name().toLowerCase(Locale.ROOT);
    }

    Field between(double newLeast, double newMost, String reason) {
        return new Field(id, role, column, source, log, newLeast, newMost, reason);
    }

    /** The value as it is. */
    Expression value() {
        return Terms.ref(valueOutput());
    }

    /** A time as its column's clocks show it; missing if it is infinite. */
    Expression clock() {
        return Terms.ref(clockOutput());
    }

    /** The value as a position on an axis; missing for numbers that no axis can show. Text has none. */
    Expression number() {
        return new Reference(new Column(id + "_number", DataType.FLOATING));
    }

    /** What rows of one category have in common. */
    Expression category() {
        return isTime() ? number() : value();
    }

    String name() {
        return column.name();
    }

    boolean isTime() {
        return column.type().hasDate() || column.type() == ColumnType.TIME;
    }

    boolean isOrdered() {
        return isTime() || source.kind().isNumber();
    }

    /** Years are known by their column's name, or else by their size. */
    Scale.Numbers numbers(FirstLook.Extent extent) {
        boolean years = extent.whole() && extent.least() >= 1700 && extent.most() <= 2100;
        ColumnFormat.Numeric format = column.format() instanceof ColumnFormat.Numeric numeric ? numeric : null;
        return new Scale.Numbers(
                extent.whole(), format == null && (years || Meaning.of(column).isPlain()), log, format);
    }

    /** The column's own pattern would mislead on longer periods than its values'. */
    Scale.Times times(TimeStep step, boolean grouped) {
        return new Scale.Times(
                step,
                column.type().hasDate(),
                true,
                grouped,
                !grouped && column.format() instanceof ColumnFormat.Temporal pattern ? pattern : null);
    }

    /** What is read from the result's rows. */
    List<Output> values() {
        return isTime() ? List.of(valueOutput(), clockOutput()) : List.of(valueOutput());
    }

    /** What is worked out from those. */
    Optional<Output> position() {
        if (!isOrdered()) {
            return Optional.empty();
        }
        Expression position = isTime() ? AxisPeriods.position(clock()) : value().as(DataType.FLOATING);
        boolean bounded = most < LIMIT || log || source.type().isFloating();
        return Optional.of(new Output(
                id + "_number",
                bounded
                        ? Case.when(Terms.between(position, Terms.number(least), Terms.number(most)), position)
                        : position));
    }

    private Output valueOutput() {
        return new Output(id + "_value", source);
    }

    private Output clockOutput() {
        return new Output(id + "_clock", Operation.FINITE.of(source).as(DataType.of(column.type())));
    }
}
