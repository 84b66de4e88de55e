package wigeon.engine.reference;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import wigeon.engine.expression.CalendarNames;
import wigeon.engine.expression.Expression;
import wigeon.engine.expression.Literal;
import wigeon.engine.expression.Literals;
import wigeon.engine.expression.Operation;
import wigeon.engine.expression.Parameter;
import wigeon.engine.expression.Reference;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Sql;

/**
 * A table with two columns of every type, and every operation on every mix of them. Its rows repeat a few patterns
 * thousands of times, since some faults of a database show only in long runs, or where nothing is missing.
 */
public final class OperationCases {
    public static final Column PATTERN = new Column("pattern", DataType.WHOLE);
    public static final int PATTERNS = 90;

    private static final int FULL_PATTERNS = 60;
    private static final int ROWS = 5000;
    private static final String FRACTIONS = "0|1|-1|2.5|-2.5|0.1|0.7|19.99|-724.65|0.05|1250";
    private static final String TIMES =
            "2020-12-31 23:59:59|2021-01-01 00:00:00|2021-03-14 07:30:00|2021-11-06 05:30:00|"
                    + "2020-02-29 12:00:00.5|2021-01-31 03:04:05|1969-12-31 23:59:59.25";

    private static final Map<Column, String> ANY = pairs(
            "TINYINT",
            "0|1|-1|2|7|127|-128",
            "INTEGER",
            "0|1|-1|7|1250|-1299|2147483647",
            "BIGINT",
            "0|1|-1|7|1250|-15|3000000000",
            "UBIGINT",
            "0|1|7|1250|9300000000000000001",
            "HUGEINT",
            "0|1|-1|7|1250|9300000000000000001|-9300000000000000000",
            "DECIMAL(18,0)",
            "0|1|-1|7|1250|-1299",
            "DECIMAL(18,2)",
            FRACTIONS + "|9.99",
            "DECIMAL(38,6)",
            FRACTIONS + "|1.005|-0.000001",
            "FLOAT",
            FRACTIONS + "|nan",
            "DOUBLE",
            FRACTIONS + "|1.005|1998.9999999999998|nan|inf|-inf",
            "VARCHAR",
            "|a|A|á|b|Zebra|apple| o'neil  2nd |a,b,,a|50%|a*|~*|?|हिन्दी|Ünï😀x|x\ny|\\",
            "BOOLEAN",
            "true|false",
            "DATE",
            "2020-12-31|2021-01-01|2020-02-29|2021-01-31|2021-03-14|1969-12-31",
            "TIME",
            "00:00:00|23:59:59.5|07:30:00|12:00:01",
            "TIMESTAMP",
            TIMES,
            "TIMESTAMP_MS",
            TIMES,
            "TIMESTAMP_NS",
            TIMES + "|2020-12-31 23:59:59.999999999|1960-12-31 23:59:59.999999999",
            Column.INSTANT,
            TIMES.replace("|", "+00|") + "+00");
    private static final Map<Column, String> COUNTS = Map.of(
            new Column("count", DataType.WHOLE), "-2|-1|0|1|2|3|12|31",
            new Column("fractional count", DataType.decimal(18, 1)), "-1.5|0.9|1|2.5");
    private static final Column YEAR = new Column("year", DataType.SMALL_WHOLE);
    private static final Column DIGITS = new Column("digits", DataType.TEXT);

    private static final Column JSON = new Column("json", DataType.TEXT);

    private final Map<Column, List<@Nullable String>> cells = new LinkedHashMap<>();

    public OperationCases() {
        Random random = new Random(1);
        Map<Column, String> pools = new TreeMap<>(Comparator.comparing(Column::name));
        pools.putAll(ANY);
        pools.putAll(COUNTS);
        pools.putAll(Map.of(YEAR, "1900|2020|2021", DIGITS, "0|12|123|1234|1234567"));
        pools.put(JSON, "{\"a\":\"é\\\"\",\"*\":2}|{\"a\":[1,\"b\"],\"0\":true}|{\"a\":null}|{\"a/b\":-7}|[5]|{a|a|");
        pools.forEach((column, pool) -> {
            String[] values = pool.split("\\|", -1);
            cells.put(
                    column,
                    IntStream.range(0, PATTERNS)
                            .mapToObj(pattern -> pattern >= FULL_PATTERNS && random.nextInt(3) == 0
                                    ? null
                                    : values[random.nextInt(values.length)])
                            .toList());
        });
    }

