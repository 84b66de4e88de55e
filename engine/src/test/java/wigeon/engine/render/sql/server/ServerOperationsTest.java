package wigeon.engine.render.sql.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.Aggregate;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.OrderKey;
import wigeon.engine.expression.Reference;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.query.Queries;
import wigeon.engine.query.ServerWork;
import wigeon.engine.reference.OperationCases;
import wigeon.engine.reference.ReferenceTable;
import wigeon.engine.reference.Values;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.ScanNode;
import wigeon.engine.relation.SortNode;
import wigeon.engine.remote.server.ServerKind;
import wigeon.engine.remote.server.TestServers;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.sql.Sql;

/** Whatever a dialect does not refuse gives on the real server what plain Java gives. */
class ServerOperationsTest {
    private static final OperationCases CASES = new OperationCases();
    private static final Set<String> NOT_ON_SERVERS =
            Set.of("TINYINT", "UBIGINT", "HUGEINT", "TIMESTAMP_MS", "TIMESTAMP_NS");
    private static final int BATCH = 100;
    private static final Map<ServerKind, Relation> TABLES = new EnumMap<>(ServerKind.class);

    /** The widest whole numbers are what sums give, so they are made there from decimals. */
    private static Relation table(ServerKind kind) throws Exception {
        if (!TABLES.containsKey(kind)) {
            List<Column> wanted = CASES.schema().columns().stream()
                    .filter(column -> column.sqlType().equals("HUGEINT") || !NOT_ON_SERVERS.contains(column.sqlType()))
                    .toList();
            Schema stored = new Schema(wanted.stream()
                    .map(column ->
                            column.sqlType().equals("HUGEINT") ? new Column(column.name(), "DECIMAL(38,0)") : column)
                    .toList());
            SourceSpec source = TestServers.table(
                    kind, stored, "SELECT DISTINCT " + Sql.names(stored.names()) + " FROM (" + CASES.select() + ")");
            Relation scan = new ScanNode(TestEngine.engine().sources().open(source, new Job()));
            assertThat(scan.schema()).isEqualTo(stored);
            TABLES.put(
                    kind,
                    new ProjectNode(
                            scan,
                            wanted.stream()
                                    .map(column -> new Output(
                                            column.name(),
                                            new Reference(stored.find(column.name())
                                                            .orElseThrow())
                                                    .as(column.dataType())))
                                    .toList()));
        }
        return TABLES.get(kind);
    }

    private static boolean fits(Expression value, Relation table) {
        return value.parts(Reference.class)
                .allMatch(part -> table.schema().columns().contains(part.column()));
    }

    @ParameterizedTest
    @EnumSource(ServerKind.class)
    void everyOperationThatRunsThereGivesWhatItSays(ServerKind kind) throws Exception {
        Relation table = table(kind);
        Set<Operation> run = EnumSet.noneOf(Operation.class);
        Map<String, String> mistakes = new TreeMap<>();
        for (Operation operation : EnumSet.complementOf(EnumSet.of(Operation.RANDOM))) {
            Stream<Expression> fractions = OperationCases.columns("a").stream()
                    .filter(number ->
                            operation == Operation.REMAINDER && number.type().isFloating())
                    .map(number -> operation.of(number, Literal.of(1)));
            List<Expression> calls = Stream.concat(OperationCases.of(operation).stream(), fractions)
                    .flatMap(call -> call.kind() == ColumnType.YES_NO
                                    && call.children().stream().anyMatch(Literal.class::isInstance)
                            ? Stream.of(call, Case.when(call, Literal.of(1), Literal.of(0)))
                            : Stream.of(call))
                    .filter(call -> fits(call, table) && ServerWork.isAllOf(values(table, List.of(call))))
                    .toList();
            for (int first = 0; first < calls.size(); first += BATCH) {
                run.add(operation);
                compare(table, calls.subList(first, Math.min(calls.size(), first + BATCH)), operation, mistakes);
            }
        }
        assertThat(mistakes).isEmpty();
        assertThat(run)
                .containsAll(EnumSet.range(Operation.EQUAL, Operation.FINITE))
                .containsAll(EnumSet.range(Operation.YEAR, Operation.ADD_MONTHS))
                .contains(
                        Operation.LOWER,
                        Operation.UPPER,
                        Operation.CONTAINS,
                        Operation.SPLIT_PART,
                        Operation.FORMAT_TIME);
    }

    private static Relation values(Relation table, List<Expression> values) {
        return new ProjectNode(
                table, ReferenceTable.joined(outputs(values), List.of(Output.of(OperationCases.PATTERN))));
    }

