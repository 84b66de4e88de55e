package wigeon.engine.step;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.RepeatNode;
import wigeon.engine.relation.SortNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Names;
import wigeon.engine.step.input.Input;
import wigeon.engine.step.input.Phrases;
import wigeon.engine.step.input.Rename;
import wigeon.engine.step.measure.Periods;
import wigeon.engine.words.Words;

/**
 * Adds a row for each period in which a group has none, and sorts by group and date. A new row is dated the start of its
 * period. Rows without a date stay, last in their group.
 *
 * @param zeros the columns that are 0 in new rows; the others are missing
 * @param ownSpan whether a group runs only from its own first date to its own last, and not from and to the table's
 */
public record FillPeriods(Periods periods, List<String> groups, List<String> zeros, boolean ownSpan) implements Step {
    public FillPeriods {
        Objects.requireNonNull(periods, "periods");
        groups = List.copyOf(groups);
        zeros = List.copyOf(zeros);
    }

    @Override
    public String title() {
        return "Fill in missing periods";
    }

    @Override
    public String sentence() {
        return "A row for every " + periods.unit().label() + Phrases.forEach(groups)
                + (zeros.isEmpty() ? "" : ", with 0 for " + Phrases.few(zeros));
    }

    /** Each row is repeated for the gap before it, and a group's last for the gap after it, so the data is read once. */
    @Override
    public Relation apply(Input input) {
        Column date = input.column(periods.column());
        List<Column> keys = input.columns(groups);
        if (keys.contains(date)) {
            throw new Problem(Words.quoted(date.name()) + " holds the dates, so it cannot also make the groups.");
        }
        zeros.forEach(name -> input.value(name, ColumnType::isNumber, "numbers to put 0 in"));
        Names names = new Names(input.schema().names());

        Output period = new Output(names.claim("period"), periods.index(input));
        Relation rows = with(input.rows(), period);
        Output before = new Output(names.claim("missing_before"), missingBefore(period.column(), keys));
        Output after = new Output(names.claim("missing_after"), missingAfter(period.column(), keys));
        rows = with(rows, before, after);
        Output times = new Output(names.claim("copies"), copies(before.column(), after.column()));
        RepeatNode repeated = new RepeatNode(with(rows, times), times.column(), names.claim("copy"));

        Expression offset =
                Operation.SUBTRACT.of(new Reference(repeated.counterColumn()), new Reference(before.column()));
        List<Column> zeroed = input.columns(zeros);
        List<Output> outputs = input.schema().columns().stream()
                .map(column -> keys.contains(column)
                        ? Output.of(column)
                        : filled(
                                column,
                                offset,
                                column.equals(date)
                                        ? periods.startAfter(offset, input)
                                        : zeroed.contains(column)
                                                ? Literal.of(0).as(column.dataType())
                                                : Literal.MISSING))
                .toList();
        Relation filled = new ProjectNode(repeated, outputs);
        return new SortNode(
                filled,
                OrderKey.ascending(Stream.concat(keys.stream(), Stream.of(date))
                        .map(column -> filled.schema().find(column.name()).orElseThrow())
                        .toList()));
    }

    private Expression missingBefore(Column period, List<Column> keys) {
        Expression own = new Reference(period);
        Expression afterPrevious =
                Operation.ADD.of(inOrder(AggregateFunction.PREVIOUS.of(own), period, keys), Literal.of(1));
        Expression from = Operation.FIRST_FILLED.of(
                afterPrevious, ownSpan ? own : AggregateFunction.MINIMUM.of(own).over(List.of()));
        return Operation.GREATEST
                .of(Operation.SUBTRACT.of(own, from), Literal.of(0))
                .as(DataType.WHOLE);
    }

    private Expression missingAfter(Column period, List<Column> keys) {
        if (ownSpan || keys.isEmpty()) {
            return Literal.of(0);
        }
        Expression own = new Reference(period);
        Expression isLast = Operation.EQUAL.of(
                inOrder(AggregateFunction.ROW_NUMBER.of(), period, keys),
                AggregateFunction.COUNT.of(own).over(keys));
        return Case.when(
                        isLast,
                        Operation.SUBTRACT.of(AggregateFunction.MAXIMUM.of(own).over(List.of()), own),
                        Literal.of(0))
                .as(DataType.WHOLE);
    }

    private static Window inOrder(Aggregate figure, Column period, List<Column> keys) {
        return new Window(figure, keys, OrderKey.ascending(List.of(period)), Window.Frame.SO_FAR);
    }

    private Expression copies(Column before, Column after) {
        Expression gaps = Operation.ADD.of(new Reference(before), new Reference(after));
        String refusal = "There is a gap of "
                + Words.count(RepeatNode.MOST_TIMES, periods.unit().label())
                + " or more in " + Words.quoted(periods.column())
                + ". Filter out any mistyped date first, or fill in longer periods.";
        return Case.when(
                        Operation.AT_LEAST.of(gaps, Literal.of(RepeatNode.MOST_TIMES)),
                        Operation.FAIL.of(Literal.of(refusal)),
                        Operation.ADD.of(gaps, Literal.of(1)))
                .as(DataType.WHOLE);
    }

    private static Output filled(Column column, Expression offset, Expression inNewRows) {
        Expression value = Case.when(Operation.EQUAL.of(offset, Literal.of(0)), new Reference(column), inNewRows);
        return new Output(column.name(), value, column.format());
    }

    private static Relation with(Relation rows, Output... more) {
        List<Output> outputs = Output.all(rows.schema());
        outputs.addAll(List.of(more));
        return new ProjectNode(rows, outputs);
    }

    @Override
    public Step renamed(Rename rename) {
        return new FillPeriods(periods.renamed(rename), rename.apply(groups), rename.apply(zeros), ownSpan);
    }
}
