package wigeon.engine.format.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static wigeon.engine.source.Reading.fixed;
import static wigeon.engine.source.Reading.messages;
import static wigeon.engine.source.Reading.read;
import static wigeon.engine.source.Reading.rows;
import static wigeon.engine.source.Reading.types;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wigeon.engine.TestEngine;
import wigeon.engine.source.dataset.Dataset;

/** What statistics offices, banks, survey tools and loggers put around their tables. */
class PublishedFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Coast, rainfall, March\nUnits: mm\nMissing: -99\nyear,rain,sun\n",
                "Source,Station,Height\nSurvey,North,12.5\nyear,rain,sun\n",
                "TOA5,Hill,CR6,1234,Daily\nyear,rain,sun\nTS,mm,Hours\n,Tot,Avg\n",
                "Account:,Main,\n\nFrom:,01.01.2024,\n\nyear,rain,sun\n",
                "Series,Rainfall,Sunshine\nMultiplier:,1,1\nyear,rain,sun\n",
                "year,rain,sun\nYear,How wet?,How bright?\n\"{\"\"id\"\":1}\",\"{\"\"id\"\":2}\",\"{\"\"id\"\":3}\"\n",
                "Model,X1,\n\nMode,Fast,Slow\nRate,10,20\n\nyear,rain,sun\n",
                "723170,Hill,NC,36.1\nyear,rain,sun\n",
                "year,rain,sun\n#date,#rain,#sun\n",
                "year,rain,sun\n4n,8n,8n\n",
                "year,rain,sun\n,Millimetres,\n",
                "year,rain,sun\nCode,AB1,AB2\nReleased,2024-07-17,2024-07-17\nNotes,,\n",
                "Measure,rain,sun\nPlace,Hill,Dale\nyear,,\n"
            })
    void detailsAboveTheHeaderAndLabelsBelowItAreSetAside(String top) {
        Dataset data = read(folder, top + "2020,1.5,7\n2021,2.5,8\n");
        assertThat(data.schema().names()).containsExactly("year", "rain", "sun");
        assertThat(rows(data)).containsExactly("2020|1.5|7", "2021|2.5|8");
        assertThat(messages(data)).isNotEmpty().allMatch(message -> message.startsWith("Set aside"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"town,Men,Men,Women,Women\n", "town,Men,,Women,\n"})
    void aSecondRowOfNamesDividesGroupsOfColumns(String groups) {
        Dataset data = read(folder, groups + ",2020,2021,2020,2021\nOslo,1,2,3,4\nRome,5,6,7,8\n");
        assertThat(data.schema().names()).containsExactly("town", "Men 2020", "Men 2021", "Women 2020", "Women 2021");
        assertThat(rows(data)).containsExactly("Oslo|1|2|3|4", "Rome|5|6|7|8");
    }

    @Test
    void longDescriptionsBelowCodedNamesAreSetAside() {
        String text = "GEO,B1E,B1M\nGeography,Estimate of people,Margin of error\nUS01,50,2\nUS02,70,3\n";
        assertThat(rows(read(folder, text))).containsExactly("US01|50|2", "US02|70|3");
    }

    @Test
    void ofTwoSeparatorsThatSplitAlikeTheOneThatBringsOutNumbersWins() {
        assertThat(rows(read(folder, "id,tags (a;b)\n1,x;y\n2,y;z\n"))).containsExactly("1|x;y", "2|y;z");
    }

    @Test
    void rowsOfLabelsCanBeKept() {
        Dataset data = read(folder, "id,age\nID,How old?\n#id,#age\n1,30\n2,40\n");
        assertThat(rows(data)).containsExactly("1|30", "2|40");
        assertThat(rows(fixed(data, "Keep the rows"))).containsExactly("ID|How old?", "#id|#age", "1|30", "2|40");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "age,n\nUnder 1,500\nUnknown,withheld\n1,20\n2,30\n",
                "id,name\nX1,\nX2,Cy\n1,Ann\n2,Bob\n",
                "id,name,age\nX1,Bob,30\nX2,Cy,unknown\n1,Ann,3\n2,Di,4\n",
                "name,age,score\nAnn,unknown,absent\nBob,30,5\nCy,40,6\nDi,50,7\n"
            })
    void oddFirstRowsOfDataAreKept(String text) {
        Dataset data = read(folder, text);
        assertThat(text).startsWith(String.join(",", data.schema().names()));
        assertThat(rows(data)).hasSize(4);
    }

    @Test
    void aHeaderWithAnEmptyCornerIsFoundBelowATitleWithAComma() {
        Dataset data = read(folder, "Made by North, South and Partners\n\n,a,b\n192607,2.5,1\n192608,3.5,2\n");
        assertThat(data.schema().names()).containsExactly("column_1", "a", "b");
        assertThat(rows(data)).containsExactly("192607|2.5|1", "192608|3.5|2");
    }

    @Test
    void columnsNumberedFromZeroHaveAHeader() {
        assertThat(rows(read(folder, ",0,1\n0,5,6\n1,7,8\n"))).containsExactly("0|5|6", "1|7|8");
        assertThat(rows(read(folder, "0,1,2\n0.5,6,7\n"))).containsExactly("0.5|6|7");
        assertThat(rows(read(folder, "0,1,2\n3,4,5\n"))).containsExactly("0|1|2", "3|4|5");
    }

    @Test
    void aHeaderKnownOnlyByOneYearIsPointedOut() {
        Dataset data = read(folder, "Ann,2000\nBob,150\n");
        assertThat(rows(fixed(data, "Read as data"))).containsExactly("Ann|2000", "Bob|150");
    }

    @Test
    void columnsLinedUpWithSpacesAreFoundBelowSentences() {
        Dataset data = read(
                folder,
                "Hill Farm\nHeight 25 m, on open ground\n yyyy mm  rain\n   mm\n 1948  1  85.5\n 1948  2   ---\n");
        assertThat(data.schema().names()).containsExactly("yyyy", "mm", "rain");
        assertThat(rows(data)).containsExactly("1948|1|85.5", "1948|2|∅");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "__________\nOffice\n",
                "\"---\"\nQuery:\n\"---\"\n",
                "\\.\n",
                "\nFootnotes:\n1,\"Figures are final.\"\n2,\"Rounded to tens.\"\n"
            })
    void notesBelowALineOrWithNumbersAreSetAside(String footer) {
        assertThat(rows(read(folder, "town,a,b\nOslo,1,2\nRome,3,4\n" + footer)))
                .containsExactly("Oslo|1|2", "Rome|3|4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Total: account", "Transactions Total", "Insgesamt", "Gesamtergebnis", "Grand Total", ""})
    void aLastRowOfTotalsIsKeptUntilTheUserSaysOtherwise(String label) {
        Dataset data = read(folder, "item,n\na,1\nb,2\nc,3\n" + label + ",6\n");
        assertThat(rows(data)).hasSize(4);
        assertThat(rows(fixed(data, "Leave it out"))).containsExactly("a|1", "b|2", "c|3");
    }

    @Test
    void aLastRowWithoutALabelIsNoTotalIfOthersHaveNone() {
        assertThat(messages(read(folder, "item,n\na,1\n,2\nc,3\nd,4\n,6\n"))).isEmpty();
    }

    @Test
    void totalsAmongTheDataAreKeptAndPointedOut() {
        Dataset data = read(folder, "item,n\nTotal,6\na,1\nb,2\nSubtotal,3\nc,3\n");
        assertThat(rows(data)).hasSize(5);
        assertThat(messages(data)).singleElement().asString().contains("2 rows", "totals", "line 2");
    }

    @Test
    void thousandsAreNotAssumedWhereOnlySomeFilesAreSeparatedByCommas() {
        TestEngine.write(folder.resolve("a.csv"), "k,n\nx,\"1,234\"\ny,\"2,345\"\n");
        TestEngine.write(folder.resolve("b.csv"), "k;n\nz;1,500\n");
        Dataset data = TestEngine.open(folder);
        assertThat(types(data)).containsExactly("VARCHAR", "VARCHAR");
        assertThat(messages(data)).singleElement().asString().contains("1,234");
    }
}
