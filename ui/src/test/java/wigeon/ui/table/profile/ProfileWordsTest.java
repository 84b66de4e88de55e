package wigeon.ui.table.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ProfileWordsTest {
    @Test
    void aShareIsNeverRoundedToNoneOrAll() {
        assertThat(Stream.of(0, 1, 5000, 9999, 10_000).map(part -> ProfileWords.share(part, 10_000)))
                .containsExactly("0%", "<1%", "50%", ">99%", "100%");
    }

    @Test
    void anEstimateSaysSoAndShowsFewDigits() {
        assertThat(ProfileWords.distinct(1_234_567, true)).isEqualTo("about 1.2 million");
        assertThat(ProfileWords.distinct(456_789, true)).isEqualTo("about 460,000");
    }
}
