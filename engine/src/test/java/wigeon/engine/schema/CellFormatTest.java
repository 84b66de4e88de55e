package wigeon.engine.schema;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CellFormatTest {
    private static final Column DECIMAL = new Column("x", "DOUBLE");

    private static List<String> shown(Column column, String... values) {
        CellFormat format = CellFormat.of(column, Stream.of(values));
        return Stream.of(values).map(format::brief).toList();
    }

    @Test
    void yearsAndIdsHaveNoSeparatorButTotalsDo() {
        Column whole = new Column("x", "BIGINT");
        assertThat(shown(whole, "2013", "9780306406157")).containsExactly("2013", "9780306406157");
        assertThat(CellFormat.of(whole, Stream.of()).asAmount().brief("-37250101"))
                .isEqualTo("-37,250,101");
        assertThat(CellFormat.of(DECIMAL, Stream.of("0.25")).asAmount().brief("1234.56789"))
                .isEqualTo("1,234.56789");
    }

    @Test
    void numbersAsPeopleWroteThemKeepEveryDigitAndLineUp() {
        assertThat(shown(DECIMAL, "2.5", "10.0", "0.25")).containsExactly("2.50", "10.00", "0.25");
        assertThat(CellFormat.of(DECIMAL, Stream.of("1.0")).brief("40.639751")).isEqualTo("40.639751");
    }

    @Test
    void averagesAreRoundedButNeverToZero() {
        assertThat(shown(DECIMAL, "23.769262128006524", "1266.3333333333333", "12.125", "0.00123456789"))
                .containsExactly("23.77", "1266.33", "12.13", "0.0012");
    }

    @Test
    void extremeNumbersStayShort() {
        assertThat(shown(DECIMAL, "1e+300", "1.23456e-09", "nan", "-inf"))
                .containsExactly("1e+300", "1.235e-9", "NaN", "-Infinity");
    }

    @Test
    void momentsShowOnTheClocksOfTheColumnsZone() {
        Column oslo = new Column("at", Column.INSTANT, "Europe/Oslo");
        assertThat(shown(oslo, "2021-03-28 00:30:00+00", "2021-03-28 01:30:00.5+00", "infinity"))
                .containsExactly("2021-03-28 01:30:00", "2021-03-28 03:30:00.5", "infinity");
    }

    @Test
    void lineBreaksAndControlCharactersShowAsSigns() {
        assertThat(shown(new Column("x", "VARCHAR"), "a\r\nb\0$1")).containsExactly("a ↵ b□$1");
    }
}
