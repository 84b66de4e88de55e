package wigeon.engine.fastcopy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.Engine;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.source.dataset.Sources;

class FastCopiesTest {
    private static final long ROOMY = 1_000_000;
    private static final String SALES =
            "id,zip,note,seen\n12345678901234567891,00420,\"\",2021-03-14T02:30:00+02:00\n2,90210,,\n";

    @TempDir
    Path folder;

    private Sources sources;
    private FastCopies copies;

    @BeforeEach
    void start() {
        Engine engine = TestEngine.engine();
        sources = new Sources(
                engine.database(), folder.resolve("cache"), engine.sources().formats());
        copies = new FastCopies(sources);
    }

    private Dataset open(String name, String content) {
        return sources.openChecked(SourceSpec.of(TestEngine.write(folder.resolve(name), content)), new Job());
    }

    private Dataset kept(Dataset dataset, long cap) {
        copies.keep(dataset, cap, new Job());
        return dataset;
    }

    private static List<String> fromCopy(Dataset dataset, String select) {
        assertThat(dataset.onFastCopy().query().sql()).contains("read_parquet");
        return TestEngine.lines(
                select.formatted("(" + dataset.onFastCopy().query().sql() + ")"));
    }

    @Test
    void aCopyGivesTheSameRowsAndTypes() {
        Dataset dataset = kept(open("sales.csv", SALES), ROOMY);

        assertThat(fromCopy(dataset, "FROM %s"))
                .containsExactly("12345678901234567891|00420||2021-03-14 00:30:00+00", "2|90210|∅|∅");
        assertThat(fromCopy(dataset, "SELECT typeof(COLUMNS(*)) FROM %s"))
                .isEqualTo(TestEngine.lines(
                        "SELECT typeof(COLUMNS(*)) FROM (" + dataset.query().sql() + ")"));
        assertThat(TestEngine.lines(dataset.slice(1, 5))).containsExactly("2|90210|∅|∅");
    }

    @Test
    void awkwardValuesAndNamesSurviveACopy() {
        Dataset dataset = open("odd.csv", """
                c1,file_row_number,price,ratio,at,clock,c0
                7,5,1234567890123456789.123456789,1.5e300,2021-03-04 05:06:07.123456789,23:59:59.999999,true
                8,4,0.10,-inf,1969-12-31 23:59:59.000000001,00:00:00,false
                9,3,-0.000000001,inf,,,
                """);
        List<String> original = TestEngine.lines(dataset.query().sql());

        copies.makeTemporary(dataset, ROOMY, new Job());

        assertThat(fromCopy(dataset, "FROM %s")).isEqualTo(original);
        assertThat(original.get(0))
                .startsWith("7|5|1234567890123456789.123456789|1.5e+300|2021-03-04 05:06:07.123456789|");
        assertThat(TestEngine.lines(dataset.slice(1, 1))).containsExactly(original.get(1));
        assertThat(fromCopy(dataset, "SELECT c1 FROM %s WHERE ratio > 1e305")).containsExactly("9");
    }

    @Test
    void aCopyIsNotUsedOnceItsSourceHasChangedAndIsThenDeleted() {
        kept(open("sales.csv", SALES), ROOMY);

        Dataset changed = open("sales.csv", SALES + "3,1,,\n");
        copies.noteOpened(changed);

        assertThat(changed.hasFastCopy()).isFalse();
        assertThat(copies.list()).isEmpty();
    }

    @Test
    void aCopyIsNotUsedForOtherColumnSettings() {
        Dataset dataset = kept(open("sales.csv", SALES), ROOMY);

        SourceSpec other = dataset.spec().withColumn("id", edit -> edit.withType(ColumnType.TEXT));

        assertThat(sources.openChecked(other, new Job()).hasFastCopy()).isFalse();
        assertThat(sources.openChecked(dataset.spec(), new Job()).hasFastCopy()).isTrue();
    }

    @Test
    void aCopyStillAnswersWhenTwoColumnsSwapNames() {
        SourceSpec swapped = kept(open("sales.csv", SALES), ROOMY)
                .spec()
                .withColumn("id", edit -> edit.named("zip"))
                .withColumn("zip", edit -> edit.named("id"));

        assertThat(fromCopy(sources.openChecked(swapped, new Job()), "SELECT id FROM %s"))
                .containsExactly("00420", "90210");
    }

    @Test
    void aKeptCopyAnswersBeforeItsJsonHasBeenReadAgain() {
        String records = IntStream.rangeClosed(1, 40_000)
                .mapToObj(id -> "{\"id\": " + id + ", \"note\": \"long enough to make this a large file\"}\n")
                .collect(Collectors.joining());
        SourceSpec spec = kept(open("events.jsonl", records), ROOMY).spec();

        Dataset nextTime = new Sources(sources.database(), sources.cache(), sources.formats()).open(spec, new Job());

        assertThat(nextTime.checked()).isFalse();
        assertThat(copies.isKept(nextTime)).isTrue();
        assertThat(fromCopy(nextTime, "SELECT count(*), sum(id) FROM %s")).containsExactly("40000|800020000");
    }

    @Test
    void theLeastRecentlyUsedCopyMakesRoomAndItsOriginalAnswersAgain() {
        Dataset first = kept(open("a.csv", SALES), ROOMY);

        kept(open("b.csv", SALES), copies.list().get(0).bytes() * 3 / 2);

        assertThat(copies.list())
                .extracting(FastCopy::source)
                .containsExactly(folder.resolve("b.csv").toString());
        assertThat(first.onFastCopy()).isEqualTo(first);
    }

    @Test
    void aCopyOverTheCapIsRefusedOrIfUnaskedNotMade() {
        Dataset dataset = open("a.csv", SALES);

        assertThatThrownBy(() -> kept(dataset, 10)).hasMessageContaining("Settings allows 10 bytes");
        copies.makeTemporary(dataset, 10, new Job());

        assertThat(dataset.hasFastCopy()).isFalse();
        assertThat(copies.list()).isEmpty();
    }

    @Test
    void aDamagedCopyIsDropped() {
        Dataset original = kept(open("a.csv", SALES), ROOMY);
        TestEngine.write(copies.list().get(0).file(), "rubbish");

        assertThat(sources.open(original.spec(), new Job()).hasFastCopy()).isFalse();
        assertThat(copies.list()).isEmpty();
    }

    @Test
    void aSmallFileIsNotWorthCopying() {
        assertThat(FastCopies.isWorthCopyingUnasked(open("a.csv", SALES))).isFalse();
    }
}
