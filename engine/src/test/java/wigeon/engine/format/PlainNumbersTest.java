package wigeon.engine.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wigeon.engine.convert.TestConversions.CONVERTER;
import static wigeon.engine.convert.TestConversions.PARQUET;
import static wigeon.engine.convert.TestConversions.rows;
import static wigeon.engine.convert.TestConversions.run;
import static wigeon.engine.source.Reading.types;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.TestEngine;
import wigeon.engine.convert.Conversion;
import wigeon.engine.convert.FileSortKey;
import wigeon.engine.convert.Layout;
import wigeon.engine.convert.SplitKey;
import wigeon.engine.convert.TestConversions;
import wigeon.engine.duckdb.Cost;
import wigeon.engine.duckdb.Session;
import wigeon.engine.job.Job;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.sql.Sql;
import wigeon.engine.step.SqlStep;

class PlainNumbersTest {
    @TempDir
    Path folder;

    private Path csv(String name, String text) {
        return TestEngine.write(folder.resolve(name), text);
    }

    private static List<String> storedTypes(Path parquet) {
        return TestEngine.lines("SELECT column_type FROM (DESCRIBE FROM read_parquet(" + Sql.pathToRead(parquet)
                + ", hive_partitioning = false))");
    }

    @ParameterizedTest
    @ValueSource(strings = {"parquet", "feather"})
    void everyDigitComesBackFromFilesAndFolders(String format) {
        Random random = new Random(12);
        List<String> lines = IntStream.range(0, 4000)
                .mapToObj(row -> row % 3 + "|" + BigDecimal.valueOf(random.nextLong() % 1_000_000_000_000_000L, 2) + "|"
                        + BigDecimal.valueOf(random.nextInt(), 9).toPlainString())
                .toList();
        Path source =
                csv("in.csv", "shop,price,rate\n" + String.join("\n", lines).replace('|', ','));
        Layout layout = Layout.of(CONVERTER.format(format));
        Path file = folder.resolve("out." + format);
        run(source, layout, file);
        run(
                source,
                layout.splitBy(List.of(SplitKey.of("shop"))).sortedBy(List.of(new FileSortKey("price", false))),
                folder.resolve("split"));

        assertThat(rows(file)).isEqualTo(lines);
        assertThat(rows(folder.resolve("split")).stream().sorted())
                .isEqualTo(lines.stream().sorted().toList());
        assertThat(TestEngine.open(file).storedDecimals()).isEmpty();
        assertThat(TestEngine.open(folder.resolve("split")).storedDecimals()).isEmpty();
    }

    @Test
    void numbersArePlainUnlessThatWouldChangeOne() {
        Path source = csv("in.csv", "price,big,n\n0.10,1.00,9223372036854775807\n0.20,99999999999999.99,1\n");
        Path file = folder.resolve("out.parquet");
        run(
                source,
                PARQUET,
                file,
                new SqlStep(
                        "SELECT sum(price) AS price, max(big) AS big, sum(n) AS huge, sum(n % 10) AS small FROM previous",
                        List.of()));

        assertThat(storedTypes(file)).containsExactly("DOUBLE", "DECIMAL(18,2)", "DECIMAL(38,0)", "BIGINT");
        assertThat(rows(file)).containsExactly("0.30|99999999999999.99|9223372036854775808|8");
    }

    @Test
    void storedDecimalsAndDoublesStayAsTheyAre() {
        Path source = TestEngine.parquet(
                folder.resolve("in.parquet"), "SELECT 1.50::DECIMAL(9,2) AS price, 0.1::DOUBLE AS rate");
        Path file = folder.resolve("out.parquet");
        run(source, PARQUET, file, new SqlStep("SELECT price AS cost, rate FROM previous", List.of()));

        assertThat(storedTypes(file)).containsExactly("DECIMAL(9,2)", "DOUBLE");
        assertThat(types(TestEngine.open(file))).containsExactly("DECIMAL(9,2)", "DOUBLE");
    }

    @ParameterizedTest
    @ValueSource(strings = {"parquet", "feather", "csv"})
    void addedRowsMayHaveMorePlaces(String format) {
        Layout layout = Layout.of(CONVERTER.format(format)).splitBy(List.of(SplitKey.of("rate")));
        Path out = folder.resolve("out");
        run(csv("1.csv", "rate,price\n0.5,0.1\n"), layout, out);
        run(TestConversions.of(csv("2.csv", "rate,price\n0.75,0.125\n"), layout, out)
                .appending());

        assertThat(rows(out)).containsExactly("0.50|0.100", "0.75|0.125");
        assertThat(types(TestEngine.open(out))).containsExactly("DECIMAL(18,2)", "DECIMAL(18,3)");
    }

    @Test
    void addedNumbersThatADoubleWouldChangeAreRefused() {
        Path out = folder.resolve("out");
        run(csv("1.csv", "shop,price\na,0.10\n"), TestConversions.by("shop"), out);
        Conversion more = TestConversions.of(csv("2.csv", "shop,price\na,99999999999999.99\n"), PARQUET, out)
                .appending();

        assertThatThrownBy(() -> run(more)).hasMessageContaining("“price” have more digits");
        assertThat(rows(out)).containsExactly("a|0.10");
    }

    @Test
    void aFilterOnRestoredNumbersSkipsRowGroups() {
        Path file = folder.resolve("out.parquet");
        run(
                TestEngine.parquet(folder.resolve("in.parquet"), "SELECT range AS n FROM range(600000)"),
                PARQUET,
                file,
                new SqlStep("SELECT CAST(n * 0.01 AS DECIMAL(18,2)) AS price FROM previous", List.of()));
        Dataset dataset = TestEngine.open(file);

        try (Session session = TestEngine.engine().database().session(new Job())) {
            Cost cost = dataset.measure(
                    session,
                    () -> assertThat(session.count("FROM (" + dataset.query().sql() + ") WHERE price >= 5999.90"))
                            .isEqualTo(10));
            assertThat(cost.bytesByFile().get(file)).isLessThan(dataset.bytes() / 3);
        }
    }
}
