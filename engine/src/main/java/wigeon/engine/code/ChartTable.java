package wigeon.engine.code;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import wigeon.engine.chart.ChartKind;
import wigeon.engine.chart.ChartOption;
import wigeon.engine.chart.ChartSpec;
import wigeon.engine.chart.Combine;
import wigeon.engine.chart.Role;
import wigeon.engine.chart.TimeStep;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.Window;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.SortNode;
import wigeon.engine.relation.StepNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.Names;
import wigeon.engine.schema.Schema;

/**
 * The rows that a script's chart is drawn from: one a mark, if the chart combines rows.
 *
 * @param values the columns of numbers: the first, then the further ones as the chart lists them
 * @param ranked whether the categories on X follow the order of the rows
 */
record ChartTable(Relation rows, Map<Role, Column> groups, List<Column> values, boolean ranked) {
    private static final Set<AggregateFunction> ADDITIVE =
            EnumSet.of(AggregateFunction.ROWS, AggregateFunction.COUNT, AggregateFunction.SUM);

    static ChartTable of(Relation result, ChartSpec spec) {
        Schema schema = result.schema();
        Map<Role, Column> groups = new EnumMap<>(Role.class);
        for (Role role : Role.values()) {
            spec.column(role).flatMap(schema::find).ifPresent(column -> groups.put(role, column));
        }
        Optional<Column> measured =
                Optional.ofNullable(groups.remove(spec.kind().measure()));
        Column x = groups.get(Role.X);
        boolean bySize = spec.kind() == ChartKind.BAR && spec.has(ChartOption.LARGEST_FIRST);
        boolean ranked = x != null && (bySize || isRanked(x, result, spec.kind()));
        Map<Column, Output> keys = new LinkedHashMap<>();
        groups.values().forEach(column -> keys.put(column, Output.of(column)));
        if (x != null) {
            keys.put(x, new Output(x.name(), place(x, spec, ranked)));
        }
        groups.replaceAll(
                (role, column) -> keys.getOrDefault(column, Output.of(column)).column());
        List<Column> values = Stream.concat(
                        measured.stream(), spec.further().stream().flatMap(more -> schema.find(more.column()).stream()))
                .toList();
        boolean asItIs = !spec.kind().combines()
                || (measured.isPresent()
                        && spec.period() == null
                        && spec.combine() != Combine.COUNT
                        && spec.further().stream().noneMatch(more -> more.combine() == Combine.COUNT)
                        && hasOneRowEach(result, keys.keySet()));
        if (asItIs) {
            List<Output> outputs = schema.columns().stream()
                    .map(column -> keys.getOrDefault(column, Output.of(column)))
                    .toList();
            Relation rows = outputs.stream().allMatch(Output::isUntouched) ? result : new ProjectNode(result, outputs);
            return new ChartTable(bySize ? largestFirst(rows, values.get(0)) : rows, groups, values, ranked);
        }
        Names names = new Names(keys.keySet().stream().map(Column::name).toList());
        List<Output> figures = new ArrayList<>(List.of(measured.map(column -> figure(column, spec.combine(), names))
                .orElseGet(() -> new Output(names.claim("rows"), AggregateFunction.ROWS.of()))));
        spec.further()
                .forEach(more -> figures.add(figure(schema.find(more.column()).orElseThrow(), more.combine(), names)));
        List<Column> combined = figures.stream().map(Output::column).toList();
        if (!ranked) {
            return new ChartTable(
                    new AggregateNode(result, List.copyOf(keys.values()), figures), groups, combined, false);
        }
        if (bySize || !result.ordering().sorted()) {
            Relation summary = new AggregateNode(result, List.copyOf(keys.values()), figures);
            return new ChartTable(largestFirst(summary, combined.get(0)), groups, combined, true);
        }
        List<Output> numbered = Output.all(schema);
        Output row = new Output(
                names.claim(schema.unusedName("row")),
                new Window(AggregateFunction.ROW_NUMBER.of(), List.of(), List.of(), Window.Frame.SO_FAR));
        numbered.add(row);
        figures.add(new Output(row.name(), AggregateFunction.MINIMUM.of(new Reference(row.column()))));
        Relation summary = new AggregateNode(new ProjectNode(result, numbered), List.copyOf(keys.values()), figures);
        return new ChartTable(new SortNode(summary, OrderKey.ascending(List.of(row.column()))), groups, combined, true);
    }

    /** Averages and the like do not add up to a whole, so they are never stacked. */
    boolean isAdditive() {
        return rows.mainLine()
                .flatMap(node -> node instanceof AggregateNode summary ? summary.figures().stream() : Stream.empty())
                .filter(figure -> figure.name().equals(values.get(0).name()))
                .limit(1)
                .flatMap(figure -> figure.value().parts(Aggregate.class))
                .allMatch(figure -> ADDITIVE.contains(figure.function()));
    }

    private static Relation largestFirst(Relation rows, Column value) {
        return new SortNode(rows, List.of(new OrderKey(value, true)));
    }

    /** Numbers and dates stay on their axis, unless a sort ranks their bars by something else. */
    private static boolean isRanked(Column x, Relation result, ChartKind kind) {
        List<OrderKey> order = result.ordering().keys();
        return x.type() == ColumnType.TEXT
                ? x.order().isEmpty()
                        && (kind == ChartKind.BAR || result.ordering().sorted())
                        && kind != ChartKind.DONUT
                : kind == ChartKind.BAR
                        && !order.isEmpty()
                        && order.get(0).column().type() == ColumnType.DECIMAL_NUMBER
                        && !order.get(0).column().equals(x);
    }

    private static Expression place(Column x, ChartSpec spec, boolean ranked) {
        Expression value = new Reference(x);
        TimeStep period = spec.period();
        if (period != null
                && x.type().hasDate()
                && period.compareTo(TimeStep.HOUR) >= 0
                && period.compareTo(TimeStep.YEAR) <= 0) {
            value = Operation.START_OF.of(value, Literal.of(period.name().toLowerCase(Locale.ROOT)));
        }
        return ranked ? Operation.FIRST_FILLED.of(value.asText(), Literal.of("(missing)")) : value;
    }

    private static boolean hasOneRowEach(Relation rows, Set<Column> groups) {
        return rows.mainLine()
                .dropWhile(node -> node instanceof StepNode
                        || node instanceof SortNode
                        || node instanceof FilterNode
                        || node instanceof LimitNode)
                .findFirst()
                .filter(node -> node instanceof AggregateNode summary
                        && summary.keys().stream().map(Output::column).allMatch(groups::contains))
                .isPresent();
    }

    private static Output figure(Column column, Combine combine, Names names) {
        return new Output(
                names.claim(column.name()),
                AggregateFunction.valueOf(combine.name()).of(new Reference(column)));
    }
}
