package wigeon.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class OptionTest {
    private static List<String> found(String typed, List<Option<Integer>> options) {
        return Option.matching(options, typed).stream().map(Option::label).toList();
    }

    @Test
    void theNameThatWasSpelledOutComesBeforeThoseThatHoldIt() {
        assertThat(found(
                        "Hour",
                        List.of(
                                Option.of(0, "time_hour"),
                                Option.of(0, "hours"),
                                Option.of(0, "hour"),
                                Option.of(0, "day"))))
                .containsExactly("hour", "hours", "time_hour");
    }

    @Test
    void wordsMayComeWithoutTheirUnderscores() {
        assertThat(found("dep delay", List.of(Option.of(0, "arr_delay"), Option.of(0, "dep_delay"))))
                .containsExactly("dep_delay");
    }

    @Test
    void aWholeSynonymComesBeforeAPartOfAName() {
        assertThat(found(
                        "in",
                        List.of(
                                Option.of(0, "contains"),
                                Option.of(0, "is one of").alsoCalled("in, any of"))))
                .containsExactly("is one of", "contains");
    }

    @Test
    void anUnlistedOptionShowsOnlyInASearch() {
        List<Option<Integer>> options = List.of(Option.of(0, "Rank").inSection(Option.UNLISTED), Option.of(0, "Sort"));

        assertThat(found("", options)).containsExactly("Sort");
        assertThat(found("ra", options)).containsExactly("Rank");
    }
}
