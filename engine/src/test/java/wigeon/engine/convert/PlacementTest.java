package wigeon.engine.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.disk.AtomicFile;
import wigeon.engine.disk.Installation;
import wigeon.engine.disk.Places;
import wigeon.engine.disk.TestLinks;
import wigeon.engine.os.OperatingSystem;

class PlacementTest {
    @TempDir
    Path folder;

    @AfterEach
    void uninstall() {
        System.clearProperty(Installation.LAUNCHER);
    }

    @Test
    void finishedOutputThatCannotBePutInPlaceIsKept() throws IOException {
        Path mine = TestEngine.write(folder.resolve("New out.csv"), "mine");
        try (Staging staging = new Staging(Destination.of(folder.resolve("sub/out.csv")))) {
            Files.writeString(staging.output(), "rows");
            TestLinks.create(folder.resolve("sub"), folder.resolve("nowhere"));
            assertThatThrownBy(staging::commit).hasMessageContaining("kept as").hasMessageContaining("New 2 out.csv");
        }
        Staging.clearLeftovers(folder);
        assertThat(folder.resolve("New 2 out.csv")).hasContent("rows");
        assertThat(mine).hasContent("mine");
    }

    @Test
    void finishedOutputThatCannotBeMovedAtAllOutlastsTheNextTidying() throws IOException {
        Path output;
        // With "New " before it, the name is longer than any disk allows.
        try (Staging staging = new Staging(Destination.of(folder.resolve("sub").resolve("n".repeat(253))))) {
            output = Files.writeString(staging.output(), "rows");
            TestLinks.create(folder.resolve("sub"), folder.resolve("nowhere"));
            assertThatThrownBy(staging::commit).hasMessageContaining("kept as " + output);
        }
        Staging.clearLeftovers(folder);
        assertThat(output).hasContent("rows");
    }

    @Test
    void theInstallationIsNeitherSuggestedNorAccepted() throws IOException {
        Path launcher = folder.resolve("a/b/c/Wigeon");
        Path installation = OperatingSystem.current().installationOf(launcher);
        Path example = TestEngine.write(installation.resolve("sample-data/a.csv"), "n\n1\n");
        assertThat(Destination.folderNear(example)).isEqualTo(example.getParent());

        System.setProperty(Installation.LAUNCHER, launcher.toString());
        assertThat(Destination.folderNear(example)).isEqualTo(Places.documents());
        Destination.of(installation.resolveSibling("out.csv")).refuseUnsafe(List.of());
        Path link = TestLinks.create(folder.resolve("link"), example.getParent());
        for (Path place : List.of(example.resolveSibling("new/out.csv"), link.resolve("out.csv"))) {
            assertThatThrownBy(() -> Destination.of(place).refuseUnsafe(List.of()))
                    .hasMessageContaining("the next upgrade would delete");
            assertThatThrownBy(() -> AtomicFile.write(place, new byte[1]))
                    .hasMessageContaining("the next upgrade would delete");
        }
    }
}
