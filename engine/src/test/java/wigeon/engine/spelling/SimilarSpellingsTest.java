package wigeon.engine.spelling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import wigeon.engine.job.Job;

class SimilarSpellingsTest {
    /** The values come with falling counts. */
    private static List<ValueCount> counted(String... values) {
        return IntStream.range(0, values.length)
                .mapToObj(place -> new ValueCount(values[place], values.length - place))
                .toList();
    }

    private static List<String> shown(List<SimilarSpellings.Group> groups) {
        return groups.stream()
                .map(group -> group.spellings().stream().map(ValueCount::value).collect(Collectors.joining("|")) + " > "
                        + group.proposal())
                .toList();
    }

    private static List<String> groups(SimilarSpellings.Likeness likeness, String... values) {
        return shown(SimilarSpellings.among(counted(values), likeness, new Job()));
    }

    @Test
    void capitalsSpacesAccentsAndPunctuationMakeNoDifference() {
        assertThat(groups(
                        SimilarSpellings.Likeness.FORM,
                        "São  Paulo ",
                        "SAO-PAULO",
                        "saopaulo.",
                        "Straße",
                        "STRASSE",
                        "O'Neil",
                        "ONeil",
                        "Leeds",
                        "Leds",
                        null,
                        "",
                        "-"))
                .containsExactly(
                        "São  Paulo |SAO-PAULO|saopaulo. > São Paulo",
                        "Straße|STRASSE > Straße",
                        "O'Neil|ONeil > O'Neil");
    }

    @Test
    void signsDigitsAndShortWordsThatBearMeaningKeepValuesApart() {
        assertThat(groups(
                        SimilarSpellings.Likeness.TYPOS,
                        "C",
                        "C++",
                        "C#",
                        "A",
                        "A-",
                        "A+",
                        "1.5",
                        "15",
                        "-15",
                        "1-5 years",
                        "15 years",
                        "Shop 12",
                        "Shop 13",
                        "Grade A",
                        "Grade B",
                        "Henry II",
                        "Henry III",
                        "York",
                        "Cork",
                        "AB123x",
                        "AB123y",
                        "कम",
                        "काम"))
                .isEmpty();
    }

    @Test
    void aTypingMistakeJoinsTheCommonerSpellingButStartsNoChain() {
        assertThat(groups(SimilarSpellings.Likeness.TYPOS, "Leeds", "Leds", "Leeeds", "Ledes", "Leeda", "Beeda"))
                .containsExactly("Leeds|Leds|Leeeds|Ledes|Leeda > Leeds");
    }

    @Test
    void everyMistakeAmongThousandsOfWordsIsFound() {
        Random random = new Random(1);
        List<ValueCount> values = new ArrayList<>();
        Set<String> expected = new HashSet<>();
        for (int count = 0; count < 3000; count++) {
            String word = random.ints(12, 'a', 'z')
                    .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                    .toString();
            int at = random.nextInt(12);
            String typo =
                    word.substring(0, at) + (count % 3 == 0 ? "" : "z") + word.substring(count % 3 == 1 ? at : at + 1);
            values.addAll(List.of(new ValueCount(typo, 1), new ValueCount(word, 9)));
            expected.add(word + "|" + typo + " > " + word);
        }

        assertThat(Set.copyOf(shown(SimilarSpellings.among(values, SimilarSpellings.Likeness.TYPOS, new Job()))))
                .isEqualTo(expected);
    }

    @Test
    void unmatchedKeysAreOfferedOnlyTheOtherSidesSpellings() {
        List<ValueCount> mine = counted("LEEDS", "Leeds", "Edinburg", "Bath", "BATH", null);

        assertThat(shown(SimilarSpellings.towards(
                        counted("Leeds", "Edinburgh"), mine, SimilarSpellings.Likeness.TYPOS, new Job())))
                .containsExactly("LEEDS > Leeds", "Edinburg > Edinburgh");
    }
}
