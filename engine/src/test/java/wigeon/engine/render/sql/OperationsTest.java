package wigeon.engine.render.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.Database;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.job.Job;
import wigeon.engine.query.Queries;
import wigeon.engine.reference.Figures;
import wigeon.engine.reference.OperationCases;
import wigeon.engine.reference.ReferenceTable;
import wigeon.engine.reference.Values;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Ordering;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.StoredNode;
import wigeon.engine.schema.Column;
import wigeon.engine.sql.Query;

/** Every operation on every type, over thousands of rows, gives what plain Java gives, in the type that it claims. */
class OperationsTest {
    private static final OperationCases CASES = new OperationCases();
    private static final Database DATABASE = TestEngine.engine().database();
    private static final Relation TABLE =
            new StoredNode(Query.of("cases", "", "FROM operation_cases", CASES.schema()), Ordering.AS_READ);

    @BeforeAll
    static void makeTable() {
        DATABASE.run(new Job(), "CREATE TABLE operation_cases AS " + CASES.select());
    }

    @AfterAll
    static void dropTable() {
        DATABASE.run(new Job(), "DROP TABLE operation_cases");
    }

    @ParameterizedTest
    @EnumSource(
            value = Operation.class,
            names = {"FIELD", "RANDOM"},
            mode = EnumSource.Mode.EXCLUDE)
    void anOperationGivesWhatItSays(Operation operation) {
        List<Expression> calls = OperationCases.of(operation);

        assertThat(calls).isNotEmpty();
        assertThat(mistakes(
                        operation == Operation.FAIL
                                ? List.of(Case.when(Literal.NO, calls.get(0), Literal.YES))
                                : calls))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource(
            value = Operation.class,
            names = {"EQUAL", "LESS", "AT_MOST", "MORE", "AT_LEAST", "ONE_OF"})
    void aComparisonPicksTheRowsForWhichItIsYes(Operation operation) {
        assertThat(mistakes(OperationCases.of(operation).stream()
                        .<Expression>map(test -> Case.when(test, Literal.of(1), Literal.of(0)))
                        .toList()))
                .isEmpty();
    }

    @Test
    void everyAggregateOfEveryTypeIsRightForAGroupAndBesideItsRows() {
        List<Aggregate> figures = new ArrayList<>();
        for (Expression column : OperationCases.columns("a")) {
            Stream.of(
                            AggregateFunction.COUNT,
                            AggregateFunction.DISTINCT_COUNT,
                            AggregateFunction.MINIMUM,
                            AggregateFunction.MAXIMUM)
                    .forEach(function -> figures.add(function.of(column)));
            if (column.kind().isNumber()) {
                Stream.of(
                                AggregateFunction.SUM,
                                AggregateFunction.AVERAGE,
                                AggregateFunction.MEDIAN,
                                AggregateFunction.STANDARD_DEVIATION)
                        .forEach(function -> figures.add(function.of(Operation.FINITE.of(column))));
            }
        }
        List<Integer> patterns = rows(new ProjectNode(TABLE, List.of(Output.of(OperationCases.PATTERN)))).stream()
                .map(row -> (int) row.whole(0))
                .toList();
        Relation summary = new AggregateNode(TABLE, List.of(), outputs(figures));
        Relation beside = new LimitNode(
                new ProjectNode(
                        TABLE,
                        outputs(figures.stream()
                                .map(figure -> figure.over(List.of()))
                                .toList())),
                1,
                List.of());

        for (Relation relation : List.of(summary, beside)) {
            assertThat(described(relation)).isEqualTo(types(relation));
            Row row = rows(relation).get(0);
            for (int index = 0; index < figures.size(); index++) {
                Aggregate figure = figures.get(index);
                List<@Nullable Object> byPattern = IntStream.range(0, OperationCases.PATTERNS)
                        .mapToObj(pattern -> CASES.expected(figure.arguments().get(0), pattern))
                        .toList();
                Object expected = Figures.of(
                        figure.function(), patterns.stream().map(byPattern::get).toList());
                assertThat(Values.agree(expected, Values.parse(row.cell(index), figure.type()), 6))
                        .as("%s is %s, not %s", figure, row.cell(index), expected)
                        .isTrue();
            }
        }
    }

    @Test
    void severalPercentilesAtOnceAreThoseThatEachGivesAlone() {
        Expression pattern = new Reference(OperationCases.PATTERN);
        List<Aggregate> figures = new ArrayList<>(AggregateFunction.PERCENTILE.ofFractions(pattern, "0.25", "0.75"));
        figures.addAll(AggregateFunction.DISCRETE_PERCENTILE.ofFractions(pattern, "0.25", "0.75"));
        Relation zeroToNine = new FilterNode(
                new AggregateNode(TABLE, List.of(Output.of(OperationCases.PATTERN)), List.of()),
                Operation.LESS.of(pattern, Literal.of(10)));

        assertThat(rows(new AggregateNode(zeroToNine, List.of(), outputs(figures))))
                .containsExactly(Row.of("2.25", "6.75", "2", "7"));
    }

    private static List<String> mistakes(List<Expression> expressions) {
        List<Output> outputs = ReferenceTable.joined(outputs(expressions), List.of(Output.of(OperationCases.PATTERN)));
        Relation values = new ProjectNode(TABLE, outputs);
        assertThat(described(values)).isEqualTo(types(values));
        Map<Expression, String> mistakes = new LinkedHashMap<>();
        List<Row> rows = DATABASE.rows(
                new Job(),
                "SELECT DISTINCT * FROM (" + SqlRenderer.render(values).sql() + ")");
        for (Row row : rows) {
            int pattern = (int) row.whole(expressions.size());
            for (int index = 0; index < expressions.size(); index++) {
                Expression expression = expressions.get(index);
                Object expected = CASES.expected(expression, pattern);
                if (!Values.agree(expected, Values.parse(row.cell(index), expression.type()), 12)) {
                    mistakes.putIfAbsent(
                            expression,
                            expression
                                            .parts()
                                            .filter(part -> part.children().isEmpty())
                                            .map(part -> part.type().sqlName() + " " + CASES.expected(part, pattern))
                                            .toList()
                                    + " gave " + row.cell(index) + ", not " + expected);
                }
            }
        }
        assertThat(rows.size()).isGreaterThanOrEqualTo(OperationCases.PATTERNS);
        return List.copyOf(mistakes.values());
    }

    private static List<Output> outputs(List<? extends Expression> values) {
        return IntStream.range(0, values.size())
                .mapToObj(index -> new Output("value " + index, values.get(index)))
                .toList();
    }

    private static List<Row> rows(Relation relation) {
        return Queries.rows(DATABASE, relation, new Job());
    }

    private static List<String> types(Relation relation) {
        return relation.schema().columns().stream().map(Column::sqlType).toList();
    }

    private static List<String> described(Relation relation) {
        try (Session session = DATABASE.session(new Job())) {
            return session.describe(SqlRenderer.render(relation).sql()).columns().stream()
                    .map(Column::sqlType)
                    .toList();
        }
    }
}