    private static Map<Column, String> pairs(String... typesAndValues) {
        Map<Column, String> pools = new LinkedHashMap<>();
        for (int index = 0; index < typesAndValues.length; index += 2) {
            String type = typesAndValues[index];
            for (String name : List.of("a ", "b ")) {
                pools.put(
                        new Column(name + type, type, type.equals(Column.INSTANT) ? "America/New_York" : Column.UTC),
                        typesAndValues[index + 1]);
            }
        }
        return pools;
    }

    public Schema schema() {
        return new Schema(
                Stream.concat(Stream.of(PATTERN), cells.keySet().stream()).toList());
    }

    /** DuckDB's SELECT for the table. */
    public String select() {
        String columns = cells.entrySet().stream()
                .map(column -> column.getValue().stream()
                        .map(cell -> cell == null ? "NULL" : Sql.text(cell))
                        .collect(Collectors.joining(
                                ", ",
                                "CAST([",
                                "][pattern + 1] AS " + column.getKey().sqlType() + ") AS "
                                        + Sql.name(column.getKey().name()))))
                .collect(Collectors.joining(", "));
        return "SELECT pattern, " + columns + " FROM (SELECT range % if(range < 4096, " + FULL_PATTERNS + ", "
                + PATTERNS + ") AS pattern FROM range(" + ROWS + "))";
    }

    public @Nullable Object expected(Expression expression, int pattern) {
        return expression.accept(
                new Evaluator(column -> Values.parse(cells.get(column).get(pattern), column.dataType())));
    }

    /** One column of each type. */
    public static List<Expression> columns(String side) {
        return ANY.keySet().stream()
                .filter(column -> column.name().startsWith(side))
                .<Expression>map(Reference::new)
                .toList();
    }

    /** The operation on every mix of arguments that it takes; none for FIELD, as the table has no records. */
    public static List<Expression> of(Operation operation) {
        List<List<Expression>> mixes = List.of(List.of());
        for (List<Expression> choices : choices(operation)) {
            mixes = mixes.stream()
                    .flatMap(start ->
                            choices.stream().map(next -> ReferenceTable.<Expression>joined(start, List.of(next))))
                    .toList();
        }
        List<Expression> calls = new ArrayList<>();
        for (List<Expression> mix : mixes) {
            boolean fit = IntStream.range(0, mix.size()).allMatch(place -> fits(operation, mix, place));
            if (fit) {
                calls.add(operation.of(mix));
            }
        }
        return calls;
    }

    private static boolean fits(Operation operation, List<Expression> mix, int place) {
        ColumnType kind = mix.get(place).kind();
        return switch (operation
                .parameters()
                .get(Math.min(place, operation.parameters().size() - 1))) {
            case ANY, TEXT -> true;
            case ALIKE ->
                kind.goesWith(mix.get(0).kind())
                        && (operation != Operation.ELAPSED || kind.hasDate() || kind == ColumnType.TIME);
            case NUMBER, WHOLE -> kind.isNumber();
            case TEST -> kind == ColumnType.YES_NO;
            case DATE -> kind.hasDate();
            case CLOCK -> kind == ColumnType.DATE_AND_TIME || kind == ColumnType.TIME;
            case DATE_OR_CLOCK -> kind.hasDate() || (kind == ColumnType.TIME && mix.contains(Literal.of("%H:%M:%S")));
        };
    }

