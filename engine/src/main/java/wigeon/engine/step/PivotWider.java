package wigeon.engine.step;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import wigeon.engine.duckdb.Row;
import wigeon.engine.problem.Problem;
import wigeon.engine.schema.Column;
import wigeon.engine.sql.Sql;
import wigeon.engine.sql.Term;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Names;
import wigeon.engine.step.input.Order;
import wigeon.engine.step.input.Output;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.input.Select;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.words.Words;

/** Gives a row for each group and a column for each value of {@code namesFrom}, the missing value included. */
public record PivotWider(List<String> groups, String namesFrom, Statistic statistic, String valuesFrom)
        implements Step {
    static final int MOST_COLUMNS = 500;

    public PivotWider {
        groups = List.copyOf(groups);
        Objects.requireNonNull(namesFrom, "namesFrom");
        Objects.requireNonNull(valuesFrom, "valuesFrom");
        if (!Statistic.simple().contains(statistic)) {
            throw new IllegalArgumentException(statistic + " is only for summaries");
        }
    }

    @Override
    public String title() {
        return "Pivot wider";
    }

    @Override
    public String sentence() {
        return statistic.of(valuesFrom) + Phrases.forEach(groups) + ", with a column for each "
                + Phrases.column(namesFrom);
    }

    @Override
    public Select compile(Input input) {
        List<Output> keys = input.columns(groups).stream().map(Output::of).toList();
        Column heading = input.column(namesFrom);
        if (statistic.needsColumn()) {
            input.term(valuesFrom, statistic::fits, "numbers");
        }
        Term value = Term.of(heading);
        List<Row> headings = input.lookups()
                .rows("SELECT " + value.sql() + ", " + value.asText().sql() + " FROM (SELECT DISTINCT " + value.sql()
                        + " FROM " + input.from() + ") "
                        + Order.byUnique(List.of(heading)).clause() + " LIMIT " + (MOST_COLUMNS + 1));
        if (headings.size() > MOST_COLUMNS) {
            throw new Problem(Words.quoted(heading.name()) + " has more than " + MOST_COLUMNS
                    + " different values, which would make too many columns. Filter first, or choose another column.");
        }
        Names names = new Names(keys.stream().map(Output::name).toList());
        List<Output> cells = new ArrayList<>();
        for (Row row : headings) {
            String label = Objects.requireNonNullElse(row.cell(1), "missing").replace('\0', ' ');
            String test = value.sql() + (row.cell(0) == null ? " IS NULL" : " = " + Sql.value(row.cell(0), heading));
            cells.add(Output.computed(
                    names.claim(label.isBlank() ? "empty" : label),
                    statistic.sql(input, valuesFrom, "", " FILTER (WHERE " + test + ")")));
        }
        if (keys.isEmpty() && cells.isEmpty()) {
            throw new Problem("No rows reach this step, so there is nothing to make columns from.");
        }
        return Summarise.grouped(input, keys, cells);
    }

    @Override
    public Step renamed(Rename rename) {
        return new PivotWider(rename.apply(groups), rename.apply(namesFrom), statistic, rename.apply(valuesFrom));
    }

    @Override
    public OrderUse orderUse() {
        return OrderUse.REPLACES;
    }
}
