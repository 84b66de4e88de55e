package wigeon.engine.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wigeon.engine.convert.TestConversions.CONVERTER;
import static wigeon.engine.convert.TestConversions.CSV;
import static wigeon.engine.convert.TestConversions.PARQUET;
import static wigeon.engine.convert.TestConversions.by;
import static wigeon.engine.convert.TestConversions.entries;
import static wigeon.engine.convert.TestConversions.rows;
import static wigeon.engine.convert.TestConversions.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.disk.LockedFolder;
import wigeon.engine.disk.TestLinks;
import wigeon.engine.format.OutputFile;
import wigeon.engine.format.OutputFormat;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.sql.Query;

class SafetyTest {
    @TempDir
    Path folder;

    private Path source;

    @BeforeEach
    void writeSource() {
        source = TestEngine.write(folder.resolve("in/data.csv"), "kind,n\na,1\nb,2\n");
    }

    private void replace(Path from, Layout layout, Path destination) {
        run(TestConversions.of(from, layout, destination).allowing(Consent.REPLACE));
    }

    @Test
    void aFileIsReplacedOnlyWithConsent() {
        Path out = TestEngine.write(folder.resolve("out.csv"), "precious");
        assertThatThrownBy(() -> run(source, CSV, out)).isInstanceOf(NeedsConsent.class);
        assertThat(out).hasContent("precious");
        replace(source, CSV, out);
        assertThat(out).hasSameTextualContentAs(source);
    }

    @Test
    void replacingAFolderLeavesNoStalePartition() {
        Path out = folder.resolve("out");
        run(source, by("kind"), out);
        TestEngine.write(out.resolve(".DS_Store"), "left by Finder");
        assertThatThrownBy(() -> run(source, by("n"), out)).isInstanceOf(NeedsConsent.class);
        replace(source, by("n"), out);
        assertThat(entries(out)).containsExactly("_wigeon.json", "n=1", "n=2");
        assertThat(entries(folder)).containsExactly("in", "out");
    }

    @Test
    void aFolderThatHoldsAnythingOfTheUsersIsNeverReplaced() {
        Path theirs = TestEngine.write(folder.resolve("theirs/kind=a/part-00000.parquet"), "precious");
        assertThatThrownBy(() -> replace(source, by("kind"), folder.resolve("theirs")))
                .hasMessageContaining("Wigeon did not write it");

        Path out = folder.resolve("out");
        run(source, by("kind"), out);
        Path notes = TestEngine.write(out.resolve("kind=a/notes.txt"), "precious");
        assertThatThrownBy(() -> replace(source, by("kind"), out)).hasMessageContaining("kind=a/notes.txt");
        assertThat(List.of(theirs, notes)).allSatisfy(file -> assertThat(file).hasContent("precious"));
    }

    @Test
    void theSourceCannotBeWrittenOntoOrIntoByAnyName() throws IOException {
        Path in = source.getParent();
        Path link = TestLinks.create(folder.resolve("link"), in);
        Path twin = Files.createLink(folder.resolve("twin.csv"), source);
        for (Path onto : List.of(
                source, link.resolve("data.csv"), twin, folder.resolve("absent/../link/data.csv"), in, folder)) {
            assertThatThrownBy(() -> replace(source, CSV, onto)).as("%s", onto).hasMessageContaining("the source");
        }
        for (Path into : List.of(in.resolve("more.csv"), link.resolve("deep/er/more.csv"))) {
            assertThatThrownBy(() -> replace(in, CSV, into)).as("%s", into).hasMessageContaining("the source");
        }
        assertThat(entries(in)).containsExactly("data.csv");
        assertThat(source).hasContent("kind,n\na,1\nb,2\n");
    }

    @Test
    void nothingIsWrittenAmongTheFilesOfAnotherDataset() {
        run(source, by("kind"), folder.resolve("out"));
        assertThatThrownBy(() -> run(source, PARQUET, folder.resolve("out/kind=a/more.parquet")))
                .hasMessageContaining("one table");
    }

