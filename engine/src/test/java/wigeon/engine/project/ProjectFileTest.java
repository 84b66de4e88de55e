package wigeon.engine.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wigeon.engine.TestEngine;
import wigeon.engine.pipeline.Sort;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.SourceSpec;

class ProjectFileTest {
    @TempDir
    Path folder;

    @Test
    void aProjectMovesWithItsData() throws IOException {
        Path here = Files.createDirectories(folder.resolve("here/projects"));
        Project project = Project.of(SourceSpec.of(folder.resolve("here/data/Bo's list.csv")), Sort.by("sold", true));
        ProjectFile.save(project, here.resolve("a.wigeon"));
        assertThat(here.resolve("a.wigeon"))
                .content(StandardCharsets.UTF_8)
                .startsWith("{\n  \"wigeon\": 1,")
                .contains("\"../data/Bo's list.csv\"");
        assertThat(here.toFile().list()).containsExactly("a.wigeon");

        Files.move(folder.resolve("here"), folder.resolve("there"));
        assertThat(ProjectFile.load(folder.resolve("there/projects/a.wigeon")))
                .isEqualTo(project.withSource(SourceSpec.of(folder.resolve("there/data/Bo's list.csv"))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                                      | is not a Wigeon project
            [1]                                                                     | is not a Wigeon project
            {"wigeon": 2, "novelty": true}                                          | saved by a newer version
            {"wigeon": 1, "source": {"paths": ["a.csv"]                             | damaged at line 1
            {"wigeon": 1}                                                           | damaged
            {"wigeon": 1, "source": {"paths": []}}                                  | damaged
            {"wigeon": 1, "source": {"paths": ["a.csv"]}, "stepz": []}              | damaged at stepz
            {"wigeon": 1, "source": {"paths": ["a.csv"]}, "steps": [{"step": "x"}]} | damaged at steps › 1
            {"wigeon": 1, "source": {"paths": ["a.csv"]}, "steps": [null]}          | damaged
            """)
    void aBadProjectGetsAMessageAndIsLeftAlone(String content, String message) {
        Path file = TestEngine.write(folder.resolve("bad.wigeon"), content);
        assertThatThrownBy(() -> ProjectFile.load(file))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("bad.wigeon")
                .hasMessageContaining(message);
        assertThat(file).hasContent(content);
    }
}
