package wigeon.ui.start;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.LocalDateTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;

class PastedCellsTest {
    private static final LocalDateTime NOW = LocalDateTime.of(2025, 3, 4, 9, 30);

    @TempDir
    Path folder;

    @Test
    void aProjectOnPastedCellsOpensWholeAfterOtherCellsHaveBeenPasted() {
        Path cells = PastedCells.keep("town\tsold\r\nŁódź, PL\t2\r\n\"two\nlines\"\t3\r\n", folder, NOW);
        Path saved = folder.resolve("pasted.wigeon");
        ProjectFile.save(Project.of(SourceSpec.of(cells)), saved);

        PastedCells.keep("other\n1\n", folder, NOW);

        Dataset reopened = TestEngine.engine()
                .sources()
                .openChecked(ProjectFile.load(saved).source(), new Job());
        assertThat(reopened.schema().names()).containsExactly("town", "sold");
        assertThat(TestEngine.lines(reopened.query().sql())).containsExactly("Łódź, PL|2", "two\nlines|3");
    }

    @Test
    void anEmptyClipboardSaysWhatToDoAndLeavesNoFile() {
        assertThatThrownBy(() -> PastedCells.keep(" \n", folder, NOW)).hasMessageContaining("Copy some");
        assertThat(folder).isEmptyDirectory();
    }
}
