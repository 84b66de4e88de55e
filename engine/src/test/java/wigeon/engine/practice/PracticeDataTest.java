package wigeon.engine.practice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wigeon.engine.TestEngine;
import wigeon.engine.job.Job;
import wigeon.engine.problem.Cancelled;
import wigeon.engine.source.dataset.Dataset;
import wigeon.engine.sql.Sql;

class PracticeDataTest {
    private final PracticeData practice = new PracticeData(TestEngine.engine().database());

    @TempDir
    Path folder;

    private Path make(PracticeKind kind, long bytes) {
        return practice.make(kind, bytes, folder, new Job());
    }

    @Test
    void theSameChoicesGiveTheSameBytesUnderANewName() {
        Path first = make(PracticeKind.CHECKOUTS, 300_000);
        Path second = make(PracticeKind.CHECKOUTS, 300_000);
        assertThat(second).hasFileName("practice-checkouts-2.csv").hasSameBinaryContentAs(first);
        assertThat(first.toFile().length()).isCloseTo(300_000, withinPercentage(10));
    }

    @Test
    void checkoutsHaveTheRealFilesColumnsAndQuirks() {
        Dataset data = TestEngine.open(make(PracticeKind.CHECKOUTS, 1_000_000));
        assertThat(String.join(",", data.schema().names()))
                .isEqualTo(
                        "UsageClass,CheckoutType,MaterialType,CheckoutYear,CheckoutMonth,Checkouts,Title,ISBN,Creator,Subjects,Publisher,PublicationYear");
        assertThat(TestEngine.lines("""
                SELECT min(CheckoutYear), max(CheckoutYear), count(ISBN) FILTER (CheckoutYear < 2020),
                  bool_or(starts_with(ISBN, '0')), bool_or(PublicationYear LIKE 'c____.')
                FROM (%s)""".formatted(data.query().sql()))).containsExactly("2005|2022|0|true|true");
    }

    @Test
    void taxiTripsLieInTheFolderOfTheirMonth() {
        Path taxi = make(PracticeKind.TAXI_NAMED_FOLDERS, 300_000);
        assertThat(TestEngine.lines("""
                SELECT count(DISTINCT (year, month)), bool_and(year = year(pickup_datetime) AND month = month(pickup_datetime))
                FROM read_parquet(%s, hive_partitioning = true)""".formatted(Sql.text(taxi + "/*/*/*.parquet"))))
                .containsExactly("158|true");
        assertThat(taxi.resolve("_made-up.txt")).content().contains("made this data up");
    }

    @Test
    void ridesAreTwelveMonthlyFilesWithAQuarterFromOneFirm() {
        Path rides = make(PracticeKind.RIDES, 600_000);
        assertThat(TestEngine.lines("""
                SELECT count(DISTINCT filename), round(avg((hvfhs_license_num = 'HV0005')::INT), 1)
                FROM read_csv(%s, filename = true, all_varchar = true)""".formatted(Sql.text(rides + "/2020/*/*.csv"))))
                .containsExactly("12|0.3");
    }

    @Test
    void aCancelLeavesNothingBehind() {
        Job job = new Job();
        CompletableFuture.delayedExecutor(200, TimeUnit.MILLISECONDS).execute(job::cancel);
        assertThatThrownBy(() -> practice.make(PracticeKind.TAXI, 500_000_000, folder, job))
                .isInstanceOf(Cancelled.class);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void moreThanTheDiskHoldsIsRefused() {
        assertThatThrownBy(() -> make(PracticeKind.RIDES, Long.MAX_VALUE / 4))
                .hasMessageContaining("Choose a smaller size");
    }
}
