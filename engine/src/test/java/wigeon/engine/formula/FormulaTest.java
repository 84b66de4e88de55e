package wigeon.engine.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.QueryFailed;
import wigeon.engine.duckdb.Row;
import wigeon.engine.duckdb.Session;
import wigeon.engine.expression.Expression;
import wigeon.engine.job.Job;
import wigeon.engine.relation.Ordering;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.StoredNode;
import wigeon.engine.render.sql.SqlRenderer;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Query;
import wigeon.engine.step.input.ColumnGone;

class FormulaTest {
    private static final Schema SCHEMA = Schema.of(
            new Column("n", "INTEGER"),
            new Column("x", "DOUBLE"),
            new Column("price", "DECIMAL(9,2)"),
            new Column("full name", "VARCHAR"),
            new Column("day", "DATE"),
            new Column("stamp", "TIMESTAMP"),
            new Column("gap", "BIGINT"),
            new Column("ok", "BOOLEAN"),
            new Column("moment", Column.INSTANT, "Asia/Tokyo"));
    private static final String ROW = """
            SELECT 7 AS n, -2.5::DOUBLE AS x, 0.10::DECIMAL(9,2) AS price, 'Ada O''Hara' AS "full name", DATE '2020-01-31' AS day,
              TIMESTAMP '2020-01-31 10:30:15' AS stamp, NULL::BIGINT AS gap, true AS ok, TIMESTAMPTZ '2020-01-31 20:00:00+00' AS moment""";

    private static Expression compile(String formula) {
        return Formula.parse(formula, name -> SCHEMA.find(name).orElseThrow(() -> new ColumnGone(name)));
    }

    private static String select(Expression value) {
        Relation row = new StoredNode(Query.of("example", "", ROW, SCHEMA), Ordering.AS_READ);
        return SqlRenderer.render(new ProjectNode(row, List.of(new Output("v", value))))
                .sql();
    }

    private static void check(String table) {
        SoftAssertions.assertSoftly(softly -> table.lines()
                .map(line -> line.split(" → ", 2))
                .forEach(example -> softly.assertThat(TestEngine.lines(select(compile(example[0]))))
                        .as(example[0])
                        .containsExactly(example[1])));
    }

    private static String marked(String formula) {
        FormulaError error = catchThrowableOfType(FormulaError.class, () -> compile(formula));
        return formula.substring(error.start(), error.end()) + " → " + error.getMessage();
    }

    @Test
    void operatorsBindAsOnPaper() {
        check("""
                = 1 + 2 * 3 → 7
                (1 + 2) × 3 → 9
                10 - 2 - 3 → 5
                n / 2 → 3.5
                -2 ^ 2 → -4.0
                2 ^ 3 ^ 2 → 512.0
                n--1 → 8
                price * 3 → 0.30
                2000000000 * 2000000000 * 10 → 40000000000000000000
                n * 2147483647 * 2147483647 → 32281802098926944263
                1 + 1 & "a" → 2a
                NOT n > 9 AND ok OR FALSE → true
                gap <> 1 → true
                day + 1 → 2020-02-01
                day - "2020-01-01" → 30
                stamp <= "2020-01-31" → true
                stamp = day → true
                moment = "2020-02-01" → true""");
    }

    @Test
    void whatHasNoAnswerIsMissing() {
        check(Stream.of(
                        "1 / 0",
                        "x / (n - 7)",
                        "SQRT(-1)",
                        "LN(0)",
                        "LOG10(x)",
                        "x ^ 0.5",
                        "EXP(9999)",
                        "MOD(n, 0)",
                        "EXACTDATE(2021, 2, 30)",
                        "NUMBER(\"0x1F\")",
                        "gap + 1",
                        "LEFT(\"abc\", -1)",
                        "FIND(\"z\", \"abc\")",
                        "IF(gap > 1, 1)",
                        "TODATE(\"03/04/2021\")")
                .map(formula -> formula + " → ∅")
                .collect(Collectors.joining("\n")));
    }

    @Test
    void functionsDoWhatTheirHelpSays() {
        check("""
                IF(gap > 1; "a"; "b") → b
                and(ok, OR(n = 1, n = 7), NOT(gap = 1), ISMISSING(gap)) → true
                IFMISSING(gap, MISSING, n) → 7
                MIN(n, gap, 9) & MAX(n, 9) → 79
                ABS(x) → 2.5
                ROUND(x) → -3
                ROUND(1234.567, 1) → 1234.6
                ROUND(1250, -2) → 1300
                FLOOR(x) & CEILING(price) → -31
                MOD(-7, 3) → 2
                [full name] & gap & "'"" --" → Ada O'Hara'" --
                LEN([FULL NAME]) → 10
                UPPER(LEFT([full name], 2)) & LOWER(RIGHT([full name], 4)) & MID("abc", 2, 1) → ADharab
                NOACCENTS(“é”) → e
                FIND("O", [full name]) → 5
                AND(CONTAINS("aB", "b"), STARTSWITH("aB", "A"), ENDSWITH("a%", "%")) → true
                SECOND(stamp) → 15
                ADDMONTHS(day, 1) → 2020-02-29
                MINUTES(stamp, day) → 630.25
                DATE(2020, n, 4) → 2020-07-04
                NUMBER(" 1e3") → 1000.0
                TODATE(moment) → 2020-02-01""");
    }

