package wigeon.engine.schema;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wigeon.engine.problem.Problem;

class ColumnFormatTest {
    private static final ColumnFormat.Numeric POUNDS = ColumnFormat.Numeric.currency("£");

    private static String shown(String type, ColumnFormat format, String value) {
        CellFormat cells = CellFormat.of(new Column("x", type).formatted(format), Stream.of(value));
        return cells.brief(value) + " | " + cells.excelCode(value);
    }

    @Test
    void moneyHasItsSignSeparatorsAndPence() {
        assertThat(shown("DECIMAL(18,1)", POUNDS, "1234.5")).isEqualTo("£1,234.50 | \"£\"#,##0.00");
        assertThat(shown("DOUBLE", POUNDS, "-1234567.895")).startsWith("-£1,234,567.90 |");
        assertThat(shown("DOUBLE", POUNDS, "-0.001")).startsWith("£0.00 |");
        assertThat(shown("DOUBLE", POUNDS, "-inf")).startsWith("-Infinity |");
        assertThat(shown("BIGINT", ColumnFormat.Numeric.currency("kr"), "1200")).isEqualTo("1,200 kr | #,##0\" kr\"");
    }

    @Test
    void aPercentIsEitherAFractionInHundredthsOrOnlyASign() {
        assertThat(shown("DOUBLE", ColumnFormat.Numeric.percent(1), "0.12345")).isEqualTo("12.3% | 0.0%");
        assertThat(shown("DOUBLE", ColumnFormat.Numeric.percent(null), "0.125")).isEqualTo("12.5% | 0.0%");
        assertThat(shown("DOUBLE", ColumnFormat.PERCENT_SIGN, "12.5")).isEqualTo("12.5% | 0.0\"%\"");
    }

    @Test
    void aUnitStaysTextInExcelsCode() {
        assertThat(shown("BIGINT", new ColumnFormat.Numeric(0, false, "", "\";0", false), "5"))
                .isEqualTo("5\";0 | 0\"\"\\\"\";0\"");
    }

    @Test
    void datesFollowTheirPattern() {
        assertThat(shown("DATE", ColumnFormat.MONTH, "2021-04-01")).isEqualTo("Apr 2021 | mmm yyyy");
        assertThat(shown("DATE", ColumnFormat.QUARTER, "2021-04-01")).isEqualTo("Q2 2021 | \"Q2 \"yyyy");
        assertThat(shown("TIMESTAMP", new ColumnFormat.Temporal("ddd d/m/yy h:mm AM/PM"), "2021-09-05 00:07:59.9"))
                .isEqualTo("Sun 5/9/21 12:07 AM | ddd d\"/\"m\"/\"yy h\":\"mm AM/PM");
        assertThat(shown("TIME", new ColumnFormat.Temporal("hh:mm"), "09:05:00"))
                .startsWith("09:05 |");
        assertThat(shown("DATE", ColumnFormat.MONTH, "infinity")).startsWith("infinity |");
    }

    @Test
    void aMomentIsShownOnTheClocksOfItsZone() {
        Column moment = new Column("at", Column.INSTANT, "Asia/Tokyo").formatted(ColumnFormat.MONTH);
        assertThat(CellFormat.of(moment).brief("2021-03-31 20:00:00+00")).isEqualTo("Apr 2021");
    }

    @Test
    void aFormatThatDoesNotSuitTheTypeIsDropped() {
        assertThat(new Column("x", "VARCHAR").formatted(POUNDS).format()).isNull();
        assertThat(new Column("x", "TIME").formatted(ColumnFormat.MONTH).format())
                .isNull();
    }

    @Test
    void aPatternWithoutAnyPartOfADateIsRefused() {
        assertThatThrownBy(() -> new ColumnFormat.Temporal("0.00")).hasMessageContaining("d mmm yyyy");
        assertThatThrownBy(() -> new ColumnFormat.Temporal("--")).isInstanceOf(Problem.class);
    }
}
