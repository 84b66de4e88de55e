package wigeon.engine.practice;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A library's monthly checkouts of each title. Digital loans grow, and the branches close in the spring of 2020. */
final class Checkouts {
    private static final int BYTES_A_ROW = 197;
    private static final int MONTHS = 18 * 12;
    private static final List<String> ADJECTIVES =
            words("silent hidden last little golden broken wild secret distant burning "
                    + "winter midnight forgotten bright crooked endless hollow northern quiet restless");
    private static final List<String> NOUNS =
            words("garden river house island letter mountain kitchen harbour forest promise "
                    + "journey window orchard lantern kingdom season bridge compass meadow voyage");
    private static final List<String> SUBJECTS =
            words("Friendship Cooking Travel Families Animals Magic Gardening Music Science "
                    + "Voyages Detectives Schools Painting Weather Birds Railways Astronomy Medicine Sports Poetry");
    private static final List<String> FORMS =
            List.of("Fiction", "History", "Juvenile fiction", "Biography", "Guidebooks", "Drama");

    private Checkouts() {}

    static PracticeFile file(long bytes) {
        long rows = bytes / BYTES_A_ROW;
        Dice row = new Dice("n");
        Dice title = new Dice("item");
        List<String> names = inventedWords();
        // Row numbers run through time, with more rows in later years.
        String select = """
                SELECT
                  CASE WHEN digital THEN 'Digital' ELSE 'Physical' END AS UsageClass,
                  CASE WHEN NOT digital THEN 'Horizon' WHEN kind < 0.78 THEN 'OverDrive' WHEN kind < 0.92 THEN 'Freegal'
                       WHEN kind < 0.99 THEN 'Hoopla' ELSE 'Zinio' END AS CheckoutType,
                  CASE WHEN digital THEN CASE WHEN kind < 0.54 THEN 'EBOOK' WHEN kind < 0.78 THEN 'AUDIOBOOK'
                                              WHEN kind < 0.92 THEN 'SONG' WHEN kind < 0.99 THEN 'MOVIE' ELSE 'MAGAZINE' END
                       WHEN kind < 0.7 THEN 'BOOK' WHEN kind < 0.86 THEN 'VIDEODISC' WHEN kind < 0.99 THEN 'SOUNDDISC'
                       ELSE 'MAP' END AS MaterialType,
                  2005 + t // 12 AS CheckoutYear,
                  1 + t %% 12 AS CheckoutMonth,
                  1 + CAST(floor(%s * (2.6 + 0.5 * cos((t %% 12 - 6) * pi() / 3) + t / 200)
                    * CASE WHEN t BETWEEN 183 AND 194 THEN 0.45 ELSE 1 END) AS BIGINT) AS Checkouts,
                  concat('The ', %s, ' ', %s, ' of ', %s, CASE WHEN %s = 0 THEN ' : a "true" story' END, ' / ', given, ' ', family, '.') AS Title,
                  CASE WHEN t >= 204 AND kind < 0.7 THEN
                    CASE WHEN %s = 0 THEN lpad(CAST(%s AS VARCHAR), 10, '0') ELSE CAST(9780000000000 + %s AS VARCHAR) END END AS ISBN,
                  CASE WHEN %s > 0 THEN concat(family, ', ', given) END AS Creator,
                  concat(%s, ' ', %s, ', ', %s, ' ', %s, ' ', %s, ', ', %s, ' ', %s) AS Subjects,
                  CASE WHEN %s > 0 THEN concat(%s, ' ', %s) END AS Publisher,
                  concat(['', 'c', '[', '', 'c', '©'][style], 2005 + t // 12 - CAST(floor(6 * %s) AS BIGINT), ['', '.', ']', '.', '.', ''][style]) AS PublicationYear
                FROM (
                  SELECT *, %s AS given, %s AS family, %s AS kind, 1 + %s AS style,
                    %s < CASE WHEN t BETWEEN 183 AND 187 THEN 0.97 ELSE 0.6 * pow(t / %s, 2) END AS digital
                  FROM (
                    SELECT n, CAST(floor(%s * pow(n / %s, 0.8)) AS BIGINT) AS t, %s AS item
                    FROM (%s)))""".formatted(
                        row.skewed("checkouts"),
                        title.among("adjective", ADJECTIVES),
                        title.among("noun", NOUNS),
                        title.among("place", names),
                        title.below("subtitle", 12),
                        title.below("old isbn", 4),
                        title.below("isbn", 1_000_000_000),
                        title.below("isbn", 2_000_000_000),
                        title.below("has creator", 8),
                        title.among("subject", SUBJECTS),
                        title.among("form", FORMS),
                        title.among("setting", names),
                        title.among("second subject", SUBJECTS),
                        title.among("second form", FORMS),
                        title.among("character", names),
                        title.among("character's family", names),
                        title.below("has publisher", 6),
                        title.among("publisher", names.subList(0, 900)),
                        title.among("firm", List.of("Press,", "Books,", "Publishing")),
                        title.skewed("age"),
                        title.among("given name", names),
                        title.among("family name", names),
                        title.fraction("kind"),
                        title.below("style", 6),
                        row.fraction("digital"),
                        MONTHS,
                        MONTHS,
                        rows,
                        row.below("item", Math.min(1_200_000, rows / 3 + 1)),
                        order(rows));
        return new PracticeFile("", select, "FORMAT csv", bytes);
    }

    /**
     * The oldest rows come first, so that readers meet no ISBN for a long while. The rest are shuffled: in date order,
     * one Parquet file would skip other years as well as folders do, and splitting would have nothing to show.
     */
    private static String order(long rows) {
        long inOrder = rows / 20;
        long shuffled = rows - inOrder;
        // Steps of a prime length visit every row once.
        BigInteger stride = BigInteger.valueOf(shuffled * 5 / 8).nextProbablePrime();
        return "SELECT CASE WHEN range < %s THEN range ELSE %s + range * %s %% %s END AS n FROM range(%s)"
                .formatted(inOrder, inOrder, stride, shuffled, rows);
    }

    private static List<String> words(String spaced) {
        return List.of(spaced.split(" "));
    }

    /** Enough different words that the text compresses no better than real titles do. */
    private static List<String> inventedWords() {
        Random random = new Random(2005);
        String consonants = "bcdfghklmnprstvz";
        String vowels = "aeiou";
        return Stream.generate(() -> {
                    StringBuilder word = new StringBuilder();
                    for (int letter = 0, length = 6 + random.nextInt(5); letter < length; letter++) {
                        String choices = letter % 2 == 0 ? consonants : vowels;
                        word.append(choices.charAt(random.nextInt(choices.length())));
                    }
                    word.setCharAt(0, Character.toUpperCase(word.charAt(0)));
                    return word.toString();
                })
                .limit(3000)
                .toList();
    }
}
