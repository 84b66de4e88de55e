package wigeon.engine.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.source.dataset.Dataset;

class UnevenFilesTest {
    private static final int FILES = 80;

    /** File n has the columns x(n mod 7) and y(n mod 5), in either order; one stores a fraction where the rest do not. */
    @Test
    void manyFilesThatEachLackOtherColumnsAreReadByNameAndInOrder(@TempDir Path folder) {
        for (int file = 0; file < FILES; file++) {
            String x = (file == 70 ? "70.5::DOUBLE" : file) + " AS x" + file % 7;
            String y = "'v" + file + "' AS y" + file % 5;
            TestEngine.parquet(
                    folder.resolve("part=" + (100 + file) + "/a.parquet"),
                    "SELECT " + file + " AS id, " + (file % 2 == 0 ? x + ", " + y : y + ", " + x));
        }

        Dataset dataset = TestEngine.open(folder);
        String rows = " FROM (" + dataset.query().sql() + ")";

        assertThat(dataset.query().sql().split("read_parquet", -1)).hasSizeLessThan(30);
        assertThat(TestEngine.lines("SELECT id, part, coalesce(y0, y1, y2, y3, y4)" + rows))
                .isEqualTo(IntStream.range(0, FILES)
                        .mapToObj(file -> file + "|" + (100 + file) + "|v" + file)
                        .toList());
        assertThat(TestEngine.lines("SELECT count(*), count(x1), count(y0), sum(x0)" + rows))
                .containsExactly("80|12|16|462.5");
        assertThat(TestEngine.lines("SELECT id" + rows + " WHERE x3 = 10")).containsExactly("10");
        assertThat(TestEngine.lines("SELECT count(*)" + rows + " WHERE x1 IS NULL"))
                .containsExactly("68");
        assertThat(TestEngine.lines("SELECT min(id), max(id), count(y2) FROM (" + dataset.slice(10, 20) + ")"))
                .containsExactly("10|29|4");
    }
}
