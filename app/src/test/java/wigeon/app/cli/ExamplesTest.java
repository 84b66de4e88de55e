package wigeon.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import wigeon.engine.TestEngine;

/** The expected rows were worked out from the sample files with Python's csv module and pyarrow. */
class ExamplesTest {

    static Stream<Arguments> examples() {
        return Stream.of(
                Arguments.of(
                        "flights-delays",
                        36,
                        List.of(
                                "month,origin,mean_delay",
                                "7,JFK,23.8",
                                "6,EWR,22.5",
                                "7,EWR,22.0",
                                "12,EWR,21.0",
                                "6,JFK,20.5"),
                        List.of()),
                Arguments.of(
                        "flights-delay-boxes", 1095, List.of("origin,month,day,mean_delay", "EWR,1,1,17.5"), List.of()),
                Arguments.of(
                        "flights-by-airline",
                        16,
                        List.of(
                                "airline,flights,mean_arr_delay",
                                "Frontier Airlines Inc.,685,21.9",
                                "AirTran Airways Corporation,3260,20.1"),
                        List.of()),
                Arguments.of(
                        "flights-later-than-usual",
                        3,
                        List.of("origin,flights", "EWR,28942", "JFK,24913", "LGA,22343"),
                        List.of()),
                Arguments.of(
                        "checkouts-books-by-year",
                        18,
                        List.of("CheckoutYear,total_checkouts", "2005,398", "2006,642"),
                        List.of()),
                Arguments.of(
                        "checkouts-books-2021",
                        12,
                        List.of("CheckoutMonth,total_checkouts", "1,90", "2,67"),
                        List.of()),
                Arguments.of(
                        "taxi-tips",
                        6,
                        List.of("passenger_count,mean_tip_percent,trips", "1,7.3,39", "2,6.0,6", "3,6.7,2"),
                        List.of()),
                Arguments.of(
                        "taxi-fares",
                        7,
                        List.of("passenger_count,trips,mean_total", "0,134,15.6", "1,23437,14.8"),
                        List.of("6,1087,15.1")));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void eachExampleGivesItsAnswerWithNothingToAsk(String name, int rows, List<String> start, List<String> elsewhere) {
        Cli run = Cli.run("run", example(name));
        List<String> lines = run.lines().stream().map(line -> rounded(line, 1)).toList();
        assertThat(lines)
                .hasSize(rows + 1)
                .startsWith(start.toArray(String[]::new))
                .containsAll(elsewhere);
        assertThat(run.err()).doesNotContain("Note:");
    }

    @Test
    void theSurveyGetsOneSpellingOfEachTownAndSaysWhenOthersCome(@TempDir Path folder) {
        Path next = TestEngine.write(
                folder.resolve("next.csv"),
                "id,town,tools\n1,NEWCASTLE-UPON-TYNE,R; SQL\n2,bath,R\n3,Bath,R;\n4,York,\n");
        Cli other = Cli.run("run", example("survey-tools"), "--source", next);

        assertThat(Cli.run("run", example("survey-tools")).lines())
                .hasSize(26)
                .startsWith("town,tool,people", "Birmingham,Excel,37")
                .contains("Newcastle upon Tyne,SQL,20");
        assertThat(other.lines())
                .containsExactly(
                        "town,tool,people", "Bath,R,2", "Newcastle upon Tyne,R,1", "Newcastle upon Tyne,SQL,1");
        assertThat(other.err()).contains("1 value that this list has not seen: “Bath”");
    }

    @Test
    void theTagsOfPostsAreCounted() {
        assertThat(Cli.run("run", example("posts-tags")).lines())
                .containsExactly("tag,posts", "bikes,79", "food,69", "maps,62", "music,86", "rain,69", "trains,86");
    }

    @Test
    void departureTimesAreThePublishedOnes() {
        List<String> lines = Cli.run("run", example("flights-departure-time")).lines();
        assertThat(lines.stream().map(line -> rounded(line, 0)))
                .hasSize(106)
                .startsWith("dest,mean_dep_time")
                .containsSubsequence("ATL,1293", "BQN,1375", "IAH,1266", "MIA,1245");
    }

    @Test
    void theFlightsSplitByMonthGiveTheSameAnswers(@TempDir Path folder) throws IOException {
        Path split = folder.resolve("flights");
        Cli.run("convert", TestEngine.sample("flights.csv.gz"), split, "--partition-by", "month")
                .lines();
        assertThat(Cli.run("schema", split, "--json").lines().get(0)).startsWith("{\"rows\":336776,\"files\":12,");
        assertThat(Cli.run("run", example("flights-delays"), "--source", split).lines())
                .isEqualTo(Cli.run("run", example("flights-delays")).lines());
    }

    private static Path example(String name) {
        return TestEngine.sample("examples/" + name + ".wigeon");
    }

    private static String rounded(String line, int places) {
        return Pattern.compile("\\d+\\.\\d+")
                .matcher(line)
                .replaceAll(number -> new BigDecimal(number.group())
                        .setScale(places, RoundingMode.HALF_UP)
                        .toString());
    }
}
