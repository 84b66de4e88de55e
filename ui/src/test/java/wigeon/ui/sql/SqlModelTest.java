package wigeon.ui.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.project.Project;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Sort;
import wigeon.engine.step.Step;
import wigeon.ui.document.Document;
import wigeon.ui.job.TestJobs;

class SqlModelTest {
    private final TestJobs jobs = new TestJobs();

    @TempDir
    private Path folder;

    private Document open(Step... steps) {
        return jobs.open(
                Project.of(SourceSpec.of(TestEngine.write(folder.resolve("sales.csv"), "shop,sold\nA,5\n")), steps));
    }

    @Test
    void aBrokenStepLeavesNoSqlThatCouldPassForItsAnswer() {
        Document document = open(Sort.by("sold", true), Sort.by("gone", true));
        SqlModel model = new SqlModel(document);
        assertThat(model.sql.get()).isEmpty();

        document.select(1);
        assertThat(model.sql.get().orElseThrow()).contains("\"sold\" DESC");
    }

    @Test
    void colouringKeepsEveryCharacterAndSeesNoKeywordsInQuotes() {
        String sql = "-- it's\nSELECT \"AS\" - 1, 'a\n-- OR b'\n\nFROM t";
        List<SqlText.Line> lines = SqlText.lines(sql);
        assertThat(lines.stream().map(SqlText.Line::text))
                .containsExactlyElementsOf(sql.lines().toList());
        assertThat(lines.stream()
                        .flatMap(line -> line.pieces().stream())
                        .filter(piece -> piece.kind() == SqlText.Kind.KEYWORD)
                        .map(SqlText.Piece::text))
                .containsExactly("SELECT", "FROM");
        assertThat(lines.stream().filter(SqlText.Line::isHeading)).hasSize(1);
    }
}
