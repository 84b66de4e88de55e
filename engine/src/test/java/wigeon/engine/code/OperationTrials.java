package wigeon.engine.code;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.TestEngine;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.CalendarNames;
import wigeon.engine.expression.Call;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.TypeChange;
import wigeon.engine.expression.Window;
import wigeon.engine.job.Job;
import wigeon.engine.reference.OperationCases;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.sql.Sql;

/** Every operation, cast, figure and window, on a seeded sample of the mixes of types that each takes. */
final class OperationTrials {
    /** {@code -Dwigeon.mixes=1000} tries them all. */
    private static final int MIXES = Integer.getInteger("wigeon.mixes", 8);

    private static final Set<Operation> NOT_IN_STEPS = EnumSet.of(Operation.FAIL, Operation.RANDOM);

    private final Random random = new Random(1);
    private final List<ScriptTrial> trials = new ArrayList<>();
    private final Relation table;

    private OperationTrials(Path folder) {
        OperationCases cases = new OperationCases();
        List<String> kept = cases.schema().columns().stream()
                .filter(OperationTrials::fitsBoth)
                .map(Column::name)
                .toList();
        Path file = TestEngine.parquet(
                folder.resolve("operations.parquet"),
                "SELECT DISTINCT " + Sql.names(kept) + " FROM (" + cases.select() + ") ORDER BY pattern");
        List<String> moments = cases.schema().columns().stream()
                .filter(Column::isInstant)
                .map(Column::name)
                .toList();
        SourceSpec source = SourceSpec.of(file).withColumns(moments, edit -> edit.withZone("America/New_York"));
        table = new ScanNode(TestEngine.engine().sources().openChecked(source, new Job()));
    }

    static List<ScriptTrial> all(Path folder) {
        OperationTrials all = new OperationTrials(folder);
        EnumSet.complementOf(EnumSet.copyOf(NOT_IN_STEPS))
                .forEach(operation -> all.add(operation.name(), OperationCases.of(operation)));
        all.addTypeChanges();
        all.addFigures();
        return all.trials;
    }

    /** R has neither whole numbers of more than 15 digits nor nanoseconds, and floats of 32 bits only as wider ones. */
    private static boolean fitsBoth(Column column) {
        return !column.sqlType().matches("UBIGINT|HUGEINT|TIMESTAMP_NS|TIMESTAMP_MS|FLOAT");
    }

    private boolean fits(Expression value) {
        // What is left of a floating-point division jumps with the last bit of either side.
        boolean jumps = value instanceof Call call
                && call.operation() == Operation.REMAINDER
                && call.type().isFloating()
                && !call.argument(1).equals(Literals.number("7"));
        return !jumps
                && value.parts(Reference.class)
                        .allMatch(used -> table.schema().columns().contains(used.column()));
    }

    private List<Output> sampled(List<? extends Expression> values, int most) {
        List<Expression> fitting =
                new ArrayList<>(values.stream().filter(this::fits).toList());
        Collections.shuffle(fitting, random);
        return IntStream.range(0, Math.min(most, fitting.size()))
                .mapToObj(index -> new Output("v" + index, fitting.get(index)))
                .toList();
    }

    private void add(String name, List<? extends Expression> values) {
        List<Output> outputs = sampled(values, MIXES);
        if (!outputs.isEmpty()) {
            trials.add(new ScriptTrial("operations", name, new ProjectNode(table, outputs)));
        }
    }

    private void addTypeChanges() {
        for (ColumnType kind : EnumSet.complementOf(EnumSet.of(ColumnType.OTHER))) {
            add(
                    "to " + kind,
                    OperationCases.columns("a").stream()
                            .flatMap(column ->
                                    Stream.of(TypeChange.to(kind, column), TypeChange.to(kind, column.asText())))
                            .toList());
        }
    }

    private void addFigures() {
        Column group = table.schema().find("b BOOLEAN").orElseThrow();
        List<OrderKey> order = List.of(
                new OrderKey(table.schema().find("b VARCHAR").orElseThrow(), true),
                new OrderKey(table.schema().find("b DATE").orElseThrow(), false));
        Expression never = Operation.LESS.of(new Reference(OperationCases.PATTERN), Literal.of(0));
        Window.Range range = new Window.Range(new Reference(OperationCases.PATTERN), 5, 1);
        List<Expression> columns = new ArrayList<>(OperationCases.columns("a"));
        columns.add(
                CalendarNames.month(new Reference(table.schema().find("a DATE").orElseThrow())));
        List<Expression> numbers = columns.stream()
                .filter(column -> column.kind().isNumber())
                .<Expression>map(Operation.FINITE::of)
                .toList();
        for (AggregateFunction function : AggregateFunction.values()) {
            List<Aggregate> figures = switch (function) {
                case ROWS, ROW_NUMBER, RANK -> List.of(function.of());
                case COUNT, DISTINCT_COUNT, MINIMUM, MAXIMUM, FIRST, LAST, PREVIOUS, LAST_FILLED ->
                    columns.stream().map(function::of).toList();
                case SUM, AVERAGE ->
                    columns.stream()
                            .filter(column -> column.kind().isNumber())
                            .map(function::of)
                            .toList();
                case MEDIAN, STANDARD_DEVIATION ->
                    numbers.stream().map(function::of).toList();
                case PERCENTILE ->
                    numbers.stream()
                            .map(number -> function.of(number, Literals.number("0.35")))
                            .toList();
                case CORRELATION ->
                    numbers.stream()
                            .map(number -> function.of(number, new Reference(OperationCases.PATTERN)))
                            .toList();
                case ESTIMATED_DISTINCT_COUNT, DISCRETE_PERCENTILE, ESTIMATED_PERCENTILE -> List.of();
            };
            List<Expression> windows = new ArrayList<>();
            if (function.compareTo(AggregateFunction.ROW_NUMBER) < 0 && !figures.isEmpty()) {
                List<Aggregate> both = figures.stream()
                        .flatMap(figure -> Stream.of(figure, figure.where(never)))
                        .toList();
                trials.add(new ScriptTrial(
                        "operations",
                        function.name(),
                        new AggregateNode(table, List.of(Output.of(group)), sampled(both, MIXES))));
                figures.forEach(figure -> windows.add(figure.over(List.of(group))));
            }
            for (Aggregate figure : figures) {
                if (function == AggregateFunction.RANK) {
                    windows.add(new Window(figure, List.of(group), order.subList(0, 1), Window.Frame.GROUP));
                } else if (function == AggregateFunction.SUM || function.compareTo(AggregateFunction.ROW_NUMBER) >= 0) {
                    windows.add(new Window(figure, List.of(group), order, Window.Frame.SO_FAR));
                    windows.add(new Window(figure, List.of(), order.subList(1, 2), Window.Frame.SO_FAR));
                }
                if (function.name().matches("ROWS|SUM|AVERAGE|MINIMUM|MAXIMUM")) {
                    windows.add(new Window(figure, List.of(group), List.of(), Window.Frame.RANGE, range));
                }
            }
            add(function + " beside each row", windows);
        }
    }
}
