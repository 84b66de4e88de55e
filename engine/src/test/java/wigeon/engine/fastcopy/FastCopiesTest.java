package wigeon.engine.fastcopy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.Engine;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.source.Dataset;

class FastCopiesTest {
    private static final long ROOMY = 1_000_000;
    private static final String SALES =
            "id,zip,note,seen\n12345678901234567891,00420,\"\",2021-03-14T02:30:00+02:00\n2,90210,,\n";

    @TempDir
    Path folder;

    private FastCopies copies;

    @BeforeEach
    void start() {
        Engine engine = TestEngine.engine();
        copies = new FastCopies(engine.database(), engine.sources(), engine.converter(), folder.resolve("copies"));
    }

    private Dataset open(String name, String content) {
        return TestEngine.open(TestEngine.write(folder.resolve(name), content));
    }

    private Dataset copied(Dataset dataset, long cap) {
        copies.make(dataset, copies.offer(dataset, new Job()).orElseThrow(), cap, new Job());
        return copies.use(dataset, new Job());
    }

    @Test
    void aCopyGivesTheSameRowsAndTypes() {
        Dataset original = open("sales.csv", SALES);
        Dataset fast = copied(original, ROOMY);
        assertThat(copies.inUse(fast)).isTrue();
        assertThat(copies.inUse(original)).isFalse();
        assertThat(TestEngine.lines(fast.slice(0, 5)))
                .containsExactly("12345678901234567891|00420||2021-03-14 00:30:00+00", "2|90210|∅|∅");
        assertThat(TestEngine.lines(
                        "SELECT typeof(COLUMNS(*)) FROM (" + fast.query().sql() + ")"))
                .isEqualTo(TestEngine.lines(
                        "SELECT typeof(COLUMNS(*)) FROM (" + original.query().sql() + ")"));
    }

    @Test
    void aCopyIsNotUsedOnceItsSourceHasChanged() {
        copied(open("sales.csv", SALES), ROOMY);
        Dataset changed = open("sales.csv", SALES + "3,1,,\n");
        assertThat(copies.inUse(copies.use(changed, new Job()))).isFalse();
        copied(changed, ROOMY);
        assertThat(copies.list()).hasSize(1);
    }

    @Test
    void theLeastRecentlyUsedCopyMakesRoom() {
        Dataset first = copied(open("a.csv", SALES), ROOMY);
        copied(open("b.csv", SALES), copies.list().get(0).bytes() * 3 / 2);
        assertThat(copies.list())
                .extracting(FastCopy::source)
                .containsExactly(folder.resolve("b.csv").toString());
        assertThat(copies.isGone(first)).isTrue();
    }

    @Test
    void aCopyOverTheCapIsRefused() {
        assertThatThrownBy(() -> copied(open("a.csv", SALES), 10)).hasMessageContaining("Settings allows 10 bytes");
        assertThat(copies.list()).isEmpty();
    }

    @Test
    void aDamagedCopyIsDropped() {
        Dataset original = open("a.csv", SALES);
        copied(original, ROOMY);
        TestEngine.write(copies.list().get(0).file(), "rubbish");
        assertThat(copies.use(original, new Job())).isEqualTo(original);
        assertThat(copies.list()).isEmpty();
    }
}
