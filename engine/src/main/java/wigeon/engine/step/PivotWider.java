package wigeon.engine.step;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Names;
import wigeon.engine.schema.Schema;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.words.Words;

/**
 * Gives a row for each group and a column for each value of {@code namesFrom}, the missing value included.
 *
 * @param total adds a last column with the figure of all the group's rows
 * @param zeros puts 0 in the cells that would be missing, where the figure is a number
 */
public record PivotWider(
        List<String> groups,
        String namesFrom,
        Statistic statistic,
        String valuesFrom,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean total,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean zeros)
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

    public PivotWider(List<String> groups, String namesFrom, Statistic statistic, String valuesFrom) {
        this(groups, namesFrom, statistic, valuesFrom, false, false);
    }

    public PivotWider withLayout(List<String> newGroups, String newNamesFrom) {
        return new PivotWider(newGroups, newNamesFrom, statistic, valuesFrom, total, zeros);
    }

    public PivotWider withFigure(Statistic newStatistic, String newValuesFrom) {
        return new PivotWider(groups, namesFrom, newStatistic, newValuesFrom, total, zeros);
    }

    public PivotWider withTotal(boolean on) {
        return new PivotWider(groups, namesFrom, statistic, valuesFrom, on, zeros);
    }

    public PivotWider withZeros(boolean on) {
        return new PivotWider(groups, namesFrom, statistic, valuesFrom, total, on);
    }

    @Override
    public String title() {
        return "Pivot wider";
    }

    @Override
    public String sentence() {
        return statistic.of(valuesFrom) + Phrases.forEach(groups) + ", with a column for each "
                + Phrases.column(namesFrom) + (total ? " and a total" : "") + (zeros ? ", and 0 for blanks" : "");
    }

    @Override
    public Relation apply(Input input) {
        List<Output> keys = Output.all(new Schema(input.columns(groups)));
        Expression heading = input.value(namesFrom);
        Aggregate figure = statistic.aggregate(input, valuesFrom);
        List<Row> headings = input.lookups().rows(headings(input.rows(), heading));
        if (headings.size() > MOST_COLUMNS) {
            throw new Problem(Words.quoted(input.column(namesFrom).name()) + " has more than " + MOST_COLUMNS
                    + " different values, which would make too many columns. Filter first, or choose another column.");
        }
        Names names = new Names(keys.stream().map(Output::name).toList());
        // The total keeps its name whatever values come, so that later steps never get another column by it.
        String totalName = total ? names.claim("Total") : "";
        List<Output> cells = new ArrayList<>();
        for (Row row : headings) {
            String value = row.cell(0);
            Expression test = value == null
                    ? Operation.IS_MISSING.of(heading)
                    : Operation.EQUAL.of(heading, new Literal(value, heading.type()));
            cells.add(new Output(names.claim(label(row.cell(1), heading.kind())), filled(figure.where(test))));
        }
        if (total) {
            cells.add(new Output(totalName, filled(figure)));
        }
        if (keys.isEmpty() && cells.isEmpty()) {
            throw new Problem("No rows reach this step, so there is nothing to make columns from.");
        }
        return new AggregateNode(input.rows(), keys, cells);
    }

    private Expression filled(Aggregate figure) {
        return zeros && figure.kind().isNumber() ? Operation.FIRST_FILLED.of(figure, Literal.of(0)) : figure;
    }

    /** Each different value, in order, and its text. */
    private static Relation headings(Relation rows, Expression heading) {
        Output value = new Output("value", heading);
        Relation distinct =
                new LimitNode(new AggregateNode(rows, List.of(value), List.of()), MOST_COLUMNS + 1, List.of());
        return new ProjectNode(
                distinct,
                List.of(Output.of(value.column()), new Output("text", new Reference(value.column()).asText())));
    }

    /** Among decimals, a whole number is called 2.0. */
    private static String label(@Nullable String text, ColumnType kind) {
        if (text == null || text.replace('\0', ' ').isBlank()) {
            return text == null ? "missing" : "empty";
        }
        return kind == ColumnType.DECIMAL_NUMBER && text.matches("-?\\d+") ? text + ".0" : text.replace('\0', ' ');
    }

    @Override
    public Step renamed(Rename rename) {
        return new PivotWider(
                rename.apply(groups), rename.apply(namesFrom), statistic, rename.apply(valuesFrom), total, zeros);
    }
}