    private static void compare(
            Relation table, List<Expression> calls, Operation operation, Map<String, String> mistakes) {
        List<Row> rows;
        try {
            rows = rows(values(table, calls));
        } catch (Problem failure) {
            mistakes.putIfAbsent(operation + " fails", failure.getMessage());
            return;
        }
        assertThat(rows).hasSize(OperationCases.PATTERNS);
        for (Row row : rows) {
            int pattern = (int) row.whole(calls.size());
            for (int index = 0; index < calls.size(); index++) {
                Expression call = calls.get(index);
                Object expected = CASES.expected(call, pattern);
                if (!Values.agree(expected, Values.parse(row.cell(index), call.type()), 12)) {
                    mistakes.putIfAbsent(
                            operation + " as " + call.type().sqlName(),
                            call.parts()
                                            .filter(part -> part.children().isEmpty())
                                            .map(part -> part.type().sqlName() + " " + CASES.expected(part, pattern))
                                            .toList()
                                    + " gave " + row.cell(index) + ", not " + expected + "\n");
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(ServerKind.class)
    void everyExactFigureOfEveryTypeIsDuckDbs(ServerKind kind) throws Exception {
        Relation table = table(kind);
        Relation local = ServerWork.fetched(table, new Job());
        for (Expression column : OperationCases.columns("a").stream()
                .filter(each -> fits(each, table))
                .toList()) {
            List<Aggregate> figures = new ArrayList<>();
            Stream.of(
                            AggregateFunction.COUNT,
                            AggregateFunction.DISTINCT_COUNT,
                            AggregateFunction.MINIMUM,
                            AggregateFunction.MAXIMUM)
                    .forEach(function -> figures.add(function.of(column)));
            if (column.kind().isNumber() || column.kind().hasDate()) {
                figures.addAll(AggregateFunction.DISCRETE_PERCENTILE.ofFractions(column, "0", "0.3", "1"));
            }
            if (column.kind().isNumber()) {
                Expression finite = Operation.FINITE.of(column);
                Stream.of(
                                AggregateFunction.SUM,
                                AggregateFunction.AVERAGE,
                                AggregateFunction.MEDIAN,
                                AggregateFunction.STANDARD_DEVIATION)
                        .forEach(function -> figures.add(function.of(finite)));
                figures.add(AggregateFunction.PERCENTILE.of(finite, Literals.number("0.9")));
                figures.add(AggregateFunction.CORRELATION.of(finite, new Reference(OperationCases.PATTERN)));
                figures.add(AggregateFunction.AVERAGE.of(finite).where(Operation.LESS.of(finite, Literal.of(1))));
            }
            List<Output> keys = List.of(
                    new Output("group", Operation.REMAINDER.of(new Reference(OperationCases.PATTERN), Literal.of(7))));
            Relation summary = new AggregateNode(table, keys, outputs(figures));
            assertThat(ServerWork.isAllOf(summary)).as("%s", column).isTrue();
            List<Row> expected = rows(summary.withInputs(List.of(local)));
            List<Row> found = rows(summary);
            assertThat(found).hasSameSizeAs(expected);
            for (int row = 0; row < found.size(); row++) {
                for (int index = 0; index < figures.size(); index++) {
                    DataType type = figures.get(index).type();
                    String cell = found.get(row).cell(index + 1);
                    String right = expected.get(row).cell(index + 1);
                    assertThat(Values.agree(
                                    Values.parse(right, type),
                                    Values.parse(cell, type),
                                    type.equals(DataType.FLOATING) ? 12 : 6))
                            .as("%s is %s, not %s", figures.get(index), cell, right)
                            .isTrue();
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(ServerKind.class)
    void textOfManyAlphabetsSortsAndChangesCaseAsItDoesHere(ServerKind kind) throws Exception {
        List<String> words = List.of(
                "Straße",
                "STRASSE",
                "ΟΔΟΣ",
                "οδός",
                "İstanbul",
                "ısı",
                "ᾳ",
                "ǅ",
                "ﬁn",
                "Ångström",
                "angstrom",
                "Zoë",
                "zoe",
                "e\u0301",
                "é",
                "한글",
                "가",
                "がき",
                "かき",
                "हिन्दी",
                "😀",
                "\uFF21",
                "a b",
                "a\u0001",
                "a",
                "ab",
                "a-b",
                "_x",
                "",
                "Ё",
                "е",
                "tab\t\\N");
        Column word = new Column("word", DataType.TEXT);
        SourceSpec source = TestServers.table(kind, Schema.of(word), "SELECT unnest(" + Sql.texts(words) + ")");
        Relation scan = new ScanNode(TestEngine.engine().sources().open(source, new Job()));
        Expression text = new Reference(word);
        UnaryOperator<Relation> steps = rows -> new ProjectNode(
                new SortNode(rows, OrderKey.ascending(List.of(word))),
                outputs(List.of(text, Operation.UPPER.of(text), Operation.LOWER.of(text), Operation.LENGTH.of(text))));

        assertThat(ServerWork.isAllOf(steps.apply(scan))).isTrue();
        assertThat(TestEngine.lines(steps.apply(scan)))
                .hasSize(words.size())
                .isEqualTo(TestEngine.lines(steps.apply(ServerWork.fetched(scan, new Job()))));
    }

    private static List<Output> outputs(List<? extends Expression> values) {
        return IntStream.range(0, values.size())
                .mapToObj(index -> new Output("value " + index, values.get(index)))
                .toList();
    }

    private static List<Row> rows(Relation relation) {
        return Queries.rows(TestEngine.engine().database(), relation, new Job());
    }
}
