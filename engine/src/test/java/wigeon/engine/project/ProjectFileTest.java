package wigeon.engine.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wigeon.engine.TestEngine;
import wigeon.engine.problem.Problem;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.step.Sort;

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
                .startsWith("{\n  \"wigeon\": 2,")
                .contains("\"../data/Bo's list.csv\"");
        assertThat(here.toFile().list()).containsExactly("a.wigeon");

        Files.move(folder.resolve("here"), folder.resolve("there"));
        assertThat(ProjectFile.load(folder.resolve("there/projects/a.wigeon")))
                .isEqualTo(project.withSource(SourceSpec.of(folder.resolve("there/data/Bo's list.csv"))));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void savingKeepsAProjectPrivateAndFollowsALink() throws IOException {
        Path real = TestEngine.write(folder.resolve("real.wigeon"), "old");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.wigeon"), real);
        Project project = Project.of(SourceSpec.of(folder.resolve("a.csv")));
        ProjectFile.save(project, link);
        assertThat(link).isSymbolicLink();
        assertThat(ProjectFile.load(real)).isEqualTo(project);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-------");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"step": "fliter"}                                      | “fliter” is no kind that Wigeon knows
            {"count": 1}                                            | it does not say which kind it is
            {"step": "first_rows", "rows": 1}                       | the field “rows” is not one of count
            {"step": "sort", "by": "a"}                             | a list in [ ] is needed
            {"step": "sort", "by": [{"descending": true}]}          | “column” is missing
            {"step": "filter", "action": "drop"}                    | “drop” is not one of keep and remove
            {"step": "first_rows", "count": 1,}                     | it is not valid JSON
            """)
    void aMistakeMadeByHandIsNamed(String step, String reason) {
        Path file = TestEngine.write(
                folder.resolve("a.wigeon"),
                "{\"wigeon\": 2, \"tables\": [{\"name\": \"a\", \"start\": {\"paths\": [\"a.csv\"]}, \"steps\": ["
                        + step + "]}]}");
        assertThatThrownBy(() -> ProjectFile.load(file)).hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                                      | is not a Wigeon project
            [1]                                                                     | is not a Wigeon project
            {"wigeon": 3, "novelty": true}                                         | saved by a newer version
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
