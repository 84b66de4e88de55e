package wigeon.engine.step;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.Reading;
import wigeon.engine.step.condition.Comparison;
import wigeon.engine.step.condition.Operator;
import wigeon.engine.step.measure.Measure;
import wigeon.engine.step.measure.Statistic;
import wigeon.engine.step.recipe.TypedFormula;

/** Steps made for one file meet another, in which some columns show less of their type. */
class OtherMonthsTest {
    @TempDir
    Path folder;

    private TestTable csv(String text) {
        return new TestTable(Reading.read(folder, text));
    }

    private static Summarise averagesByCountry() {
        return Summarise.by(
                List.of("country"),
                Measure.of("a", Statistic.AVERAGE, "rain"),
                Measure.of("b", Statistic.SUM, "snow"),
                Measure.rows("n"));
    }

    @Test
    void aFileWithOnlyAHeaderGivesNoRows() {
        assertThat(csv("country,day,rain,snow\n")
                        .rows(
                                Filter.keep(
                                        Comparison.of("day", Operator.AT_LEAST, "2024-03-01"),
                                        Comparison.of("country", Operator.STARTS_WITH, "N"),
                                        Comparison.of("rain", Operator.MORE_THAN, "0.5")),
                                new NewColumn("all", new TypedFormula("rain + snow")),
                                averagesByCountry()))
                .isEmpty();
    }

    @Test
    void columnsWithNoValuesCountAsMissingNumbersButNamibiaStays() {
        assertThat(csv("id,country,rain,snow\n1,NA,NA,\n2,NA,NA,\n").rows(averagesByCountry()))
                .containsExactly("NA|∅|∅|2");
    }

    @Test
    void wordsAreStillNoNumbers() {
        assertThat(csv("id,country,rain,snow\n1,NO,NA,\n2,NO,some,\n").fault(averagesByCountry()))
                .contains("“rain” is Text");
    }

    @Test
    void appendingKeepsNumbersAboveAnEmptyColumnAndCodesAsTheyAreWritten() {
        TestTable march = csv("id,code,rain\n1,A1,2.5\n");
        Append april = new Append(csv("id,code,rain\n2,1.50,NA\n").source(), List.of());
        assertThat(march.rows(april)).containsExactly("1|A1|2.5", "2|1.50|∅");
        assertThat(march.plan(april).finished().schema().columns().get(2).type())
                .isEqualTo(ColumnType.DECIMAL_NUMBER);
    }

    @Test
    void notANumberIsNeverTheLarger() {
        TestTable table = TestTable.of(folder, "x, y", "('nan'::DOUBLE, 1), (2, 1)");
        assertThat(table.values(new TypedFormula("x > y"))).containsExactly("∅", "true");
        assertThat(table.values(new TypedFormula("y <= x"))).containsExactly("∅", "true");
        assertThat(table.rows(Filter.keep(Comparison.ofColumns("y", Operator.LESS_THAN, "x"))))
                .containsExactly("2.0|1");
    }

    @Test
    void aSecondValueIsNotIgnored() {
        assertThat(csv("id\n1\n2\n").fault(Filter.keep(Comparison.of("id", Operator.IS, "1", "2"))))
                .contains("is one of");
    }
}