    private static List<List<Expression>> choices(Operation operation) {
        List<Expression> texts = List.of(column("a VARCHAR"));
        List<Expression> others = List.of(column("b VARCHAR"), Literal.of("a"));
        List<Expression> counts = ReferenceTable.joined(
                COUNTS.keySet().stream()
                        .sorted(Comparator.comparing(Column::name))
                        .map(Reference::new)
                        .toList(),
                List.of(Literal.of(-2), Literal.of(0), Literal.of(1), Literal.of(2)));
        Map<Operation, List<List<Expression>>> special = new EnumMap<>(Operation.class);
        special.put(Operation.AND, List.of(columns("a"), columns("b")));
        special.put(Operation.OR, List.of(columns("a"), columns("b")));
        special.put(Operation.FAIL, List.of(List.of(Literal.MISSING)));
        special.put(Operation.CONCATENATE, List.of(columns("a"), others));
        special.put(Operation.JOIN_TEXT, List.of(constants("-"), texts, columns("b")));
        special.put(Operation.ONE_OF, List.of(columns("a"), numbers("1", "0.1", "1250"), numbers("7", "2.5")));
        special.put(Operation.CAPITALISE, List.of(texts, constants("[\\p{L}\\p{M}]+", "[\\p{L}\\p{M}\\p{N}']+")));
        special.put(
                Operation.REPLACE_MATCHES, List.of(texts, constants("(a),", "[\\s\\p{Z}]+()"), constants("", "<\\1>")));
        special.put(Operation.EXTRACT_MATCH, List.of(texts, constants("(a)?,", "(?s)^(.*?)[a%]"), numbers("0", "1")));
        special.put(
                Operation.RECODE,
                List.of(texts, constants("a"), constants("", "b"), constants("", "b"), constants("c")));
        special.put(Operation.FIELD, List.of(List.of()));
        special.put(Operation.JSON_FIELD, List.of(List.of(new Reference(JSON)), constants("a", "*", "0", "a/b")));
        special.put(Operation.IS_JSON_RECORD, List.of(List.of(new Reference(JSON))));
        special.put(Operation.MATCHES, List.of(texts, constants("\\p{L}+", "a.*")));
        special.put(
                Operation.FIXED_POINT,
                List.of(
                        columns("a").stream()
                                .filter(value -> value.kind().isNumber())
                                .<Expression>map(value -> Operation.ROUND.of(value, Literal.of(1)))
                                .toList(),
                        numbers("1", "3")));
        special.put(Operation.GROUP_DIGITS, List.of(List.of(new Reference(DIGITS))));
        special.put(Operation.FORMAT_TIME, List.of(columns("a"), constants("%B", "%a", "%H:%M:%S", "%-d/%m/%Y")));
        special.put(Operation.READ_WHOLE, List.of(List.of(new Reference(DIGITS))));
        special.put(Operation.READ_NUMBER, List.of(List.of(column("a DECIMAL(38,6)"))));
        special.put(Operation.READ_DATE, List.of(List.of(column("a DATE"))));
        special.put(Operation.READ_DATE_AND_TIME, List.of(List.of(column("a TIMESTAMP"))));
        special.put(Operation.READ_TIME, List.of(List.of(column("a TIME"))));
        special.put(
                Operation.START_OF,
                List.of(columns("a"), constants("year", "quarter", "month", "week", "day", "hour")));
        special.put(Operation.MAKE_DATE, List.of(List.of(new Reference(YEAR)), counts, counts));
        special.put(Operation.MAKE_TIME, List.of(List.of(new Reference(YEAR))));
        List<Parameter> parameters = operation.parameters().equals(List.of(Parameter.ALIKE))
                ? List.of(Parameter.ALIKE, Parameter.ALIKE)
                : operation.parameters();
        return special.getOrDefault(
                operation,
                IntStream.range(0, parameters.size())
                        .mapToObj(place -> parameters.get(place) == Parameter.WHOLE
                                ? counts
                                : parameters.get(place) == Parameter.TEXT
                                        ? (place == 0 ? texts : others)
                                        : anything(place))
                        .toList());
    }

    private static List<Expression> anything(int place) {
        Expression month = CalendarNames.month(column(place == 0 ? "a DATE" : "b DATE"));
        return ReferenceTable.joined(
                columns(place == 0 ? "a" : "b"),
                place == 0
                        ? List.of(month, Literals.number("2.5"))
                        : ReferenceTable.joined(numbers("7", "-0.05"), List.of(month, Literal.of("March"))));
    }

    private static Expression column(String name) {
        return new Reference(ANY.keySet().stream()
                .filter(column -> column.name().equals(name))
                .findFirst()
                .orElseThrow());
    }

    private static List<Expression> constants(String... texts) {
        return Stream.of(texts).<Expression>map(Literal::of).toList();
    }

    private static List<Expression> numbers(String... digits) {
        return Stream.of(digits).<Expression>map(Literals::number).toList();
    }
}
