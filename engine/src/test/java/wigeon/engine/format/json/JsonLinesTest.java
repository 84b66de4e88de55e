package wigeon.engine.format.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.source.dataset.Dataset;

/** Files large enough to be read in two stretches. */
class JsonLinesTest {
    private static final int HALF = 20_000;
    private static final String PADDING = ",\"note\":\"" + "words ".repeat(8) + "\"}\n";

    @TempDir
    Path folder;

    private Dataset open(IntFunction<String> record) {
        return TestEngine.open(TestEngine.write(
                folder.resolve("a.jsonl"),
                IntStream.range(0, 2 * HALF)
                        .mapToObj(id -> record.apply(id) + PADDING)
                        .collect(Collectors.joining())));
    }

    @Test
    void fieldsAreMatchedByNameAndRowsKeepTheirOrder() {
        Dataset data = open(id -> id < HALF - 5000
                ? "{\"id\":" + id + ",\"user\":{\"name\":\"Ann\"}"
                : id < HALF + 5000
                        ? "{\"user\":{\"name\":\"Bo\"},\"id\":" + id
                        : "{\"code\":\"12\",\"user\":{\"age\":3},\"id\":" + id);

        assertThat(data.schema().names()).containsExactly("id", "user.name", "user.age", "note", "code");
        assertThat(TestEngine.lines("SELECT id, \"user.name\", \"user.age\", code || '' FROM ("
                        + data.query().sql() + ")"))
                .isEqualTo(IntStream.range(0, 2 * HALF)
                        .mapToObj(id -> id + (id < HALF - 5000 ? "|Ann|∅|∅" : id < HALF + 5000 ? "|Bo|∅|∅" : "|∅|3|12"))
                        .toList());
    }

    @Test
    void quotesAccentsAndVeryLongValuesComeThroughBothStretches() {
        List<String> texts = List.of("plain", "say \"hi\", twice", "Zoë 🙂", "", "two\nlines");
        IntFunction<String> text = id -> id % HALF == 7 ? "long ".repeat(120_000) + id : texts.get(id % texts.size());

        Dataset data =
                open(id -> "{\"text\":\"" + text.apply(id).replace("\"", "\\\"").replace("\n", "\\n") + "\"");

        assertThat(TestEngine.lines("SELECT text FROM (" + data.query().sql() + ")"))
                .isEqualTo(IntStream.range(0, 2 * HALF).mapToObj(text).toList());
    }

    @Test
    void aRecordThatSpansLinesIsNotCutInTwo() {
        Dataset data = open(id -> (id == 0 ? "{" : "{ ") + "\"id\":" + id + ",\"user\":\n{\"age\":3}");

        assertThat(data.rows()).hasValue(2 * HALF);
    }

    @Test
    void aFaultNearTheEndIsGivenItsLineInTheWholeFile() {
        assertThatThrownBy(() -> open(id -> id == 39_000 ? "{\"id\":oops" : "{\"id\":" + id))
                .hasMessageContaining("line 39,001");
    }

    @Test
    void aLookUpTableIsKeptWholeThoughNeitherHalfAloneShowsIt() {
        Dataset data = open(id -> "{\"scores\":{\"k" + (100 + id / 60) + "\":1}");

        assertThat(data.schema().names()).containsExactly("scores", "note");
    }
}
