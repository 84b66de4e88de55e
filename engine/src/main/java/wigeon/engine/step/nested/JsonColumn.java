package wigeon.engine.step.nested;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wigeon.engine.duckdb.Row;
import wigeon.engine.expression.AggregateFunction;
import wigeon.engine.expression.Case;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Reference;
import wigeon.engine.expression.TypeChange;
import wigeon.engine.problem.Problem;
import wigeon.engine.relation.AggregateNode;
import wigeon.engine.relation.FilterNode;
import wigeon.engine.relation.LimitNode;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.UnnestNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.step.input.Input;
import wigeon.engine.words.Words;

/** Expands JSON text. Which fields there are, and their types, is settled by all the rows. */
final class JsonColumn {
    private static final int MOST_FIELDS = 500;
    private static final int RECORDS_SETTING_ORDER = 20;

    /** The first type whose spelling every value has is taken. Longer numbers stay text, which keeps their digits. */
    private static final List<Map.Entry<ColumnType, String>> SPELLINGS = List.of(
            Map.entry(ColumnType.WHOLE_NUMBER, "-?(0|[1-9]\\d{0,17})"),
            Map.entry(ColumnType.DECIMAL_NUMBER, "-?(0|[1-9]\\d{0,14})(\\.\\d+)?(e[+-]?\\d{1,2})?"),
            Map.entry(ColumnType.YES_NO, "true|false"),
            Map.entry(ColumnType.DATE, "\\d{4}-\\d\\d-\\d\\d"),
            Map.entry(ColumnType.DATE_AND_TIME, "\\d{4}-\\d\\d-\\d\\d[ T]\\d\\d:\\d\\d(:\\d\\d(\\.\\d{1,6})?)?"));

    private JsonColumn() {}

    static Relation expanded(Column source, Input input) {
        Output plain = new Output(source.name(), new Reference(source).asText());
        Column column = plain.column();
        Expression text = new Reference(column);
        Relation rows = plain.isUntouched() ? input.rows() : Nesting.replaced(input.rows(), source, List.of(plain));
        Row found = counts(rows, List.of(filled(text), opens(text, "[")), input);
        boolean lists = found.whole(1) > 0;
        rows = lists ? new UnnestNode(rows, column, UnnestNode.Items.JSON_LIST) : rows;
        List<String> names = names(rows, column, input);
        if (names.isEmpty()) {
            if (!lists && found.whole(0) > 0) {
                throw Nesting.nothingInside(source);
            }
            return Nesting.replaced(rows, column, typed(rows, List.of(Output.of(column)), input));
        }
        List<Output> fields = names.stream()
                .map(name -> new Output(name, Operation.JSON_FIELD.of(text, Literal.of(name))))
                .collect(Collectors.toCollection(ArrayList::new));
        // What is no record has no field to go to, and must not be lost.
        Expression other = Operation.AND.of(filled(text), Operation.NOT.of(Operation.IS_JSON_RECORD.of(text)));
        if (counts(rows, List.of(other), input).whole(0) > 0) {
            fields.add(new Output("other", Case.when(other, text)));
            input.note("Some values are not records. They are in the last of the new columns.");
        }
        return Nesting.withFields(rows, column, typed(rows, fields, input));
    }

    /** Those of the first records in their own order, then any others from A to Z. */
    private static List<String> names(Relation rows, Column column, Input input) {
        List<Output> only = List.of(Output.of(column));
        Relation records =
                new FilterNode(new ProjectNode(rows, only), Operation.IS_JSON_RECORD.of(new Reference(column)));
        Relation first = new UnnestNode(
                new LimitNode(records, RECORDS_SETTING_ORDER, List.of()), column, UnnestNode.Items.JSON_NAMES);
        Relation all = new AggregateNode(new UnnestNode(records, column, UnnestNode.Items.JSON_NAMES), only, List.of());
        List<String> names = Stream.of(first, all)
                .flatMap(each -> input.lookups().rows(new LimitNode(each, MOST_FIELDS + 2, List.of())).stream())
                .flatMap(row -> Stream.ofNullable(row.cell(0)))
                .distinct()
                .toList();
        if (names.size() > MOST_FIELDS) {
            throw new Problem("The records in " + Words.quoted(column.name()) + " have more than " + MOST_FIELDS
                    + " different fields, which would make too many columns. Filter first, or use “Extract text”.");
        }
        return names;
    }

    private static List<Output> typed(Relation rows, List<Output> texts, Input input) {
        List<Expression> tests = new ArrayList<>();
        for (Output text : texts) {
            Expression value = new Reference(text.column());
            tests.add(filled(value));
            SPELLINGS.forEach(spelling -> tests.add(Operation.AND.of(
                    Operation.MATCHES.of(value, Literal.of(spelling.getValue())),
                    filled(TypeChange.to(spelling.getKey(), value)))));
        }
        Row counts = counts(new ProjectNode(rows, texts), tests, input);
        List<Output> typed = new ArrayList<>();
        for (Output text : texts) {
            int first = typed.size() * (SPELLINGS.size() + 1);
            ColumnType type = IntStream.range(0, SPELLINGS.size())
                    .filter(place -> counts.whole(first) > 0 && counts.whole(first + 1 + place) == counts.whole(first))
                    .mapToObj(place -> SPELLINGS.get(place).getKey())
                    .findFirst()
                    .orElse(ColumnType.TEXT);
            typed.add(new Output(text.name(), TypeChange.to(type, text.value())));
        }
        return typed;
    }

    /** How many rows pass each test. */
    private static Row counts(Relation rows, List<Expression> tests, Input input) {
        List<Output> counts = IntStream.range(0, tests.size())
                .mapToObj(place ->
                        new Output("rows" + place, AggregateFunction.ROWS.of().where(tests.get(place))))
                .toList();
        return input.lookups().rows(new AggregateNode(rows, List.of(), counts)).get(0);
    }

    private static Expression filled(Expression value) {
        return Operation.NOT.of(Operation.IS_MISSING.of(value));
    }

    private static Expression opens(Expression text, String bracket) {
        return Operation.STARTS_WITH.of(Operation.TRIM.of(text), Literal.of(bracket));
    }
}
