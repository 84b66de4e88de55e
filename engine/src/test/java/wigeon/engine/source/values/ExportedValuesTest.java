package wigeon.engine.source.values;

import static org.assertj.core.api.Assertions.assertThat;
import static wigeon.engine.source.Reading.read;
import static wigeon.engine.source.Reading.rows;
import static wigeon.engine.source.Reading.types;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.TestEngine;
import wigeon.engine.source.Reading;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.sql.Sql;

/** Dates and amounts as other programs export them. */
class ExportedValuesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2024/01/13 10:11:12 AM GMT+1 | 2024-01-13 09:11:12+00
            2024/01/13 10:11:12 PM GMT+5:30 | 2024-01-13 16:41:12+00
            2024-01-13 10:11:12 UTC-03:00 | 2024-01-13 13:11:12+00
            Sat Jan 13 2024 10:11:12 GMT+0100 (Central European Standard Time) | 2024-01-13 09:11:12+00
            Sat Jan 13 10:11:12 +0200 2024 | 2024-01-13 08:11:12+00
            Sat Jan 13 10:11:12 UTC 2024 | 2024-01-13 10:11:12+00
            Tue Jan  2 10:11:12 2024 | 2024-01-02 10:11:12
            13/Jan/2024:10:11:12 +0100 | 2024-01-13 09:11:12+00
            13JAN24:10:11:12 | 2024-01-13 10:11:12
            2024-01-13-10.11.12.500000 | 2024-01-13 10:11:12.5
            2024-01-13 10:11:12,345 | 2024-01-13 10:11:12.345
            January 13, 2024 at 01:11PM | 2024-01-13 13:11:00
            1/13/2024  9:05:00 AM | 2024-01-13 09:05:00
            2024年1月13日 | 2024-01-13
            2024. 1. 13. | 2024-01-13
            $- | 0
            -   € | 0
            1.250,50 kr. | 1250.50
            CAD 12.50 | 12.50
            –1.5 | -1.5
            """)
    void aValueIsReadAndPassesItsOwnGuard(String written, String expected) {
        Dataset data = read(folder, "id;value\nfirst;" + written + "\n");
        assertThat(rows(data)).containsExactly("first|" + expected);
        Spelling spelling = new Inference(Evidence.of(written), FileConventions.NONE, null, false)
                .automatic()
                .typing()
                .spelling();
        assertThat(TestEngine.lines("SELECT " + spelling.fits(Sql.text(written))))
                .containsExactly("true");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Jan 13 10:11:12", "13 Jan 10:11:12", "2024-01-13-05:00", "2024-01-13 10:11:12 CST", "2024年13月1日"
            })
    void whatLacksAYearOrHasAnUnclearZoneStaysText(String written) {
        assertThat(types(read(folder, "id;value\nfirst;" + written + "\n"))).containsExactly("VARCHAR", "VARCHAR");
    }

    @Test
    void dayNumbersAreAskedAboutInAColumnCalledDay() {
        Dataset data = read(folder, "Day,steps per day\n45322,12000\n45323,13000\n");
        assertThat(rows(Reading.read(
                        data.notices().get(0).fixes().get(0).change().apply(data.spec()))))
                .containsExactly("2024-01-31|12000", "2024-02-01|13000");
        assertThat(data.notices()).hasSize(1);
    }

    @Test
    void oneDecimalCommaDoesNotTurnAColumnOfDecimalPointsIntoThousands() {
        Dataset data = read(folder, "id,kg\n" + "a,1.234\n".repeat(20) + "b,\"1,5\"\n");
        assertThat(rows(data)).startsWith("a|1.234").endsWith("b|1,5");
        assertThat(Reading.messages(data)).singleElement().asString().contains("“kg”");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(X)", "(D)", "[c]", "[x]", "*****", "#NV", "n.d."})
    void publishersMarkersAreMissingAmongNumbers(String marker) {
        assertThat(rows(read(folder, "id,n\na,1\nb," + marker + "\n"))).containsExactly("a|1", "b|∅");
    }
}
