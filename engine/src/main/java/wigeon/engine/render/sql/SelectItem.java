package wigeon.engine.render.sql;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wigeon.engine.relation.Output;
import wigeon.engine.schema.Column;
import wigeon.engine.sql.Sql;

/**
 * One column of a SELECT.
 *
 * @param copied the input's column, if this is that column with its values unchanged
 * @param suspect whether it may hold NaN or infinity
 */
public record SelectItem(
        Column column, String value, @Nullable Column copied, boolean suspect) {
    private static final int BRIEF = 70;

    /** It keeps any NaN, which is made missing where the column is used. */
    static SelectItem of(Output output, ExpressionSql sql) {
        return new SelectItem(
                output.column(),
                sql.raw(output.value()).sql(),
                output.copied().orElse(null),
                sql.isSuspect(output.value()));
    }

    /** With NaN made missing. */
    static SelectItem clean(Output output, ExpressionSql sql) {
        return sql.mayBeNaN(output.value())
                ? new SelectItem(output.column(), sql.value(output.value()).sql(), null, true)
                : of(output, sql);
    }

    public static SelectItem computed(Column column, String value) {
        return new SelectItem(column, value, null, false);
    }

    public static List<SelectItem> all(List<Output> outputs, ExpressionSql sql) {
        return outputs.stream().map(output -> of(output, sql)).toList();
    }

    /** A SELECT list: on one line while that is short. */
    public static String list(List<SelectItem> items) {
        List<String> texts = items.stream().map(SelectItem::sql).toList();
        boolean brief = texts.stream().mapToInt(String::length).sum() < BRIEF
                || items.stream().allMatch(SelectItem::isUntouched);
        return String.join(brief ? ", " : ",\n    ", texts);
    }

    static Set<String> suspects(List<SelectItem> items) {
        return items.stream().filter(SelectItem::suspect).map(SelectItem::name).collect(Collectors.toSet());
    }

    String name() {
        return column.name();
    }

    boolean isUntouched() {
        return copied != null && copied.name().equals(name());
    }

    private String sql() {
        return isUntouched() ? value : value + " AS " + Sql.name(name());
    }
}
