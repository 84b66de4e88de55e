package wigeon.engine.step;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import wigeon.engine.plan.guard.SafeSelect;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Order;
import wigeon.engine.step.input.Output;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Select;
import wigeon.engine.step.input.Unfinished;
import wigeon.engine.words.Words;

/**
 * One SELECT that the user wrote, over the table {@code previous}.
 *
 * @param renamed columns renamed since; the SQL goes on seeing them under their old names, so it is never rewritten
 */
public record SqlStep(
        String sql,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Rename> renamed) implements Step {
    public SqlStep {
        Objects.requireNonNull(sql, "sql");
        renamed = List.copyOf(renamed);
    }

    public static SqlStep of(String sql) {
        return new SqlStep(sql, List.of());
    }

    @Override
    public String title() {
        return "SQL";
    }

    @Override
    public String sentence() {
        return sql.strip().replaceAll("\\s+", " ");
    }

    @Override
    public Select compile(Input input) {
        Unfinished.unless(!sql.isBlank(), "Type a SELECT that reads from the table “previous”.");
        List<Rename> back = renamed.stream().map(Rename::reversed).toList();
        List<Output> shown = input.schema().columns().stream()
                .map(column -> Output.copy(column, Rename.applyAll(back, column.name())))
                .toList();
        Schema previous = input.describe(shown);
        SafeSelect select = input.lookups().vet(sql, previous);
        List<Output> outputs = select.schema().columns().stream()
                .map(column -> new Column(
                        column.name(),
                        column.sqlType(),
                        previous.find(column.name()).map(Column::zone).orElse(Column.UTC)))
                .map(column -> Output.copy(column, Rename.applyAll(renamed, column.name())))
                .toList();
        Schema schema = input.describe(outputs);
        // Sorting inside a subquery keeps ORDER BY from taking an old name for a present one.
        String rows = input.order().keys().isEmpty()
                ? input.from()
                : "(SELECT * FROM " + input.from() + " " + input.order().clause() + ")";
        String text = "WITH previous AS (SELECT " + Output.list(shown) + " FROM " + rows + ")\n  SELECT "
                + Output.list(outputs) + "\n  FROM (\n" + select.sql() + "\n  )";
        List<String> notes = shown.stream()
                .filter(output ->
                        output.copied() != null && !output.copied().name().equals(output.name()))
                .map(output -> "In this SQL, " + Words.quoted(Rename.applyAll(renamed, output.name()))
                        + " is still called " + Words.quoted(output.name()) + ".")
                .toList();
        // Where the SELECT leaves the order open, the values settle it, so that pages stay the same.
        Order order = select.ordered()
                ? Order.AS_READ
                : Order.AS_READ.under(Order.byUnique(schema.columns()).keys());
        return new Select(text, schema, order, Map.of(), select.rowByRow(), notes);
    }

    @Override
    public Step renamed(Rename rename) {
        return new SqlStep(sql, rename.after(renamed));
    }

    @Override
    public OrderUse orderUse() {
        return OrderUse.DEPENDS_ON;
    }
}