    @Test
    void theSuggestedFolderIsOutsideTheDatasetThatTheSourceIsPartOf() {
        Path file = TestEngine.write(folder.resolve("taxi/2016/01/data.csv"), "a\n1\n");
        assertThat(Destination.folderNear(file)).isEqualTo(folder);
        assertThat(Destination.folderNear(folder.resolve("taxi/2016"))).isEqualTo(folder);
        assertThat(Destination.folderNear(source)).isEqualTo(source.getParent());
    }

    @Test
    void whatCannotFitOnTheDiskIsRefusedBeforeWriting() {
        assertThatThrownBy(() -> run(TestConversions.of(source, PARQUET, folder.resolve("out.parquet"))
                        .expecting(Long.MAX_VALUE / 2)))
                .hasMessageContaining("the disk has only");
        assertThat(entries(folder)).containsExactly("in");
    }

    @Test
    void aCancelledConversionLeavesTheEarlierOutputAndNothingElse() {
        Path out = TestEngine.write(folder.resolve("out.csv"), "earlier");
        Job job = new Job();
        Conversion conversion = TestConversions.of(source, Layout.of(new Meddling(file -> job.cancel())), out)
                .allowing(Consent.REPLACE);
        assertThatThrownBy(() -> CONVERTER.convert(conversion, job)).isInstanceOf(Cancelled.class);
        assertThat(out).hasContent("earlier");
        assertThat(entries(folder)).containsExactly("in", "out.csv");
    }

    @Test
    void aFileThatLostARowIsNotSaved() {
        Layout lossy = Layout.of(new Meddling(file -> TestEngine.write(file, "kind,n\na,1\n")));
        assertThatThrownBy(() -> run(source, lossy, folder.resolve("out.csv")))
                .hasMessageContaining("2 rows went in, but 1 came out");
        assertThat(entries(folder)).containsExactly("in");
    }

    @Test
    void aSourceThatChangesMeanwhileIsNotSaved() {
        Layout layout = Layout.of(new Meddling(file -> TestEngine.write(source, "kind,n\na,1\nb,2\nc,3\n")));
        assertThatThrownBy(() -> run(source, layout, folder.resolve("out.csv")))
                .hasMessageContaining("has changed on disk");
        assertThat(entries(folder)).containsExactly("in");
    }

    @Test
    void aFileThatAppearsAtTheDestinationMeanwhileIsKept() {
        Path out = folder.resolve("out.csv");
        assertThatThrownBy(() -> run(source, Layout.of(new Meddling(file -> TestEngine.write(out, "precious"))), out))
                .hasMessageContaining("changed by something else");
        assertThat(out).hasContent("precious");
    }

    @Test
    void aCrashBetweenTheTwoRenamesOfASwapIsUndoneByTheNextRun() throws IOException {
        Path out = folder.resolve("out");
        run(source, by("kind"), out);
        LockedFolder crashed = LockedFolder.create(folder, Staging.PREFIX);
        Files.createDirectory(crashed.path().resolve(Staging.OUTPUT));
        Files.move(
                out,
                Files.createDirectory(crashed.path().resolve(Staging.EARLIER)).resolve("out"));
        crashed.release();

        run(source, CSV, folder.resolve("other.csv"));
        assertThat(entries(folder)).containsExactly("in", "other.csv", "out");
        assertThat(rows(out)).containsExactly("a|1", "b|2");
    }

    /** CSV, after writing which something goes wrong. */
    private record Meddling(Consumer<Path> mishap) implements OutputFormat {
        @Override
        public String name() {
            return "CSV";
        }

        @Override
        public List<String> extensions() {
            return List.of("csv");
        }

        @Override
        public String hint() {
            return "";
        }

        @Override
        public long write(Query rows, OutputFile file, Job job) {
            long written = CSV.format().write(rows, file, job);
            mishap.accept(file.path());
            return written;
        }

        @Override
        public long count(OutputFile file, Job job) {
            return CSV.format().count(file, job);
        }
    }
}
