package wigeon.engine.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {

    @ParameterizedTest
    @CsvSource({"1, 1 byte", "999, 999 bytes", "1500, 1.5 kB", "999600, 1 MB", "110400000, 110 MB", "4400000000, 4.4 GB"
    })
    void sizesAreShort(long bytes, String words) {
        assertThat(Words.size(bytes)).isEqualTo(words);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 0.001 s",
        "85, 0.085 s",
        "210, 0.21 s",
        "11800, 12 s",
        "59700, 1 min 0 s",
        "185000, 3 min 5 s",
        "7300000, 2 h 1 min"
    })
    void timesAreShort(long millis, String words) {
        assertThat(Words.time(Duration.ofMillis(millis))).isEqualTo(words);
    }

    @Test
    void largeCountsAreRounded() {
        assertThat(LongStream.of(1, 336_776, 41_389_465, 1_550_000_000).mapToObj(rows -> Words.roughCount(rows, "row")))
                .containsExactly("1 row", "336,776 rows", "41.4 million rows", "1.55 billion rows");
    }
}
