package wigeon.engine.result;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.FormatRules;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.job.Job;
import wigeon.engine.query.Queries;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnFormat;
import wigeon.engine.schema.DataType;

/**
 * The figures of a block of cells, from every one of them.
 *
 * @param filled how many of the cells have a value
 * @param numbers how many of those are numbers
 * @param sum null if there are no numbers, or an infinite one
 * @param format the one that the columns of numbers share
 */
public record BlockFigures(
        long filled,
        long numbers,
        @Nullable BigDecimal sum,
        @Nullable ColumnFormat format) {
    /** A double holds this many digits for sure; any after them are crumbs. */
    private static final MathContext SURE_DIGITS = new MathContext(15);

    /** A block of up to this many rows is read like a page, without a pass over all the data. */
    public static final int PAGED_ROWS = 10_000;

    /** Of {@code count} rows from row {@code first}, or as many as there are. */
    public static BlockFigures of(
            Database database, Result result, long first, long count, List<Column> columns, Job job) {
        List<Expression> numbers = columns.stream()
                .filter(column -> column.type().isNumber())
                .<Expression>map(Reference::new)
                .toList();
        List<Output> figures = new ArrayList<>();
        numbers.forEach(number -> figures.add(new Output("sum_" + figures.size(), AggregateFunction.SUM.of(number))));
        columns.forEach(column ->
                figures.add(new Output("count_" + figures.size(), AggregateFunction.COUNT.of(new Reference(column)))));
        Row row = Queries.rows(database, new AggregateNode(rows(result, first, count, job), List.of(), figures), job)
                .get(0);

        long filled = 0;
        long counted = 0;
        BigDecimal total = BigDecimal.ZERO;
        boolean finite = true;
        for (int place = 0, number = 0; place < columns.size(); place++) {
            long cells = Long.parseLong(Objects.requireNonNull(row.cell(numbers.size() + place)));
            filled += cells;
            DataType type = columns.get(place).dataType();
            String sum = type.kind().isNumber() ? row.cell(number++) : null;
            if (type.kind().isNumber() && cells > 0) {
                counted += cells;
                if (sum != null && Literals.isNumber(sum)) {
                    total = total.add(
                            type.isFloating()
                                    ? new BigDecimal(sum, SURE_DIGITS).stripTrailingZeros()
                                    : new BigDecimal(sum));
                } else {
                    finite = false;
                }
            }
        }
        return new BlockFigures(
                filled,
                counted,
                counted > 0 && finite ? total : null,
                FormatRules.shared(numbers).orElse(null));
    }

    public Optional<BigDecimal> average() {
        return Optional.ofNullable(sum).map(total -> total.divide(BigDecimal.valueOf(numbers), MathContext.DECIMAL128));
    }

    private static Relation rows(Result result, long first, long count, Job job) {
        if (count <= PAGED_ROWS) {
            return result.slice(first, (int) count, job);
        }
        Relation all = result.cheapest();
        Relation upToLast = count >= result.knownRows().orElse(Long.MAX_VALUE / 4) - first
                ? all
                : new LimitNode(all, first + count, List.of());
        if (first == 0) {
            return upToLast;
        }
        Output place = new Output(
                all.schema().unusedName("place"),
                new Window(AggregateFunction.ROW_NUMBER.of(), List.of(), List.of(), Window.Frame.SO_FAR));
        List<Output> outputs = Output.all(all.schema());
        outputs.add(place);
        return new FilterNode(
                new ProjectNode(upToLast, outputs),
                Operation.MORE.of(new Reference(place.column()), Literal.of(first)));
    }
}
