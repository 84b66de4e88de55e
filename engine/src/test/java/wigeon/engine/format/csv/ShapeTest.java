package wigeon.engine.format.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static wigeon.engine.source.Reading.file;
import static wigeon.engine.source.Reading.fixed;
import static wigeon.engine.source.Reading.messages;
import static wigeon.engine.source.Reading.read;
import static wigeon.engine.source.Reading.rows;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.Notice;
import wigeon.engine.source.Reading;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.Unreadable;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.folder.MissingData;

class ShapeTest {
    private static final String TOWNS = "town,n\nMálaga,1\nKöln für Brötchen,2\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "shop;sold\nA;2\nB;3",
                "shop\tsold\r\nA\t2\r\nB\t3\r\n",
                "shop|sold\rA|2\rB|3\r",
                "shop,sold\r\nA,2\nB,3\r",
                "\uFEFF\"shop\",\"sold\"\n\"A\",\"2\"\n\"B\",\"3\"\n",
                "sep=:\nshop:sold\nA:2\nB:3\n",
                "sep=;\nshop;sold\nA;2\nB;3\n",
                "shop, sold\nA, 2\n B , 3\n",
                "\"shop\",  \"sold\"\n\"A\" ,2\nB,3\n",
                "shop,sold,\nA,2,\nB,3,\n",
                "shop,sold\nA,2,\nB,3,,\n",
                ",shop,sold\n,A,2\n,B,3\n",
                "\n\nshop,sold\n\nA,2\n   \n,\nB,3\n\n\n",
                "Sales, by shop\n\nshop;sold\nA;2\nB;3\n",
                "Sales report,\n,\nshop,sold\nA,2\nB,3\n",
                "Sales, 2020\n\nshop,sold\nA,2\nB,3\n",
                "Name:,Al\nTown:,Oslo\n\nshop,sold\nA,2\nB,3\n",
                "Sales, by shop, by till\nAs of today, 10:00, local time\n\nshop,sold\nA,2\nB,3\n",
                "shop,sold\n,kg\nA,2\nB,3\n",
                "shop,sold\r\nA,2\r\nB,3\r\n\u001A",
                "\"Sales\nreport\"\nshop,sold\nA,2\nB,3\n",
                "# Exported: today\n# By: till, main\nshop,sold\nA,2\nB,3\n",
                "# Till 4\n# shop,sold\nA,2\nB,3\n",
                "Till:,4\nDay:,2020-01-01\n\nshop,sold\nA,2\nB,3\n",
                "```csv\nshop,sold\nA,2\nB,3\n```\n",
                "shop,sold\nA,2\nB,3\n\nFigures are provisional\nand rounded\n",
                "shop,sold\nA,2\nB,3\nSource: tills, 2020, unchecked\n",
                "shop,sold\nA,2\nB,3\n,\nNote: rounded,\n",
                "shop,sold\nA,2\nB,3\n(2 rows)\n"
            })
    void aTableReadsTheSameHoweverItWasSaved(String text) {
        Dataset dataset = read(folder, text);

        assertThat(dataset.schema().names()).containsExactly("shop", "sold");
        assertThat(rows(dataset)).containsExactly("A|2", "B|3");
    }

    @ParameterizedTest
    @org.junit.jupiter.params.provider.CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            1,2/3,4 => column_1,column_2 => 1|2/3|4
            Al,2020-01-01/Bo,2020-01-02 => column_1,column_2 => Al|2020-01-01/Bo|2020-01-02
            Al,,/Bo,3,4/Cy,5,6 => column_1,column_2,column_3 => Al|∅|∅/Bo|3|4/Cy|5|6
            region,2019,2020/North,1,2 => region,2019,2020 => North|1|2
            region,2020-01-01/North,1 => region,2020-01-01 => North|1
            ,a/0,x/1,y => column_1,a => 0|x/1|y
            a,A,,a_2/1,2,3,4 => a,A_3,column_3,a_2 => 1|2|3|4
            Who,What,/name,age,kg/Al,3,4 => name,age,kg => Al|3|4
            #,name/1,Al/#2,Bo => #,name => 1|Al/#2|Bo
            # of shops,town/1,Oslo => # of shops,town => 1|Oslo
            name,age/Al,3/Bo Smith => name,age => Al|3/Bo Smith|∅
            name/Al/Smith, Bo/Cy => name => Al/Smith, Bo/Cy
            x   y/ 1  2.5 /10 3 => x,y => 1|2.5/10|3.0
            start time/2020-01-01 10:00:00 => start time => 2020-01-01 10:00:00
            home address/12 Elm/7 Oak => home address => 12 Elm/7 Oak
            day,depth/UTC,metres/2020-01-01,3 => day,depth => 2020-01-01|3
            k,v/,closed/a,1 => k,v => ∅|closed/a|1
            k,a,b,c/Al,1,2,3//Bo Smith,4,, => k,a,b,c => Al|1|2|3/Bo Smith|4|∅|∅
            k,a,b/Al,1,2/Bo,1,2/# gap/Cy,3 => k,a,b => Al|1|2/Bo|1|2/# gap|∅|∅/Cy|3|∅
            kg/1,5/2,25 => kg => 1.50/2.25
            n/1//3// => n => 1/∅/3
            a,b/1,""/2,/3,x => a,b => 1|/2|∅/3|x
            "a","b"/"1",""/"2","x" => a,b => 1|∅/2|x
            a,b/1,"say \\"hi\\", Al" => a,b => 1|say "hi", Al
            a,b/1,5" nail/2,"Weird" Al => a,b => 1|5" nail/2|"Weird" Al
            a,b/1," x "/2,y => a,b => 1| x /2|y
            """)
    void theHeaderAndTheValuesAreFound(String text, String names, String expected) {
        Dataset dataset = read(folder, text.replace('/', '\n'));

        assertThat(String.join(",", dataset.schema().names())).isEqualTo(names);
        assertThat(String.join("/", rows(dataset))).isEqualTo(expected);
    }

    @Test
    void aHeaderAloneIsATableWithNoRows() {
        assertThat(rows(read(folder, "a,b\n"))).isEmpty();
    }

    @Test
    void whatWasSetAsideIsSaidAndCanBeUndone() {
        Dataset dataset = read(folder, "Sales\nshop,sold\nA ,2\n,\nB,3\nSource: tills\n");

        assertThat(messages(dataset)).hasSize(4).anyMatch(message -> message.contains("“Sales”"));
        assertThat(rows(fixed(dataset, "Keep blank rows"))).containsExactly("A|2", "∅|∅", "B|3");
        assertThat(rows(fixed(dataset, "Read as data"))).containsExactly("A|2", "B|3", "Source: tills|∅");
        assertThat(rows(fixed(dataset, "Keep the spaces"))).containsExactly("A |2", "B|3");
        assertThat(rows(fixed(dataset, "Read from the first line")))
                .containsExactly("Sales|∅", "shop|sold", "A|2", "B|3");
    }

    @Test
    void aTotalIsPointedOutAndKeptUntilTheUserSays() {
        Dataset dataset = read(folder, "month,sold\n1,2\n2,3\nTotal,5\n\nSource: tills\n");

        assertThat(rows(dataset)).hasSize(3);
        assertThat(messages(dataset).get(0)).contains("“Total” on line 4");
        Dataset without = fixed(dataset, "Leave it out");
        assertThat(rows(without)).containsExactly("1|2", "2|3");
        assertThat(Reading.types(without)).containsOnly("BIGINT");
    }

    @Test
    void shortRowsArePaddedAndCounted() {
        Dataset dataset = read(folder, "a,b,c\n1,\"x\ny\",3\n4,z\n5,w\n6,v,7\n");

        assertThat(rows(dataset)).containsExactly("1|x\ny|3", "4|z|∅", "5|w|∅", "6|v|7");
        assertThat(messages(dataset)).singleElement().asString().contains("2 rows", "line 4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2,y,z", "2,\"y", "2,\"y,z\"!"})
    void aBadRowStopsWithItsPlaceUntilItIsSetAside(String bad) {
        SourceSpec spec = SourceSpec.of(file(folder, "k,v\n1,\"a\nb\"\n" + bad + "\n3,\"w\"\n"));
        Dataset opened = Reading.sources().open(spec, new Job());

        assertThatThrownBy(() -> TestEngine.lines(
                        "SELECT count(*) FROM (" + opened.query().sql() + ")"))
                .isInstanceOf(Problem.class);
        Unreadable refusal =
                catchThrowableOfType(Unreadable.class, () -> Reading.sources().check(opened, new Job()));
        assertThat(refusal).hasMessageContainingAll("data.csv", "line 4", bad);
        Dataset rest = read(refusal.fixes().get(0).change().apply(spec));
        assertThat(rows(rest)).containsExactly("1|a\nb", "3|w");
        assertThat(rest.notices().get(0).kind()).isEqualTo(Notice.Kind.ROWS_LEFT_OUT);
        assertThat(rest.notices().get(0).details()).singleElement().asString().contains("line 4", bad);
    }

    @Test
    void aHeaderWithTooFewNamesIsNotTakenForATitle() {
        assertThatThrownBy(() -> read(folder, "a,b\n1,2,3\n4,5,6\n")).hasMessageContaining("line 2 has 3 fields");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void accentsSurviveEachEncoding(String encoding) {
        assertThat(rows(TestEngine.open(file(folder, TOWNS.getBytes(Charset.forName(encoding))))))
                .containsExactly("Málaga|1", "Köln für Brötchen|2");
    }

    @Test
    void anAccentLongAfterTheHeadStillNamesTheEncoding() {
        String text = "town,n\n" + "Oslo,0\n".repeat(200_000) + TOWNS.substring("town,n\n".length());
        Dataset dataset = TestEngine.open(file(folder, text.getBytes(Charset.forName("windows-1252"))));

        assertThat(TestEngine.lines(dataset.slice(200_000, 5))).containsExactly("Málaga|1", "Köln für Brötchen|2");
    }

    @Test
    void theUserCanNameTheEncodingAndAWrongOneIsRefused() {
        SourceSpec spec = SourceSpec.of(file(folder, "town,n\nŁódź,1\n".getBytes(Charset.forName("windows-1250"))));

        assertThat(rows(read(spec.withReading(options -> options.withEncoding("windows-1250")))))
                .containsExactly("Łódź|1");
        assertThatThrownBy(() -> read(spec.withReading(options -> options.withEncoding("UTF-8"))))
                .hasMessageContainingAll("line 2", "UTF-8");
    }

    @Test
    void aGzippedFileIsKnownByItsContentAndACutOneIsRefused() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(TOWNS.getBytes(StandardCharsets.UTF_8));
        }

        assertThat(rows(TestEngine.open(file(folder, packed.toByteArray())))).hasSize(2);
        assertThat(rows(TestEngine.open(TestEngine.write(folder.resolve("plain.csv.gz"), TOWNS))))
                .hasSize(2);
        assertThatThrownBy(() -> TestEngine.open(file(folder, Arrays.copyOf(packed.toByteArray(), packed.size() - 12))))
                .hasMessageContaining("data.csv is damaged or cut short");
    }

    @Test
    void whatIsNotATableGetsAPlainMessage() {
        byte[] noise = new byte[3000];
        new Random(1).nextBytes(noise);

        assertThatThrownBy(() -> read(folder, "")).hasMessage("data.csv is empty.");
        assertThatThrownBy(() -> read(folder, "\n \n")).hasMessage("data.csv is empty.");
        assertThatThrownBy(() -> read(folder, "PK\3\4abc")).hasMessageContaining("is damaged or cut short");
        assertThatThrownBy(() -> read(folder, "<!DOCTYPE html><html>")).hasMessageContaining("web page");
        assertThatThrownBy(() -> TestEngine.open(file(folder, noise))).hasMessageContaining("not a kind of data file");
        assertThatThrownBy(() -> TestEngine.open(folder.resolve("gone.csv"))).isInstanceOf(MissingData.class);
    }

    @Test
    void rowsAndColumnsPastTheLimitsAreRefused() {
        assertThatThrownBy(() -> read(folder, "a,".repeat(10_000) + "a\n"))
                .hasMessageContaining("more than 10,000 columns");
        assertThatThrownBy(() -> read(folder, "a,b\n" + "1,x\n".repeat(10) + "2," + "y".repeat(32_000_001) + "\n"))
                .hasMessageContaining("line 12 is longer than 32 MB");
    }

    @Test
    void aRowOfSeveralMegabytesIsRead() {
        Dataset dataset = read(folder, "a,b\n1,\"" + "y\n".repeat(2_000_000) + "\"\n2,z\n");

        assertThat(TestEngine.lines("SELECT length(b) FROM (" + dataset.query().sql() + ")"))
                .containsExactly("4000000", "1");
    }
}
