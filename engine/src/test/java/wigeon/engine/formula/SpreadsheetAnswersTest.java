package wigeon.engine.formula;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import wigeon.engine.TestEngine;
import wigeon.engine.duckdb.Row;
import wigeon.engine.job.Job;
import wigeon.engine.query.Queries;
import wigeon.engine.reference.Values;
import wigeon.engine.relation.Ordering;
import wigeon.engine.relation.Output;
import wigeon.engine.relation.ProjectNode;
import wigeon.engine.relation.Relation;
import wigeon.engine.relation.StoredNode;
import wigeon.engine.schema.Column;
import wigeon.engine.schema.ColumnType;
import wigeon.engine.schema.DataType;
import wigeon.engine.schema.Schema;
import wigeon.engine.sql.Query;
import wigeon.engine.step.input.ColumnGone;

class SpreadsheetAnswersTest {
    private static final String ANSWERS = "src/test/resources/wigeon/engine/formula/libreoffice-answers.txt";

    @Test
    void functionsWithExcelsNamesGiveASpreadsheetsAnswers() throws IOException {
        List<String[]> examples = Files.readAllLines(Path.of(ANSWERS)).stream()
                .skip(1)
                .map(line -> line.split(" → ", 2))
                .toList();
        List<Output> outputs = IntStream.range(0, examples.size())
                .mapToObj(index -> new Output("value " + index, Formula.parse(examples.get(index)[0], name -> {
                    throw new ColumnGone(name);
                })))
                .toList();
        Relation oneRow = new StoredNode(
                Query.of("one", "", "SELECT 1 AS n", Schema.of(new Column("n", DataType.SMALL_WHOLE))),
                Ordering.AS_READ);

        Row row = Queries.rows(TestEngine.engine().database(), new ProjectNode(oneRow, outputs), new Job())
                .get(0);

        assertThat(IntStream.range(0, examples.size())
                        .filter(index -> !agree(
                                row.cell(index), outputs.get(index).value().kind(), examples.get(index)[1]))
                        .mapToObj(index -> String.join(" → ", examples.get(index)) + ", not " + row.cell(index)))
                .isEmpty();
    }

    private static boolean agree(@Nullable String cell, ColumnType kind, String answer) {
        if (cell == null || answer.equals("∅")) {
            return cell == null && answer.equals("∅");
        }
        String text = answer.substring(1, answer.length() - 1);
        return kind.isNumber()
                ? Values.agree(Double.valueOf(text), Double.valueOf(cell), 12)
                : text.equals(kind == ColumnType.YES_NO ? (cell.equals("true") ? "1" : "0") : cell);
    }
}
