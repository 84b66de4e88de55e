package wigeon.engine.source.manifest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wigeon.engine.source.Reading.messages;
import static wigeon.engine.source.Reading.rows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.convert.Conversion;
import wigeon.engine.convert.Converter;
import wigeon.engine.convert.Layout;
import wigeon.engine.convert.SplitKey;
import wigeon.engine.job.Job;
import wigeon.engine.project.Project;
import wigeon.engine.project.ProjectFile;
import wigeon.engine.source.Notice;
import wigeon.engine.source.Reading;
import wigeon.engine.source.SourceSpec;
import wigeon.engine.source.Unreadable;
import wigeon.engine.source.dataset.Dataset;

class WrittenFolderTest {
    @TempDir
    Path folder;

    private Path written;

    @BeforeEach
    void write() {
        Converter converter = TestEngine.engine().converter();
        Path source = TestEngine.parquet(
                folder.resolve("a.parquet"), "FROM (VALUES (1, 2020), (2, 2020), (4, 2021)) t(n, year)");
        written = folder.resolve("out/by-year");
        converter.convert(
                Conversion.of(
                        Project.of(SourceSpec.of(source)),
                        Layout.of(converter.format("csv")).splitBy(List.of(SplitKey.of("year"))),
                        written),
                new Job());
    }

    private Path part(int year) {
        return written.resolve("year=" + year + "/part-00000.csv");
    }

    @Test
    void aFolderAsItWasWrittenGetsNoNoticeWholeOrInPart() {
        for (Path opened : List.of(written, written.getParent(), part(2020).getParent(), part(2021))) {
            assertThat(messages(TestEngine.open(opened))).isEmpty();
        }
    }

    @Test
    void aMissingFileIsNamedWhereverItWouldHaveBeenRead() throws IOException {
        Files.delete(part(2021));

        assertThat(TestEngine.open(written).notices()).singleElement().satisfies(notice -> {
            assertThat(notice.kind()).isEqualTo(Notice.Kind.ROWS_LEFT_OUT);
            assertThat(notice.message()).contains("year=2021/part-00000.csv");
        });
        assertThat(messages(TestEngine.open(written.getParent())))
                .singleElement()
                .asString()
                .contains("by-year/year=2021/part-00000.csv");
        assertThat(messages(TestEngine.open(part(2020).getParent()))).isEmpty();
    }

    @Test
    void aFileThatHasChangedSizeIsNamed() {
        TestEngine.write(part(2020), "n\n1\n");

        assertThat(messages(TestEngine.open(written)))
                .singleElement()
                .asString()
                .contains("year=2020/part-00000.csv has changed size");
    }

    @Test
    void aStrayFileIsLeftOutUntilAgreedToAndTheAgreementCoversNoOther() throws IOException {
        Files.copy(part(2021), part(2021).resolveSibling("part-00000 (conflicted copy).csv"));
        Dataset opened = TestEngine.open(written);
        assertThat(rows(opened)).containsExactlyInAnyOrder("1|2020", "2|2020", "4|2021");
        assertThat(messages(opened)).singleElement().asString().contains("(conflicted copy).csv");
        assertThat(rows(TestEngine.open(part(2021).getParent()))).containsExactly("4|2021");

        Dataset agreed = Reading.fixed(opened, "Read it too");
        assertThat(rows(agreed)).hasSize(4);
        assertThat(messages(agreed)).isEmpty();

        Path project = folder.resolve("a.wigeon");
        ProjectFile.save(Project.of(agreed.spec()), project);
        Files.copy(part(2020), part(2020).resolveSibling("again.csv"));
        Dataset later = Reading.read(ProjectFile.load(project).source());
        assertThat(rows(later)).hasSize(4);
        assertThat(messages(later)).singleElement().asString().contains("year=2020/again.csv");
    }

    @Test
    void aLargerStrayOfAnotherFormatDoesNotTakeTheFolderOver() {
        TestEngine.parquet(written.resolve("other.parquet"), "SELECT 9 AS n");

        assertThat(rows(TestEngine.open(written))).hasSize(3);
    }

    @Test
    void aPartitionOfNothingButStraysIsRefusedWithAWayOn() {
        Path added = TestEngine.write(written.resolve("year=2022/a.csv"), "n\n8\n");

        assertThatThrownBy(() -> TestEngine.open(added.getParent()))
                .isInstanceOfSatisfying(
                        Unreadable.class,
                        refusal -> assertThat(rows(Reading.read(
                                        refusal.fixes().get(0).change().apply(SourceSpec.of(added.getParent())))))
                                .containsExactly("8|2022"));
    }
}
