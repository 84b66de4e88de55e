package wigeon.engine.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.Engine;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.project.Project;
import wigeon.engine.result.Result;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;

class FirstRowsTest {
    private static final int RECORDS = 60_000;
    private final Engine engine = TestEngine.engine();

    @TempDir
    Path folder;

    /** Only the last record has a fraction, and the field "late". */
    private static String records(String between) {
        return IntStream.range(1, RECORDS)
                .mapToObj(id -> "{\"id\": " + id + ", \"amount\": 1, \"note\": \"some \\\"words\\\"\"}" + between)
                .collect(Collectors.joining("", "", "{\"id\": 0, \"amount\": 0.5, \"late\": true}"));
    }

    private void showsFirstRowsButNoTotalsUntilChecked(Path file) {
        Dataset first = engine.sources().open(SourceSpec.of(file), new Job());
        String rows = "(" + first.query().sql() + ")";

        assertThat(first.checked()).isFalse();
        assertThat(first.rows()).isEmpty();
        Result shown = engine.results().compute(engine.planner().plan(first, List.of(), new Job()), 0, new Job());
        assertThat(TestEngine.lines(shown.firstRows()))
                .hasSize(200)
                .first()
                .asString()
                .startsWith("1|1|some \"words\"");
        for (String question : List.of(
                "count(*) FROM %s",
                "sum(amount) FROM %s WHERE id < 10",
                "* FROM %s WHERE id = 0",
                "* FROM %s ORDER BY id LIMIT 1",
                "* FROM %s LIMIT 5 OFFSET 9000")) {
            assertThatThrownBy(() -> TestEngine.lines("SELECT " + question.formatted(rows)))
                    .hasMessageContaining("Only the first rows");
        }

        Dataset all = engine.sources().check(first, new Job());

        assertThat(TestEngine.lines("SELECT count(*), sum(amount), count(late) FROM ("
                        + all.query().sql() + ")"))
                .containsExactly("60000|59999.5|1");
    }

    @Test
    void jsonLinesShowTheirFirstRowsButNoTotalsUntilChecked() {
        showsFirstRowsButNoTotalsUntilChecked(TestEngine.write(folder.resolve("a.jsonl"), records("\n")));
    }

    @Test
    void soDoesAListInsideAnObject() {
        showsFirstRowsButNoTotalsUntilChecked(
                TestEngine.write(folder.resolve("a.json"), "{\"tags\": [{}], \"data\": [" + records(",") + "]}"));
    }

    @Test
    void soDoesASheet() throws IOException {
        Path sheet = folder.resolve("a.xlsx");
        Path json = TestEngine.write(folder.resolve("a.jsonl"), records("\n"));
        engine.converter().export(Project.of(SourceSpec.of(json)), sheet, false, new Job());
        byte[] picture = new byte[2_000_000];
        new Random(1).nextBytes(picture);
        try (FileSystem parts = FileSystems.newFileSystem(sheet)) {
            Files.write(parts.getPath("picture.png"), picture);
        }

        showsFirstRowsButNoTotalsUntilChecked(sheet);
    }
}