    @Test
    void anErrorMarksItsPlace() {
        assertThat(marked("1 + SQRT([full name]) * 2")).startsWith("SQRT([full name]) → SQRT needs a number");
        assertThat(marked("n + FOO(1)")).startsWith("FOO → There is no function");
        assertThat(marked("SUM(n)")).contains("Group and summarise");
        assertThat(marked("n & \"open")).isEqualTo("\"open → This quotation mark is never closed.");
        assertThat(marked("n n")).startsWith("n → The formula needs an operator");
        assertThat(marked("(n + 1")).contains("ends where it needs a closing bracket");
        assertThat(marked("MID(\"a\")")).contains("MID(text, start, count)");
        assertThat(marked("ok AND n = \"7\"")).startsWith("n = \"7\" → ");
        assertThat(marked("gap = MISSING")).contains("ISMISSING");
    }

    @Test
    void depthAndSizeHaveLimits() {
        assertThat(marked("(".repeat(4000) + "1" + ")".repeat(4000))).contains("nested more than 40");
        assertThat(marked("-".repeat(4000) + "1")).contains("nested more than 40");
        assertThat(marked("1" + "+1".repeat(4000))).contains("operators");
        assertThat(marked("FLOOR(".repeat(30) + "x" + ", x)".repeat(30))).contains("too complicated");
        check("SQRT(".repeat(30) + "x / x" + ")".repeat(30) + " → 1.0");
        check("1/(".repeat(30) + "x" + ")".repeat(30) + " → -2.5");
        assertThat(marked("1".repeat(10_001))).contains("at most 10,000");
        check("0" + "+n".repeat(200) + " → 1400");
    }

    @Test
    void namesAreCompletedAndTheEnclosingFunctionIsKnown() {
        assertThat(Completion.at("1 + pr", 6, SCHEMA)).map(Completion::text).containsExactly("price", "PROPER(");
        assertThat(Completion.at("[na + 1", 3, SCHEMA))
                .singleElement()
                .extracting(Completion::text, Completion::start, Completion::end)
                .containsExactly("[full name]", 0, 3);
        assertThat(Completion.at("\"pr", 3, SCHEMA)).isEmpty();
        assertThat(Completion.enclosing("IF(ABS(x) > (1", 14).map(FormulaFunction::name))
                .contains("IF");
    }

    @Test
    void theManualListsEveryFunction() throws IOException {
        assertThat(Files.readString(Path.of("..", "docs", "formulas.md")))
                .contains(Functions.all().stream()
                        .map(function -> "| `" + function.usage() + "` | " + function.help() + " |")
                        .toList());
    }

    @Test
    void anyJumbleGivesSqlOrAMarkedError() {
        List<String> pieces = List.of(
                "(", ")", ",", "+", "-", "*", "/", "^", "&", "=", "<>", "\"", "'", "[", "]", " ", "n", "x", "day", "1",
                ".", "e", "9", "IF(", "NOT", "AND", "--", ";", "\0", "\\", "$1", "😀", "\ud83d", "“", "MISSING");
        Random random = new Random(1);
        for (int round = 0; round < 5000; round++) {
            String text = random.ints(random.nextInt(12), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            Completion.at(text, random.nextInt(text.length() + 1), SCHEMA);
            assertThat(Formula.renamed(text, UnaryOperator.identity())).isEqualTo(text);
            try {
                assertThat(select(compile(text))).isNotBlank();
            } catch (FormulaError error) {
                assertThat(error.start()).as(text).isBetween(0, error.end());
                assertThat(error.end()).as(text).isLessThanOrEqualTo(text.length());
            } catch (ColumnGone gone) {
                assertThat(SCHEMA.find(gone.column())).isEmpty();
            }
        }
    }

    @Test
    void whateverCompilesRunsAndHasTheTypeItClaims() {
        Random random = new Random(2);
        List<String> failures = new ArrayList<>();
        try (Session session = TestEngine.engine().database().session(new Job())) {
            for (int compiled = 0; compiled < 600; ) {
                String text = randomFormula(random, 3);
                try {
                    Expression value = compile(text);
                    compiled++;
                    Row row = session.row("SELECT v, typeof(v) FROM (" + select(value) + ") AS t(v)");
                    if (!row.text(1).equals(value.type().sqlName())) {
                        failures.add(text + " is " + row.text(1));
                    }
                } catch (QueryFailed failure) {
                    failures.add(text + ": " + failure.getMessage());
                } catch (FormulaError refused) {
                    assertThat(refused.getMessage()).endsWith(".");
                }
            }
        }
        assertThat(failures).isEmpty();
    }

    private static String randomFormula(Random random, int depth) {
        List<String> leaves = List.of(
                "n",
                "x",
                "price",
                "[full name]",
                "day",
                "stamp",
                "moment",
                "gap",
                "ok",
                "0",
                "2",
                "0.5",
                "MISSING",
                "\"'); --\"",
                "\"2020-01-31\"");
        List<String> signs = List.of("+", "-", "*", "/", "^", "&", "=", "<>", "<", "AND", "OR");
        if (depth == 0 || (depth < 3 && random.nextBoolean())) {
            return leaves.get(random.nextInt(leaves.size()));
        }
        if (random.nextInt(3) == 0) {
            return "(" + randomFormula(random, depth - 1) + " " + signs.get(random.nextInt(signs.size())) + " "
                    + randomFormula(random, depth - 1) + ")";
        }
        String name =
                Functions.all().get(random.nextInt(Functions.all().size())).name();
        return Stream.generate(() -> randomFormula(random, depth - 1))
                .limit(1L + random.nextInt(3))
                .collect(Collectors.joining(", ", name + "(", ")"));
    }
}
