package wigeon.engine.source.values;

import static org.assertj.core.api.Assertions.assertThat;
import static wigeon.engine.source.Reading.fixed;
import static wigeon.engine.source.Reading.messages;
import static wigeon.engine.source.Reading.read;
import static wigeon.engine.source.Reading.rows;
import static wigeon.engine.source.Reading.sources;
import static wigeon.engine.source.Reading.types;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.dataset.Sources;

class QuestionsTest {
    @TempDir
    Path folder;

    private Dataset files(String... texts) {
        IntStream.range(0, texts.length)
                .forEach(index -> TestEngine.write(folder.resolve("d/" + (char) ('a' + index) + ".csv"), texts[index]));
        return TestEngine.open(folder.resolve("d"));
    }

    @Test
    void eachFileKeepsItsOwnDecimalMark() {
        Dataset dataset = files(
                "item;amount\na;1,75\nb;1.000,5\n",
                "item,amount\nc,\"1,250\"\nd,\"3,400\"\n",
                "item,amount\ne,7\nf,NA\n");

        assertThat(rows(dataset)).containsExactly("a|1.75", "b|1000.50", "c|1250.00", "d|3400.00", "e|7.00", "f|∅");
        assertThat(messages(dataset)).anyMatch(message -> message.contains("Each file is read in its own"));
        assertThat(TestEngine.lines(dataset.slice(1, 2))).containsExactly("b|1000.50", "c|1250.00");
    }

    @Test
    void eachFileKeepsItsOwnOrderOfDayAndMonthAlsoFromTheStoredCheck() {
        String filler = "a fairly long name,25/06/2022\n".repeat(40_000);
        Dataset dataset =
                files("k,day\na,03/04/2022\n" + filler, "k,day\nb,03/04/2022\nc,06/25/2022\n", "k,day\nd,2022-01-02\n");
        Dataset recalled = new Sources(
                        sources().database(), sources().cache(), sources().formats())
                .open(dataset.spec(), new Job());

        assertThat(rows(dataset)).startsWith("a|2022-04-03").endsWith("b|2022-03-04", "c|2022-06-25", "d|2022-01-02");
        assertThat(recalled.checked()).isTrue();
        assertThat(recalled.query()).isEqualTo(dataset.query());
    }

    @Test
    void aFileThatLeavesItsDatesOpenIsReadLikeTheOthersAndAskedAbout() {
        Dataset dataset = files("k,day\na,25/06/2022\n", "k,day\nb,03/04/2022\n");

        assertThat(rows(dataset)).containsExactly("a|2022-06-25", "b|2022-04-03");
        assertThat(messages(dataset)).singleElement().asString().contains("3 April 2022? b.csv");
        assertThat(messages(fixed(dataset, "Yes"))).isEmpty();
    }

    @Test
    void aFileThatLeavesItsDatesOpenAmongFilesThatDisagreeKeepsAllAsText() {
        assertThat(types(files("k,day\na,25/06/2022\n", "k,day\nb,03/04/2022\n", "k,day\nc,06/25/2022\n")))
                .containsOnly("VARCHAR");
    }

    @Test
    void aFileOfTheSameMakeIsNotGuessedAgainstTheOthers() {
        Dataset dataset = files("k,kg\na,\"1,75\"\n", "k,kg\nb,\"1,250\"\nc,\"3,400\"\n");

        assertThat(rows(dataset)).containsExactly("a|1.750", "b|1.250", "c|3.400");
        assertThat(messages(dataset)).singleElement().asString().contains("“1,250” in “kg” 1.250? b.csv");
    }

    @Test
    void commasBesideDecimalPointsMayBeLists() {
        Dataset dataset = read(folder, "ticked,weight\n\"2,10\",0.75\n2,1.5\n");

        assertThat(rows(dataset)).containsExactly("2,10|0.75", "2|1.50");
        assertThat(rows(fixed(dataset, "Yes, a number"))).containsExactly("2.10|0.75", "2.00|1.50");
        assertThat(messages(read(folder, "ticked\tweight\n2,10\t0.75\n2\t1.5\n")))
                .singleElement()
                .asString()
                .contains("“2,10”", "for now it is one");
    }

    @Test
    void pricesWithThreeDecimalsAreAskedAboutUnlessAnotherColumnSettlesThem() {
        Dataset dataset = read(folder, "item,price\na,$1.990\nb,$990\n");

        assertThat(rows(dataset)).containsExactly("a|1.990", "b|990.000");
        assertThat(rows(fixed(dataset, "Thousands: 1990"))).containsExactly("a|1990", "b|990");
        assertThat(rows(read(folder, "kg,price\n\"0,5\",$1.990\n2,$990\n"))).containsExactly("0.5|1990", "2.0|990");
        assertThat(messages(read(folder, "kg,price\n0.5,$1.990\n2,$990\n"))).isEmpty();
    }

    @Test
    void oneNumberInTwoSpellingsMayBeTwoCodes() {
        Dataset dataset = read(folder, "k,code\n" + "a,401.9\n".repeat(100) + "b,250.10\nc,250.1\n");

        assertThat(rows(dataset)).endsWith("b|250.10", "c|250.10");
        assertThat(rows(fixed(dataset, "Different codes"))).endsWith("b|250.10", "c|250.1");
        assertThat(messages(fixed(dataset, "The same number"))).isEmpty();
        assertThat(messages(files("k,price\na,1.50\n", "k,price\nb,1.5\n"))).isEmpty();
    }

    @Test
    void twoDigitYearsFarInTheFutureStayTextUntilTheCenturyIsKnown() {
        Dataset dataset = read(folder, "k,born\na,16/07/68\nb,30/01/85\nc,01/02/03\nd,01/02/2068\n");

        assertThat(types(dataset)).containsOnly("VARCHAR");
        assertThat(rows(fixed(dataset, "Past: 1968")))
                .containsExactly("a|1968-07-16", "b|1985-01-30", "c|2003-02-01", "d|2068-02-01");
        assertThat(rows(fixed(dataset, "Future: 2068"))).startsWith("a|2068-07-16", "b|1985-01-30");
        assertThat(messages(fixed(dataset, "Past: 1968"))).isEmpty();
    }

    @Test
    void theCenturyIsStillAskedAboutOnceTheOrderIsChosen() {
        Dataset dataset = fixed(read(folder, "k,born\na,03/04/68\n"), "Day first");

        assertThat(rows(fixed(dataset, "Past: 1968"))).containsExactly("a|1968-04-03");
    }

    @Test
    void dottedDatesStartWithTheDayUnlessTheirLastPartVariesMore() {
        assertThat(rows(read(folder, "k;day\na;22.02.18\nb;15.03.18\n")))
                .containsExactly("a|2018-02-22", "b|2018-03-15");
        assertThat(types(read(folder, "k;day\na;18.02.22\nb;18.03.15\n"))).containsOnly("VARCHAR");
    }
}
