package wigeon.engine.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wigeon.engine.convert.TestConversions.CSV;
import static wigeon.engine.convert.TestConversions.PARQUET;
import static wigeon.engine.convert.TestConversions.by;
import static wigeon.engine.convert.TestConversions.files;
import static wigeon.engine.convert.TestConversions.rows;
import static wigeon.engine.convert.TestConversions.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.disk.LockedFolder;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.schema.DatePart;

class AdditionTest {
    @TempDir
    Path folder;

    private Path out;
    private Path january;

    @BeforeEach
    void convertJanuary() {
        out = folder.resolve("out");
        january = TestEngine.write(folder.resolve("january.csv"), "day,city,code,fare,n\n2024-01-05,Oslo,007,1.5,1\n");
        run(january, PARQUET.splitBy(List.of(SplitKey.of("city"), new SplitKey("day", DatePart.MONTH))), out);
    }

    private Conversion adding(String name, String text) {
        return TestConversions.of(TestEngine.write(folder.resolve(name), text), PARQUET, out)
                .appending();
    }

    @Test
    void newRowsGoIntoNewFilesInTheFoldersOwnColumnsTypesAndLevels() {
        TestEngine.write(out.resolve("_notes.txt"), "mine");
        FileListing before = FileListing.of(out);
        Outcome outcome =
                run(adding("more.csv", "N,fare,code,city,day\n2,2,12,Oslo,2024-01-31\n,3,13,OSLO,2024-02-01\n"));

        assertThat(outcome.files()).isEqualTo(2);
        assertThat(rows(out))
                .containsExactlyInAnyOrder(
                        "2024-01-05|Oslo|007|1.5|1|1", "2024-01-31|Oslo|12|2.0|2|1", "2024-02-01|OSLO|13|3.0|∅|2");
        assertThat(files(out))
                .contains("city=Oslo/month=1/part-00001.parquet", "city=%4F%53%4C%4F/month=2/part-00000.parquet");
        for (String kept : List.of("_notes.txt", "city=Oslo/month=1/part-00000.parquet")) {
            assertThat(FileListing.of(out).files().get(kept))
                    .isEqualTo(before.files().get(kept));
        }
    }

    @Test
    void theSameFileIsCaughtEvenUnderAnotherName() throws IOException {
        Conversion again = adding("renamed.csv", Files.readString(january));
        assertThatThrownBy(() -> run(again))
                .isInstanceOf(NeedsConsent.class)
                .hasMessageContaining("already been added to out, as january.csv");
        assertThat(rows(out)).hasSize(1);
        run(again.allowing(Consent.ADD_AGAIN));
        assertThat(rows(out)).hasSize(2);
    }

    @Test
    void otherColumnsAreNamed() {
        assertThatThrownBy(() -> run(adding("more.csv", "day,town,code,fare,n\n2024-02-05,Oslo,007,1.5,1\n")))
                .hasMessageContaining("lacks city. Only the new data has town.");
    }

    @Test
    void aValueThatTheFoldersTypeWouldBendIsRefusedAndNothingChanges() {
        FileListing before = FileListing.of(out);
        assertThatThrownBy(() -> run(adding("more.csv", "day,city,code,fare,n\n2024-02-05,Oslo,007,1.5,2.6\n")))
                .hasMessageStartingWith("“n” is Whole number in out, which cannot hold the new value “2.6”");
        assertThatThrownBy(() -> run(adding("times.csv", "day,city,code,fare,n\n2024-02-05 10:30:00,Oslo,007,1.5,2\n")))
                .hasMessageContaining("cannot hold the new value “2024-02-05 10:30:00”");
        assertThat(FileListing.of(out)).isEqualTo(before);
    }

    @Test
    void aFolderThatWigeonDidNotWriteOrThatHasLostAFileIsNotAddedTo() throws IOException {
        Conversion more = adding("more.csv", "day,city,code,fare,n\n2024-02-05,Oslo,007,1.5,1\n");
        Files.delete(out.resolve("city=Oslo/month=1/part-00000.parquet"));
        assertThatThrownBy(() -> run(more)).hasMessageContaining("has been changed or removed");
        Files.delete(out.resolve("_wigeon.json"));
        assertThatThrownBy(() -> run(more)).hasMessageContaining("not a folder that Wigeon wrote");
    }

    @Test
    void aCsvFolderStaysCsvAndItsLevelsCannotChange() {
        out = folder.resolve("text");
        run(TestConversions.of(january, CSV.splitBy(by("city").split()), out).appending());
        Conversion more = adding("more.csv", "day,city,code,fare,n\n2024-02-05,Oslo,007,1.5,1\n");
        assertThatThrownBy(() -> run(TestConversions.of(folder.resolve("more.csv"), by("n"), out)
                        .appending()))
                .hasMessageContaining("split by city");
        run(more);
        assertThat(files(out)).containsExactly("_wigeon.json", "city=Oslo/part-00000.csv", "city=Oslo/part-00001.csv");
    }

    @Test
    void aLargeFileThatDiffersInOneValueIsNewButIsStillAskedAboutInAFolderOfTheFirstRelease() throws IOException {
        String row = "2024-02-05,Oslo,007,1.5,1\n";
        Function<String, Conversion> withOne = odd -> adding(
                odd + ".csv",
                "day,city,code,fare,n\n" + row.repeat(4000) + row.replace("1.5", odd) + row.repeat(60_000));
        run(withOne.apply("2.5"));

        assertThat(run(withOne.apply("3.5")).rows()).isEqualTo(64_001);
        assertThatThrownBy(() -> run(withOne.apply("3.5"))).hasMessageContaining("3.5.csv has already been added");

        Path note = out.resolve("_wigeon.json");
        Files.writeString(note, Files.readString(note).replaceAll(",\\s*\"checksum\" : \"\\w+\"", ""));
        assertThatThrownBy(() -> run(withOne.apply("3.5")))
                .hasMessageContaining("seems, by samples of it, to have already been added");
    }

    @Test
    void additionsAtTheSameTimeTakeTurnsAndNoneIsLost() {
        List<CompletableFuture<Outcome>> additions = IntStream.rangeClosed(2, 5)
                .mapToObj(n -> adding(n + ".csv", "day,city,code,fare,n\n2024-01-05,Oslo,007,1.5," + n + "\n"))
                .map(addition -> CompletableFuture.supplyAsync(() -> run(addition), task -> new Thread(task).start()))
                .toList();
        additions.forEach(CompletableFuture::join);

        assertThat(rows(out)).map(row -> row.split("\\|", -1)[4]).containsExactlyInAnyOrder("1", "2", "3", "4", "5");
        assertThat(TestEngine.open(out).notices()).isEmpty();
        assertThat(TestConversions.entries(folder)).noneMatch(name -> name.startsWith("."));
    }

    @Test
    void waitingForAnotherConversionCanBeCancelledAndACrashedOneIsNotWaitedFor() {
        Conversion more = adding("more.csv", "day,city,code,fare,n\n2024-02-05,Oslo,007,1.5,1\n");
        LockedFolder other = DestinationLock.acquire(Destination.of(out), new Job());
        Job job = new Job();
        CompletableFuture<Outcome> waiting =
                CompletableFuture.supplyAsync(() -> TestConversions.CONVERTER.convert(more, job));
        while (!waiting.isDone() && !job.progress().stage().startsWith("Waiting")) {
            job.pause(Duration.ofMillis(5));
        }
        job.cancel();
        assertThatThrownBy(waiting::join).hasCauseInstanceOf(Cancelled.class);

        other.release();
        assertThat(run(more).rows()).isOne();
        assertThat(other.path()).doesNotExist();
    }
}
