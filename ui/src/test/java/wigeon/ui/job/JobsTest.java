package wigeon.ui.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import wigeon.engine.job.Job;

class JobsTest {
    private final TestJobs test = new TestJobs();
    private final List<String> heard = new ArrayList<>();

    private void run(Lane lane, Function<Job, String> work) {
        lane.run("Working", work, heard::add, problem -> heard.add(problem.getMessage()));
    }

    private static String untilCancelled(Job job) {
        job.pause(Duration.ofMinutes(5));
        return "never cancelled";
    }

    @Test
    void theAnswerToAnOlderRequestIsDroppedEvenIfItFinishes() {
        Lane lane = test.jobs().lane(Urgency.URGENT);
        run(lane, job -> "old");
        run(lane, job -> "new");
        test.settle();
        assertThat(heard).containsExactly("new");
        assertThat(lane.busy().get()).isFalse();
    }

    @Test
    void theUsersCancelIsReported() {
        run(test.jobs().lane(Urgency.URGENT), JobsTest::untilCancelled);
        test.jobs().running().get(0).cancel();
        test.settle();
        assertThat(heard).containsExactly("Cancelled.");
    }

    @Test
    void patientWorkGivesWayAndStartsAgainAfterwards() {
        AtomicInteger attempts = new AtomicInteger();
        run(
                test.jobs().lane(Urgency.PATIENT),
                job -> attempts.incrementAndGet() == 1 ? untilCancelled(job) : "patient");
        run(test.jobs().lane(Urgency.URGENT), job -> "urgent");
        test.settle();
        assertThat(heard).containsExactly("urgent", "patient");
    }

    @Test
    void briefWorkDoesNotDisturbPatientWork() {
        Lane patient = test.jobs().lane(Urgency.PATIENT);
        run(patient, JobsTest::untilCancelled);
        Activity before = patient.activity().orElseThrow();
        run(test.jobs().lane(Urgency.BRIEF), job -> "brief");
        test.runUntil(() -> !heard.isEmpty());
        assertThat(before.job().isCancelled()).isFalse();
        patient.abandon();
        test.settle();
        assertThat(heard).containsExactly("brief");
    }

    @Test
    void aFaultBecomesAPlainMessage() {
        run(test.jobs().lane(Urgency.URGENT), job -> {
            throw new IllegalStateException("index 7");
        });
        test.settle();
        assertThat(heard)
                .singleElement()
                .asString()
                .startsWith("Something went wrong inside Wigeon")
                .doesNotContain("index 7");
    }
}
