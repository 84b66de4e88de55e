package wigeon.engine.pivot;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.GroupingSetsNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Names;
import wigeon.engine.step.input.ColumnGone;
import wigeon.engine.step.input.Input;
import wigeon.engine.words.Words;

/** The relations behind a pivot table. Building them throws {@link UnfitPivot} if the pivot does not fit the rows. */
public final class PivotQuery {
    private final Relation rows;
    private final List<Output> down;
    private final List<Output> across;
    private final List<Output> figures = new ArrayList<>();

    /** How many fields of the rows and of the columns make one summary's groups. */
    record Level(int rows, int columns) {}

    public PivotQuery(Relation rows, PivotSpec spec) {
        this.rows = rows;
        Input input = new Input(rows, null);
        Names names = new Names(rows.schema().names());
        try {
            down = spec.rows().stream()
                    .map(field -> field.output(names.claim("row"), input))
                    .toList();
            across = spec.columns().stream()
                    .map(field -> field.output(names.claim("column"), input))
                    .toList();
            spec.values()
                    .forEach(value -> figures.add(
                            new Output(names.claim("value"), value.statistic().aggregate(input, value.column()))));
        } catch (ColumnGone gone) {
            throw new UnfitPivot(
                    "The pivot table uses " + Words.quoted(gone.column()) + ", but these rows have no such column.");
        } catch (Problem wrongType) {
            throw new UnfitPivot("The pivot table does not fit these rows. " + wrongType.getMessage());
        }
    }

    /** The rows that make one cell, with all their columns. */
    public Relation rowsBehind(GroupPath row, GroupPath column) {
        List<Expression> tests =
                Stream.concat(tests(down, row), tests(across, column)).toList();
        return tests.isEmpty()
                ? rows
                : new FilterNode(rows, tests.size() == 1 ? tests.get(0) : Operation.AND.of(tests));
    }

    /** Each cell, subtotal and total, in the order of {@link #levels}. */
    GroupingSetsNode cells() {
        return summaries(rows, levels(), figures);
    }

    List<Level> levels() {
        return IntStream.rangeClosed(0, down.size())
                .boxed()
                .flatMap(depth -> IntStream.rangeClosed(0, across.size()).mapToObj(width -> new Level(depth, width)))
                .toList();
    }

    /** How many rows and how many columns the first rows alone would make, as one row. */
    Relation sizeFromFirst(long count) {
        Level side = new Level(down.size(), 0);
        Level top = new Level(0, across.size());
        Relation headings = summaries(new LimitNode(rows, count, List.of()), List.of(side, top), List.of());
        return new AggregateNode(
                headings,
                List.of(),
                IntStream.range(0, 2)
                        .mapToObj(set -> new Output(
                                "set_" + set,
                                AggregateFunction.ROWS
                                        .of()
                                        .where(Operation.EQUAL.of(
                                                new Reference(GroupingSetsNode.SET), Literal.of(set)))))
                        .toList());
    }

    List<Column> keys(PivotSpec.Side side) {
        return (side == PivotSpec.Side.ROWS ? down : across)
                .stream().map(Output::column).toList();
    }

    List<Column> figures() {
        return figures.stream().map(Output::column).toList();
    }

    private GroupingSetsNode summaries(Relation input, List<Level> levels, List<Output> wanted) {
        List<Output> keyed = Output.all(input.schema());
        keyed.addAll(down);
        keyed.addAll(across);
        return new GroupingSetsNode(
                new ProjectNode(input, keyed),
                keysOf(new Level(down.size(), across.size())),
                levels.stream().map(this::keysOf).toList(),
                wanted);
    }

    private List<Column> keysOf(Level level) {
        return Stream.concat(down.stream().limit(level.rows()), across.stream().limit(level.columns()))
                .map(Output::column)
                .toList();
    }

    private static Stream<Expression> tests(List<Output> keys, GroupPath group) {
        return IntStream.range(0, group.depth()).mapToObj(depth -> {
            Expression key = keys.get(depth).value();
            String value = group.values().get(depth);
            return value == null
                    ? Operation.IS_MISSING.of(key)
                    : Operation.EQUAL.of(key, new Literal(value, key.type()));
        });
    }
}
