package wigeon.engine.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.os.OperatingSystem;

class WriteAccessTest {
    @TempDir
    Path folder;

    @Test
    void tryingLeavesNoTrace() throws IOException {
        assertThat(WriteAccess.takesAFile(folder)).isTrue();
        assertThat(WriteAccess.takesAFile(folder.resolve("absent"))).isFalse();
        assertThat(folder).isEmptyDirectory();

        FileTime then = FileTime.fromMillis(1_600_000_000_000L);
        Path file = Files.setLastModifiedTime(Files.writeString(folder.resolve("a.csv"), "rows"), then);
        WriteAccess.require(file);
        assertThat(file).hasContent("rows");
        assertThat(Files.getLastModifiedTime(file)).isEqualTo(then);
    }

    /** Linux guards a running program as Windows guards an open workbook, and Java reports both alike. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aFileThatAnotherProgramHoldsIsFound() throws IOException {
        Path held = Files.copy(Path.of("/bin/cat"), folder.resolve("cat"));
        Process holder = new ProcessBuilder(held.toString()).start();
        try {
            assertThatThrownBy(() -> WriteAccess.require(held)).hasMessageContaining("open in another program");
        } finally {
            holder.destroy();
        }
    }

    /** To Java a socket is "other", as a file in OneDrive is. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void whatJavaCallsOtherIsAFileOnlyOnWindows() throws IOException {
        Path other = folder.resolve("other");
        try (ServerSocketChannel socket = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            socket.bind(UnixDomainSocketAddress.of(other));
            BasicFileAttributes attributes = Files.readAttributes(other, BasicFileAttributes.class);
            assertThat(FileKinds.isFile(attributes, OperatingSystem.WINDOWS)).isTrue();
            assertThat(FileKinds.isFile(attributes, OperatingSystem.LINUX)).isFalse();
        }
        assertThat(FileKinds.isFile(Files.readAttributes(folder, BasicFileAttributes.class), OperatingSystem.WINDOWS))
                .isFalse();
    }
}
