package wigeon.engine.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import wigeon.engine.source.SourceSpec;

/** On a file system in memory that spells paths as Windows does. */
class NetworkShareTest {
    @Test
    void aProjectOnSharedDataReopensOnceThatShareIsApproved() throws IOException {
        try (FileSystem windows = Jimfs.newFileSystem(Configuration.windows().toBuilder()
                .setRoots("C:\\", "\\\\office\\data\\")
                .build())) {
            Project project = Project.of(SourceSpec.of(windows.getPath("\\\\office\\data\\sales.csv")));
            Path local = windows.getPath("C:\\work\\sales.wigeon");
            ProjectFile.save(project, local);
            assertThatThrownBy(() -> ProjectFile.load(local))
                    .isInstanceOfSatisfying(
                            UnapprovedShare.class,
                            asked -> assertThat(asked.share()).isEqualTo("\\\\office\\data\\"));
            assertThat(ProjectFile.load(local, "\\\\office\\data\\"::equals)).isEqualTo(project);

            Path beside = windows.getPath("\\\\office\\data\\sales.wigeon");
            ProjectFile.save(project, beside);
            assertThat(ProjectFile.load(beside)).isEqualTo(project);
        }
    }
}
