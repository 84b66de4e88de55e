package wigeon.engine.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static wigeon.engine.convert.TestConversions.CSV;
import static wigeon.engine.convert.TestConversions.PARQUET;
import static wigeon.engine.convert.TestConversions.by;
import static wigeon.engine.convert.TestConversions.entries;
import static wigeon.engine.convert.TestConversions.files;
import static wigeon.engine.convert.TestConversions.rows;
import static wigeon.engine.convert.TestConversions.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.source.manifest.FolderManifest;
import wigeon.engine.sql.Sql;

class PartitionValuesTest {
    private static final List<String> HOSTILE = List.of(
            "",
            " ",
            "a/b",
            "a\\b",
            "NULL",
            "null",
            "NA",
            "12",
            "007",
            "Oslo",
            "OSLO",
            "oslo",
            "dot.",
            "dot",
            "..",
            "a=b",
            "50%",
            "%41",
            "A",
            "a+b",
            "a b",
            "?",
            "*",
            "[a]",
            "it's",
            "CON",
            "é",
            "e\u0301",
            "É",
            "東京",
            "two\nlines",
            "__HIVE_DEFAULT_PARTITION__",
            "__hive_default_partition__");

    @TempDir
    Path folder;

    private Path source(String select) {
        return TestEngine.parquet(folder.resolve("source.parquet"), select);
    }

    private void assertComesBack(Path source, Layout layout, String name) {
        Path out = folder.resolve(name);
        run(source, layout, out);
        assertThat(rows(out)).as(name).containsExactlyInAnyOrderElementsOf(rows(source));
        assertThat(TestEngine.open(out).schema())
                .isEqualTo(TestEngine.open(source).schema());
        assertThat(files(out).stream().map(file -> file.toLowerCase(Locale.ROOT)))
                .as("names that are one on Windows and macOS")
                .doesNotHaveDuplicates()
                .allMatch(file -> file.matches("[\\w%=/.~-]+") && !file.contains("./"));
    }

    @Test
    void everyAwkwardTextComesBackExactly() {
        Path source = source("SELECT value AS \"my col\", value AS copy FROM unnest(list_append(" + Sql.texts(HOSTILE)
                + ", NULL)) t(value)");
        assertComesBack(source, by("my col"), "parquet");
        assertComesBack(source, CSV.splitBy(by("my col").split()), "csv");
    }

    @Test
    void everyTypeComesBackExactly() {
        Path source = source("""
                SELECT '12' AS digits, -5::TINYINT AS tiny, 0.1::DOUBLE + 0.2 AS fraction, 1.50::DECIMAL(6, 2) AS price, true AS flag,
                  DATE '2020-02-29' AS date, TIME '01:02:03.5' AS time, TIMESTAMP '2021-03-28 02:30:00.000001' AS stamp,
                  TIMESTAMPTZ '2020-01-01 10:00:00+02' AS instant, 1 AS id
                UNION ALL BY NAME SELECT 2 AS id""");
        assertComesBack(
                source, by("digits", "tiny", "fraction", "price", "flag", "date", "time", "stamp", "instant"), "out");
    }

    @Test
    void randomTablesComeBackWhateverTheyAreSplitBy() {
        Random random = new Random(5);
        for (int round = 0; round < 6; round++) {
            List<String> names = new ArrayList<>(List.of("_id", ".x", "a=b", "50%", "é/è", "it's \"so\"", "a+b"));
            Collections.shuffle(names, random);
            String values = IntStream.range(0, 15)
                    .mapToObj(row -> random.ints(3, -2, HOSTILE.size())
                            .mapToObj(index -> index < 0 ? "NULL::TEXT" : Sql.text(HOSTILE.get(index)))
                            .collect(Collectors.joining(", ", "(", ")")))
                    .collect(Collectors.joining(", "));
            Path source = TestEngine.parquet(
                    folder.resolve(round + ".parquet"),
                    "FROM (VALUES " + values + ") t(" + Sql.names(names.subList(0, 3)) + ")");
            Layout layout = (random.nextBoolean() ? PARQUET : CSV)
                    .splitBy(by(names.get(2), names.get(0)).split());
            assertComesBack(source, layout, "round" + round);
        }
    }

    @Test
    void valuesThatDifferOnlyInEachEighthByteKeepTheirOwnFolders() {
        String select =
                "SELECT 'product' || chr(97 + range::INT % 26) || 'variant' || chr(97 + range::INT // 26) AS code, range AS n FROM range(260)";
        assertThat(run(source(select), by("code"), folder.resolve("out")).files())
                .isEqualTo(260);
    }

    @Test
    void foldersAreSpelledAsOtherReadersExpect() {
        Path out = folder.resolve("out");
        run(source("SELECT unnest(['a/b', NULL, 'OSLO', 'Oslo', 'end.']) AS _city, 1 AS n"), by("_city"), out);
        assertThat(entries(out))
                .containsExactlyInAnyOrder(
                        "%5Fcity=a%2Fb",
                        "%5Fcity=__HIVE_DEFAULT_PARTITION__",
                        "%5Fcity=OSLO",
                        "%5Fcity=%4F%73%6C%6F",
                        "%5Fcity=end%2E",
                        "_wigeon.json");
    }

    @Test
    void aValueTooLongForAFolderNameIsRefused() {
        Path source = source("SELECT repeat('é', 60) AS title, 1 AS n");
        assertThatThrownBy(() -> run(source, by("title"), folder.resolve("out")))
                .hasMessageContaining("too long a folder name");
        assertThat(entries(folder)).containsExactly("source.parquet");
    }

    @Test
    void manyFilesNeedConsentAndTooManyAreRefusedEvenWithIt() {
        Conversion conversion = TestConversions.of(
                source("SELECT range AS id, 1 AS n FROM range(100001)"), by("id"), folder.resolve("out"));
        assertThat(catchThrowableOfType(NeedsConsent.class, () -> run(conversion))
                        .consent())
                .isEqualTo(Consent.MANY_FILES);
        assertThatThrownBy(() -> run(conversion.allowing(Consent.MANY_FILES)))
                .isNotInstanceOf(NeedsConsent.class)
                .hasMessageContaining("more than 100,000 files");
        assertThat(entries(folder)).containsExactly("source.parquet");
    }

    @Test
    void aManifestCannotSmuggleSqlInAsAType() {
        TestEngine.write(folder.resolve("_wigeon.json"), """
                {"version": 1, "partitions": [], "derivations": [],
                 "columns": [{"name": "a", "sqlType": "INT), version() AS b, CAST(1 AS INT", "zone": "UTC"}]}""");
        assertThatThrownBy(() -> FolderManifest.read(folder)).hasMessageContaining("damaged");
    }
}
