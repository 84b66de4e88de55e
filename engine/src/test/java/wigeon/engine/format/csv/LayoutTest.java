package wigeon.engine.format.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wigeon.engine.source.Reading.file;
import static wigeon.engine.source.Reading.fixed;
import static wigeon.engine.source.Reading.messages;
import static wigeon.engine.source.Reading.read;
import static wigeon.engine.source.Reading.rows;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.TestEngine;
import wigeon.engine.source.Notice;
import wigeon.engine.source.dataset.Dataset;

/** Layouts that could be taken for others. */
class LayoutTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @org.junit.jupiter.params.provider.CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
    who,age,cm,kg/Al,unknown,refused,absent/Bo,3,90,14 => who,age,cm,kg => Al|unknown|refused|absent/Bo|3|90|14
    site,wind,rain/name,knots,mm/Hill,3,4/Dale,5,6 => site,wind,rain => Hill|3|4/Dale|5|6
    Al,Bath,red/Bo,York,blue/Cy,Bath,red => column_1,column_2,column_3 => Al|Bath|red/Bo|York|blue/Cy|Bath|red
    Al,AB-12/Bo,CD-34/Cy,EF-5 => column_1,column_2 => Al|AB-12/Bo|CD-34/Cy|EF-5
    name,type/type,keyword/size,number => name,type => type|keyword/size|number
    who,Oats,Rye/Al,Oats,/Bo,Oats,Rye/Cy,,Rye => who,Oats,Rye => Al|Oats|∅/Bo|Oats|Rye/Cy|∅|Rye
    `# sold,item/4,bolt/6,nut` => `# sold,item` => 4|bolt/6|nut
    `# x,y/0.5,1/1.5,2` => x,y => 0.5|1/1.5|2
    area,2021,2022/N,1990,2011/S,2040,1875 => area,2021,2022 => N|1990|2011/S|2040|1875
    Car,Use,,Gas/Year,City,Road,(g)/2008,9,7,21/2009,8,6,20 => Car Year,Use City,Use Road,Gas (g) => 2008|9|7|21/2009|8|6|20
    Id,Grows?,,Age/,Oats,Rye,Response/1,Oats,,old/2,,Rye,young => Id,Grows? Oats,Grows? Rye,Age => 1|Oats|∅|old/2|∅|Rye|young
    ,Men,,Women,/town,old,young,old,young/A,1,2,3,4/B,5,6,7,8 => town,Men old,Men young,Women old,Women young => A|1|2|3|4/B|5|6|7|8
    'id','who'/'1','Lee, Al'/'2','O''Neil' => id,who => 1|Lee, Al/2|O'Neil
    id,who/1,'t Hart/2,O'Neil => id,who => 1|'t Hart/2|O'Neil
    Area      Seat    People/Ash Vale  Elm Bay     12/Fen                 340 => Area,Seat,People => Ash Vale|Elm Bay|12/Fen|∅|340
    id,song,n/1,"Slow,4/2,Rain,5/3,Mix 12",6 => id,song,n => 1|"Slow|4/2|Rain|5/3|Mix 12"|6
    id,who,n/1,Al,4/2,",5/3,",6 => id,who,n => 1|Al|4/2|"|5/3|"|6
    area,a,b,c/N,1,2,3/S,4,5,6//Notes:/1,As in May//Details:/Title,Pupils/Year,2020 => area,a,b,c => N|1|2|3/S|4|5|6
    day,rain/,-/2024-01-13,1/2024-01-14,2 => day,rain => 2024-01-13|1/2024-01-14|2
                    Details,,Values/day,rain,sun/2024-01-13,1,2/2024-01-14,2,3 => day,rain,sun => 2024-01-13|1|2/2024-01-14|2|3
                    Sort code/20 11 33/30 12 44 => Sort code => 20 11 33/30 12 44
                    fig,fruit/leek,veg/pear,fruit/kale,veg => column_1,column_2 => fig|fruit/leek|veg/pear|fruit/kale|veg
                    Q1,Q2/A1,B2/A2,B1 => Q1,Q2 => A1|B2/A2|B1
                    `# Taken at noon each day/1.5 2/2.5 3` => column_1,column_2 => 1.5|2/2.5|3
                    k,a,b/x,1,2/y,3,4/,,/Key,,/1,Counted in May,/*,Not shown, => k,a,b => x|1|2/y|3|4
                    app,os,n/,,3,Grand total/A,x,1/B,y,2 => app,os,n => A|x|1/B|y|2
    """)
    void theMostRegularLayoutIsTaken(String text, String names, String expected) {
        Dataset data = read(folder, text.replace('/', '\n'));

        assertThat(String.join(",", data.schema().names())).isEqualTo(names);
        assertThat(String.join("/", rows(data))).isEqualTo(expected);
    }

    @Test
    void anAddressOfTwoLinesInQuotesStaysOneValue() {
        assertThat(rows(read(folder, "id,home\n1,\"Elm Row\nBath, UK\"\n2,York\n")))
                .containsExactly("1|Elm Row\nBath, UK", "2|York");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"a\tb\n1\t2\n3\t4\n", "a\tb\n\n1\t2\n\"\tx\n3\t4\n"})
    void aQuoteThatIsNeverClosedStopsWithItsLine(String text) {
        assertThatThrownBy(() -> read(folder, text)).hasMessageContaining("opens a quote that is not closed");
    }

    @Test
    void aRowThatCouldBeUnitsIsKeptAndAskedAbout() {
        Dataset data = read(folder, "who,tall,heavy\nAl,stature,mass\nBo,90,14\nCy,95,15\n");

        assertThat(rows(data)).hasSize(3);
        assertThat(rows(fixed(data, "Set it aside"))).containsExactly("Bo|90|14", "Cy|95|15");
        assertThat(messages(fixed(data, "It is data"))).noneMatch(message -> message.contains("units"));
    }

    @Test
    void twoSeparatorsThatDoAlikeAreAskedAbout() {
        Dataset data = read(folder, "a;b,c\nd;e,f\ng;h,i\n");

        assertThat(data.notices()).singleElement().extracting(Notice::kind).isEqualTo(Notice.Kind.QUESTION);
        assertThat(rows(fixed(data, "Split at commas"))).containsExactly("d;e|f", "g;h|i");
    }

    @Test
    void splittingAtSpacesIsSaidAndCanBeUndone() {
        Dataset data = read(folder, "Phone number\n555 1134\n555 1176\n555 1111\n");

        assertThat(fixed(data, "Read as one column").schema().names()).containsExactly("Phone number");
    }

    @ParameterizedTest
    @ValueSource(strings = {",Cy,33,Hull", "33,Hull,2024-01-03,", "Cy,Lee,33,Hull"})
    void aRowOneColumnOffIsPointedOut(String row) {
        Dataset data = read(
                folder, "who,age,town,day\nAl,31,Bath,2024-01-01\n" + row + "\n" + "Bo,32,York,2024-01-02\n".repeat(4));

        assertThat(rows(data)).hasSize(6);
        assertThat(messages(data)).anyMatch(message -> message.contains("one column off (line 3)"));
    }

    @Test
    void noticesOfOneKindAreOneWhoseAnswerHoldsForAll() {
        Dataset data = read(folder, "k,a,b,c\n" + "x,1,2,3\n".repeat(30) + "y,lost,gone,lost\n");

        assertThat(messages(data)).singleElement().asString().contains("“a”", "“b”", "“c”");
        assertThat(rows(fixed(data, "Make them missing"))).endsWith("y|∅|∅|∅");
    }

    @ParameterizedTest
    @org.junit.jupiter.params.provider.CsvSource(delimiter = '|', textBlock = """
    windows-1252 | spade for the garden £12.50 | a rake
    windows-1252 | la crème de la rue des écoles | c’est le prix de 5 €
    windows-1250 | Łódź jest piękna | Świnoujście nad morzem
    windows-1251 | это новый город на реке | старый дом
    UTF-16LE | Oslo | Bergen
    UTF-16BE | Oslo | Bergen
    """)
    void theRowsThatAreNotUtf8NameTheEncoding(String encoding, String one, String other) {
        String text = "note\tn\n" + "plain\t0\n".repeat(20) + one + "\t1\n" + other + "\t2\n";

        assertThat(rows(TestEngine.open(file(folder, text.getBytes(Charset.forName(encoding))))))
                .endsWith(one + "|1", other + "|2");
    }

    @Test
    void aEuroSignLongAfterManyAccentsIsWestern() {
        String text = "n,note\n" + "1,café crème\n".repeat(30_000) + "2,€5\n";
        Dataset data = TestEngine.open(file(folder, text.getBytes(Charset.forName("windows-1252"))));

        assertThat(TestEngine.lines(data.slice(30_000, 1))).containsExactly("2|€5");
    }

    @Test
    void bytesThatNameNoEncodingAreRefusedWithTheirLine() {
        Path path = file(folder, "k,n\na,£5\n".getBytes(Charset.forName("windows-1252")));

        assertThatThrownBy(() -> TestEngine.open(path)).hasMessageContainingAll("line 2", "--encoding");
    }

    @Test
    void wordsAmongYearsBesideAnEmptyCellAreNoShift(@TempDir Path books) {
        String rows = IntStream.range(0, 600)
                .mapToObj(row ->
                        row + "," + (row % 25 == 0 ? "" : "Author") + ",Press," + (row % 5 == 0 ? "c" : "") + "1999\n")
                .collect(Collectors.joining());

        assertThat(messages(
                        TestEngine.open(TestEngine.write(books.resolve("a.csv"), "id,author,publisher,year\n" + rows))))
                .noneMatch(message -> message.contains("one column off"));
    }
}
