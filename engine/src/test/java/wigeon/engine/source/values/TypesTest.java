package wigeon.engine.source.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wigeon.engine.source.Reading.fixed;
import static wigeon.engine.source.Reading.messages;
import static wigeon.engine.source.Reading.read;
import static wigeon.engine.source.Reading.rows;
import static wigeon.engine.source.Reading.types;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.TestEngine;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.sql.Sql;

class TypesTest {
    @TempDir
    Path folder;

    /** One column of values given between bars, beside one that is always filled. */
    private Dataset column(String values) {
        String lines = Stream.of(values.split("\\|", -1))
                .map(value -> "k,\"" + value + "\"\n")
                .collect(Collectors.joining());
        return read(folder, "key,v\n" + lines);
    }

    private static String values(Dataset dataset) {
        return rows(dataset).stream().map(row -> row.substring(2)).collect(Collectors.joining("|"));
    }

    @ParameterizedTest
    @org.junit.jupiter.params.provider.CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            1|-20|+3|0 => BIGINT => 1|-20|3|0
            9223372036854775807|1 => BIGINT => 9223372036854775807|1
            9223372036854775808|1 => DECIMAL(38,0) => 9223372036854775808|1
            1|2.5|-.18|3. => DECIMAL(18,2) => 1.00|2.50|-0.18|3.00
            0.30000000000000004|0.00012345678901234567 => DOUBLE => 0.30000000000000004|0.00012345678901234567
            99999999999999.99|1 => DECIMAL(18,2) => 99999999999999.99|1.00
            9007199254740993|0.5 => DECIMAL(18,1) => 9007199254740993.0|0.5
            0.1234567890123456789012|1 => DECIMAL(38,22) => 0.1234567890123456789012|1.0000000000000000000000
            1.5e-3|2E3|1e+05 => DECIMAL(18,4) => 0.0015|2000.0000|100000.0000
            0.123456789012345|12.5 => DOUBLE => 0.123456789012345|12.5
            123456789.123456|1 => DECIMAL(18,6) => 123456789.123456|1.000000
            1.5e-20|3.5 => DOUBLE => 1.5e-20|3.5
            999999999999999e-4|0.5 => DECIMAL(18,4) => 99999999999.9999|0.5000
            12.500000000000000000|0.250000000000000000 => DECIMAL(18,2) => 12.50|0.25
            1.25|NaN|nan => DECIMAL(18,2) => 1.25|∅|∅
            1|inf|-Infinity => DOUBLE => 1.0|inf|-inf
            1,5|2,25|-3 => DECIMAL(18,2) => 1.50|2.25|-3.00
            1,234|2,345|999 => BIGINT => 1234|2345|999
            12,34,567|1 => BIGINT => 1234567|1
            1.234,5|12 => DECIMAL(18,1) => 1234.5|12.0
            1 234,5|12 345 => DECIMAL(18,1) => 1234.5|12345.0
            1'234.5|2 => DECIMAL(18,1) => 1234.5|2.0
            1.234|2.345 => DECIMAL(18,3) => 1.234|2.345
            $1,234|-$5|($7) => BIGINT => 1234|-5|-7
            1,50 €|2,00 € => DECIMAL(18,2) => 1.50|2.00
            12.5 EUR|3 EUR => DECIMAL(18,1) => 12.5|3.0
            42.1%|-3% => DECIMAL(18,1) => 42.1|-3.0
            (5)|7|12- => BIGINT => -5|7|-12
            1.50-|2.25|−3 => DECIMAL(18,2) => -1.50|2.25|-3.00
            ` 7 |8  | ` => BIGINT => 7|8|∅
            1|NA|N/A|#N/A|NULL|\\N|.|..|-|***| => BIGINT => 1|∅|∅|∅|∅|∅|∅|∅|∅|∅|∅
            TRUE|false|NA => BOOLEAN => true|false|∅
            2020-02-29|2021-1-5 => DATE => 2020-02-29|2021-01-05
            1st Jan 2024|Sept. 2nd, 2024|23rd March 2024|4 Feb. 2024 => DATE => 2024-01-01|2024-09-02|2024-03-23|2024-02-04
            3. März 2024|12. Oktober 2024|1. Mai 2024|05-Mrz-24|2. Jan. 2024 => DATE => 2024-03-03|2024-10-12|2024-05-01|2024-03-05|2024-01-02
            1er mars 2024|3 janv. 2024|29 FEVRIER 2024|14-juil.-24 => DATE => 2024-03-01|2024-01-03|2024-02-29|2024-07-14
            3 de marzo de 2024|1 dic 2024|agosto 5, 2024 => DATE => 2024-03-03|2024-12-01|2024-08-05
            3 de março de 2024 09:30 => TIMESTAMP => 2024-03-03 09:30:00
            3 марта 2024 г.|9 мая 2024 => DATE => 2024-03-03|2024-05-09
            2024. március 3.|2024. október 12. => DATE => 2024-03-03|2024-10-12
            1 listopada 2024|2 maja 2024 => DATE => 2024-11-01|2024-05-02
            1 listopada 2024|2 svibnja 2024 => DATE => 2024-10-01|2024-05-02
            2020/02/29|NA => DATE => 2020-02-29|∅
            03/04/2022|25/06/2022 => DATE => 2022-04-03|2022-06-25
            3/4/2022|6/25/2022 => DATE => 2022-03-04|2022-06-25
            31.01.2024|1.2.2024 => DATE => 2024-01-31|2024-02-01
            3/27/18|1/2/99|1/2/2003 => DATE => 2018-03-27|1999-01-02|2003-01-02
            31 Jan 2024|1-feb-24|March 3, 2024|04APR2024|Sun, 5 May 2024 => DATE => 2024-01-31|2024-02-01|2024-03-03|2024-04-04|2024-05-05
            2020-01-01|2020-01-01T09:30|2020-03-29 02:30:00.25 => TIMESTAMP => 2020-01-01 00:00:00|2020-01-01 09:30:00|2020-03-29 02:30:00.25
            1/25/2020 12:05 AM|1/25/2020 1:05:09 pm => TIMESTAMP => 2020-01-25 00:05:00|2020-01-25 13:05:09
            25.01.2020 10:00:00.5|25.01.2020 => TIMESTAMP => 2020-01-25 10:00:00.5|2020-01-25 00:00:00
            2020-01-01 10:00:00.123456789 => TIMESTAMP_NS => 2020-01-01 10:00:00.123456789
            2020-01-01 10:00:00.1234560 => TIMESTAMP => 2020-01-01 10:00:00.123456
            2020-01-01T10:00:00Z|2020-01-01T10:00:00+05:30|2020-01-01 10:00:00-04 => TIMESTAMP WITH TIME ZONE => 2020-01-01 10:00:00+00|2020-01-01 04:30:00+00|2020-01-01 14:00:00+00
            2020-01-01 10:00:00 UTC|2020-01-01 10:00 +0100 => TIMESTAMP WITH TIME ZONE => 2020-01-01 10:00:00+00|2020-01-01 09:00:00+00
            9:05|23:59:59.5 => TIME => 09:05:00|23:59:59.5
            9:05 PM|12:00 AM => TIME => 21:05:00|00:00:00
            """)
    void valuesGetThePlainestTypeThatKeepsThem(String written, String type, String expected) {
        Dataset dataset = column(written);

        assertThat(types(dataset).get(1)).isEqualTo(type);
        assertThat(values(dataset)).isEqualTo(expected);
        Typing guarded = dataset.columns().get(1).typing().guarded();
        String texts = "SELECT unnest(" + Sql.texts(List.of(written.split("\\|", -1))) + ") AS v";
        assertThat(String.join("|", TestEngine.lines("SELECT " + guarded.sql("v", "v") + " FROM (" + texts + ")")))
                .as("behind the guard")
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "00420|90210",
                "+447700900123|+15550100",
                "612 345 678|698 765 432",
                "1E5|2E3",
                "12-3-4|11-5-6",
                "F|F",
                "Yes|No",
                "NA|ZA",
                "0x1F|1",
                "1.2.10|1.3.11",
                "1999-|2004",
                "$5|€5",
                "5%|0.05",
                "1.5|1,5",
                "1e999|1.5",
                "1_000|2",
                "EUR12|EUR13",
                "2021-02-29|2021-02-28",
                "25/06/2022|06/25/2022",
                "2020-01-01 10:00:00Z|2020-01-01 10:00:00",
                "24:00|23:00",
                "1 listopada 2024",
                "3 März 2024|3 marzo 2024",
                "31 avril 2024",
                "2 set 10",
                "3 มีนาคม 2567",
                "2020-01-01|5",
                "2010-11|2011-12",
                "1234567890123456789012345678901234567891|1",
                "12345678901234567891|1.2E+19",
                "2020-01-01T10:00:00.123456789Z"
            })
    void valuesThatATypeWouldChangeStayText(String written) {
        Dataset dataset = column(written);

        assertThat(types(dataset).get(1)).isEqualTo("VARCHAR");
        assertThat(values(dataset)).isEqualTo(written);
    }

    @ParameterizedTest
    @org.junit.jupiter.params.provider.CsvSource(delimiterString = "=>", textBlock = """
            1|2 => 2.6
            1|2 => 00420
            1|2 => 0x1F
            1|2 => 1e2
            1|2 => 9223372036854775808
            1.5|2 => 12345678901234567.89
            1.5|2 => 007
            1,234|2,345 => 1,5
            1,5|2,5 => 1.5
            $1|$2 => €3
            2020-01-01 => 2020-01-01 09:30:00
            25/06/2022 => 25/06/22
            25/06/2022 => 06/25/2022
            2020-01-01 10:00:00 => 2020-01-01 10:00:00+02
            2020-01-01 10:00:00.5 => 2020-01-01 10:00:00.123456789
            true|false => t
            """)
    void aGuardRefusesALaterValueThatItWouldBend(String first, String later) {
        Typing guarded = column(first).columns().get(1).typing().guarded();

        assertThatThrownBy(() -> TestEngine.lines(
                        "SELECT " + guarded.sql("v", "v") + " FROM (SELECT " + Sql.text(later) + " AS v)"))
                .hasMessageContaining("“" + later + "” in the column “v” does not fit");
    }

    @Test
    void aLongDecimalIsADoubleOnlyIfThatPrintsTheSameDigits() {
        Random random = new Random(1);
        List<String> numbers = new ArrayList<>();
        for (int count = 0; count < 3000; count++) {
            BigDecimal number = new BigDecimal(random.nextDouble() * Math.pow(10, random.nextInt(12) - 3));
            numbers.add(number.round(new MathContext(16 + count % 2))
                    .stripTrailingZeros()
                    .toPlainString());
        }
        List<String> printed = TestEngine.lines("SELECT CAST(unnest(" + Sql.texts(numbers) + ") AS DOUBLE)");

        for (int index = 0; index < numbers.size(); index++) {
            Evidence evidence = new Evidence();
            evidence.add("0.5");
            evidence.add(numbers.get(index));
            boolean survives = new BigDecimal(printed.get(index)).compareTo(new BigDecimal(numbers.get(index))) == 0;
            assertThat(new Inference(evidence, FileConventions.NONE, null, false)
                            .automatic()
                            .typing()
                            .spelling()
                            .sqlType())
                    .as(numbers.get(index))
                    .startsWith(
                            survives
                                            && numbers.get(index).length() > 16
                                            && new BigDecimal(numbers.get(index)).precision() > 14
                                    ? "DOUBLE"
                                    : "DECIMAL");
        }
    }

    @Test
    void aDateThatReadsBothWaysStaysTextUntilTheUserSays() {
        Dataset dataset = column("03/04/2022|05/06/2022");

        assertThat(values(dataset)).isEqualTo("03/04/2022|05/06/2022");
        assertThat(messages(dataset)).singleElement().asString().contains("“v”", "3 April 2022 or 4 March 2022");
        assertThat(values(fixed(dataset, "Day first"))).isEqualTo("2022-04-03|2022-06-05");
        assertThat(values(fixed(dataset, "Month first"))).isEqualTo("2022-03-04|2022-05-06");
        assertThat(messages(fixed(dataset, "Keep as text"))).isEmpty();
    }

    @Test
    void aTwoDigitYearThatCouldComeFirstIsAskedAbout() {
        assertThat(values(fixed(column("13/04/22|25/06/21"), "Year first"))).isEqualTo("2013-04-22|2025-06-21");
    }

    @Test
    void aLoneGroupOfThreeDigitsIsAskedAbout() {
        Dataset dataset = column("1,234|5");

        assertThat(values(dataset)).isEqualTo("1,234|5");
        assertThat(values(fixed(dataset, "Thousands: 1234"))).isEqualTo("1234|5");
        assertThat(values(fixed(dataset, "Decimals: 1.234"))).isEqualTo("1.234|5.000");
    }

    @Test
    void otherColumnsSettleWhatOneLeavesOpenAndThatIsSaid() {
        Dataset dataset = read(folder, "kg;n;from;to\n1,5;1.234;25/06/2022;03/07/2022\n");

        assertThat(rows(dataset)).containsExactly("1.5|1234|2022-06-25|2022-07-03");
        assertThat(messages(dataset)).hasSize(2).allMatch(message -> message.contains("going by"));
    }

    @Test
    void aSpreadsheetsDayNumbersAreAskedAboutUnderTheNameOfADate() {
        Dataset dataset = read(folder, "order_date,updates\n45322,45322\n");

        assertThat(messages(dataset)).singleElement().asString().contains("“order_date”");
        assertThat(rows(fixed(dataset, "Yes, dates"))).containsExactly("2024-01-31|45322");
        assertThat(messages(fixed(dataset, "No, numbers"))).isEmpty();
    }

    @Test
    void aMarkerInTextIsAskedAboutWhereNumbersUseIt() {
        Dataset dataset = read(folder, "country,n\nNA,1\nZA,NA\n");

        assertThat(rows(dataset)).containsExactly("NA|1", "ZA|∅");
        assertThat(rows(fixed(dataset, "Yes, missing"))).containsExactly("∅|1", "ZA|∅");
        assertThat(messages(fixed(dataset, "No, text"))).isEmpty();
        assertThat(messages(read(folder, "country,n\nNA,1\nZA,2\n"))).isEmpty();
    }

    @Test
    void aMarkerThatNoTextHoldsIsLeftToTheReader() {
        Dataset dataset = read(folder, "k,a,b\nx,NA,\"NA\"\n,1,2\n\"\",,-\n");

        assertThat(rows(dataset)).containsExactly("x|∅|∅", "∅|1|2", "|∅|∅");
        assertThat(dataset.query().sql()).contains("nullstr = ['', 'NA']", "'a': 'BIGINT'");
    }

    @Test
    void aFewWordsAmongNumbersAreNamedAndCanBeMadeMissing() {
        Dataset dataset = column("1|2|NA|closed|3");

        assertThat(messages(dataset)).singleElement().asString().contains("“v”", "“closed” on line 5");
        assertThat(values(fixed(dataset, "Make it missing"))).isEqualTo("1|2|∅|∅|3");
    }
}
