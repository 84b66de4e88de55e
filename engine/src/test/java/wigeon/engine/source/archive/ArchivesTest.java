package wigeon.engine.source.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wigeon.engine.source.Reading.messages;
import static wigeon.engine.source.Reading.rows;

import com.github.luben.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;
import wigeon.engine.TestEngine;
import wigeon.engine.inspect.FileNode;
import wigeon.engine.source.Reading;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.dataset.Dataset;

class ArchivesTest {
    @TempDir
    Path folder;

    private static byte[] compressed(String ending, String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (ending) {
            case "zst" -> new ZstdOutputStream(bytes);
            case "bz2" -> new BZip2CompressorOutputStream(bytes);
            default -> new XZOutputStream(bytes, new LZMA2Options(0));
        }) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return bytes.toByteArray();
    }

    private Path write(String name, byte[] content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), content);
    }

    private Path zip(String name, String... namesAndTexts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int index = 0; index < namesAndTexts.length; index += 2) {
                zip.putNextEntry(new ZipEntry(namesAndTexts[index]));
                zip.write(namesAndTexts[index + 1].getBytes(StandardCharsets.UTF_8));
            }
        }
        return write(name, bytes.toByteArray());
    }

    @ParameterizedTest
    @ValueSource(strings = {"zst", "bz2", "xz"})
    void aCompressedFileIsKnownByItsContentAndReadThroughAllItsStreams(String ending) throws IOException {
        Path file = write("a.csv", compressed(ending, "town;n\nOslo;1\n"));
        Files.write(file, compressed(ending, "Bergen;2\n"), StandardOpenOption.APPEND);

        assertThat(rows(TestEngine.open(file))).containsExactly("Oslo|1", "Bergen|2");
        assertThat(rows(TestEngine.open(write("a.jsonl." + ending, compressed(ending, "{\"n\": 3}\n{\"n\": 4}")))))
                .containsExactly("3", "4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"zst", "bz2", "xz"})
    void aCompressedFileThatIsCutShortIsRefused(String ending) throws IOException {
        byte[] whole = compressed(
                ending,
                IntStream.range(0, 60_000).mapToObj(Integer::toString).collect(Collectors.joining("\n", "n\n", "\n")));
        for (int length : new int[] {whole.length - 1, whole.length * 3 / 4, 12}) {
            Path cut = write(length + ".csv." + ending, Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> TestEngine.open(cut)).hasMessageContaining(ending + " is damaged or cut short");
        }
    }

    @Test
    void aFolderMixesCompressedAndPlainFilesAndCountsNoneTwice() throws IOException {
        write("year=2020/a.csv.zst", compressed("zst", "n\n1\n"));
        write("year=2020/b.csv.xz", compressed("xz", "n\n2\n"));
        write("year=2021/a.csv.bz2", compressed("bz2", "n\n3\n"));
        TestEngine.write(folder.resolve("year=2021/a.csv"), "n\n3\n");
        zip("backup.zip", "a.csv", "n\n3\n");

        Dataset data = TestEngine.open(folder);

        assertThat(rows(data)).containsExactly("1|2020", "2|2020", "3|2021");
        assertThat(messages(data))
                .hasSize(2)
                .anyMatch(text -> text.contains("a.csv.bz2"))
                .anyMatch(text -> text.contains("backup.zip"));
    }

    @Test
    void aZippedFolderIsReadAsTheFolderWouldBe() throws IOException {
        Dataset data = TestEngine.open(zip(
                "a.zip",
                "sales/2021/a.csv",
                "n\n2\n",
                "sales/2020/a.csv",
                "n\n1\n",
                "sales/README.txt",
                "Hello",
                "__MACOSX/sales/._a.csv",
                "x"));

        assertThat(data.schema().names()).containsExactly("n", "year");
        assertThat(rows(data)).containsExactly("1|2020", "2|2021");
        assertThat(messages(data)).isEmpty();
    }

    @Test
    void eachFileOfAnArchiveCanBePickedByItself() throws IOException {
        Path file = zip("feed.zip", "routes.txt", "route,stops\nA,4\n", "towns.txt", "town,people\nOslo,7\n");

        assertThat(messages(TestEngine.open(file))).anyMatch(text -> text.contains("Not every file has"));
        Dataset towns = Reading.read(SourceSpec.of(file).withTable("towns.txt"));
        assertThat(towns.tables()).containsExactly("All files", "routes.txt", "towns.txt");
        assertThat(rows(towns)).containsExactly("Oslo|7");
        assertThat(rows(Reading.read(SourceSpec.of(file).withTable("All files"))))
                .hasSize(2);
    }

    @Test
    void aFolderOfArchivesIsOneTable() throws IOException {
        zip("month=1/a.zip", "trips.csv", "n\n1\n");
        zip("month=2/a.zip", "export/trips.csv", "n\n2\n");

        Dataset data = TestEngine.open(folder);

        assertThat(rows(data)).containsExactly("1|1", "2|2");
        assertThat(FileNode.of(data.files()).children())
                .extracting(FileNode::name)
                .containsExactly("month=1", "month=2");
        assertThat(data.files().get(0).place()).isEqualTo(folder.resolve("month=1/a.zip/trips.csv"));
    }

    @Test
    void anEntryCannotLeaveTheWorkingFolder() throws IOException {
        Path outside = folder.resolve("outside.csv");
        Dataset data = TestEngine.open(zip("a.zip", "../".repeat(20) + outside, "n\n1\n"));

        assertThat(rows(data)).containsExactly("1");
        assertThat(outside).doesNotExist();
    }

    @Test
    void damagedLockedAndEmptyArchivesGetPlainMessages() throws IOException {
        byte[] bytes = Files.readAllBytes(zip("whole.zip", "a.csv", "n\n1\n"));
        int directory = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("PK\1\2");
        byte[] wrongChecksum = bytes.clone();
        wrongChecksum[directory + 16] ^= 1;
        byte[] locked = bytes.clone();
        locked[directory + 8] |= 1;

        assertThatThrownBy(() -> TestEngine.open(write("cut.zip", Arrays.copyOf(bytes, directory))))
                .hasMessageContaining("cut.zip is damaged");
        assertThatThrownBy(() -> TestEngine.open(write("bent.zip", wrongChecksum)))
                .hasMessageContaining("bent.zip is damaged");
        assertThatThrownBy(() -> TestEngine.open(write("locked.zip", locked)))
                .hasMessageContaining("protected by a password");
        assertThatThrownBy(() -> TestEngine.open(zip("none.zip"))).hasMessageContaining("none.zip holds no data files");
    }

    @Test
    void filesThatUnpackToAnAbsurdSizeAreRefusedAloneAndTogether() throws IOException {
        String zeros = "0\n".repeat(5_500_000);
        Path zip = zip("a.zip", "a.csv", zeros, "b.csv", zeros);
        write("many/a.csv.zst", compressed("zst", zeros));
        write("many/b.csv.zst", compressed("zst", zeros));

        for (Path path : List.of(zip, folder.resolve("many"), folder.resolve("many"))) {
            assertThatThrownBy(() -> TestEngine.open(path)).hasMessageContaining("unpacks to over 300 times its size");
        }
    }
}
